package dev.footwork.quake;

import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;

/** How the original Quake climbs steps, wriggles out of corners and rubs against walls. */
final class NetQuakeStep {
    private static final float[][] WRIGGLES = {{2, 0}, {0, 2}, {-2, 0}, {0, -2}, {2, 2}, {-2, 2}, {2, -2}, {-2, -2}};

    private final Body body;
    private final Vec position;
    private final Vec velocity;
    private final Probe probe;
    private final ClassicSlide slide;
    private final StepTrial trial;
    private final Vec wall = new Vec();
    private final Vec stuckAt = new Vec();
    private final Vec offset = new Vec();

    NetQuakeStep(Body body, Probe probe) {
        this.body = body;
        this.probe = probe;
        position = body.position;
        velocity = body.velocity;
        slide = new ClassicSlide(Rules.NQ, body, probe);
        trial = new StepTrial(body);
    }

    /** This game has no ground test: the player stands when any slide of the frame has met a floor. */
    void slide(float time) {
        slide.slide(time, false);
        body.onGround |= slide.metFloor;
    }

    void slideAndStep(double frameTime, Vec facing) {
        boolean mayStep = (body.onGround || body.waterLevel > 0) && !body.waterJumping;
        body.onGround = false;
        trial.begin();
        slide.lastWall.zero();
        slide((float) frameTime);
        if (!mayStep || !wasWalledIn()) {
            return;
        }
        trial.rewind();
        position.set(probe.vertically(position, Movement.STEP_HEIGHT).end);
        slideLevel((float) frameTime);
        wall.set(slide.lastWall);
        if ((slide.metFloor || wasWalledIn()) && isWithin(trial.startPosition, 1 / 32f)) {
            wriggle();
        }
        if (wasWalledIn()) {
            rubAgainstWall(facing);
        }
        Sweep down = probe.vertically(position, (float) (-Movement.STEP_HEIGHT + trial.startVelocity.z * frameTime));
        if (down.normal.z > Movement.WALKABLE) {
            position.set(down.end);
        } else {
            trial.takeLow();
        }
    }

    private boolean wasWalledIn() {
        return slide.metWall || slide.stoppedDead;
    }

    private void slideLevel(float time) {
        velocity.set(trial.startVelocity).flatten();
        slide(time);
    }

    private boolean isWithin(Vec place, float distance) {
        return Math.abs(position.x - place.x) < distance && Math.abs(position.y - place.y) < distance;
    }

    private void wriggle() {
        stuckAt.set(position);
        for (float[] direction : WRIGGLES) {
            position.set(probe.along(position, offset.set(direction[0], direction[1], 0), 1).end);
            slideLevel(0.1f);
            if (!isWithin(stuckAt, Math.nextUp(4f))) {
                return;
            }
            position.set(stuckAt);
        }
        velocity.zero();
    }

    /** The more squarely the player looks at a wall, the more speed along it is lost. */
    private void rubAgainstWall(Vec facing) {
        float loss = wall.dot(facing) + 0.5f;
        if (loss < 0) {
            float vz = velocity.z;
            velocity.add(wall, -wall.dot(velocity)).scale(1 + loss).z = vz;
        }
    }
}
