package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps, rays and overlaps against a {@link Patch}, for one body at a time.
 *
 * <p>A sweep asks where a body that is thinner by the tolerance would first touch, and then stops the real body at the
 * plane of that contact. So a body rests exactly on surfaces, while the thinner one clears the edges that lie in them.
 * That is why seams do not catch, with no knowledge of which triangles are neighbours.
 */
final class Sweeper {
    private static final int MAX_REFINEMENTS = 32;
    /** Distances below this share of the tolerance are rounding. */
    private static final double NOISE = 1e-3;

    final Patch patch;
    final Gap gap = new Gap();
    /** The last thing found. Its point is set by {@link #describe}. */
    final Hit hit = new Hit();

    /** Whether {@link #hit} is on the inside of a face, or for a ray, on its front. */
    boolean hitFace;

    double tolerance;
    /** While set, nothing else is seen, and it is seen even if it is a volume. */
    @Nullable
    Collider only;
    /** While set, it is not seen. */
    @Nullable
    Collider except;

    boolean skipsBodies;

    private final Region region = new Region();
    private final Gap pointGap = new Gap();
    private final ContactPoints contactPoints = new ContactPoints(gap);
    private final Vec3 centre = new Vec3();
    private final Vec3 move = new Vec3();
    private Probe probe;
    private double halfWidth;
    private double halfHeight;
    private double regionRounding;
    private int hitItem;
    private double firstTouch;
    private double slowestClosing;

    Sweeper(CollisionWorld world, Probe first) {
        patch = new Patch(world);
        probe = first;
    }

    Sweeper use(Probe asking) {
        probe = asking;
        return this;
    }

    /** Takes the form and width of {@code body}, and any height. */
    Sweeper use(Body body, double height) {
        halfWidth = body.width() / 2;
        halfHeight = height / 2;
        tolerance = body.tolerance();
        gap.setBody(body.form() == Body.Form.CAPSULE, halfWidth, halfHeight);
        return this;
    }

    /** Sweeps the body from {@code feet}. A body that overlaps something is stopped only from going deeper. */
    boolean sweep(Vec3 feet, double dx, double dy, double dz) {
        coverBody(feet, dx, dy, dz, NOISE * tolerance);
        move.set(dx, dy, dz);
        slowestClosing = NOISE * NOISE * tolerance + 1e-11 * (Math.abs(dx) + Math.abs(dy) + Math.abs(dz));
        firstTouch = Double.POSITIVE_INFINITY;
        for (int run = 0; run < patch.runs(); run++) {
            for (int item = firstSeen(run), end = patch.start(run + 1); item < end; item++) {
                if (isNear(item) && isWithinRounding(item) && approach(item, earliestTouch(item))) {
                    hit.collider = patch.owner(run);
                }
            }
        }
        if (firstTouch == Double.POSITIVE_INFINITY) {
            return false;
        }
        hit.normal.normalize();
        centre.addScaled(move, hit.fraction);
        return true;
    }

    /** Completes {@link #hit} after a sweep, before any other query. */
    Hit describe() {
        contactPoints.find(patch, hitItem, centre, hitFace, hit);
        locateInShape();
        return hit;
    }

    /** Casts a ray and fills in all of {@link #hit}. */
    boolean ray(double x, double y, double z, double dx, double dy, double dz) {
        double margin = 1e-12 * (Math.abs(x) + Math.abs(y) + Math.abs(z) + Math.abs(dx) + Math.abs(dy) + Math.abs(dz));
        cover(x, y, z, margin, margin, dx, dy, dz);
        move.set(dx, dy, dz);
        firstTouch = Double.POSITIVE_INFINITY;
        for (int run = 0; run < patch.runs(); run++) {
            for (int item = firstSeen(run), end = patch.start(run + 1); item < end; item++) {
                if (isNear(item) && (patch.faces[item] == Patch.BODY ? rayToBody(item) : rayToTriangle(item))) {
                    hit.collider = patch.owner(run);
                    hit.face = patch.faces[item];
                }
            }
        }
        if (firstTouch > 1) {
            return false;
        }
        hit.fraction = firstTouch;
        hit.point.set(x, y, z).addScaled(move, firstTouch);
        locateInShape();
        return true;
    }

    /**
     * The smallest gap round the body at {@code feet}, or {@code limit} if none is smaller. If one is, {@link #hit} has
     * its collider, and its gradient as the normal.
     *
     * @param fixedOnly whether to pass over characters and moving colliders
     */
    double smallestGap(Vec3 feet, double limit, boolean fixedOnly) {
        coverBody(feet, 0, 0, 0, limit);
        double smallest = limit;
        for (int run = 0; run < patch.runs(); run++) {
            if (fixedOnly && isMobile(patch.owner(run))) {
                continue;
            }
            for (int item = firstSeen(run), end = patch.start(run + 1); item < end; item++) {
                double distance = gapBelow(item, smallest);
                if (distance < smallest) {
                    smallest = distance;
                    hit.normal.set(gap.gradient);
                    hit.collider = patch.owner(run);
                }
            }
        }
        return smallest;
    }

