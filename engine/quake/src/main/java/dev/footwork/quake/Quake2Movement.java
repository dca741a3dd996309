package dev.footwork.quake;

import dev.footwork.core.Snapshot;
import dev.footwork.quake.world.Box;
import dev.footwork.quake.world.Collision;
import dev.footwork.quake.world.Contents;
import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;

/** A frame of Quake II. */
final class Quake2Movement extends Movement {
    private static final Box CROUCHED = new Box(16, FEET, 4);
    private static final float TOP_SPEED = 300;
    private static final float CROUCHED_SPEED = 100;
    private static final float CLIMB_SPEED = 200;
    private static final float LADDER_SIDE_SPEED = 25;
    private static final int JUMP_THRESHOLD = 10;
    private static final int TIMER_UNIT_MSEC = 8;

    /** The axes to nudge a cut position along, in the order tried. Bit 0 is x, bit 1 y and bit 2 z. */
    private static final int[] NUDGES = {0b000, 0b100, 0b001, 0b010, 0b011, 0b101, 0b110, 0b111};

    private final ClassicSlide slide;
    private final StepTrial trial;
    private final View walkingView = new View(false);
    private final Vec frameStart = new Vec();
    private final Vec uncut = new Vec();

    /** What is left of a hard landing or a water jump, during which walls take no speed. */
    private int timer;

    /** Like {@code body.onGround}, but a jump clears it at once, while that waits for the next ground test. */
    private boolean standing;

    private boolean onSlick;
    private boolean onLadder;
    private float pitch;

    Quake2Movement(Body body, Collision world) {
        super(Rules.Q2, body, new Probe(world, WIDE_BOX));
        slide = new ClassicSlide(Rules.Q2, body, probe);
        trial = new StepTrial(body);
    }

    @Override
    void step(QuakeInput input) {
        dt = (float) (input.msec() * 0.001);
        pitch = Math.min(View.degrees(input.pitch()), 89);
        view.aim(pitch, View.degrees(input.yaw()), 0);
        readKeys(input, true);
        if (body.mode == Mode.NOCLIP) {
            spectate(9, TOP_SPEED);
            placed();
            return;
        }
        frameStart.set(position);
        crouchOrStand();
        findGroundAndWater();
        findLadderAndBank();
        runTimer(input.msec());
        if (body.waterJumping) {
            waterJump();
        } else {
            jump();
            applyFriction();
            if (body.waterLevel >= WAIST_DEEP) {
                swim();
            } else {
                walkingView.aim(pitch / 3, View.degrees(input.yaw()), 0);
                walkClimbOrFall();
            }
        }
        findGroundAndWater();
        cutToEighths();
    }

    private void crouchOrStand() {
        body.crouched = (upKey < 0 && body.onGround) || (body.crouched && !probe.fits(WIDE_BOX, position));
        probe.box = box();
    }

    @Override
    Box box() {
        return body.crouched ? CROUCHED : WIDE_BOX;
    }

    private void findGroundAndWater() {
        standing = false;
        if (velocity.z <= 180) {
            Sweep below = probe.vertically(position, -0.25f);
            standing = below.normal.z >= WALKABLE || below.startSolid;
            onSlick = below.slick;
        }
        if (standing && body.waterJumping) {
            endTimer();
        }
        if (standing && !body.onGround && velocity.z < -200) {
            timer = velocity.z < -400 ? 25 : 18;
        }
        body.onGround = standing;
        findWaterByEyeHeight(eyeHeight());
    }

    private void findLadderAndBank() {
        onLadder = timer == 0 && probe.along(position, levelForward(), 1).ladder;
        int anything = Contents.BLOCKING | Contents.LIQUID | Contents.OTHER;
        if (timer == 0 && body.waterLevel == WAIST_DEEP && facesBank(30, 4, 16, anything)) {
            velocity.set(levelForward()).scale(50).z = 350;
            body.waterJumping = true;
            timer = 255;
        }
    }

    private void runTimer(int msec) {
        timer -= Math.max(1, msec / TIMER_UNIT_MSEC);
        if (timer <= 0) {
            endTimer();
        }
    }

    private void endTimer() {
        timer = 0;
        body.waterJumping = false;
    }

