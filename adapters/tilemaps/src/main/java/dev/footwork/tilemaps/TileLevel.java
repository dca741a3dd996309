package dev.footwork.tilemaps;

import dev.footwork.core.BadInputException;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A level's collision, the things placed in it, and an account of how it was read. */
public final class TileLevel {
    private static final List<String> SPAWN_WORDS = List.of("spawn", "start", "player", "hero");

    /**
     * How much of one layer collides.
     *
     * @param name with its groups, as in {@code World/Collision}
     * @param items its filled cells or its objects
     */
    public record LayerUse(String name, long items, long colliding) {}

    private final String source;
    private final TileMap map;
    private final Drawing drawing;
    private final String choice;
    private final List<LayerUse> layers;
    private final List<String> warnings;
    private final List<Path> files;

    TileLevel(
            String source,
            TileMap map,
            Drawing drawing,
            String choice,
            List<LayerUse> layers,
            List<String> warnings,
            List<Path> files) {
        this.source = source;
        this.map = map;
        // Without its layers, which hold every cell.
        this.drawing =
                new Drawing(drawing.tileWidth(), drawing.tileHeight(), List.of(), drawing.markers(), drawing.facts());
        this.choice = choice;
        this.layers = List.copyOf(layers);
        this.warnings = List.copyOf(warnings);
        this.files = List.copyOf(files);
    }

    public TileMap map() {
        return map;
    }

    /** A new world of 60 ticks a second with this level in it. */
    public World2 world() {
        return World2.of(map);
    }

    /**
     * Spawns a character at the {@link #markedStart}, or else where there is {@linkplain #roomFor room for} it.
     *
     * @throws BadInputException if there is neither
     */
    public Character2 spawn(World2 world, TileSettings settings) {
        Marker start = markedStart()
                .or(() -> roomFor(settings))
                .orElseThrow(() ->
                        new BadInputException(source, "has no start point and no floor with room; say where to start"));
        return world.spawn(settings, start.x(), start.y());
    }

    /** Every object or entity, whether or not it collides. */
    public List<Marker> markers() {
        return drawing.markers();
    }

    /** The first marker with that name or class, in any case. */
    public Optional<Marker> marker(String name) {
        return markers().stream()
                .filter(marker -> marker.name().equalsIgnoreCase(name)
                        || marker.className().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The marker whose name or class best says that the player starts there: spawn, start, player or hero. */
    public Optional<Marker> markedStart() {
        return markers().stream()
                .filter(marker -> spawnScore(marker) > 0)
                .max(Comparator.comparingDouble(TileLevel::spawnScore));
    }

    /** For a level with no {@link #markedStart}: the lowest, then leftmost, floor on which such a body has room. */
    public Optional<Marker> roomFor(TileSettings settings) {
        double width = settings.get(TileSettings.BODY_WIDTH) * map.tileHeight();
        double height = settings.get(TileSettings.BODY_HEIGHT) * map.tileHeight();
        World2 world = world();
        double[] best = {Double.NaN, Double.POSITIVE_INFINITY};
        map.draw((solidity, surface, corners) -> {
            double x = (corners[4] + corners[6]) / 2;
            double y = Math.max(corners[5], corners[7]);
            if ((y < best[1] || (y == best[1] && x < best[0]))
                    && (solidity == Solidity.SOLID || solidity == Solidity.ONE_WAY)
                    && world.overlap(Solidity.SOLID, width, height, x, y) == null) {
                best[0] = x;
                best[1] = y;
            }
        });
        return Double.isNaN(best[0])
                ? Optional.empty()
                : Optional.of(new Marker("", "", best[0], best[1], width, height, Map.of()));
    }

    /** What was taken to collide, in words. */
    public String choice() {
        return choice;
    }

    public List<LayerUse> layers() {
        return layers;
    }

    /** One line for each shape that was chosen but could not be used. */
    public List<String> warnings() {
        return warnings;
    }

    /** Counts and names that describe the whole file, such as {@code filled_cells}: strings, numbers and lists. */
    public Map<String, Object> facts() {
        return drawing.facts();
    }

    /** The level and the tilesets, templates and level files that it needed. */
    public List<Path> files() {
        return files;
    }

    /** The share of a name that is about starting, so that "PlayerStart" wins over "EnemySpawn". */
    private static double spawnScore(Marker marker) {
        return Stream.of(marker.name(), marker.className())
                .map(Words::of)
                .mapToDouble(words -> words.stream()
                                .mapToDouble(word -> word.equals("player") ? 1.1 : SPAWN_WORDS.contains(word) ? 1 : 0)
                                .sum()
                        / (words.size() + 0.5))
                .max()
                .orElse(0);
    }
}
