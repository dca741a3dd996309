package dev.footwork.cli.tiles;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.reach.Reach;
import dev.footwork.reach.Zone;
import dev.footwork.tilemaps.CollisionRule;
import dev.footwork.tilemaps.Marker;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Tiles;
import dev.footwork.tiles.World2;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The things in a 2D level that a name can stand for. */
public final class Landmarks {
    /** In pixels. */
    private static final double HAIR = 1e-3;

    private final LevelKind.Choice choice;
    private final TileLevel level;

    Landmarks(LevelKind.Choice choice, TileLevel level) {
        this.choice = choice;
        this.level = level;
    }

    /** Where the player touches each object of that name or class; or else, each object or tile of that layer. */
    public List<Zone> touching(String name, Reach<?> player) {
        List<Marker> markers = level.markers(name);
        if (markers.isEmpty()) {
            markers = level.markers().stream()
                    .filter(marker -> isIn(marker.layer(), name))
                    .toList();
        }
        if (markers.isEmpty()
                && level.layers().stream().anyMatch(layer -> layer.items() > 0 && isIn(layer.name(), name))) {
            return touchingTiles(name, player);
        }
        return markers.stream().map(Landmarks::boxOf).map(player::touching).toList();
    }

    private List<Zone> touchingTiles(String layer, Reach<?> player) {
        List<Bounds> rows = new ArrayList<>();
        TileLevels.read(choice, List.of(CollisionRule.layer(layer).shaped(Tiles.SOLID)))
                .map()
                .draw((solidity, surface, corners) -> {
                    Bounds box = new Bounds().include(corners);
                    Bounds last = rows.isEmpty() ? box : rows.get(rows.size() - 1);
                    if (last.right == box.left && last.bottom == box.bottom && last.top == box.top) {
                        last.include(corners);
                    } else {
                        rows.add(box);
                    }
                });
        World2 world = level.world();
        // A solid can only be stood on. Anything else must be entered, or spikes that are flush with a floor would
        // count.
        return rows.stream()
                .map(box -> player.touching(Zone.box(box.left, box.bottom, box.right, box.top))
                        .grownBy(isSolid(world, box) ? HAIR : -HAIR))
                .toList();
    }

    private static boolean isSolid(World2 world, Bounds box) {
        double middle = (box.left + box.right) / 2;
        return Stream.of(Solidity.SOLID, Solidity.ONE_WAY)
                .anyMatch(solidity ->
                        world.overlap(solidity, box.right - box.left, box.top - box.bottom, middle, box.bottom)
                                != null);
    }

    private static boolean isIn(String path, String layerOrGroup) {
        return ("/" + path + "/")
                .toLowerCase(Locale.ROOT)
                .contains(("/" + layerOrGroup + "/").toLowerCase(Locale.ROOT));
    }

    private static Zone boxOf(Marker marker) {
        double half = marker.width() / 2;
        return Zone.box(marker.x() - half, marker.y(), marker.x() + half, marker.y() + marker.height());
    }
}
