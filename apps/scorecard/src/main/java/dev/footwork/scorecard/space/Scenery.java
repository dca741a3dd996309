package dev.footwork.scorecard.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** Fixed geometry as triangles that face outwards. Each part becomes a collider of its own. */
final class Scenery {
    private final List<double[]> parts = new ArrayList<>();
    private DoubleStream.Builder open = DoubleStream.builder();

    record Point(double x, double y, double z) {
        Point towards(Point other, double share) {
            return new Point(x + (other.x - x) * share, y + (other.y - y) * share, z + (other.z - z) * share);
        }
    }

    /** A level square round the origin. */
    static Scenery floor(double halfSize) {
        return new Scenery().tile(-halfSize, -halfSize, 2 * halfSize);
    }

    /** Nine coordinates for each triangle. */
    List<double[]> parts() {
        endPart();
        return parts;
    }

    int triangleCount() {
        return parts().stream().mapToInt(part -> part.length / 9).sum();
    }

    Scenery endPart() {
        double[] part = open.build().toArray();
        open = DoubleStream.builder();
        if (part.length > 0) {
            parts.add(part);
        }
        return this;
    }

    Scenery triangle(Point a, Point b, Point c) {
        for (Point corner : List.of(a, b, c)) {
            open.add(corner.x()).add(corner.y()).add(corner.z());
        }
        return this;
    }

    /** Split along the diagonal from {@code a} to {@code c}. */
    Scenery quad(Point a, Point b, Point c, Point d) {
        return triangle(a, b, c).triangle(a, c, d);
    }

    /** A square at height 0. */
    Scenery tile(double x, double z, double size) {
        return quad(
                new Point(x, 0, z),
                new Point(x, 0, z + size),
                new Point(x + size, 0, z + size),
                new Point(x + size, 0, z));
    }

    /** An upright sheet between two points of the plan. Seen from its front, the first is on the left. */
    Scenery wall(double x0, double z0, double x1, double z1, double bottom, double top) {
        return quad(
                new Point(x0, bottom, z0), new Point(x1, bottom, z1), new Point(x1, top, z1), new Point(x0, top, z0));
    }

    /** A sheet along Z, whose section is x and y of each point from left to right. */
    Scenery sheet(double z0, double z1, double... section) {
        for (int i = 0; i + 3 < section.length; i += 2) {
            quad(
                    new Point(section[i], section[i + 1], z0),
                    new Point(section[i], section[i + 1], z1),
                    new Point(section[i + 2], section[i + 3], z1),
                    new Point(section[i + 2], section[i + 3], z0));
        }
        return this;
    }

    /** A closed solid along Z, whose convex section is x and y of each point, clockwise. */
    Scenery prism(double z0, double z1, double... section) {
        double[] closed = Arrays.copyOf(section, section.length + 2);
        System.arraycopy(section, 0, closed, section.length, 2);
        for (int i = 2; i + 3 < section.length; i += 2) {
            triangle(corner(section, 0, z0), corner(section, i, z0), corner(section, i + 2, z0));
            triangle(corner(section, 0, z1), corner(section, i + 2, z1), corner(section, i, z1));
        }
        return sheet(z0, z1, closed);
    }

    Scenery box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return prism(z0, z1, x0, y0, x0, y1, x1, y1, x1, y0);
    }

    /** Adds the triangles of another scenery to the open part, moved. */
    Scenery add(Scenery other, Point shift) {
        double[] by = {shift.x(), shift.y(), shift.z()};
        for (double[] part : other.parts()) {
            for (int i = 0; i < part.length; i++) {
                open.add(part[i] + by[i % 3]);
            }
        }
        return this;
    }

    /** The same surface in one part, with each triangle cut into ten. */
    Scenery tenTimesFiner() {
        var finer = new Scenery();
        for (double[] part : parts()) {
            for (int i = 0; i < part.length; i += 9) {
                finer.cutInTen(point(part, i), point(part, i + 3), point(part, i + 6));
            }
        }
        return finer;
    }

    /** Three corners and a fan of six, with each side in thirds; one corner is then halved. */
    private void cutInTen(Point a, Point b, Point c) {
        Point[] corners = {a, b, c};
        Point middle = a.towards(b.towards(c, 0.5), 2 / 3.0);
        for (int i = 0; i < 3; i++) {
            Point corner = corners[i];
            Point next = corners[(i + 1) % 3];
            Point ahead = corner.towards(next, 1 / 3.0);
            Point behind = corner.towards(corners[(i + 2) % 3], 1 / 3.0);
            triangle(middle, behind, ahead).triangle(middle, ahead, next.towards(corner, 1 / 3.0));
            if (i == 0) {
                Point half = ahead.towards(behind, 0.5);
                triangle(corner, ahead, half).triangle(corner, half, behind);
            } else {
                triangle(corner, ahead, behind);
            }
        }
    }

    private static Point corner(double[] section, int at, double z) {
        return new Point(section[at], section[at + 1], z);
    }

    private static Point point(double[] corners, int at) {
        return new Point(corners[at], corners[at + 1], corners[at + 2]);
    }
}
