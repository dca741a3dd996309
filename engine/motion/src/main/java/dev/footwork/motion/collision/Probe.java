package dev.footwork.motion.collision;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rays, sweeps and overlaps against a world. A probe holds working memory, so it belongs to one thread; once that has
 * grown to fit, a query allocates nothing. Rays and sweeps see only solids.
 */
public final class Probe {
    final Sweeper sweeper;
    final Solver solver;
    /** Turns the axes of the queries into those of the world. */
    final Pose axes = new Pose();

    /** How much more than a query needs to fetch, for the queries that will follow it. This affects only speed. */
    double slackAcross;

    double slackUpright;
    /** Longer moves search along their line rather than in their bounds. */
    double longMove;

    private final Vec3 feet = new Vec3();
    private final Region spot;
    private final List<Collider> near;
    private int mask = Layers.ALL;
    private @Nullable Collider ignored;

    /** Queries of that world, for one thread. */
    public Probe(CollisionWorld world) {
        sweeper = new Sweeper(world, this);
        solver = new Solver(sweeper);
        spot = new Region();
        near = new ArrayList<>(64);
    }

    /** A probe with its own mask and axes that shares the working memory of another. */
    Probe(Probe other) {
        sweeper = other.sweeper;
        solver = other.solver;
        spot = other.spot;
        near = other.near;
    }

    public int mask() {
        return mask;
    }

    /** Sets the {@link Layers} that are seen; at first, all. */
    public Probe setMask(int mask) {
        this.mask = mask;
        sweeper.patch.forget();
        return this;
    }

    /** Hides one collider, such as the shooter's own; null for none. */
    public Probe setIgnored(@Nullable Collider collider) {
        ignored = collider;
        sweeper.patch.forget();
        return this;
    }

    /** Casts a ray from (x, y, z) as far as (x + dx, y + dy, z + dz). It fills {@code hit} only if it returns true. */
    public boolean ray(double x, double y, double z, double dx, double dy, double dz, Hit hit) {
        Limits.requireFinite("a ray's start", x, y, z);
        Limits.requireFinite("a ray", dx, dy, dz);
        boolean found = sweeper.use(this).ray(x, y, z, dx, dy, dz);
        if (found) {
            hit.set(sweeper.hit);
        }
        return found;
    }

    /**
     * Moves a body with its feet at (x, y, z) in a straight line. What it overlaps at the start stops it only from going
     * deeper. It fills {@code hit} only if it returns true.
     */
    public boolean sweep(Body body, double x, double y, double z, double dx, double dy, double dz, Hit hit) {
        Limits.requireFinite("a sweep", dx, dy, dz);
        boolean found = take(body, x, y, z).sweep(feet, dx, dy, dz);
        if (found) {
            hit.set(sweeper.describe());
        }
        return found;
    }

    /** Whether a body with its feet at (x, y, z) is clear of all faces and outside all convex solids. It may touch. */
    public boolean fits(Body body, double x, double y, double z) {
        double limit = -body.tolerance() / 2;
        return take(body, x, y, z).smallestGap(feet, limit, false) >= limit
                && !isIn(Role.SOLID, x, y + body.height() / 2, z);
    }

    /** Replaces the content of {@code out} with the colliders, volumes too, that a body touches or overlaps. */
    public void overlap(Body body, double x, double y, double z, List<Collider> out) {
        take(body, x, y, z).listNear(feet, 0, 0, 0, near);
        out.clear();
        for (int i = 0; i < near.size(); i++) {
            if (touches(near.get(i), body)) {
                out.add(near.get(i));
            }
        }
    }

    /** Replaces the content of {@code out} with the volumes that a body touches anywhere along a straight move. */
    public void volumesAlong(
            Body body, double x, double y, double z, double dx, double dy, double dz, List<Collider> out) {
        Limits.requireFinite("a sweep", dx, dy, dz);
        take(body, x, y, z).listNear(feet, dx, dy, dz, near);
        out.clear();
        for (int i = 0; i < near.size(); i++) {
            Collider volume = near.get(i);
            if (volume.role() != Role.SOLID && (touches(volume, body) || crosses(volume, dx, dy, dz))) {
                out.add(volume);
            }
        }
    }

    /** Whether a point is inside a convex solid of a collider with that role. */
    public boolean isIn(Role role, double x, double y, double z) {
        sweeper.use(this).coverPoint(x, y, z);
        for (int run = 0; run < sweeper.patch.runs(); run++) {
            Collider collider = sweeper.patch.owner(run);
            if (collider.role() == role && solidAt(collider, x, y, z) != null) {
                return true;
            }
        }
        return false;
    }

    double @Nullable [] solidAt(Collider collider, double x, double y, double z) {
        collider.pose.toLocal(axes.rotate(spot.centre.set(x, y, z)));
        return collider.shape().solidAt(spot.update(false));
    }

    boolean ignores(Collider collider) {
        return collider.equals(ignored);
    }

    private boolean touches(Collider collider, Body body) {
        double limit = 2 * body.tolerance();
        sweeper.only = collider;
        boolean touching = sweeper.smallestGap(feet, limit, false) < limit;
        sweeper.only = null;
        return touching || solidAt(collider, feet.x, feet.y + body.height() / 2, feet.z) != null;
    }

    private boolean crosses(Collider collider, double dx, double dy, double dz) {
        sweeper.only = collider;
        boolean crossing = sweeper.sweep(feet, dx, dy, dz);
        sweeper.only = null;
        return crossing;
    }

    private Sweeper take(Body body, double x, double y, double z) {
        Limits.requireFinite("a position", x, y, z);
        feet.set(x, y, z);
        return sweeper.use(this).use(body, body.height());
    }
}
