package dev.footwork.plot;

/** The range of values that a map's paths are coloured by. */
record ColourScale(String name, double min, double max) {
    static final ColourScale NONE = new ColourScale("", Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    private static final int BAR = 150;
    private static final int BAND = 3;

    ColourScale including(String otherName, double[] values) {
        double least = min;
        double most = max;
        for (double value : values) {
            if (Double.isFinite(value)) {
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
        }
        return new ColourScale(name.isEmpty() ? otherName : name, least, most);
    }

    int colour(double value) {
        return Palette.ramp(max > min ? (value - min) / (max - min) : 1);
    }

    /** Paints the key in the lower right corner, and returns the place that it took. */
    Rect paint(Surface surface, Rect area) {
        if (name.isEmpty() || min > max) {
            return Rect.EMPTY;
        }
        double width = Math.max(BAR, Pen.SMALL.width(name));
        Rect place = Rect.sized(area.maxX() - width - 28, area.maxY() - 62, width + 20, 54);
        double left = place.minX() + 10;
        surface.plate(place);
        surface.text(name, left, place.minY() + 12, Pen.SMALL.in(Palette.TEXT));
        for (int x = 0; x < width; x += BAND) {
            surface.draw(
                    Rect.sized(left + x, place.minY() + 23, BAND + 1, 8).shape(),
                    Style.fill(colour(min + (max - min) * x / width)));
        }
        double precision = (max - min) / 50;
        surface.text(Ticks.format(min, precision), left, place.maxY() - 12, Pen.SMALL);
        surface.text(Ticks.format(max, precision), left + width, place.maxY() - 12, Pen.SMALL.right());
        return place;
    }
}
