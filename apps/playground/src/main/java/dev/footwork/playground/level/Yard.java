package dev.footwork.playground.level;

import dev.footwork.brushes.Point;
import dev.footwork.motion.course.Course;
import dev.footwork.playground.level.Arena3.Paint;
import java.util.ArrayList;
import java.util.List;

/** The built-in 3D level, in metres: the parkour course, and behind its start an open yard for everything else. */
final class Yard {
    /** What a flat convex outline sweeps on its way {@code along}. */
    record Solid(Paint paint, List<Point> outline, Point along) {}

    static final Arena.Stop STOP = new Arena.Stop(
            "yard",
            Place.at(0, 0, 8, 180),
            "Room to gain speed, with stairs, ramps, ice, a pool and walls to lean round");

    private static final double BOTTOM = -10;

    private final List<Solid> solids = new ArrayList<>();

    private Yard() {}

    static List<Solid> solids() {
        var yard = new Yard();
        for (Course.Block block : Course.blocks()) {
            Paint paint = Paint.valueOf(block.part().name());
            yard.box(paint, block.x0(), block.y0(), block.z0(), block.x1(), block.y1(), block.z1());
        }
        yard.addFloor();
        yard.addToys();
        yard.addTowers();
        return yard.solids;
    }

    private void addFloor() {
        box(Paint.FLOOR, -20, BOTTOM, 3, 20, 0, 103);
        box(Paint.SLICK, -30, BOTTOM, 3, -20, 0, 33);
        box(Paint.FLOOR, -30, BOTTOM, 33, -20, 0, 103);
        // The pool.
        box(Paint.FLOOR, 20, BOTTOM, 3, 30, 0, 10);
        box(Paint.FLOOR, 20, BOTTOM, 10, 28, -3, 22);
        box(Paint.WATER, 20, -3, 10, 28, -0.25, 22);
        box(Paint.FLOOR, 28, BOTTOM, 10, 30, 0, 22);
        box(Paint.FLOOR, 20, BOTTOM, 22, 30, 0, 103);
    }

    private void addToys() {
        for (int step = 0; step < 8; step++) {
            box(Paint.OBSTACLE, -12, 0, 16 + step * 0.5, -8, 0.25 * (step + 1), 16.5 + step * 0.5);
        }
        box(Paint.WALL, -18, 0, 20, -8, 2, 25);
        ramp(-18, -15.5, 12, 20, 2);
        ramp(-15.5, -13, 18.5, 20, 2); // Too steep to walk on.
        ramp(-3, 3, 60, 68, 2.5);
        // A tunnel to crouch through.
        box(Paint.WALL, 8, 0, 26, 8.5, 1.4, 32);
        box(Paint.WALL, 11, 0, 26, 11.5, 1.4, 32);
        box(Paint.OBSTACLE, 8, 1.4, 26, 11.5, 1.7, 32);
        box(Paint.WALL, 6, 0, 14, 9, 3, 14.5);
        box(Paint.WALL, 11, 0, 18, 14, 3, 18.5);
        box(Paint.WALL, 18, 0, 40, 18.5, 6, 70);
    }

    /** They stand well off the course, to give it depth and something to judge speed by. */
    private void addTowers() {
        for (int row = 0; row < 8; row++) {
            double z = -14 - 15 * row;
            double right = 15 + row * 5 % 7;
            double left = -18 - row * 3 % 8;
            box(Paint.FLOOR, right, BOTTOM, z - 8, right + 9, 1 + row * 7 % 12 + row, z);
            box(Paint.FLOOR, left - 9, BOTTOM, z - 13, left, 3 + row * 5 % 11 + row, z - 4);
        }
    }

    private void box(Paint paint, double x0, double y0, double z0, double x1, double y1, double z1) {
        List<Point> outline =
                List.of(new Point(x0, y0, z0), new Point(x1, y0, z0), new Point(x1, y0, z1), new Point(x0, y0, z1));
        solids.add(new Solid(paint, outline, new Point(0, y1 - y0, 0)));
    }

    /** It rises from {@code z0} to {@code z1}. */
    private void ramp(double x0, double x1, double z0, double z1, double height) {
        List<Point> outline = List.of(new Point(x0, 0, z0), new Point(x0, 0, z1), new Point(x0, height, z1));
        solids.add(new Solid(Paint.OBSTACLE, outline, new Point(x1 - x0, 0, 0)));
    }
}
