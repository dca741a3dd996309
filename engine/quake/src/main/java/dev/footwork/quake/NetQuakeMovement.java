package dev.footwork.quake;

import dev.footwork.core.Snapshot;
import dev.footwork.quake.world.Box;
import dev.footwork.quake.world.Collision;
import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;

/** A frame of the original Quake. The ground flag and the water level are those that the last frame left behind. */
final class NetQuakeMovement extends Movement {
    private static final float TOP_SPEED = 320;
    private static final float AIR_CAP = 30;
    private static final float MAX_COMPONENT = 2000;

    /** The network carries one byte of each angle. */
    private static final int ANGLE_STEP = 256;

    private final NetQuakeStep mover;

    /** The player's model leans with the view and into strafes, and walking follows the model. */
    private final View bodyView = new View(false);

    /** The right axis of the model in the last frame. */
    private final Vec lastRight = new Vec().set(0, -1, 0);

    private final Vec waterJumpPush = new Vec();
    private final Vec lastFreePosition = new Vec();
    private final Vec from = new Vec();
    private final Vec to = new Vec();

    private double clock = 1;
    /** The clock time at which the water jump ends. */
    private float waterJumpEnd;
    /** The frame's length in seconds. Most of this game works with it in double. */
    private double frameTime;

    NetQuakeMovement(Body body, Collision world) {
        super(Rules.NQ, body, new Probe(world, WIDE_BOX));
        mover = new NetQuakeStep(body, probe);
    }

    @Override
    void step(QuakeInput input) {
        frameTime = input.msec() / 1000.0;
        dt = (float) frameTime;
        readKeys(input, false);
        aim(input);
        if (body.mode == Mode.NOCLIP) {
            wishOutOfWater();
            cutWish();
            position.add(velocity.set(wish), dt);
        } else {
            control(); // Before the jump, so every hop pays one frame of friction.
            wade();
            jump(input.jump());
            velocity.set(limited(velocity.x), limited(velocity.y), limited(velocity.z));
            move();
        }
        clock += frameTime;
    }

    private void aim(QuakeInput input) {
        float pitch = View.degrees(input.pitch() / ANGLE_STEP * ANGLE_STEP);
        float yaw = View.degrees(input.yaw() / ANGLE_STEP * ANGLE_STEP);
        float strafe = velocity.dot(lastRight);
        float lean = Math.abs(strafe) < 200 ? 4 * (Math.abs(strafe) * 2 / 200) : 8;
        view.aim(pitch, yaw, 0);
        bodyView.aim(-pitch / 3, yaw, strafe < 0 ? -lean : lean);
        lastRight.set(bodyView.right);
    }

    private void control() {
        if (body.waterJumping) {
            velocity.set(waterJumpPush.x, waterJumpPush.y, velocity.z);
            if (clock > waterJumpEnd || body.waterLevel == 0) {
                body.waterJumping = false;
                waterJumpEnd = 0;
            }
        } else if (body.waterLevel >= WAIST_DEEP) {
            swim();
        } else if (body.onGround) {
            walk();
        } else {
            wishOutOfWater();
            float speed = cutWish();
            push(wishDirection(), Math.min(wish.length(), AIR_CAP), (float) (10 * speed * frameTime));
        }
    }

    /** Unlike every other push, this one caps the whole speed. */
    private void swim() {
        wishSwimming();
        float wishSpeed = (float) (cutWish() * 0.7);
        float speed = velocity.length();
        float slowed = Math.max(0, (float) (speed - frameTime * speed * 4));
        if (speed != 0) {
            velocity.scale(slowed / speed);
        }
        if (wishSpeed > slowed) {
            velocity.add(wishDirection(), Math.min(wishSpeed - slowed, (float) (10 * wishSpeed * frameTime)));
        }
    }

    private void walk() {
        float speed = velocity.flatLength();
        if (speed != 0) {
            float friction = nearsEdge(Box.POINT, speed) ? 8 : 4;
            velocity.scale(Math.max(0, (float) (speed - frameTime * Math.max(speed, STOP_SPEED) * friction)) / speed);
        }
        wishOutOfWater();
        float wishSpeed = Math.min(wish.length(), TOP_SPEED);
        push(wishDirection(), wishSpeed, (float) (10 * frameTime * wishSpeed));
    }

    private void wishOutOfWater() {
        wishAlong(bodyView.forward, bodyView.right).z = body.mode == Mode.WALK ? 0 : upKey;
    }

    /** Shortens the wish to the top speed, and returns the speed wished for. */
    private float cutWish() {
        float length = wish.length();
        if (length > TOP_SPEED) {
            wish.scale(TOP_SPEED / length);
        }
        return Math.min(length, TOP_SPEED);
    }

    private void wade() {
        if (body.waterLevel > 0 && !body.waterJumping) {
            velocity.add(velocity, -(0.8f * body.waterLevel * dt));
        }
        if (body.waterLevel != WAIST_DEEP) {
            return;
        }
        Sweep low = feelAhead(position.z + 8);
        if (!low.isClear()) {
            waterJumpPush.set(low.normal).scale(-50);
            if (feelAhead(position.z + 8 + 32 - 8).isClear()) {
                velocity.z = 225;
                body.jumpHeld = true;
                body.waterJumping = true;
                waterJumpEnd = (float) clock + 2;
            }
        }
    }

    private Sweep feelAhead(float z) {
        from.set(position.x, position.y, z);
        return probe.sweep(
                Box.POINT, from, to.set(bodyView.forward).flatten().scale(24).add(from, 1));
    }

    private void jump(boolean buttonDown) {
        body.jumpHeld &= buttonDown;
        if (!buttonDown || body.waterJumping) {
            return;
        }
        if (body.waterLevel >= WAIST_DEEP) {
            swimKick();
        } else if (body.onGround && !body.jumpHeld) {
            body.onGround = false;
            body.jumpHeld = true;
            velocity.z += JUMP_SPEED;
        }
    }

    private static float limited(float speed) {
        return Math.max(-MAX_COMPONENT, Math.min(MAX_COMPONENT, speed));
    }

    private void move() {
        if (body.mode == Mode.FLY) {
            mover.slide(dt);
            return;
        }
        findWaterAtFixedHeights();
        if (body.waterLevel < WAIST_DEEP && !body.waterJumping) {
            velocity.z =
                    (float) (velocity.z - GRAVITY * frameTime); // On the ground too, so the player creeps down slopes.
        }
        if (probe.fits(position)) {
            lastFreePosition.set(position);
        } else if (probe.fits(lastFreePosition)) {
            position.set(lastFreePosition);
        }
        mover.slideAndStep(frameTime, view.forward);
    }

    @Override
    void placed() {
        lastFreePosition.set(position);
    }

    @Override
    double timer() {
        return waterJumpEnd;
    }

    @Override
    float eyeHeight() {
        return 22;
    }

    @Override
    void write(Snapshot out) {
        out.putDouble(clock);
        out.putFloat(waterJumpEnd);
        Body.write(lastRight, out);
        Body.write(waterJumpPush, out);
        Body.write(lastFreePosition, out);
    }

    @Override
    void read(Snapshot in) {
        clock = in.getDouble();
        waterJumpEnd = in.getFloat();
        Body.read(lastRight, in);
        Body.read(waterJumpPush, in);
        Body.read(lastFreePosition, in);
    }
}
