package dev.footwork.editor.window;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Which part of the map is shown, and how large. */
final class Viewport {
    private static final double LEAST_SCALE = 0.01;
    /** Pixels for each unit at which 1/65536 of a unit can still be seen. */
    private static final double MOST_SCALE = 1 << 18;

    private double centreX;
    private double centreY;
    private double scale = 1;
    private int width = 1;
    private int height = 1;

    /** Pixels for each map unit. */
    double scale() {
        return scale;
    }

    void resize(int newWidth, int newHeight) {
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
    }

    AffineTransform toScreen() {
        return new AffineTransform(scale, 0, 0, -scale, width / 2.0 - centreX * scale, height / 2.0 + centreY * scale);
    }

    Point2D onScreen(double x, double y) {
        return new Point2D.Double(width / 2.0 + (x - centreX) * scale, height / 2.0 - (y - centreY) * scale);
    }

    Point2D onMap(Point2D pixel) {
        return new Point2D.Double(
                centreX + (pixel.getX() - width / 2.0) / scale, centreY - (pixel.getY() - height / 2.0) / scale);
    }

    /** In map units. */
    Rectangle2D shown() {
        return new Rectangle2D.Double(
                centreX - width / 2.0 / scale, centreY - height / 2.0 / scale, width / scale, height / scale);
    }

    void centreOn(double x, double y) {
        centreX = x;
        centreY = y;
    }

    /** Moves no further than it takes to have a point in the middle part of the view; from far off, centres on it. */
    void keepInView(double x, double y) {
        if (!shown().contains(x, y)) {
            centreOn(x, y);
        }
        double freeX = width / scale / 4;
        double freeY = height / scale / 4;
        centreOn(Math.max(x - freeX, Math.min(x + freeX, centreX)), Math.max(y - freeY, Math.min(y + freeY, centreY)));
    }

    void drag(double rightPixels, double downPixels) {
        centreOn(centreX - rightPixels / scale, centreY + downPixels / scale);
    }

    /** Zooms, and keeps what is at a pixel there. */
    void zoom(double factor, Point2D pixel) {
        Point2D before = onMap(pixel);
        scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, scale * factor));
        Point2D after = onMap(pixel);
        centreOn(centreX + before.getX() - after.getX(), centreY + before.getY() - after.getY());
    }

    void fit(Rectangle2D area) {
        centreOn(area.getCenterX(), area.getCenterY());
        scale = Math.max(LEAST_SCALE, 0.94 * Math.min(width / (area.getWidth() + 1), height / (area.getHeight() + 1)));
    }
}
