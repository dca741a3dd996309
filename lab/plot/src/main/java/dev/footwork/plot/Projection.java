package dev.footwork.plot;

import java.awt.geom.Path2D;

/** Turns a plot's own coordinates into pixels: {@code world} fills {@code screen}. */
record Projection(Rect world, Rect screen, boolean yUp) {
    /** Shows all of {@code wanted}, centred, at one scale for both axes. */
    static Projection fitting(Rect wanted, Rect screen, boolean yUp) {
        double unitsPerPixel = Math.max(wanted.width() / screen.width(), wanted.height() / screen.height());
        double width = unitsPerPixel * screen.width();
        double height = unitsPerPixel * screen.height();
        return new Projection(
                Rect.sized(wanted.centreX() - width / 2, wanted.centreY() - height / 2, width, height), screen, yUp);
    }

    /** Pixels for one unit of x. */
    double scale() {
        return screen.width() / world.width();
    }

    double x(double x) {
        return screen.minX() + (x - world.minX()) * scale();
    }

    double y(double y) {
        double fromMin = (y - world.minY()) / world.height() * screen.height();
        return yUp ? screen.maxY() - fromMin : screen.minY() + fromMin;
    }

    /** The line through x0, y0, x1, y1 and so on. A point that is not finite breaks it. */
    Path2D line(double[] xy) {
        var path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        boolean joined = false;
        for (int i = 0; i < xy.length; i += 2) {
            boolean finite = Double.isFinite(xy[i]) && Double.isFinite(xy[i + 1]);
            if (finite && joined) {
                path.lineTo(x(xy[i]), y(xy[i + 1]));
            } else if (finite) {
                path.moveTo(x(xy[i]), y(xy[i + 1]));
            }
            joined = finite;
        }
        return path;
    }

    /** Copies two columns into x0, y0, x1, y1 and so on. */
    static double[] interleave(double[] x, double[] y) {
        if (x.length != y.length) {
            throw new IllegalArgumentException("there are " + x.length + " x values but " + y.length + " y values");
        }
        var xy = new double[2 * x.length];
        for (int i = 0; i < x.length; i++) {
            xy[2 * i] = x[i];
            xy[2 * i + 1] = y[i];
        }
        return xy;
    }
}
