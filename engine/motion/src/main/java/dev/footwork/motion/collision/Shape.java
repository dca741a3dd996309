package dev.footwork.motion.collision;

import org.jspecify.annotations.Nullable;

/**
 * Immutable geometry with its spatial index: triangles, convex solids or a height field. Colliders, worlds and threads
 * can share one. Triangles stop a body from both sides, however they are wound.
 */
public abstract sealed class Shape permits Mesh, HeightField {
    /** Takes the triangles of a shape. */
    @FunctionalInterface
    public interface TriangleVisitor {
        /** The three vectors are reused after the call. */
        void visit(Vec3 a, Vec3 b, Vec3 c);
    }

    Shape() {}

    /** Starts a shape of any number of triangles and convex solids. */
    public static ShapeBuilder builder() {
        return new ShapeBuilder();
    }

    /** A solid box between two corners. */
    public static Shape box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return builder().addBox(x0, y0, z0, x1, y1, z1).build();
    }

    /** The solid convex hull of points, given as x, y, z, x, y, z and so on. */
    public static Shape convex(double... points) {
        return builder().addConvex(points).build();
    }

    /** Triangles, as three indices each into vertices of three coordinates each. */
    public static Shape mesh(double[] vertices, int[] indices) {
        return builder().addMesh(vertices, indices).build();
    }

    /** The same for the floats that renderers keep. */
    public static Shape mesh(float[] vertices, int[] indices) {
        return builder().addMesh(vertices, indices).build();
    }

    /**
     * Terrain. The point at x = i * cellSize, z = j * cellSize has the height {@code heights[j * columns + i]}. Cells
     * are split from (i, j) to (i + 1, j + 1), and a NaN leaves out the triangles that touch it.
     */
    public static Shape heightField(double[] heights, int columns, double cellSize) {
        return new HeightField(heights, columns, cellSize);
    }

    /** No geometry, for a collider that stands for an object of another engine. */
    public static Shape none() {
        return Mesh.EMPTY;
    }

    /** How many triangles collide, with those of the convex solids. */
    public abstract int triangleCount();

    /** How many triangles were left out for having no area. */
    public abstract int droppedTriangles();

    /** How many convex solids it has. Only they have an inside. */
    public abstract int solidCount();

    /** The box around it, in its own axes. */
    public abstract Region bounds();

    /** In the shape's own axes, for drawing. */
    public abstract void forEachTriangle(TriangleVisitor visitor);

    abstract void collect(Region region, Patch out);

    /** The planes of a convex solid that holds the centre of {@code spot}, each a normal and a distance. */
    abstract double @Nullable [] solidAt(Region spot);
}
