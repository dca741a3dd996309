package dev.footwork.quake.world;

import org.jspecify.annotations.Nullable;

/**
 * Sweeps a box against brushes, each plane moved out by the box.
 *
 * <p>Quake III meets brushes in the order of its tree, which is slow to walk. That order can show only when two brushes
 * are hit at the same fraction, or when the box starts inside one. So the nearby brushes are tried in level order, and
 * the tree is walked for those sweeps alone.
 */
final class BrushCollision implements Collision {
    /** More than any gap and any rounding: a box that stays this far from a brush's bounds cannot hit it. */
    private static final float MARGIN = 1;

    /** A point would enter and leave a facet at the same fraction, and so miss it. */
    private static final float FACET_SKIN = 1 / 32f;

    private static final int NONE = -1;

    private final BrushSet set;
    private final @Nullable BrushTree tree;
    private final SweepStyle style;
    private final Neighbourhood near;
    private final float[] reach = new float[6];
    private final Vec start = new Vec();
    private final Vec end = new Vec();

    private float halfWidth;
    private float bottom;
    private float top;
    private int blocking;
    private float skin;

    private float fraction;
    private float firstCrossing;
    private int hitSide;
    private boolean startSolid;
    private boolean allSolid;
    private boolean tied;

    BrushCollision(BrushSet set, @Nullable BrushTree tree, SweepStyle style) {
        this.set = set;
        this.tree = style == SweepStyle.QUAKE_3 ? tree : null;
        this.style = style;
        near = new Neighbourhood(set);
    }

    @Override
    public void sweep(Box box, Vec from, Vec to, Sweep result) {
        aim(box, from, to);
        forgetHits();
        tryNearby(0, tree == null);
        if (tree != null && (tied || startSolid)) {
            forgetHits();
            walk(tree, BrushTree.ROOT);
            tryNearby(tree.brushCount(), true); // The facets of patches, which come after the brushes.
        }
        report(from, to, result);
    }

    @Override
    public int contents(float x, float y, float z) {
        reach[0] = reach[3] = x;
        reach[1] = reach[4] = y;
        reach[2] = reach[5] = z;
        near.cover(reach);
        int found = 0;
        for (int i = 0; i < near.count; i++) {
            int brush = near.brushes[i];
            if (BoundsTree.overlaps(set.bounds, brush, reach) && holds(brush, x, y, z)) {
                found |= set.contents[brush];
            }
        }
        return found;
    }

    private boolean holds(int brush, float x, float y, float z) {
        float[] planes = set.planes;
        for (int at = 4 * set.firstSide[brush]; at < 4 * set.firstSide[brush + 1]; at += 4) {
            if (x * planes[at] + y * planes[at + 1] + z * planes[at + 2] > planes[at + 3]) {
                return false;
            }
        }
        return true;
    }

    private void aim(Box box, Vec from, Vec to) {
        // Quake III centres the box. That changes only the rounding, but the rounding matters.
        float centre = style == SweepStyle.QUAKE_3 ? (box.bottom() + box.top()) * 0.5f : 0;
        start.set(from.x, from.y, from.z + centre);
        end.set(to.x, to.y, to.z + centre);
        halfWidth = box.halfWidth();
        bottom = box.bottom() - centre;
        top = box.top() - centre;
        blocking = box.isPoint() ? Contents.SOLID : Contents.BLOCKING;
        setReach(0, start.x, end.x, -halfWidth, halfWidth);
        setReach(1, start.y, end.y, -halfWidth, halfWidth);
        setReach(2, start.z, end.z, bottom, top);
        near.cover(reach);
    }

    private void setReach(int axis, float a, float b, float below, float above) {
        reach[axis] = (a < b ? a : b) + below - MARGIN;
        reach[axis + 3] = (a < b ? b : a) + above + MARGIN;
    }

    private void forgetHits() {
        fraction = 1;
        firstCrossing = 1;
        hitSide = NONE;
        startSolid = false;
        allSolid = false;
        tied = false;
    }

    private void tryNearby(int firstBrush, boolean stopWhenBlocked) {
        boolean stops = stopWhenBlocked && !style.usesHulls();
        for (int i = 0; i < near.count && !(stops && fraction == 0); i++) {
            if (near.brushes[i] >= firstBrush) {
                tryBrush(near.brushes[i]);
            }
        }
    }

    /** A brush in several leaves is tried several times, which changes nothing: only a nearer hit counts. */
    private void walk(BrushTree order, int node) {
        if (fraction == 0) {
            return;
        }
        if (node < 0) {
            for (int brush : order.brushesOf(node)) {
                if (fraction != 0) {
                    tryBrush(brush);
                }
            }
            return;
        }
        float startHeight = order.height(node, start);
        float endHeight = order.height(node, end);
        float radius = order.radius(node, halfWidth, top);
        if (startHeight >= radius + 1 && endHeight >= radius + 1) {
            walk(order, order.front(node));
        } else if (startHeight < -radius - 1 && endHeight < -radius - 1) {
            walk(order, order.back(node));
        } else {
            boolean backFirst = startHeight < endHeight;
            walk(order, backFirst ? order.back(node) : order.front(node));
            walk(order, backFirst ? order.front(node) : order.back(node));
        }
    }