    private void waterJump() {
        velocity.z -= GRAVITY * dt;
        if (velocity.z < 0) {
            endTimer();
        }
        stepMove();
    }

    private void jump() {
        if (timer != 0) {
            return; // Just after a hard landing, the key is not even seen to go up.
        }
        body.jumpHeld &= upKey >= JUMP_THRESHOLD;
        if (upKey < JUMP_THRESHOLD || body.jumpHeld) {
            return;
        }
        if (body.waterLevel >= WAIST_DEEP) {
            if (velocity.z > -300) {
                swimKick();
            }
        } else if (standing) {
            body.jumpHeld = true;
            // Adding to a rise that is still going on is the double jump.
            velocity.z = Math.max(velocity.z + JUMP_SPEED, JUMP_SPEED);
        }
        standing = false;
    }

    private void applyFriction() {
        float speed = velocity.length();
        if (speed < 1) {
            velocity.set(0, 0, velocity.z);
            return;
        }
        float drop = (standing && !onSlick) || onLadder ? groundDrop(speed, 6) : 0;
        slow(speed, onLadder ? drop : drop + speed * body.waterLevel * dt);
    }

    private void swim() {
        wishSwimming();
        wishAlongLadder();
        accelerate(Math.min(wish.length(), TOP_SPEED) * 0.5f, 10);
        stepMove();
    }

    private void walkClimbOrFall() {
        wishAlong(walkingView.forward, walkingView.right).flatten();
        wishAlongLadder();
        float speed = Math.min(wish.length(), body.crouched ? CROUCHED_SPEED : TOP_SPEED);
        if (onLadder) {
            accelerate(speed, 10);
            if (wish.z == 0) {
                velocity.z = Math.copySign(Math.max(0, Math.abs(velocity.z) - GRAVITY * dt), velocity.z);
            }
        } else if (standing) {
            velocity.z = 0;
            accelerate(speed, 10);
            if (velocity.isZero()) {
                return;
            }
        } else {
            accelerate(speed, 1);
            velocity.z -= GRAVITY * dt;
        }
        stepMove();
    }

    private void wishAlongLadder() {
        if (onLadder && Math.abs(velocity.z) <= CLIMB_SPEED) {
            float up = forwardKey > 0 && Math.abs(pitch) >= 15 ? -Math.signum(pitch) : Math.signum(upKey);
            wish.set(limitOnLadder(wish.x), limitOnLadder(wish.y), up * CLIMB_SPEED);
        }
    }

    private static float limitOnLadder(float speed) {
        return Math.max(-LADDER_SIDE_SPEED, Math.min(LADDER_SIDE_SPEED, speed));
    }

    /** The step is always tried, in mid-air too, and the box is lifted without a sweep. */
    private void stepMove() {
        trial.begin();
        slide.slide(dt, timer != 0);
        trial.rewind();
        position.z += STEP_HEIGHT;
        if (!probe.fits(position)) {
            trial.takeLow();
            return;
        }
        slide.slide(dt, timer != 0);
        Sweep down = probe.vertically(position, -STEP_HEIGHT);
        if (!down.allSolid) {
            position.set(down.end);
        }
        trial.takeFurther(down.normal);
    }

    /** The game sends eighths of a unit over the network, and plays on from what it sent. */
    private void cutToEighths() {
        cut(velocity);
        uncut.set(position);
        for (int axes : NUDGES) {
            position.set(nudged(uncut.x, axes & 0b001), nudged(uncut.y, axes & 0b010), nudged(uncut.z, axes & 0b100));
            if (probe.fits(position)) {
                return;
            }
        }
        position.set(frameStart);
    }

    private static float nudged(float value, int wanted) {
        float cut = cut(value);
        return wanted == 0 || cut == value ? cut : cut + Math.copySign(0.125f, value);
    }

    private static void cut(Vec vector) {
        vector.set(cut(vector.x), cut(vector.y), cut(vector.z));
    }

    private static float cut(float value) {
        return ((int) (value * 8)) * 0.125f;
    }

    @Override
    void placed() {
        cut(position);
        cut(velocity);
    }

    @Override
    double timer() {
        return timer;
    }

    @Override
    float eyeHeight() {
        return body.crouched ? -2 : 22;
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
