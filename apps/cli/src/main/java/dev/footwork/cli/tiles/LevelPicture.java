package dev.footwork.cli.tiles;

import dev.footwork.core.BadInputException;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.tilemaps.Marker;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tiles.Outlines;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Surface2;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Draws what collides in a part of a level. */
final class LevelPicture implements Outlines {
    private static final int MAX_SHAPES = 200_000;
    private static final int MAX_LABELS = 40;

    private final Path file;
    private final Bounds view;
    private final Map<Look, List<double[]>> shapes = new EnumMap<>(Look.class);
    private int count;

    private LevelPicture(Path file, Bounds view) {
        this.file = file;
        this.view = view;
    }

    /** The level with its named markers. */
    static MapPlot of(Path file, TileLevel level, Bounds view) {
        MapPlot plot = collision(file, level, view);
        List<Marker> named = level.markers().stream()
                .filter(marker -> !marker.name().isEmpty())
                .toList();
        for (Marker marker : named.size() <= MAX_LABELS
                ? named
                : level.markedStart().stream().toList()) {
            plot.dot(Palette.TEXT, marker.x(), -marker.y()).label(Palette.TEXT, marker.x(), -marker.y(), marker.name());
        }
        return plot;
    }

    static MapPlot collision(Path file, TileLevel level, Bounds view) {
        // The picture shows more than the view where their proportions differ.
        var picture = new LevelPicture(file, view.grownBy(view.longerSide()));
        level.map().draw(picture);
        var plot = new MapPlot()
                .yDown()
                .unit("px")
                .grid(level.map().tileHeight())
                .view(view.left, -view.top, view.right, -view.bottom);
        picture.shapes.forEach((look, list) -> {
            plot.legend(look.style, look.title);
            for (double[] corners : list) {
                for (int i = 1; i < corners.length; i += 2) {
                    corners[i] = -corners[i];
                }
                plot.polygon(look.style, corners);
            }
        });
        return plot;
    }

    @Override
    public void trapezoid(Solidity solidity, Surface2 surface, double[] corners) {
        if (!view.meets(new Bounds().include(corners))) {
            return;
        }
        List<double[]> list = shapes.computeIfAbsent(Look.of(solidity, surface), look -> new ArrayList<>());
        double[] last = list.isEmpty() ? corners : list.get(list.size() - 1);
        if (!list.isEmpty() && continues(last, corners)) {
            last[2] = corners[2];
            last[4] = corners[4];
        } else if (++count > MAX_SHAPES) {
            throw new BadInputException(file.toString(), "has too many shapes to draw: the limit is " + MAX_SHAPES);
        } else {
            list.add(corners.clone());
        }
    }

    /** Whether both are rectangles of the same height, and the second starts where the first ends. */
    private static boolean continues(double[] first, double[] second) {
        return first[2] == second[0]
                && first[1] == first[3]
                && first[1] == second[1]
                && first[1] == second[3]
                && first[5] == first[7]
                && first[5] == second[5]
                && first[5] == second[7];
    }
}