    /** Adds the planes of all that the body at {@code feet} touches. */
    void addTouching(Vec3 feet, Planes out) {
        double limit = 2 * tolerance;
        coverBody(feet, 0, 0, 0, limit);
        for (int run = 0; run < patch.runs(); run++) {
            for (int item = firstSeen(run), end = patch.start(run + 1); item < end; item++) {
                if (gapBelow(item, limit) < limit) {
                    out.add(gap.gradient.normalize(), 0);
                }
            }
        }
    }

    /** The distance from a point to the nearest surface, up to {@code limit}; {@code away} gets the direction from it. */
    double clearance(double x, double y, double z, double limit, Vec3 away) {
        cover(x, y, z, limit, limit, 0, 0, 0);
        double nearest = limit;
        for (int run = 0; run < patch.runs(); run++) {
            for (int item = firstSeen(run), end = patch.start(run + 1); item < end; item++) {
                double distance = isNear(item) ? pointGap.to(patch, item, x, y, z) : limit;
                if (distance < nearest) {
                    nearest = distance;
                    away.set(pointGap.gradient);
                }
            }
        }
        return nearest;
    }

    /** Lists the colliders, volumes too, whose bounds a move of the body reaches. It may list more. */
    void listNear(Vec3 feet, double dx, double dy, double dz, List<Collider> out) {
        coverBody(feet, dx, dy, dz, 4 * tolerance);
        out.clear();
        for (int run = 0; run < patch.runs(); run++) {
            out.add(patch.owner(run));
        }
    }

    /** Makes the patch list the colliders whose bounds hold a point. */
    void coverPoint(double x, double y, double z) {
        cover(x, y, z, 0, 0, 0, 0, 0);
    }

    static boolean isMobile(Collider collider) {
        return collider.hasMoved() || collider.isBody();
    }

    private void locateInShape() {
        if (hit.face == Patch.MERGED) {
            hit.collider().toLocal(probe.axes.rotate(hit.inShape.set(hit.point)));
        } else {
            hit.inShape.set(0, 0, 0);
        }
    }

    /** A time before which the thinner body cannot touch the item, going by its plane; infinite if it never matters. */
    private double earliestTouch(int item) {
        if (patch.faces[item] == Patch.BODY) {
            return 0;
        }
        double[] t = patch.data;
        int at = item * Triangles.STRIDE;
        double nx = t[at + Triangles.NORMAL];
        double ny = t[at + Triangles.NORMAL + 1];
        double nz = t[at + Triangles.NORMAL + 2];
        double height = Triangles.height(t, at, centre.x, centre.y, centre.z);
        double clear = Math.abs(height) - gap.reach(nx, ny, nz);
        double thinClear = clear + tolerance * gap.scale(nx, ny, nz);
        if (thinClear <= 0) {
            return 0;
        }
        double closing = height < 0 ? move.dot(nx, ny, nz) : -move.dot(nx, ny, nz);
        boolean staysClear = closing <= slowestClosing || clear - closing >= -NOISE * tolerance;
        return staysClear ? Double.POSITIVE_INFINITY : thinClear / closing;
    }

    /**
     * Newton's method, which cannot overshoot on a convex function. It may run past the end of the move, so that a push
     * shorter than the tolerance is stopped like a long one.
     */
    private boolean approach(int item, double from) {
        double time = from;
        for (int pass = 0; time < firstTouch; pass++) {
            double distance =
                    gap.to(patch, item, centre.x + time * move.x, centre.y + time * move.y, centre.z + time * move.z);
            double closing = -gap.gradient.dot(move);
            if (closing <= slowestClosing || distance - closing * (1 - time) >= -NOISE * tolerance) {
                return false;
            }
            double thinGap = distance + tolerance;
            if (thinGap <= NOISE * tolerance || pass == MAX_REFINEMENTS) {
                // An edge loses a tie against a face, since it may lie in that face.
                double touch = time + (thinGap + (gap.onFace ? 0 : NOISE * tolerance)) / closing;
                if (touch >= firstTouch) {
                    return false;
                }
                firstTouch = touch;
                hitItem = item;
                hitFace = gap.onFace;
                hit.face = patch.faces[item];
                hit.normal.set(gap.gradient);
                hit.fraction = Math.abs(distance + closing * time) < NOISE * NOISE * tolerance
                        ? 0
                        : PortableMath.clamp(time + distance / closing, 0, 1);
                return true;
            }
            time += thinGap / closing;
        }
        return false;
    }

