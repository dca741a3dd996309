package dev.footwork.quake;

import dev.footwork.core.Snapshot;
import dev.footwork.quake.world.Collision;
import dev.footwork.quake.world.Contents;
import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;

/** A frame of QuakeWorld. */
final class QuakeWorldMovement extends Movement {
    private static final float TOP_SPEED = 320;
    private static final float AIR_CAP = 30;
    private static final float[] NUDGES = {0, -0.125f, 0.125f};

    private final ClassicSlide slide;
    private final StepTrial trial;
    private final Vec spot = new Vec();
    private final Vec above = new Vec();

    /** Seconds left of a water jump. */
    private float timer;

    QuakeWorldMovement(Body body, Collision world) {
        super(Rules.QW, body, new Probe(world, WIDE_BOX));
        slide = new ClassicSlide(Rules.QW, body, probe);
        trial = new StepTrial(body);
    }

    @Override
    void step(QuakeInput input) {
        dt = (float) (input.msec() * 0.001);
        view.aim(View.degrees(input.pitch()), View.degrees(input.yaw()), 0);
        readKeys(input, false);
        if (body.mode == Mode.NOCLIP) {
            spectate(6, 500);
            return;
        }
        unstick();
        findGroundAndWater();
        startOrEndWaterJump();
        body.jumpHeld &= input.jump();
        if (input.jump()) {
            jump(); // Before friction, which is why a hop that is timed to the frame loses no speed.
        }
        applyFriction();
        if (body.waterLevel >= WAIST_DEEP) {
            swim();
        } else if (body.onGround) {
            walk();
        } else {
            fall();
        }
        findGroundAndWater();
    }

    private void unstick() {
        for (float dz : NUDGES) {
            for (float dx : NUDGES) {
                for (float dy : NUDGES) {
                    if (probe.fits(spot.set(position.x + dx, position.y + dy, position.z + dz))) {
                        position.set(spot);
                        return;
                    }
                }
            }
        }
    }

    private void findGroundAndWater() {
        body.onGround = false;
        if (velocity.z <= 180) {
            Sweep below = probe.vertically(position, -1);
            body.onGround = below.normal.z >= WALKABLE;
            if (body.onGround) {
                setTimer(0);
                position.set(below.startSolid ? position : below.end);
            }
        }
        findWaterAtFixedHeights();
    }

    private void startOrEndWaterJump() {
        boolean able = body.waterLevel == WAIST_DEEP && !body.waterJumping && velocity.z >= -180;
        if (able && facesBank(24, 8, 24, Contents.SOLID | Contents.LIQUID)) {
            velocity.set(levelForward()).scale(50).z = 310;
            body.jumpHeld = true;
            setTimer(2);
        }
        if (velocity.z < 0) {
            setTimer(0);
        }
    }

    private void setTimer(float seconds) {
        timer = seconds;
        body.waterJumping = seconds != 0;
    }

    private void jump() {
        if (body.waterJumping) {
            setTimer(Math.max(0, timer - dt)); // A quirk: the timer runs only while the button is down.
        } else if (body.waterLevel >= WAIST_DEEP) {
            body.onGround = false;
            swimKick();
        } else if (body.onGround && !body.jumpHeld) {
            body.onGround = false;
            body.jumpHeld = true;
            velocity.z += JUMP_SPEED;
        }
    }

    private void applyFriction() {
        float speed = velocity.length();
        if (body.waterJumping) {
            return;
        }
        if (speed < 1) {
            velocity.set(0, 0, velocity.z);
        } else if (body.waterLevel >= WAIST_DEEP) {
            slow(speed, speed * 4 * body.waterLevel * dt);
        } else if (body.onGround) {
            // The whole box is swept, from inside the floor, so the edge is felt 16 units later than in NetQuake.
            slow(speed, groundDrop(speed, nearsEdge(WIDE_BOX, speed) ? 8 : 4));
        }
    }

    private void swim() {
        wishSwimming();
        if (!body.waterJumping) {
            accelerate((float) (Math.min(wish.length(), TOP_SPEED) * 0.7), 10);
        }
        spot.set(position).add(velocity, dt);
        Sweep down = probe.sweep(above.set(spot.x, spot.y, spot.z + (STEP_HEIGHT + 1)), spot);
        if (down.startSolid) {
            slide.slide(dt, body.waterJumping);
        } else {
            position.set(down.end);
        }
    }

    private void fall() {
        wishLevel();
        float speed = Math.min(wish.length(), TOP_SPEED);
        if (!body.waterJumping) {
            push(wishDirection(), Math.min(speed, AIR_CAP), 10 * speed * dt);
        }
        velocity.z -= GRAVITY * dt;
        slide.slide(dt, body.waterJumping);
    }

    private void walk() {
        wishLevel();
        velocity.z = 0;
        if (!body.waterJumping) {
            accelerate(Math.min(wish.length(), TOP_SPEED), 10);
        }
        if (velocity.isZero()) {
            return;
        }
        Sweep ahead = probe.along(position, velocity, dt);
        if (ahead.isClear()) {
            position.set(ahead.end);
            return;
        }
        trial.begin();
        slide.slide(dt, body.waterJumping);
        trial.rewind();
        shiftVertically(STEP_HEIGHT);
        slide.slide(dt, body.waterJumping);
        trial.takeFurther(shiftVertically(-STEP_HEIGHT).normal);
    }

    private Sweep shiftVertically(float rise) {
        Sweep sweep = probe.vertically(position, rise);
        position.set(sweep.startSolid ? position : sweep.end);
        return sweep;
    }

    @Override
    double timer() {
        return timer;
    }

    @Override
    float eyeHeight() {
        return 22;
    }

    @Override
    void write(Snapshot out) {
        out.putFloat(timer);
    }

    @Override
    void read(Snapshot in) {
        timer = in.getFloat();
    }
}
