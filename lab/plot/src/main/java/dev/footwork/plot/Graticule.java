package dev.footwork.plot;

/** A map's grid, with its coordinates, and its scale bar. */
record Graticule(Projection view, double step, String unit) {
    private static final double LEAST_PIXELS = 64;
    private static final Style LINE = Style.stroke(Palette.TEXT, 1).opacity(0.07);

    /** Lines are {@code cell} times a power of two apart, or a round decimal if {@code cell} is 0. */
    static Graticule of(Projection view, double cell, String unit) {
        double least = LEAST_PIXELS / view.scale();
        double step = cell > 0 ? cell * Math.scalb(1.0, Math.getExponent(least / cell) + 1) : Ticks.step(least);
        return new Graticule(view, step, unit);
    }

    void paintLines(Surface surface) {
        Rect screen = view.screen();
        for (double x : columns()) {
            surface.line(view.x(x), screen.minY(), view.x(x), screen.maxY(), LINE);
        }
        for (double y : rows()) {
            surface.line(screen.minX(), view.y(y), screen.maxX(), view.y(y), LINE);
        }
    }

    void paintCoordinates(Surface surface) {
        Rect screen = view.screen();
        for (double x : columns()) {
            if (view.x(x) > screen.minX() + 44 && view.x(x) + Pen.SMALL.width(text(x)) + 6 < screen.maxX()) {
                surface.text(text(x), view.x(x) + 4, screen.minY() + 11, Pen.SMALL);
            }
        }
        for (double y : rows()) {
            if (view.y(y) > screen.minY() + 36 && view.y(y) < screen.maxY() - 48) {
                surface.text(text(y), screen.minX() + 5, view.y(y) - 9, Pen.SMALL);
            }
        }
    }

    /** Paints the bar in the lower left corner, and returns the place that it took. */
    Rect paintScaleBar(Surface surface) {
        String text = (text(step) + " " + unit).strip();
        double length = step * view.scale();
        double left = view.screen().minX() + 18;
        double y = view.screen().maxY() - 17;
        Rect place = new Rect(left - 10, y - 26, left + Math.max(length, Pen.SMALL.width(text)) + 10, y + 9);
        Style bar = Style.stroke(Palette.TEXT, 1.5);
        surface.plate(place);
        surface.line(left, y, left + length, y, bar);
        surface.line(left, y - 4, left, y + 4, bar);
        surface.line(left + length, y - 4, left + length, y + 4, bar);
        surface.text(text, place.centreX(), y - 14, Pen.SMALL.in(Palette.TEXT).centred());
        return place;
    }

    private String text(double value) {
        return Ticks.format(value, step / 1000);
    }

    private double[] columns() {
        return Ticks.multiples(step, view.world().minX(), view.world().maxX());
    }

    private double[] rows() {
        return Ticks.multiples(step, view.world().minY(), view.world().maxY());
    }
}
