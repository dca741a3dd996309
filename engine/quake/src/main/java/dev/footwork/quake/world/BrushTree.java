package dev.footwork.quake.world;

/** The tree of a Quake III level, kept for the order in which it leads to the brushes. Immutable. */
final class BrushTree {
    static final int ROOT = 0;

    /** The game does not work out a box's true reach towards a slanted plane. */
    private static final float SLANTED_RADIUS = 2048;

    private final PlaneTree nodes;
    private final int[][] leaves;
    private final int brushCount;

    BrushTree(PlaneTree nodes, int[][] leaves, int brushCount) {
        this.nodes = nodes;
        this.leaves = leaves;
        this.brushCount = brushCount;
    }

    /** The tree lists the brushes below this number. */
    int brushCount() {
        return brushCount;
    }

    int front(int node) {
        return nodes.front(node);
    }

    int back(int node) {
        return nodes.back(node);
    }

    float height(int node, Vec point) {
        return nodes.height(node, point.x, point.y, point.z);
    }

    float radius(int node, float halfWidth, float halfHeight) {
        if (nodes.plane(node, 0) == 1 || nodes.plane(node, 1) == 1) {
            return halfWidth;
        }
        return nodes.plane(node, 2) == 1 ? halfHeight : SLANTED_RADIUS;
    }

    int[] brushesOf(int leaf) {
        return leaves[-1 - leaf];
    }
}
