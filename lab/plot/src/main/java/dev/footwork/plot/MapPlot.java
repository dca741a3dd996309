package dev.footwork.plot;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Shapes on a plane, at one scale for both axes, with a grid and a scale bar. Later shapes cover earlier ones, and
 * labels cover all. Lists of points are x0, y0, x1, y1 and so on.
 */
public final class MapPlot extends Panel {
    private static final double DOT_RADIUS = 4.5;
    private static final double ARROW_HEAD = 10;
    private static final double LEAST_DOT_SPACING = 6;

    private record Mark(Rect bounds, BiConsumer<Surface, Projection> painter) {}

    private record Label(double x, double y, String text, int colour) {}

    private final List<Mark> marks = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private final Legend legend = new Legend();
    private ColourScale colours = ColourScale.NONE;
    private Rect view = Rect.EMPTY;
    private String heading = "";
    private String unit = "";
    private double cell;
    private boolean yUp = true;

    /** An empty map on which y grows upwards. */
    public MapPlot() {}

    public MapPlot heading(String heading) {
        this.heading = heading;
        return this;
    }

    /** The name of the unit on the scale bar, such as {@code m}. */
    public MapPlot unit(String unit) {
        this.unit = unit;
        return this;
    }

    /** Makes y grow downwards, as in tile editors. */
    public MapPlot yDown() {
        yUp = false;
        return this;
    }

    /** Spaces the grid by {@code cell} times a power of two, in place of round decimals. */
    public MapPlot grid(double cell) {
        this.cell = cell;
        return this;
    }

    /** Shows at least this region. Without it, the map shows all its shapes. */
    public MapPlot view(double minX, double minY, double maxX, double maxY) {
        view = Rect.around(minX, minY, maxX, maxY);
        return this;
    }

    /** Names a style in the legend. A name that is already there is ignored. */
    public MapPlot legend(Style style, String name) {
        legend.add(name, style);
        return this;
    }

    public MapPlot polygon(Style style, double... xy) {
        return polygon(style, List.of(xy));
    }

    /** A shape of several rings. A ring inside another is a hole. */
    public MapPlot polygon(Style style, List<double[]> rings) {
        List<double[]> kept = rings.stream().map(MapPlot::points).toList();
        return add(kept.stream().map(Rect::around).reduce(Rect.EMPTY, Rect::union), (surface, to) -> {
            var shape = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            for (double[] ring : kept) {
                shape.append(to.line(ring), false);
                if (shape.getCurrentPoint() != null) {
                    shape.closePath();
                }
            }
            surface.draw(shape, style);
        });
    }

    public MapPlot box(Style style, double minX, double minY, double maxX, double maxY) {
        return polygon(style, minX, minY, maxX, minY, maxX, maxY, minX, maxY);
    }

    /** An open line through the points. A point that is NaN breaks it. */
    public MapPlot line(Style style, double... xy) {
        double[] kept = points(xy);
        return add(Rect.around(kept), (surface, to) -> surface.draw(to.line(kept), style.withoutFill()));
    }

    /** A circle whose radius is in the map's units. */
    public MapPlot circle(Style style, double x, double y, double radius) {
        return add(
                Rect.around(x - radius, y - radius, x + radius, y + radius),
                (surface, to) -> surface.disc(to.x(x), to.y(y), radius * to.scale(), style));
    }

    /** A marker that has the same size at every scale. */
    public MapPlot dot(int colour, double x, double y) {
        Style style = Style.fill(colour).outlined(Palette.PAGE, 1.2);
        return add(Rect.around(x, y), (surface, to) -> surface.disc(to.x(x), to.y(y), DOT_RADIUS, style));
    }

    /** A line with a head at its end. */
    public MapPlot arrow(Style style, double fromX, double fromY, double toX, double toY) {
        return line(style, fromX, fromY, toX, toY).add(Rect.around(toX, toY), (surface, to) -> {
            double dx = to.x(toX) - to.x(fromX);
            double dy = to.y(toY) - to.y(fromY);
            double length = Math.sqrt(dx * dx + dy * dy);
            if (length > 1) {
                double back = Math.min(ARROW_HEAD, length) / length;
                var head = new Path2D.Double();
                head.moveTo(to.x(toX) - back * (dx - 0.45 * dy), to.y(toY) - back * (dy + 0.45 * dx));
                head.lineTo(to.x(toX), to.y(toY));
                head.lineTo(to.x(toX) - back * (dx + 0.45 * dy), to.y(toY) - back * (dy - 0.45 * dx));
                head.closePath();
                surface.draw(head, Style.fill(style.strokeColour).outlined(style.strokeColour, 1));
            }
        });
    }

