package dev.footwork.tilemaps;

import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds where the player starts. */
final class Starts {
    private static final Set<String> PLAYER = Set.of("player", "hero");
    private static final Set<String> START = Set.of("spawn", "start");
    /** Beside spawn or start, these name no other owner. */
    private static final Set<String> NEUTRAL = Set.of(
            "point",
            "position",
            "pos",
            "location",
            "place",
            "marker",
            "area",
            "zone",
            "level",
            "map",
            "game",
            "default",
            "main",
            "first",
            "p",
            "character");

    private static final Set<String> OTHERS = Set.of("enemy", "enemie", "monster", "mob", "npc", "boss");

    private Starts() {}

    static Optional<Marker> marked(List<Marker> markers) {
        return markers.stream().filter(marker -> score(marker) > 0).max(Comparator.comparingDouble(Starts::score));
    }

    /** The lowest, then leftmost, floor on which a body has room. */
    static Optional<Marker> roomFor(TileSettings settings, TileMap map) {
        double width = settings.get(TileSettings.BODY_WIDTH) * map.tileHeight();
        double height = settings.get(TileSettings.BODY_HEIGHT) * map.tileHeight();
        World2 world = World2.of(map);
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
                : Optional.of(new Marker("", "", "", "", best[0], best[1], width, height, List.of(), Map.of()));
    }

    private static double score(Marker marker) {
        return Collections.disjoint(OTHERS, Words.terms(marker.name(), marker.className()))
                ? Math.max(score(Words.of(marker.name())), score(Words.of(marker.className())))
                : 0;
    }

    /** The share of a name that is about the player's start. "BatSpawn" is someone else's, and has none. */
    private static double score(List<String> words) {
        if (Collections.disjoint(PLAYER, words)
                && !words.stream().allMatch(word -> START.contains(word) || NEUTRAL.contains(word))) {
            return 0;
        }
        return words.stream()
                        .mapToDouble(word ->
                                word.equals("player") ? 1.1 : PLAYER.contains(word) || START.contains(word) ? 1 : 0)
                        .sum()
                / (words.size() + 0.5);
    }
}
