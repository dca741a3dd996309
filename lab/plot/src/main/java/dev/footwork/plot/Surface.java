package dev.footwork.plot;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;

/** What PNG and SVG have in common. Coordinates are pixels, with y down. */
interface Surface {
    int DASH = 5;

    /** Fills by the even-odd rule, then outlines. */
    void draw(Shape shape, Style style);

    /** Writes one line whose middle is at height {@code y}. */
    void text(String text, double x, double y, Pen pen);

    /** Runs {@code drawing} with everything outside {@code area} hidden. */
    void clipped(Rect area, Runnable drawing);

    default void line(double x1, double y1, double x2, double y2, Style style) {
        draw(new Line2D.Double(x1, y1, x2, y2), style);
    }

    default void disc(double x, double y, double radius, Style style) {
        draw(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius), style);
    }

    /** A dark plate that keeps text readable over a drawing. */
    default void plate(Rect area) {
        draw(area.rounded(4), Style.fill(Palette.PAGE).opacity(0.82));
    }

    /** Names come from users' files: what XML cannot hold, or a font cannot show, becomes a question mark. */
    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{fffe}\\x{ffff}]", "?");
    }
}
