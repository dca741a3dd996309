package dev.footwork.editor.window;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Draws shapes that are given in map units, with widths that are given in pixels. */
final class Pen {
    private static final int STEM = 44;
    private static final int TIERS = 3;

    private final List<Rectangle2D> plates = new ArrayList<>();
    private final Graphics2D g;
    private final Viewport viewport;
    private final AffineTransform toScreen;

    Pen(Graphics2D g, Viewport viewport) {
        this.g = g;
        this.viewport = viewport;
        toScreen = viewport.toScreen();
    }

    double scale() {
        return viewport.scale();
    }

    Rectangle2D shown() {
        return viewport.shown();
    }

    void stroke(Shape shape, Color colour, double width) {
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        g.draw(toScreen.createTransformedShape(shape));
    }

    void fill(Shape shape, Color colour) {
        g.setColor(colour);
        g.fill(toScreen.createTransformedShape(shape));
    }

    /** Floors are filled without smoothing, which would show the seams between them. */
    void fillHard(Shape shape, Color colour) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        fill(shape, colour);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    void tint(Shape shape, Color colour) {
        fill(shape, Theme.faded(colour, 0.2));
        stroke(shape, colour, 1.1);
    }

    void dot(double x, double y, double radius, Color colour) {
        if (shown().contains(x, y)) {
            Point2D at = viewport.onScreen(x, y);
            g.setColor(colour);
            g.fill(new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius));
        }
    }

    /** A label above or below a point, on a plate that keeps it readable. In a crowd, only its dot is drawn. */
    void flag(double x, double y, String text, Color colour, boolean above) {
        if (!shown().contains(x, y)) {
            return;
        }
        Point2D at = viewport.onScreen(x, y);
        FontMetrics font = g.getFontMetrics();
        int width = font.stringWidth(text) + 10;
        int height = font.getHeight() + 2;
        double nearest = at.getY() + (above ? -Theme.scaled(STEM) - height : Theme.scaled(STEM));
        double left = Math.max(0, Math.min(shown().getWidth() * scale() - width, at.getX() - width / 2.0));
        dot(x, y, 3, colour);
        for (int tier = 0; tier < TIERS; tier++) {
            double top = nearest + tier * (height + 2.0) * (above ? -1 : 1);
            var plate = new RoundRectangle2D.Double(left, top, width, height, 6, 6);
            if (plates.stream().noneMatch(plate::intersects)) {
                plates.add(plate.getBounds2D());
                paintFlag(at, plate, text, colour);
                return;
            }
        }
    }

    private void paintFlag(Point2D at, RoundRectangle2D plate, String text, Color colour) {
        // The stem passes behind the plates that are there already.
        var free = new Area(g.getClipBounds());
        plates.forEach(other -> free.subtract(new Area(other)));
        var behind = (Graphics2D) g.create();
        behind.clip(free);
        behind.setStroke(new BasicStroke(1));
        behind.setColor(Theme.faded(colour, 0.7));
        behind.draw(new Line2D.Double(at.getX(), at.getY(), at.getX(), plate.getCenterY()));
        behind.dispose();
        g.setColor(Theme.faded(Theme.BACKGROUND, 0.88));
        g.fill(plate);
        g.setColor(colour);
        g.drawString(
                text,
                (float) plate.getX() + 5,
                (float) plate.getY() + g.getFontMetrics().getAscent() + 1);
    }
}
