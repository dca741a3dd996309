package dev.footwork.cli.scan;

import static dev.footwork.cli.plot.DoomMap.units;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.doom.space.Fixed;
import dev.footwork.plot.Figure;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.plot.Style;
import dev.footwork.tas.scan.Direction;
import dev.footwork.tas.scan.Find;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.scan.StillMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A whole map with an arrow for each find, and a stripe along each wall. */
final class ScanPicture {
    private static final int LONGER_SIDE = 1500;
    private static final int LEAST_SIDE = 700;
    private static final int TEXT_HEIGHT = 130;
    private static final double ARROW_PIXELS = 22;

    /** Raw. Moves a .000000 stripe towards its wall, clear of the wallrun in the same lane. */
    private static final int ZERO_INSET = 14 * Fixed.UNIT;

    private ScanPicture() {}

    static Figure of(StillMap map, List<Find> finds, String summary) {
        var lines = map.world().terrain.level.lines;
        var x = Arrays.stream(lines)
                .flatMapToInt(line -> IntStream.of(line.left, line.right))
                .summaryStatistics();
        var y = Arrays.stream(lines)
                .flatMapToInt(line -> IntStream.of(line.bottom, line.top))
                .summaryStatistics();
        double width = Math.max(1, units((long) x.getMax() - x.getMin()));
        double height = Math.max(1, units((long) y.getMax() - y.getMin()));
        double unitsInPixel = Math.max(width, height) / LONGER_SIDE;
        MapPlot plot = DoomMap.faint(map.world());
        // The rarer kinds come last, and so lie on top.
        finds.stream()
                .sorted(Comparator.comparing(Find::kind).reversed())
                .forEach(find -> draw(plot, find, ARROW_PIXELS * unitsInPixel));
        return new Figure(plot)
                .size(
                        Math.max(LEAST_SIDE + 300, (int) (width / unitsInPixel)),
                        Math.max(LEAST_SIDE, (int) (height / unitsInPixel)) + TEXT_HEIGHT)
                .title("Where tricks work in " + map.data().name())
                .caption(summary);
    }

    private static void draw(MapPlot plot, Find find, double arrowLength) {
        Style style = Style.stroke(colourOf(find), 2.4);
        plot.legend(style, nameOf(find));
        Direction way = find.direction();
        if (find.kind().isWall()) {
            Direction along = find.kind() == Find.Kind.ZERO ? way.left() : way;
            Spot from = find.at().moved(along, -find.length() / 2);
            Spot to = find.at().moved(along, find.length() / 2);
            if (find.kind() == Find.Kind.ZERO) {
                from = from.moved(way, ZERO_INSET);
                to = to.moved(way, ZERO_INSET);
                plot.line(style, units(from.x()), units(from.y()), units(to.x()), units(to.y()));
            } else {
                plot.arrow(style, units(from.x()), units(from.y()), units(to.x()), units(to.y()));
            }
            return;
        }
        double x = units(find.at().x());
        double y = units(find.at().y());
        plot.arrow(style, x - way.dx * arrowLength, y - way.dy * arrowLength, x, y);
        if (find.kind() == Find.Kind.BUMP) {
            plot.label(colourOf(find), x, y, find.detail());
        }
    }

    private static int colourOf(Find find) {
        return switch (find.kind()) {
            case GAP -> Palette.YELLOW;
            case BUMP -> Palette.GREEN;
            case SKIP -> Palette.CYAN;
            case SWITCH -> Palette.RED;
            case WALLRUN -> Palette.ORANGE;
            case ZERO -> find.detail().equals(Find.ON_BLOCKMAP) ? Palette.PINK : Palette.PURPLE;
        };
    }

    private static String nameOf(Find find) {
        return switch (find.kind()) {
            case GAP -> "gap";
            case BUMP -> "item bump";
            case SKIP -> "line skip";
            case SWITCH -> "side switch";
            case WALLRUN -> "wallrun";
            case ZERO -> ".000000, " + find.detail();
        };
    }
}
