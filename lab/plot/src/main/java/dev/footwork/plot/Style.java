package dev.footwork.plot;

/** How a shape is filled and outlined. Immutable. Widths are pixels, whatever the map's scale. */
public final class Style {
    final int fillColour;
    final double fillOpacity;
    final int strokeColour;
    final double strokeWidth;
    final double strokeOpacity;
    final boolean dashed;

    private Style(
            int fillColour,
            double fillOpacity,
            int strokeColour,
            double strokeWidth,
            double strokeOpacity,
            boolean dashed) {
        this.fillColour = fillColour;
        this.fillOpacity = fillOpacity;
        this.strokeColour = strokeColour;
        this.strokeWidth = strokeWidth;
        this.strokeOpacity = strokeOpacity;
        this.dashed = dashed;
    }

    /** A fill with no outline. */
    public static Style fill(int colour) {
        return new Style(colour, 1, colour, 0, 0, false);
    }

    /** An outline with no fill. */
    public static Style stroke(int colour, double width) {
        return new Style(colour, 0, colour, width, 1, false);
    }

    /** A thin outline around a see-through fill of the same colour: good for bodies and zones. */
    public static Style tinted(int colour) {
        return new Style(colour, 0.22, colour, 1.3, 1, false);
    }

    /** This style with an outline. */
    public Style outlined(int colour, double width) {
        return new Style(fillColour, fillOpacity, colour, width, 1, dashed);
    }

    /** This style, made more see-through: 1 changes nothing and 0 hides it. */
    public Style opacity(double factor) {
        if (!(factor >= 0 && factor <= 1)) {
            throw new IllegalArgumentException("opacity must be from 0 to 1, but is " + factor);
        }
        return new Style(fillColour, fillOpacity * factor, strokeColour, strokeWidth, strokeOpacity * factor, dashed);
    }

    /** This style with a dashed outline. */
    public Style dashed() {
        return new Style(fillColour, fillOpacity, strokeColour, strokeWidth, strokeOpacity, true);
    }

    boolean fills() {
        return fillOpacity > 0;
    }

    boolean strokes() {
        return strokeOpacity > 0 && strokeWidth > 0;
    }

    Style withoutFill() {
        return fills() && !strokes()
                ? new Style(fillColour, 0, fillColour, 1.5, fillOpacity, dashed)
                : new Style(fillColour, 0, strokeColour, strokeWidth, strokeOpacity, dashed);
    }
}
