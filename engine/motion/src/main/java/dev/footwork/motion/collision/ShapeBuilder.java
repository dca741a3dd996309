package dev.footwork.motion.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects triangles and convex solids into one {@link Shape}. Bad numbers throw an IllegalArgumentException. */
public final class ShapeBuilder {
    private static final int MAX_HULL_POINTS = 4096;
    private static final int MAX_TRIANGLES = 20_000_000;

    private final List<Mesh.Solid> solids = new ArrayList<>();
    private double[] triangles = new double[16 * Triangles.STRIDE];
    private int[] faces = new int[16];
    private int count;
    private int offered;
    private int dropped;
    private double @Nullable [] matrix;
    private boolean mirrored;

    ShapeBuilder() {}

    /**
     * Sets the transform of all that is added from now on. It may scale, shear and mirror.
     *
     * @param columnMajor an affine 4 by 4 matrix, laid out as in glTF and OpenGL
     */
    public ShapeBuilder transform(double... columnMajor) {
        if (columnMajor.length != 16) {
            throw new IllegalArgumentException("a transform has 16 numbers, not " + columnMajor.length);
        }
        matrix = columnMajor.clone();
        Vec3 normal = new Vec3().setCross(new Vec3().load(columnMajor, 0), new Vec3().load(columnMajor, 4));
        mirrored = normal.dot(new Vec3().load(columnMajor, 8)) < 0;
        return this;
    }

    /** Adds one triangle, as nine coordinates. One without area is dropped and counted. */
    public ShapeBuilder addTriangle(double... corners) {
        if (corners.length != 9) {
            throw new IllegalArgumentException("a triangle has 9 coordinates, not " + corners.length);
        }
        return addMesh(corners, new int[] {0, 1, 2});
    }

    /** Adds triangles, as three indices each into vertices of three coordinates each. */
    public ShapeBuilder addMesh(double[] vertices, int[] indices) {
        double[] placed = placed(vertices);
        if (indices.length % 3 != 0) {
            throw new IllegalArgumentException("indices come in threes, but there are " + indices.length);
        }
        for (int index : indices) {
            if (index < 0 || index >= placed.length / 3) {
                throw new IllegalArgumentException(
                        "index " + index + " is not one of " + placed.length / 3 + " vertices");
            }
        }
        for (int i = 0; i < indices.length; i += 3) {
            if (!add(placed, indices[i], indices[i + (mirrored ? 2 : 1)], indices[i + (mirrored ? 1 : 2)])) {
                dropped++;
            }
        }
        return this;
    }

    /** The same for the floats that renderers keep. */
    public ShapeBuilder addMesh(float[] vertices, int[] indices) {
        return addMesh(
                IntStream.range(0, vertices.length)
                        .mapToDouble(i -> vertices[i])
                        .toArray(),
                indices);
    }

    /** Adds a solid box between two corners. */
    public ShapeBuilder addBox(double x0, double y0, double z0, double x1, double y1, double z1) {
        return addConvex(
                x0, y0, z0, x1, y0, z0, x0, y1, z0, x1, y1, z0, x0, y0, z1, x1, y0, z1, x0, y1, z1, x1, y1, z1);
    }

    /** Adds the solid convex hull of 4 to 4,096 points, given as x, y, z, x, y, z and so on. */
    public ShapeBuilder addConvex(double... points) {
        double[] placed = placed(points);
        if (placed.length < 3 * 4 || placed.length > 3 * MAX_HULL_POINTS) {
            throw new IllegalArgumentException("a convex solid has 4 to 4096 points, not " + placed.length / 3);
        }
        int first = count;
        for (ConvexHull.Face face : ConvexHull.of(placed)) {
            add(placed, face.a(), face.b(), face.c());
        }
        solids.add(new Mesh.Solid(triangles, first, count));
        return this;
    }

    /** Whether nothing that collides has been added. */
    public boolean isEmpty() {
        return count == 0;
    }

    /** Builds the index. A shape with nothing to collide with is refused. */
    public Shape build() {
        if (isEmpty()) {
            throw new IllegalArgumentException("nothing to collide with: "
                    + (dropped == 0 ? "add a triangle or a solid" : "all " + dropped + " triangles have no area"));
        }
        return new Mesh(triangles, Arrays.copyOf(faces, count), solids, dropped);
    }

    private boolean add(double[] points, int a, int b, int c) {
        if (count == MAX_TRIANGLES) {
            throw new IllegalArgumentException("a shape holds at most " + MAX_TRIANGLES + " triangles");
        }
        if (count == faces.length) {
            faces = Arrays.copyOf(faces, 2 * count);
            triangles = Arrays.copyOf(triangles, 2 * count * Triangles.STRIDE);
        }
        int at = count * Triangles.STRIDE;
        System.arraycopy(points, 3 * a, triangles, at, 3);
        System.arraycopy(points, 3 * b, triangles, at + 3, 3);
        System.arraycopy(points, 3 * c, triangles, at + 6, 3);
        faces[count] = offered++;
        boolean hasArea = Triangles.complete(triangles, at);
        count += hasArea ? 1 : 0;
        return hasArea;
    }

    private double[] placed(double[] points) {
        if (points.length % 3 != 0) {
            throw new IllegalArgumentException("coordinates come in threes, but there are " + points.length);
        }
        double[] m = matrix;
        double[] out = points.clone();
        for (int i = 0; i < points.length; i += 3) {
            for (int row = 0; m != null && row < 3; row++) {
                out[i + row] =
                        m[row] * points[i] + m[4 + row] * points[i + 1] + m[8 + row] * points[i + 2] + m[12 + row];
            }
            Limits.requireFinite("a vertex", out[i], out[i + 1], out[i + 2]);
        }
        return out;
    }
}
