package dev.footwork.quake;

import dev.footwork.core.Snapshot;
import dev.footwork.quake.world.Box;
import dev.footwork.quake.world.Collision;
import dev.footwork.quake.world.Contents;
import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;

/** A frame of Quake III. {@link ProModeMovement} overrides the few places where CPM differs. */
sealed class Quake3Movement extends Movement permits ProModeMovement {
    private static final Box STANDING = new Box(15, FEET, 32);
    private static final Box CROUCHED = new Box(15, FEET, 16);
    private static final float TOP_SPEED = 320;
    private static final float CROUCHED_SPEED = 80;
    private static final float SWIM_SPEED = 160;
    private static final int MAX_FRAME_MSEC = 66;
    private static final int MAX_PITCH = 16000;
    private static final int JUMP_THRESHOLD = 10;

    private final Quake3Slide slide;
    private final Vec groundNormal = new Vec();
    private final Vec sideAxis = new Vec();

    /** Milliseconds left of a hard landing or a water jump, during which walls take no speed. */
    private int timer;

    /** Something is underfoot, though it may be too steep to stand on. */
    private boolean hasGroundPlane;

    private boolean onSlick;
    private float startVz;

    Quake3Movement(Rules rules, Body body, Collision world) {
        super(rules, body, new Probe(world, STANDING));
        slide = new Quake3Slide(body, probe);
    }

