package dev.footwork.motion.collision;

import java.util.Arrays;

/** Triangles that share a vertex wherever their corners are equal, and that know which of them meet at each. */
final class WeldedMesh {
    private static final int NONE = -1;

    private final double[] triangles;
    /** For each corner, three to a triangle: its vertex, named after the first corner at that place. */
    private final int[] vertexOf;

    private final int[] firstCorner;
    private final int[] nextCorner;
    private final boolean[] removed;

    WeldedMesh(double[] triangles, int count) {
        this.triangles = triangles;
        vertexOf = new int[3 * count];
        firstCorner = new int[3 * count];
        nextCorner = new int[3 * count];
        removed = new boolean[count];
        Arrays.fill(firstCorner, NONE);
        var table = new int[4 * Integer.highestOneBit(3 * count + 1)];
        Arrays.fill(table, NONE);
        for (int corner = 0; corner < vertexOf.length; corner++) {
            int slot = hash(offset(corner)) & (table.length - 1);
            while (table[slot] != NONE && !coincide(offset(table[slot]), offset(corner))) {
                slot = (slot + 1) & (table.length - 1);
            }
            if (table[slot] == NONE) {
                table[slot] = corner;
            }
            attach(corner, table[slot]);
        }
    }

    /** Vertices are numbered below this, with gaps. */
    int vertexLimit() {
        return vertexOf.length;
    }

    Vec3 position(int vertex, Vec3 out) {
        return out.load(triangles, offset(vertex));
    }

    /** The vertex so many steps round the triangle from a corner. */
    int vertex(int corner, int steps) {
        return vertexOf[corner - corner % 3 + (corner + steps) % 3];
    }

    boolean isRemoved(int triangle) {
        return removed[triangle];
    }

    boolean isChanged(int triangle) {
        boolean changed = removed[triangle];
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            changed |= !coincide(offset(corner), offset(vertexOf[corner]));
        }
        return changed;
    }

    /** Lists the corners at a vertex, and returns how many there are, or 0 if they do not all fit. */
    int cornersAt(int vertex, int[] out) {
        int count = 0;
        for (int corner = firstCorner[vertex]; corner != NONE; corner = nextCorner[corner]) {
            if (!removed[corner / 3]) {
                if (count == out.length) {
                    return 0;
                }
                out[count++] = corner;
            }
        }
        return count;
    }

    /** Moves a vertex on to a neighbour, which removes the triangles that had both. */
    void collapse(int vertex, int target) {
        int corner = firstCorner[vertex];
        firstCorner[vertex] = NONE;
        while (corner != NONE) {
            int next = nextCorner[corner];
            removed[corner / 3] |= vertex(corner, 1) == target || vertex(corner, 2) == target;
            if (!removed[corner / 3]) {
                attach(corner, target);
            }
            corner = next;
        }
    }

    private void attach(int corner, int vertex) {
        vertexOf[corner] = vertex;
        nextCorner[corner] = firstCorner[vertex];
        firstCorner[vertex] = corner;
    }

    private boolean coincide(int a, int b) {
        return triangles[a] == triangles[b]
                && triangles[a + 1] == triangles[b + 1]
                && triangles[a + 2] == triangles[b + 2];
    }

    private int hash(int at) {
        long hash = 0;
        for (int i = at; i < at + 3; i++) {
            hash = (hash ^ Double.doubleToLongBits(triangles[i] + 0.0)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
    }

    private static int offset(int corner) {
        return corner / 3 * Triangles.STRIDE + corner % 3 * 3;
    }
}
