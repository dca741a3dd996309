package dev.footwork.quake;

import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;
import java.util.stream.Stream;

/** How the games before Quake III move a box along what it hits. They differ in which velocity they clip. */
final class ClassicSlide {
    private static final int MAX_SWEEPS = 4;

    private final Rules rules;
    private final Vec position;
    private final Vec velocity;
    private final Probe probe;
    private final float overclip;
    private final Vec[] planes = Stream.generate(Vec::new).limit(MAX_SWEEPS).toArray(Vec[]::new);
    private int planeCount;

    private final Vec atStart = new Vec();
    private final Vec atLastProgress = new Vec();
    private final Vec clipped = new Vec();
    private final Vec crease = new Vec();

    /** What the last slide met, which NetQuake's step wants to know. */
    boolean metFloor;

    boolean metWall;
    /** It ended inside a solid, or between three planes. */
    boolean stoppedDead;

    final Vec lastWall = new Vec();

    ClassicSlide(Rules rules, Body body, Probe probe) {
        this.rules = rules;
        this.probe = probe;
        position = body.position;
        velocity = body.velocity;
        overclip = rules == Rules.Q2 ? 1.01f : 1;
    }

    /**
     * Moves for {@code time} seconds.
     *
     * @param keepSpeed whether walls leave the velocity as it was
     */
    void slide(float time, boolean keepSpeed) {
        atStart.set(velocity);
        atLastProgress.set(velocity);
        planeCount = 0;
        metFloor = false;
        metWall = false;
        stoppedDead = false;
        float timeLeft = time;
        for (int i = 0; i < MAX_SWEEPS && !(rules == Rules.NQ && velocity.isZero()); i++) {
            Sweep sweep = probe.along(position, velocity, timeLeft);
            if (rules == Rules.QW ? sweep.startSolid : sweep.allSolid) {
                stopInSolid();
                return;
            }
            if (sweep.fraction > 0) {
                position.set(sweep.end);
                atLastProgress.set(velocity);
                planeCount = 0;
            }
            if (sweep.isClear()) {
                break;
            }
            timeLeft -= timeLeft * sweep.fraction;
            note(sweep.normal);
            stoppedDead = !deflect();
            if (stoppedDead || velocity.dot(atStart) <= 0) { // Turning back would shake the player in a corner.
                velocity.zero();
                break;
            }
        }
        if (keepSpeed) {
            velocity.set(atStart);
        }
    }

    private void stopInSolid() {
        stoppedDead = true;
        if (rules == Rules.Q2) {
            velocity.z = 0;
        } else {
            velocity.zero();
        }
    }

    private void note(Vec normal) {
        planes[planeCount++].set(normal);
        metFloor |= normal.z > Movement.WALKABLE;
        if (normal.z == 0) {
            metWall = true;
            lastWall.set(normal);
        }
    }

    /** Finds a velocity that enters none of the planes, if there is one. */
    private boolean deflect() {
        clipped.set(velocity);
        for (int i = 0; i < planeCount; i++) {
            if (rules != Rules.Q2) { // Quake II alone piles clip on clip.
                clipped.set(rules == Rules.QW ? atStart : atLastProgress);
            }
            clipTo(planes[i]);
            if (!entersAnyBut(i)) {
                velocity.set(clipped);
                return true;
            }
        }
        if (planeCount != 2) {
            return false;
        }
        // A quirk: the crease is not normalised, so speed is lost unless the planes meet at a right angle.
        crease.cross(planes[0], planes[1]);
        float along = crease.dot(rules == Rules.NQ ? velocity : clipped);
        velocity.set(crease).scale(along);
        return true;
    }

    private void clipTo(Vec normal) {
        clipped.add(normal, -(clipped.dot(normal) * overclip));
        clipped.set(zeroIfTiny(clipped.x), zeroIfTiny(clipped.y), zeroIfTiny(clipped.z));
    }

    private static float zeroIfTiny(float speed) {
        return Math.abs(speed) < 0.1f ? 0 : speed;
    }

    private boolean entersAnyBut(int skipped) {
        for (int i = 0; i < planeCount; i++) {
            if (i != skipped && clipped.dot(planes[i]) < 0) {
                return true;
            }
        }
        return false;
    }
}
