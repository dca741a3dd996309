package dev.footwork.quake.world;

import java.util.function.IntUnaryOperator;

/** The nodes of a BSP tree: a plane and two children each. A negative child is a leaf. Immutable. */
final class PlaneTree {
    /** Far beyond what compilers make, and well within a thread's stack. */
    private static final int MAX_DEPTH = 1000;

    private static final int BEING_MEASURED = -1;

    private final float[] planes;
    private final int[] children;

    /**
     * Reads nodes that begin with the number of their plane.
     *
     * @param child the front child of node {@code n} at {@code 2 * n}, and the back child after it
     */
    PlaneTree(Lump nodes, Lump planeLump, IntUnaryOperator child) {
        planes = new float[4 * nodes.count()];
        children = new int[2 * nodes.count()];
        for (int node = 0; node < nodes.count(); node++) {
            System.arraycopy(planeLump.plane(nodes.getInt(node, 0)), 0, planes, 4 * node, 4);
            children[2 * node] = child.applyAsInt(2 * node);
            children[2 * node + 1] = child.applyAsInt(2 * node + 1);
        }
    }

    /**
     * Refuses a tree that no walk would get through.
     *
     * @param mayShare whether two nodes may have the same child
     */
    void check(int root, boolean mayShare, Lump nodes) {
        depthBelow(root, 0, new int[nodes.count()], mayShare, nodes);
    }

    private int depthBelow(int node, int level, int[] known, boolean mayShare, Lump nodes) {
        if (node < 0) {
            return 0;
        }
        nodes.checkRange(node, 1);
        if (known[node] == BEING_MEASURED || (known[node] > 0 && !mayShare)) {
            throw nodes.fault("node " + node + " is reached twice, so this is no tree");
        }
        if (level + known[node] > MAX_DEPTH) {
            throw nodes.fault("the tree is deeper than the limit of " + MAX_DEPTH);
        }
        if (known[node] == 0) {
            known[node] = BEING_MEASURED;
            int frontDepth = depthBelow(front(node), level + 1, known, mayShare, nodes);
            known[node] = 1 + Math.max(frontDepth, depthBelow(back(node), level + 1, known, mayShare, nodes));
        }
        return known[node];
    }

    int front(int node) {
        return children[2 * node];
    }

    int back(int node) {
        return children[2 * node + 1];
    }

    /** Component 0, 1 or 2 of the normal, or 3 for the distance. */
    float plane(int node, int component) {
        return planes[4 * node + component];
    }

    float height(int node, float x, float y, float z) {
        int at = 4 * node;
        return x * planes[at] + y * planes[at + 1] + z * planes[at + 2] - planes[at + 3];
    }

    int leafAt(int root, float x, float y, float z) {
        int node = root;
        while (node >= 0) {
            node = height(node, x, y, z) >= 0 ? front(node) : back(node);
        }
        return node;
    }
}
