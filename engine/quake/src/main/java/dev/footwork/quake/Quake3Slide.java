package dev.footwork.quake;

import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How Quake III moves a box along what it hits, and up steps. */
final class Quake3Slide {
    private static final int MAX_SWEEPS = 4;
    private static final int MAX_PLANES = 5;
    private static final float OVERCLIP = 1.001f;

    private final Vec position;
    private final Vec velocity;
    private final Probe probe;
    private final Vec[] planes = Stream.generate(Vec::new).limit(MAX_PLANES).toArray(Vec[]::new);
    private int planeCount;

    /** The velocity at the end of the frame. With gravity, the move itself uses the mean of the frame. */
    private final Vec endVelocity = new Vec();

    private final Vec unclipped = new Vec();
    private final Vec clipped = new Vec();
    private final Vec clippedEnd = new Vec();
    private final Vec crease = new Vec();
    private final Vec oldPosition = new Vec();
    private final Vec oldVelocity = new Vec();

    private float dt;
    private boolean withGravity;
    private @Nullable Vec groundPlane;
    private boolean keepsSpeed;

    Quake3Slide(Body body, Probe probe) {
        position = body.position;
        velocity = body.velocity;
        this.probe = probe;
    }

    /** Takes the part along {@code normal} out of {@code vector}, erring away from the plane. */
    static Vec clip(Vec vector, Vec normal) {
        float into = vector.dot(normal);
        return vector.add(normal, -(into < 0 ? into * OVERCLIP : into / OVERCLIP));
    }

    /**
     * Sets the conditions of this frame's move.
     *
     * @param keepSpeed whether walls leave the velocity as it was
     */
    Quake3Slide prepare(float frameTime, boolean gravity, @Nullable Vec groundNormal, boolean keepSpeed) {
        dt = frameTime;
        withGravity = gravity;
        groundPlane = groundNormal;
        keepsSpeed = keepSpeed;
        return this;
    }

    /** Slides, and if anything was in the way, slides again from a step higher. That result stands even if it is worse. */
    void slideAndStep() {
        oldPosition.set(position);
        oldVelocity.set(velocity);
        if (slide()) {
            return;
        }
        if (velocity.z > 0
                && probe.vertically(oldPosition, -Movement.STEP_HEIGHT).normal.z < (float) Movement.WALKABLE) {
            return;
        }
        Sweep up = probe.vertically(oldPosition, Movement.STEP_HEIGHT);
        if (up.allSolid) {
            return;
        }
        float rise = up.end.z - oldPosition.z;
        position.set(up.end);
        velocity.set(oldVelocity);
        slide();
        Sweep down = probe.vertically(position, -rise);
        if (!down.allSolid) {
            position.set(down.end);
        }
        if (!down.isClear()) {
            clip(velocity, down.normal);
        }
    }

    /** Returns whether the way was clear. */
    boolean slide() {
        begin();
        float timeLeft = dt;
        int hits = 0;
        for (; hits < MAX_SWEEPS; hits++) {
            Sweep sweep = probe.along(position, velocity, timeLeft);
            if (sweep.allSolid) {
                velocity.z = 0;
                return false;
            }
            if (sweep.fraction > 0) {
                position.set(sweep.end);
            }
            if (sweep.isClear()) {
                break;
            }
            timeLeft -= timeLeft * sweep.fraction;
            if (!deflect(sweep.normal)) {
                velocity.zero();
                return false;
            }
        }
        if (keepsSpeed) {
            velocity.set(unclipped);
        } else if (withGravity) {
            velocity.set(endVelocity);
        }
        return hits == 0;
    }

    private void begin() {
        endVelocity.set(velocity);
        if (withGravity) {
            endVelocity.z -= Movement.GRAVITY * dt;
            velocity.z = (velocity.z + endVelocity.z) * 0.5f;
        }
        unclipped.set(endVelocity);
        planeCount = 0;
        if (groundPlane != null) {
            planes[planeCount++].set(groundPlane);
            if (withGravity) {
                clip(velocity, groundPlane);
            }
        }
        planes[planeCount++].set(velocity).normalize(); // So that no clip turns the player back.
    }

    /** Returns false if the player is stopped dead. */
    private boolean deflect(Vec normal) {
        if (planeCount == MAX_PLANES) {
            return false;
        }
        for (int i = 0; i < planeCount; i++) {
            if (normal.dot(planes[i]) > 0.99f) {
                velocity.add(normal, 1); // The same plane again: nudge away from it.
                return true;
            }
        }
        planes[planeCount++].set(normal);
        for (int i = 0; i < planeCount; i++) {
            if (enters(velocity, i)) {
                return clipToAll(i);
            }
        }
        return true;
    }

    private boolean clipToAll(int first) {
        clip(clipped.set(velocity), planes[first]);
        clip(clippedEnd.set(endVelocity), planes[first]);
        for (int second = 0; second < planeCount; second++) {
            if (second == first || !enters(clipped, second)) {
                continue;
            }
            clip(clipped, planes[second]);
            clip(clippedEnd, planes[second]);
            if (clipped.dot(planes[first]) < 0 && !followCrease(first, second)) {
                return false;
            }
        }
        velocity.set(clipped);
        endVelocity.set(clippedEnd);
        return true;
    }

    private boolean followCrease(int first, int second) {
        crease.cross(planes[first], planes[second]).normalize();
        clipped.set(crease).scale(crease.dot(velocity));
        clippedEnd.set(crease).scale(crease.dot(endVelocity));
        for (int third = 0; third < planeCount; third++) {
            if (third != first && third != second && enters(clipped, third)) {
                return false;
            }
        }
        return true;
    }

    private boolean enters(Vec motion, int plane) {
        return motion.dot(planes[plane]) < 0.1f;
    }
}
