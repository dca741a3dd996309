package dev.footwork.motion.parkour.moves;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Vec3;
import java.util.Arrays;

/** A few straight legs along which the body has been swept. They are relative, so a platform can carry the route. */
final class Route {
    /** How a tick along the route went. */
    enum Step {
        UNDER_WAY,
        ARRIVED,
        BLOCKED
    }

    private static final int MAX_LEGS = 4;
    /** The way has closed when the body achieves less of a step than this. */
    private static final double LEAST_PROGRESS = 0.25;

    /** While planning: where the last leg ends. */
    final Vec3 end = new Vec3();

    private final Athlete athlete;
    private final Vec3[] legs = new Vec3[MAX_LEGS];
    private Body body;
    private int count;
    private int current;
    private double length;
    private double done;

    Route(Athlete athlete) {
        this.athlete = athlete;
        body = athlete.mover.body();
        Arrays.setAll(legs, i -> new Vec3());
    }

    /** Starts a plan at the feet. */
    Route from(Body swept) {
        body = swept;
        athlete.feet(end);
        count = 0;
        current = 0;
        length = 0;
        done = 0;
        return this;
    }

    /** Adds a leg if all of it is free. */
    boolean to(Vec3 point) {
        return free(point) == 1 && add(point, 1);
    }

    /** Adds a level leg if it is free but for floor that rises under it, up which the body will slide. */
    boolean across(Vec3 point) {
        Hit hit = athlete.hit;
        return (free(point) == 1
                        || (athlete.mover.isWalkable(hit.normal())
                                && !hit.collider().isBody()))
                && add(point, 1);
    }

    /** Adds as much of a leg as is free. */
    void towards(Vec3 point) {
        double share = free(point);
        double distance = legs[count].length();
        add(point, share == 1 ? 1 : Math.max(0, share - athlete.rules.gap / distance));
    }

    boolean isCrouched() {
        return body.height() < athlete.rules.standing.height();
    }

    /** Takes over a plan, to follow it. */
    void set(Route plan) {
        count = plan.count;
        current = 0;
        length = plan.length;
        done = 0;
        for (int i = 0; i < count; i++) {
            legs[i].set(plan.legs[i]);
        }
    }

    /** Moves the body along the route for a tick. It stops at the end of a leg, since only the legs were swept. */
    Step follow(double speed) {
        if (current == count) {
            athlete.glide(0, 0, 0);
            return Step.ARRIVED;
        }
        for (int i = current; i < count; i++) {
            athlete.turnWithPlatform(legs[i]);
        }
        Vec3 leg = legs[current];
        double left = leg.length();
        double share = Math.min(1, speed * athlete.rules.seconds / left);
        double achieved = athlete.glide(leg.x * share, leg.y * share, leg.z * share);
        done += left * share;
        leg.scale(1 - share);
        current += share == 1 ? 1 : 0;
        if (achieved < LEAST_PROGRESS && (share < 1 || left > athlete.rules.gap)) {
            return Step.BLOCKED;
        }
        return current == count ? Step.ARRIVED : Step.UNDER_WAY;
    }

    boolean isOnLastLeg() {
        return current >= count - 1;
    }

    double length() {
        return length;
    }

    double progress() {
        return length > 0 ? Math.min(1, done / length) : 1;
    }

    void writeState(Snapshot out) {
        out.putDouble(length);
        out.putDouble(done);
        out.putInt(count - current);
        for (int i = current; i < count; i++) {
            legs[i].writeState(out);
        }
    }

    void readState(Snapshot in) {
        length = in.getDouble();
        done = in.getDouble();
        current = 0;
        count = in.getInt();
        for (int i = 0; i < count; i++) {
            legs[i].readState(in);
        }
    }

    private double free(Vec3 point) {
        Vec3 leg = legs[count].set(point).addScaled(end, -1);
        return athlete.mover.probe().sweep(body, end.x, end.y, end.z, leg.x, leg.y, leg.z, athlete.hit)
                ? Math.min(athlete.hit.fraction(), Math.nextDown(1.0))
                : 1;
    }

    private boolean add(Vec3 point, double share) {
        Vec3 leg = legs[count].set(point).addScaled(end, -1).scale(share);
        if (leg.length() > body.tolerance()) {
            end.addScaled(leg, 1);
            length += leg.length();
            count++;
        }
        return true;
    }
}
