package dev.footwork.playground.level;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.RunSetup;
import dev.footwork.core.BadInputException;
import dev.footwork.tilemaps.Marker;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.TileSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tile map. */
public final class Arena2 implements Arena {
    /** The feel of a 2D level that has just been opened. */
    private static final TileSettings FIRST = TilePresets.modern();

    private static final List<Feel> FEELS = Feel.Tuned.eachOf(TilePresets.all(), FIRST);
    private static final double TILES_TO_FALL = 12;

    private final String title;
    private final TileLevel level;
    private final LevelKind.@Nullable Choice source;
    private final @Nullable Export export;
    private final List<Stop> stops = new ArrayList<>();
    private double lowest = Double.POSITIVE_INFINITY;

    Arena2(String title, TileLevel level, LevelKind.@Nullable Choice source, @Nullable Export export) {
        this.title = title;
        this.level = level;
        this.source = source;
        this.export = export;
        Marker start = level.markedStart()
                .filter(this::hasRoom)
                .or(() -> level.roomFor(FIRST))
                .orElseThrow(() -> new BadInputException(title, "has no start and no floor with room for the body"));
        stops.add(stopAt(start));
        level.markers().stream()
                .filter(marker -> !marker.equals(start) && marker.properties().containsKey("hint"))
                .forEach(marker -> stops.add(stopAt(marker)));
        level.map().draw((solidity, surface, corners) -> lowest = Math.min(lowest, Math.min(corners[1], corners[3])));
    }

    public TileMap map() {
        return level.map();
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Optional<LevelKind.Choice> source() {
        return Optional.ofNullable(source);
    }

    @Override
    public List<Path> files() {
        return source == null ? List.of() : level.files();
    }

    @Override
    public List<Feel> feels() {
        return FEELS;
    }

    @Override
    public List<Stop> stops() {
        return Collections.unmodifiableList(stops);
    }

    @Override
    public Runner2 spawn(Feel feel, Place place, double rate) {
        if (feel instanceof Feel.Tuned<?> tuned && tuned.settings() instanceof TileSettings settings) {
            return new Runner2(level.map(), settings, place, rate);
        }
        throw new BadInputException(title, "is a 2D level, which " + feel.name() + " cannot play");
    }

    @Override
    public Place startOf(RunSetup setup) {
        List<Double> at = setup.at();
        return at.size() == 2
                ? Place.at(at.get(0), 0 - at.get(1), 0, 0)
                : stops.get(0).place();
    }

    @Override
    public boolean hasFallen(Place place) {
        return place.y() < lowest - TILES_TO_FALL * level.map().tileHeight();
    }

    @Override
    public Optional<Export> export(Feel feel) {
        return Optional.ofNullable(export);
    }

    @Override
    public Scale scale(Feel feel) {
        return new Scale("tiles/s", level.map().tileHeight());
    }

    private boolean hasRoom(Marker marker) {
        return !new Runner2(level.map(), FIRST, stopAt(marker).place(), 60).isStuck();
    }

    private static Stop stopAt(Marker marker) {
        return new Stop(
                marker.name(),
                Place.at(marker.x(), marker.y(), 0, 0),
                marker.properties().getOrDefault("hint", ""));
    }
}
