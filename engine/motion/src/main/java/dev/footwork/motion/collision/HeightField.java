package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A grid of heights. The grid is its own index, and its triangles are made when they are asked for. */
final class HeightField extends Shape {
    private final double[] heights;
    private final int columns;
    private final int rows;
    private final double cell;
    private final double lowest;
    private final double highest;

    HeightField(double[] heights, int columns, double cellSize) {
        if (columns < 2 || heights.length < 2L * columns || heights.length % columns != 0) {
            throw new IllegalArgumentException(heights.length + " heights do not fill two or more rows of " + columns);
        }
        if (!(cellSize > 0)) {
            throw new IllegalArgumentException("cellSize must be above 0, but is " + cellSize);
        }
        this.heights = heights.clone();
        this.columns = columns;
        rows = heights.length / columns;
        cell = cellSize;
        var range =
                Arrays.stream(heights).filter(height -> !Double.isNaN(height)).summaryStatistics();
        lowest = range.getMin();
        highest = range.getMax();
        Limits.requireFinite(
                "a height field's lowest point, highest point and size",
                lowest,
                highest,
                cell * Math.max(columns, rows));
    }

    @Override
    public int triangleCount() {
        int[] count = {0};
        forEachTriangle((a, b, c) -> count[0]++);
        return count[0];
    }

    @Override
    public int droppedTriangles() {
        return 0;
    }

    @Override
    public int solidCount() {
        return 0;
    }

    @Override
    public Region bounds() {
        return new Region().setBounds(0, lowest, 0, (columns - 1) * cell, highest, (rows - 1) * cell);
    }

    @Override
    public void forEachTriangle(TriangleVisitor visitor) {
        var t = new double[Triangles.STRIDE];
        var a = new Vec3();
        var b = new Vec3();
        var c = new Vec3();
        for (int face = 0; face < 2 * (columns - 1) * (rows - 1); face++) {
            if (make(face, t)) {
                visitor.visit(a.load(t, 0), b.load(t, 3), c.load(t, 6));
            }
        }
    }

    @Override
    void collect(Region region, Patch out) {
        int lastRow = cellAt(region.maxZ, rows);
        for (int row = cellAt(region.minZ - cell / 1024, rows); row <= lastRow; row++) {
            collectRow(region, row, cellAt(region.minX - cell / 1024, columns), cellAt(region.maxX, columns) + 1, out);
        }
    }

    @Override
    double @Nullable [] solidAt(Region spot) {
        return null;
    }

    /** Halves the row, so that a long ray visits only the cells under it. */
    private void collectRow(Region region, int row, int from, int to, Patch out) {
        if (!region.touches(from * cell, lowest, row * cell, to * cell, highest, (row + 1) * cell)) {
            return;
        }
        if (to - from > 1) {
            collectRow(region, row, from, (from + to) >>> 1, out);
            collectRow(region, row, (from + to) >>> 1, to, out);
            return;
        }
        int first = 2 * (row * (columns - 1) + from);
        for (int face = first; face < first + 2; face++) {
            if (make(face, out.spare) && region.touches(out.spare, Triangles.BOUNDS)) {
                out.addLocal(out.spare, 0, face);
            }
        }
    }

    private int cellAt(double coordinate, int points) {
        return (int) PortableMath.clamp(coordinate / cell, 0, points - 2);
    }

    private boolean make(int face, double[] t) {
        int i = face / 2 % (columns - 1);
        int j = face / 2 / (columns - 1);
        int second = face & 1;
        corner(i, j, t, 0);
        corner(i + second, j + 1, t, 3);
        corner(i + 1, j + 1 - second, t, 6);
        return Triangles.complete(t, 0);
    }

    private void corner(int i, int j, double[] t, int at) {
        t[at] = i * cell;
        t[at + 1] = heights[j * columns + i];
        t[at + 2] = j * cell;
    }
}