    @Override
    final void step(QuakeInput input) {
        int pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, input.pitch()));
        view.aim(View.degrees(pitch), View.degrees(input.yaw()), 0);
        readKeys(input, true);
        for (int left = input.msec(); left > 0; left -= MAX_FRAME_MSEC) {
            frame(Math.min(left, MAX_FRAME_MSEC));
            if (body.jumpHeld) {
                upKey = 2 * JUMP_THRESHOLD;
            }
        }
    }

    private void frame(int msec) {
        dt = msec * 0.001f;
        startVz = velocity.z;
        body.jumpHeld &= upKey >= JUMP_THRESHOLD;
        if (body.mode == Mode.NOCLIP) {
            noclip();
            return;
        }
        findWaterByEyeHeight(eyeHeight());
        crouchOrStand();
        findGround();
        runTimers(msec);
        if (body.mode == Mode.FLY) {
            fly();
        } else if (body.waterJumping) {
            waterJump();
        } else if (body.waterLevel >= WAIST_DEEP) {
            swim();
        } else if (body.onGround && !jump()) {
            walk();
        } else {
            fall();
        }
        findGround();
        findWaterByEyeHeight(eyeHeight());
        // This rounding is the "125 fps effect": at 8 ms gravity takes 6.4 a frame, which becomes 6.
        velocity.set((float) Math.rint(velocity.x), (float) Math.rint(velocity.y), (float) Math.rint(velocity.z));
    }

    private void crouchOrStand() {
        body.crouched = upKey < 0 || (body.crouched && !probe.fits(STANDING, position));
        probe.box = box();
    }

    @Override
    final Box box() {
        return body.crouched ? CROUCHED : STANDING;
    }

    private void findGround() {
        Sweep below = probe.vertically(position, -0.25f);
        boolean leaving = velocity.z > 0 && velocity.dot(below.normal) > 10;
        boolean wasOnGround = body.onGround;
        hasGroundPlane = !below.isClear() && !below.allSolid && !leaving;
        groundNormal.set(below.normal);
        onSlick = below.slick;
        body.onGround = hasGroundPlane && below.normal.z >= (float) WALKABLE;
        if (body.onGround && body.waterJumping) {
            endTimer();
        }
        if (body.onGround && !wasOnGround && startVz < -200) {
            timer = 250;
        }
    }

    void runTimers(int msec) {
        if (timer > msec) {
            timer -= msec;
        } else {
            endTimer();
        }
    }

    private void endTimer() {
        timer = 0;
        body.waterJumping = false;
    }

    private boolean jump() {
        if (upKey < JUMP_THRESHOLD) {
            return false;
        }
        if (body.jumpHeld) {
            upKey = 0; // Or else holding the key would slow the run.
            return false;
        }
        body.jumpHeld = true;
        body.onGround = false;
        hasGroundPlane = false;
        velocity.z = takeOff();
        return true;
    }

    private void walk() {
        applyFriction();
        Quake3Slide.clip(wish.set(view.forward).flatten(), groundNormal).normalize();
        Quake3Slide.clip(sideAxis.set(view.right).flatten(), groundNormal).normalize();
        float speed = wishAlong(wish, sideAxis).length() * keyScale();
        if (body.crouched) {
            speed = Math.min(speed, CROUCHED_SPEED);
        }
        if (body.waterLevel > 0) {
            speed = Math.min(speed, TOP_SPEED * (1 - 0.5f * (body.waterLevel / 3f)));
        }
        accelerateOnGround(speed, onSlick);
        if (onSlick) {
            velocity.z -= GRAVITY * dt;
        }
        turnAlongGround();
        if (velocity.x != 0 || velocity.y != 0) {
            stepMove(false);
        }
    }

    /** Keeps the whole speed, even that of a fall which ended just above the floor: the overbounce. */
    private void turnAlongGround() {
        float speed = velocity.length();
        Quake3Slide.clip(velocity, groundNormal).normalize().scale(speed);
    }

    private void fall() {
        applyFriction();
        wishLevel();
        accelerateInAir(wish.length() * keyScale());
        if (hasGroundPlane) {
            Quake3Slide.clip(velocity, groundNormal);
        }
        stepMove(true);
    }

    private void swim() {
        if (timer == 0 && body.waterLevel == WAIST_DEEP && facesBank(30, 4, 16, waterJumpObstacles())) {
            velocity.set(view.forward).scale(200).z = 350;
            body.waterJumping = true;
            timer = 2000;
            waterJump();
            return;
        }
        applyFriction();
        if (anyKey()) {
            wishFreely();
        } else {
            wishSwimming();
        }
        accelerate(Math.min(wish.length(), SWIM_SPEED), 4);
        if (hasGroundPlane && velocity.dot(groundNormal) < 0) {
            turnAlongGround();
        }
        slide.prepare(dt, false, hasGroundPlane ? groundNormal : null, timer != 0)
                .slide();
    }

    private void waterJump() {
        stepMove(true);
        velocity.z -= GRAVITY * dt; // Gravity acts twice.
        if (velocity.z < 0) {
            endTimer();
        }
    }

    private void fly() {
        applyFriction();
        wishFreely();
        accelerate(wish.length(), 8);
        stepMove(false);
    }

    private void noclip() {
        slowGhost(9);
        wishAlong(view.forward, view.right).z += upKey;
        accelerate(wish.length() * keyScale(), 10);
        position.add(velocity, dt);
    }

    private void wishFreely() {
        float scale = keyScale();
        sideAxis.set(view.right).scale(scale);
        wishAlong(wish.set(view.forward).scale(scale), sideAxis).z += scale * upKey;
    }

    /** Makes the largest key set the speed. Jump and crouch count too, so holding them weakens air control. */
    private float keyScale() {
        float largest = Math.max(Math.abs(forwardKey), Math.max(Math.abs(sideKey), Math.abs(upKey)));
        float length = (float) Math.sqrt(forwardKey * forwardKey + sideKey * sideKey + upKey * upKey);
        return largest == 0 ? 0 : TOP_SPEED * largest / (127 * length);
    }

    private void applyFriction() {
        float speed = body.onGround ? velocity.flatLength() : velocity.length();
        if (speed < 1) {
            velocity.set(0, 0, velocity.z);
            return;
        }
        boolean gripping = body.onGround && !onSlick && body.waterLevel < WAIST_DEEP;
        float drop = gripping ? groundDrop(speed, groundFriction()) : 0;
        drop += speed * body.waterLevel * dt;
        drop += body.mode == Mode.FLY ? speed * 3 * dt : 0;
        slow(speed, drop);
    }

    private void stepMove(boolean withGravity) {
        slide.prepare(dt, withGravity, hasGroundPlane ? groundNormal : null, timer != 0)
                .slideAndStep();
    }

    float groundFriction() {
        return 6;
    }

    /** Returns the vertical speed of a jump that starts now. */
    float takeOff() {
        return JUMP_SPEED;
    }

    void accelerateOnGround(float wishSpeed, boolean slick) {
        accelerate(wishSpeed, slick ? 1 : 10);
    }

    void accelerateInAir(float wishSpeed) {
        accelerate(wishSpeed, 1);
    }

    int waterJumpObstacles() {
        return Contents.BLOCKING | Contents.LIQUID | Contents.OTHER;
    }

    @Override
    final double timer() {
        return timer;
    }

    @Override
    final float eyeHeight() {
        return body.crouched ? 12 : 26;
    }

    @Override
    void write(Snapshot out) {
        out.putInt(timer);
    }

    @Override
    void read(Snapshot in) {
        timer = in.getInt();
    }
}