    private boolean rayToTriangle(int item) {
        double[] t = patch.data;
        int at = item * Triangles.STRIDE;
        double closing =
                -move.dot(t[at + Triangles.NORMAL], t[at + Triangles.NORMAL + 1], t[at + Triangles.NORMAL + 2]);
        double time = Triangles.height(t, at, centre.x, centre.y, centre.z) / closing;
        if (!(time >= 0 && time <= 1 && time < firstTouch)
                || !Triangles.covers(
                        t, at, centre.x + time * move.x, centre.y + time * move.y, centre.z + time * move.z)) {
            return false;
        }
        firstTouch = time;
        hitFace = closing > 0;
        hit.normal.load(t, at + Triangles.NORMAL).scale(hitFace ? 1 : -1);
        return true;
    }

    /** A ray that starts inside a character passes out of it, so that one can be cast from the eyes. */
    private boolean rayToBody(int item) {
        int at = item * Triangles.STRIDE;
        double touching = 1e-9 * (patch.data[at + Patch.CORE] + patch.data[at + Patch.ROUNDING]);
        double time = 0;
        for (int pass = 0; pass < MAX_REFINEMENTS && time <= 1 && time < firstTouch; pass++) {
            double distance = pointGap.to(
                    patch, item, centre.x + time * move.x, centre.y + time * move.y, centre.z + time * move.z);
            double closing = -pointGap.gradient.dot(move);
            if (closing <= 0 || (pass == 0 && distance <= 0)) {
                return false;
            }
            if (distance < touching) {
                firstTouch = time;
                hitFace = true;
                hit.normal.set(pointGap.gradient);
                return true;
            }
            time += distance / closing;
        }
        return false;
    }

    /** The gap to an item if it is below {@code limit}; otherwise {@code limit} or more. */
    private double gapBelow(int item, double limit) {
        if (!isNear(item) || !isWithinRounding(item)) {
            return limit;
        }
        if (patch.faces[item] != Patch.BODY) {
            double[] t = patch.data;
            int at = item * Triangles.STRIDE;
            double nx = t[at + Triangles.NORMAL];
            double ny = t[at + Triangles.NORMAL + 1];
            double nz = t[at + Triangles.NORMAL + 2];
            double clear = Math.abs(Triangles.height(t, at, centre.x, centre.y, centre.z)) - gap.reach(nx, ny, nz);
            if (clear >= limit * gap.scale(nx, ny, nz)) {
                return limit;
            }
        }
        return gap.to(patch, item, centre.x, centre.y, centre.z);
    }

    /** The first item of a run, or its end if the run is not to be seen. */
    private int firstSeen(int run) {
        Collider owner = patch.owner(run);
        boolean seen = only != null ? only.equals(owner) : owner.role() == Role.SOLID && !owner.equals(except);
        return patch.start(seen && !(skipsBodies && owner.isBody()) ? run : run + 1);
    }

    private boolean isNear(int item) {
        return region.touches(patch.data, item * Triangles.STRIDE + Triangles.BOUNDS);
    }

    /** The corners of a capsule's bounds are empty, and on rough ground most of what is near lies in them. */
    private boolean isWithinRounding(int item) {
        double[] box = patch.data;
        int at = item * Triangles.STRIDE + Triangles.BOUNDS;
        double x = outside(box[at], box[at + 3], region.minX, region.maxX);
        double y = outside(box[at + 1], box[at + 4], region.minY, region.maxY);
        double z = outside(box[at + 2], box[at + 5], region.minZ, region.maxZ);
        return x * x + y * y + z * z <= regionRounding * regionRounding;
    }

    /** How far an interval lies beyond the region's core, along one axis. */
    private double outside(double min, double max, double regionMin, double regionMax) {
        double above = min - regionMax + regionRounding;
        double below = regionMin + regionRounding - max;
        return (above + Math.abs(above) + below + Math.abs(below)) / 2;
    }

    private void coverBody(Vec3 feet, double dx, double dy, double dz, double margin) {
        regionRounding = gap.rounding > 0 ? gap.rounding + margin : 0;
        cover(feet.x, feet.y + halfHeight, feet.z, halfWidth + margin, halfHeight + margin, dx, dy, dz);
    }

    private void cover(double x, double y, double z, double across, double upright, double dx, double dy, double dz) {
        centre.set(x, y, z);
        region.centre.set(x, y, z);
        region.half.set(across, upright, across);
        region.travel.set(dx, dy, dz);
        patch.cover(probe, region.update(Math.abs(dx) + Math.abs(dy) + Math.abs(dz) > probe.longMove));
    }
}