    /** Text beside a point. It moves aside for earlier labels, and is left out if there is no room. */
    public MapPlot label(int colour, double x, double y, String text) {
        labels.add(new Label(x, y, text, colour));
        return this;
    }

    /**
     * A path coloured by a value, such as speed, with a dot on each point where there is room. The step to a point has
     * that point's value. A point that is NaN breaks the path. All paths of a map share one colour scale.
     */
    public MapPlot path(double[] x, double[] y, double[] values, String valueName) {
        double[] xy = pointsWithValues(x, y, values);
        double[] kept = values.clone();
        colours = colours.including(valueName, kept);
        return add(Rect.around(xy), (surface, to) -> paintPath(surface, to, xy, kept));
    }

    /** Squares around points, coloured on the scale that paths use. The side is in the map's units. */
    public MapPlot squares(double[] x, double[] y, double side, double opacity, double[] values, String valueName) {
        double[] xy = pointsWithValues(x, y, values);
        colours = colours.including(valueName, values);
        for (int i = 0; i < values.length; i++) {
            Rect square = Rect.around(xy[2 * i], xy[2 * i + 1]).grown(side / 2);
            double value = values[i];
            add(square, (surface, to) -> {
                Rect shown =
                        Rect.around(to.x(square.minX()), to.y(square.minY()), to.x(square.maxX()), to.y(square.maxY()));
                surface.draw(shown.shape(), Style.fill(colours.colour(value)).opacity(opacity));
            });
        }
        return this;
    }

    @Override
    void paint(Surface surface, Rect area) {
        Rect screen = legend.paint(surface, paintCard(surface, area, heading));
        if (screen.width() < 1 || screen.height() < 1) {
            return;
        }
        Projection to = Projection.fitting(wanted(), screen, yUp);
        Rect visible = to.world().grown(ARROW_HEAD / to.scale());
        Graticule graticule = Graticule.of(to, cell, unit);
        surface.clipped(screen, () -> {
            marks.stream()
                    .filter(mark -> mark.bounds().touches(visible))
                    .forEach(mark -> mark.painter().accept(surface, to));
            graticule.paintLines(surface);
            graticule.paintCoordinates(surface);
            var placer = new Labels(surface, screen);
            placer.reserve(graticule.paintScaleBar(surface));
            placer.reserve(colours.paint(surface, screen));
            labels.forEach(label ->
                    placer.reserve(Rect.around(to.x(label.x()), to.y(label.y())).grown(DOT_RADIUS)));
            labels.forEach(label -> placer.place(label.text(), to.x(label.x()), to.y(label.y()), label.colour()));
        });
    }

    private Rect wanted() {
        Rect wanted = view;
        if (wanted.isEmpty()) {
            wanted = marks.stream().map(Mark::bounds).reduce(Rect.EMPTY, Rect::union);
            wanted = wanted.isEmpty() ? Rect.around(0, 0) : wanted;
            wanted = wanted.grown(0.06 * Math.max(wanted.width(), wanted.height()));
        }
        return wanted.width() > 0 || wanted.height() > 0 ? wanted : wanted.grown(1);
    }

    private void paintPath(Surface surface, Projection to, double[] xy, double[] values) {
        Rect visible = to.screen().grown(DOT_RADIUS);
        double lastX = Double.NaN;
        double lastY = Double.NaN;
        for (int i = 0; i < values.length; i++) {
            double x = to.x(xy[2 * i]);
            double y = to.y(xy[2 * i + 1]);
            double step = Math.max(Math.abs(x - lastX), Math.abs(y - lastY));
            if (step < 1 && i < values.length - 1) {
                continue; // A long run has many points to a pixel.
            }
            if (Double.isFinite(step) && Rect.around(lastX, lastY, x, y).touches(visible)) {
                int colour = colours.colour(values[i]);
                surface.line(lastX, lastY, x, y, Style.stroke(colour, 2.2));
                if (step >= LEAST_DOT_SPACING) {
                    surface.disc(x, y, 2.9, Style.fill(colour));
                }
            }
            lastX = x;
            lastY = y;
        }
    }

    private MapPlot add(Rect bounds, BiConsumer<Surface, Projection> painter) {
        marks.add(new Mark(bounds, painter));
        return this;
    }

    private static double[] pointsWithValues(double[] x, double[] y, double[] values) {
        if (values.length != x.length) {
            throw new IllegalArgumentException("there are " + x.length + " points but " + values.length + " values");
        }
        return Projection.interleave(x, y);
    }

    private static double[] points(double[] xy) {
        if (xy.length % 2 != 0) {
            throw new IllegalArgumentException("points come in pairs, but there are " + xy.length + " numbers");
        }
        return xy.clone();
    }
}
