package dev.footwork.tilemaps;

import dev.footwork.core.BadInputException;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A level's collision, the things placed in it, and an account of how it was read. Immutable. */
public sealed interface TileLevel permits ReadLevel {
    /**
     * How much of one layer collides.
     *
     * @param name with its groups, as in {@code World/Collision}
     * @param items its filled cells or its objects
     */
    record LayerUse(String name, long items, long colliding) {}

    /** The collision, in pixels with Y up. */
    TileMap map();

    /** A new world of 60 ticks a second with this level in it. */
    default World2 world() {
        return World2.of(map());
    }

    /** The same, at another rate. */
    default World2 world(double ticksPerSecond) {
        return World2.of(map(), ticksPerSecond);
    }

    /**
     * Spawns a character at the {@link #markedStart}, or else where there is {@linkplain #roomFor room for} it.
     *
     * @throws BadInputException if there is neither, or if the body does not fit there or close by
     */
    Character2 spawn(World2 world, TileSettings settings);

    /** Every object or entity, whether or not it collides, in the order of the file. */
    List<Marker> markers();

    /** The markers with that name or class, in any case. */
    default List<Marker> markers(String name) {
        return markers().stream()
                .filter(marker -> marker.name().equalsIgnoreCase(name)
                        || marker.className().equalsIgnoreCase(name))
                .toList();
    }

    /** The first of {@link #markers(String)}. */
    default Optional<Marker> marker(String name) {
        return markers(name).stream().findFirst();
    }

    /** The marker whose name or class best says that the player starts there: spawn, start, player or hero. */
    default Optional<Marker> markedStart() {
        return Starts.marked(markers());
    }

    /** For a level with no {@link #markedStart}: the lowest, then leftmost, floor on which such a body has room. */
    default Optional<Marker> roomFor(TileSettings settings) {
        return Starts.roomFor(settings, map());
    }

    /** What was taken to collide, in words. */
    String choice();

    /** Every tile layer and object layer. */
    List<LayerUse> layers();

    /** One line for each shape that was chosen but could not be used, and for a doubtful automatic choice. */
    List<String> warnings();

    /** The level and each existing file that it names: tilesets, templates, level files, images and the like. */
    List<Path> files();
}
