package dev.footwork.cli.reach;

import dev.footwork.plot.MapPlot;
import dev.footwork.reach.Place;
import dev.footwork.reach.Reach;
import dev.footwork.reach.Route;
import dev.footwork.reach.Zone;
import java.nio.file.Path;
import java.util.List;

/**
 * A player in a level, as the command needs it from each engine.
 *
 * @param <I> the input of one tick
 */
interface Venue<I> {
    Reach<I> reach();

    Frame frame();

    /** The level and what moves in it. */
    String title();

    String unit();

    /** The level around some places. */
    MapPlot map(List<Place> places);

    /** A file that replays a route. */
    byte[] recording(Route<I> route);

    default String recordingSuffix() {
        return ".fwr";
    }

    /** Where the player is when it touches each thing of that name. */
    default List<Zone> touching(String name) {
        return List.of();
    }

    /** Every file that was read. */
    List<Path> inputs();
}
