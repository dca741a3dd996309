package dev.footwork.quake.world;

/** A tree of a Quake level in which the mover is a point. A leaf's number is its contents, as the file has them. */
record Hull(PlaneTree nodes, int root) {
    static final int EMPTY = -1;
    static final int SOLID = -2;
    static final int WATER = -3;
    static final int SLIME = -4;
    static final int SKY = -6;

    private static final double GAP = 1 / 32.0;
    private static final double RETREAT = 0.1;

    static int contentsOf(int leaf) {
        return switch (leaf) {
            case EMPTY -> 0;
            case SOLID -> Contents.SOLID;
            case WATER -> Contents.WATER;
            case SLIME -> Contents.SLIME;
            default -> Contents.LAVA; // The games take sky for a liquid too.
        };
    }

    int contents(float x, float y, float z) {
        return contentsOf(nodes.leafAt(root, x, y, z));
    }

    void sweep(Vec from, Vec to, Sweep result) {
        result.reset(to);
        result.allSolid = true;
        passes(root, 0, from.x, from.y, from.z, 1, to.x, to.y, to.z, result);
    }

    /**
     * Visits the leaves along the piece from a to b, nearest first, and returns whether it gets through. Each end comes
     * with its fraction of the whole sweep. They are loose floats because this recurses and may not allocate.
     */
    private boolean passes(
            int node,
            float aPart,
            float ax,
            float ay,
            float az,
            float bPart,
            float bx,
            float by,
            float bz,
            Sweep result) {
        if (node < 0) {
            result.startSolid |= node == SOLID;
            result.allSolid &= node == SOLID;
            return true;
        }
        float aHeight = nodes.height(node, ax, ay, az);
        float bHeight = nodes.height(node, bx, by, bz);
        boolean behind = aHeight < 0;
        int nearSide = behind ? nodes.back(node) : nodes.front(node);
        if (behind == (bHeight < 0)) {
            return passes(nearSide, aPart, ax, ay, az, bPart, bx, by, bz, result);
        }
        float split = (float) ((aHeight - (behind ? -GAP : GAP)) / (aHeight - bHeight));
        split = Math.max(0, Math.min(1, split));
        float part = between(aPart, bPart, split);
        float x = between(ax, bx, split);
        float y = between(ay, by, split);
        float z = between(az, bz, split);
        if (!passes(nearSide, aPart, ax, ay, az, part, x, y, z, result)) {
            return false;
        }
        int farSide = behind ? nodes.front(node) : nodes.back(node);
        if (nodes.leafAt(farSide, x, y, z) != SOLID) {
            return passes(farSide, part, x, y, z, bPart, bx, by, bz, result);
        }
        if (result.allSolid) {
            return false;
        }
        // Rounding can put the hit inside another solid.
        while (nodes.leafAt(root, x, y, z) == SOLID && (float) (split - RETREAT) >= 0) {
            split = (float) (split - RETREAT);
            part = between(aPart, bPart, split);
            x = between(ax, bx, split);
            y = between(ay, by, split);
            z = between(az, bz, split);
        }
        result.fraction = part;
        result.end.set(x, y, z);
        result.normal
                .set(nodes.plane(node, 0), nodes.plane(node, 1), nodes.plane(node, 2))
                .scale(behind ? -1 : 1);
        return false;
    }

    private static float between(float from, float to, float part) {
        return from + (to - from) * part;
    }
}
