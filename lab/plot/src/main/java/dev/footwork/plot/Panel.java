package dev.footwork.plot;

/** A part of a figure: a map, a chart, or several of them side by side. */
public abstract sealed class Panel permits MapPlot, Chart, Panel.Split {
    private static final double GAP = 14;
    private static final double HEADING_HEIGHT = 26;

    Panel() {}

    /** This panel on the left with {@code share} of the width, from 0 to 1, and {@code right} in the rest. */
    public final Panel beside(double share, Panel right) {
        return new Split(this, right, share, true);
    }

    /** This panel on top with {@code share} of the height, from 0 to 1, and {@code below} in the rest. */
    public final Panel above(double share, Panel below) {
        return new Split(this, below, share, false);
    }

    abstract void paint(Surface surface, Rect area);

    /** Draws the heading, if there is one, and a background. Returns the area of the background. */
    static Rect paintCard(Surface surface, Rect area, String heading) {
        Rect card = area;
        if (!heading.isEmpty()) {
            surface.text(Pen.HEADING.fit(heading, area.width()), area.minX(), area.minY() + 10, Pen.HEADING);
            card = new Rect(area.minX(), area.minY() + HEADING_HEIGHT, area.maxX(), area.maxY());
        }
        surface.draw(card.shape(), Style.fill(Palette.BACKGROUND).outlined(Palette.FRAME, 2));
        return card;
    }

    static final class Split extends Panel {
        private final Panel first;
        private final Panel second;
        private final double share;
        private final boolean sideBySide;

        Split(Panel first, Panel second, double share, boolean sideBySide) {
            if (!(share > 0 && share < 1)) {
                throw new IllegalArgumentException("share must be between 0 and 1, but is " + share);
            }
            this.first = first;
            this.second = second;
            this.share = share;
            this.sideBySide = sideBySide;
        }

        @Override
        void paint(Surface surface, Rect area) {
            if (sideBySide) {
                double cut = Math.rint(area.minX() + area.width() * share);
                first.paint(surface, new Rect(area.minX(), area.minY(), cut - GAP / 2, area.maxY()));
                second.paint(surface, new Rect(cut + GAP / 2, area.minY(), area.maxX(), area.maxY()));
            } else {
                double cut = Math.rint(area.minY() + area.height() * share);
                first.paint(surface, new Rect(area.minX(), area.minY(), area.maxX(), cut - GAP / 2));
                second.paint(surface, new Rect(area.minX(), cut + GAP / 2, area.maxX(), area.maxY()));
            }
        }
    }
}
