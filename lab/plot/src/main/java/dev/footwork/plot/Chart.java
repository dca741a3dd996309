package dev.footwork.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lines over two axes. A value that is NaN breaks its line. */
public final class Chart extends Panel {
    private static final int MOST_DOTTED_POINTS = 40;
    private static final Style GRID = Style.stroke(Palette.TEXT, 1).opacity(0.08);

    @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
    private record Series(Style style, double[] xy) {}

    private record Guide(boolean upright, double value, String text) {}

    private final String xName;
    private final String yName;
    private final List<Series> series = new ArrayList<>();
    private final List<Guide> guides = new ArrayList<>();
    private final Legend legend = new Legend();
    private Rect bounds = Rect.EMPTY;
    private String heading = "";

    /** An empty chart whose axes have these names. Put the units in them. */
    public Chart(String xName, String yName) {
        this.xName = xName;
        this.yName = yName;
    }

    public Chart heading(String heading) {
        this.heading = heading;
        return this;
    }

    /** A line in the next colour of the palette. An empty name keeps it out of the legend. */
    public Chart series(String name, double[] x, double[] y) {
        return series(name, Style.stroke(Palette.series(series.size()), 2), x, y);
    }

    /** A line in a style of your own. */
    public Chart series(String name, Style style, double[] x, double[] y) {
        double[] xy = Projection.interleave(x, y);
        series.add(new Series(style.withoutFill(), xy));
        legend.add(name, style.withoutFill());
        bounds = bounds.union(Rect.around(xy));
        return this;
    }

    /** A dashed upright line with a label, for a moment that matters. */
    public Chart markX(double x, String text) {
        guides.add(new Guide(true, x, text));
        return this;
    }

    /** A dashed level line with a label, for a limit or a target. The axis grows to show it. */
    public Chart markY(double y, String text) {
        guides.add(new Guide(false, y, text));
        return this;
    }

    @Override
    void paint(Surface surface, Rect area) {
        Rect card = legend.paint(surface, paintCard(surface, area, heading));
        Rect world = range();
        double top = card.minY() + 30;
        double bottom = card.maxY() - 44;
        if (bottom - top < 1 || card.width() < 100) {
            return;
        }
        double yStep = Ticks.step(world.height() * 34 / (bottom - top));
        double[] rows = Ticks.multiples(yStep, world.minY(), world.maxY());
        double numbers = Arrays.stream(rows)
                .map(y -> Pen.SMALL.width(Ticks.format(y, yStep)))
                .max()
                .orElse(0);
        var screen = new Rect(card.minX() + 20 + Math.min(numbers, card.width() / 2), top, card.maxX() - 20, bottom);
        var to = new Projection(world, screen, true);
        for (double y : rows) {
            surface.line(screen.minX(), to.y(y), screen.maxX(), to.y(y), GRID);
            surface.text(Ticks.format(y, yStep), screen.minX() - 8, to.y(y), Pen.SMALL.right());
        }
        double xStep = xStep(to);
        for (double x : Ticks.multiples(xStep, world.minX(), world.maxX())) {
            surface.line(to.x(x), top, to.x(x), bottom, GRID);
            surface.text(Ticks.format(x, xStep), to.x(x), bottom + 13, Pen.SMALL.centred());
        }
        surface.text(Pen.SMALL.fit(yName, screen.width()), card.minX() + 12, card.minY() + 14, Pen.SMALL);
        surface.text(Pen.SMALL.fit(xName, screen.width()), screen.centreX(), bottom + 31, Pen.SMALL.centred());
        boolean dotted = series.stream().allMatch(line -> line.xy().length <= 2 * MOST_DOTTED_POINTS);
        series.forEach(line -> paintSeries(surface, to, line, dotted));
        paintGuides(surface, to);
    }

    /** Ticks and other counts get no marks between whole numbers. */
    private double xStep(Projection to) {
        double step = Ticks.step(56 / to.scale());
        boolean counts = series.stream().allMatch(line -> {
            for (int i = 0; i < line.xy().length; i += 2) {
                if (line.xy()[i] != Math.rint(line.xy()[i])) {
                    return false;
                }
            }
            return true;
        });
        return counts ? Math.max(step, 1) : step;
    }

    private Rect range() {
        Rect range = bounds.isEmpty() ? Rect.around(0, 0) : bounds;
        for (Guide guide : guides) {
            range = guide.upright() ? range : range.with(range.minX(), guide.value());
        }
        if (range.minY() > 0 && range.minY() < range.maxY() / 2) {
            range = range.with(range.minX(), 0);
        }
        double spareX = range.width() > 0 ? 0 : 1;
        double spareY = range.height() > 1e-9 * Math.abs(range.maxY()) ? range.height() * 0.05 : 1;
        return new Rect(range.minX() - spareX, range.minY() - spareY, range.maxX() + spareX, range.maxY() + spareY);
    }

    private static void paintSeries(Surface surface, Projection to, Series line, boolean dotted) {
        double[] xy = line.xy();
        surface.draw(to.line(xy), line.style());
        if (dotted && !line.style().dashed) {
            for (int i = 0; i < xy.length; i += 2) {
                if (!Rect.around(xy[i], xy[i + 1]).isEmpty()) {
                    surface.disc(to.x(xy[i]), to.y(xy[i + 1]), 2.8, Style.fill(line.style().strokeColour));
                }
            }
        }
    }

    private void paintGuides(Surface surface, Projection to) {
        Rect screen = to.screen();
        Style dashed = Style.stroke(Palette.MUTED, 1).dashed();
        var labels = new Labels(surface, screen.grown(18));
        for (Guide guide : guides) {
            double x = guide.upright() ? to.x(guide.value()) : screen.minX();
            double y = guide.upright() ? screen.maxY() : to.y(guide.value());
            if (screen.grown(1).contains(Rect.sized(x, y, 0, 0))) {
                surface.line(x, y, guide.upright() ? x : screen.maxX(), guide.upright() ? screen.minY() : y, dashed);
                if (!guide.text().isEmpty()) {
                    labels.place(guide.text(), x, y, Palette.TEXT);
                }
            }
        }
    }
}