    private void tryBrush(int brush) {
        if (BoundsTree.overlaps(set.bounds, brush, reach) && (set.contents[brush] & blocking) != 0) {
            skin = brush >= set.firstFacet && halfWidth == 0 ? FACET_SKIN : 0;
            if (style.usesHulls()) {
                clipLikeHull(brush);
            } else {
                clip(brush);
            }
        }
    }

    private void clip(int brush) {
        boolean quake3 = style == SweepStyle.QUAKE_3;
        float gap = style.gap();
        float entry = -1;
        float exit = 1;
        int entrySide = NONE;
        boolean startsOut = false;
        boolean endsOut = false;
        for (int side = set.firstSide[brush]; side < set.firstSide[brush + 1]; side++) {
            float distance = grownDistance(side);
            float startHeight = along(side, start) - distance;
            float endHeight = along(side, end) - distance;
            if (startHeight <= 0 && endHeight <= 0) {
                continue;
            }
            if (startHeight > 0 && (endHeight >= startHeight || (quake3 && endHeight >= gap))) {
                return;
            }
            startsOut |= startHeight > 0;
            endsOut |= endHeight > 0;
            if (startHeight > endHeight) {
                float enters = (startHeight - gap) / (startHeight - endHeight);
                if (quake3 && enters < 0) {
                    enters = 0;
                }
                if (enters > entry) {
                    entry = enters;
                    entrySide = side;
                }
            } else {
                exit = Math.min(exit, (startHeight + gap) / (startHeight - endHeight));
            }
        }
        if (!startsOut) {
            startSolid = true;
            allSolid |= !endsOut;
            if (!endsOut && (quake3 || (start.x == end.x && start.y == end.y && start.z == end.z))) {
                fraction = 0;
            }
        } else if (entrySide != NONE && entry < exit) {
            recordHit(entry, entrySide);
        }
    }

    private void recordHit(float entry, int side) {
        if (entry < fraction) {
            fraction = Math.max(entry, 0);
            hitSide = side;
            tied = false;
        } else if (entry == fraction && hitSide != NONE && !feelsTheSame(side, hitSide)) {
            tied = true;
        }
    }

    private boolean feelsTheSame(int side, int other) {
        float[] planes = set.planes;
        return planes[4 * side] == planes[4 * other]
                && planes[4 * side + 1] == planes[4 * other + 1]
                && planes[4 * side + 2] == planes[4 * other + 2]
                && set.surfaces[side] == set.surfaces[other];
    }

    /** Stands in for a compiled hull, which is hit only where the segment truly crosses a plane. */
    private void clipLikeHull(int brush) {
        float entry = -1;
        float exit = 1;
        float stop = 0;
        int entrySide = NONE;
        boolean endsOut = false;
        for (int side = set.firstSide[brush]; side < set.firstSide[brush + 1]; side++) {
            float distance = grownDistance(side);
            float startHeight = along(side, start) - distance;
            float endHeight = along(side, end) - distance;
            if (startHeight >= 0 && endHeight >= 0) {
                return;
            }
            float crossing = startHeight / (startHeight - endHeight);
            if (startHeight >= 0 && crossing > entry) {
                entry = crossing;
                entrySide = side;
                stop = (startHeight - style.gap()) / (startHeight - endHeight);
            } else if (endHeight >= 0) {
                endsOut = true;
                exit = Math.min(exit, crossing);
            }
        }
        if (entrySide == NONE) {
            startSolid = true;
            allSolid |= !endsOut;
        } else if (entry < exit && entry < firstCrossing) {
            firstCrossing = entry;
            fraction = Math.max(stop, 0);
            hitSide = entrySide;
        }
    }

    /** The distance of a side's plane once it is moved out to where the box's deepest corner touches it. */
    private float grownDistance(int side) {
        float nx = set.planes[4 * side];
        float ny = set.planes[4 * side + 1];
        float nz = set.planes[4 * side + 2];
        float corner = -halfWidth * Math.abs(nx) + -halfWidth * Math.abs(ny) + (nz < 0 ? top : bottom) * nz;
        return set.planes[4 * side + 3] - corner + skin;
    }

    private float along(int side, Vec point) {
        return point.x * set.planes[4 * side] + point.y * set.planes[4 * side + 1] + point.z * set.planes[4 * side + 2];
    }

    private void report(Vec from, Vec to, Sweep result) {
        result.reset(to);
        result.startSolid = startSolid;
        result.allSolid = allSolid;
        if (fraction < 1) {
            result.stopAt(from, to, fraction);
        }
        if (hitSide != NONE) {
            result.normal.set(set.planes[4 * hitSide], set.planes[4 * hitSide + 1], set.planes[4 * hitSide + 2]);
            result.slick = set.surfaces[hitSide] == BrushSet.SLICK;
            result.ladder = set.surfaces[hitSide] == BrushSet.LADDER;
        }
        if (startSolid && style == SweepStyle.QUAKEWORLD) {
            result.fraction = 0;
        }
    }
}
