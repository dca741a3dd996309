package dev.footwork.motion;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Vec3;

/** When a press of jump is answered, and with what velocity. */
final class Jumping {
    private static final int NEVER = Integer.MAX_VALUE / 2;

    private final Motor motor;
    private final Vec3 rampJump = new Vec3();
    private int sincePress = NEVER;
    private int sinceGround = NEVER;
    private int airJumpsUsed;
    private boolean mayCutShort;
    private boolean justLanded;
    private boolean justJumped;

    Jumping(Motor motor) {
        this.motor = motor;
    }

    void beginTick() {
        Mover mover = motor.mover;
        justJumped = false;
        sincePress = motor.controls.pressed(Input3.JUMP) ? 0 : Math.min(NEVER, sincePress + 1);
        if (mover.isGrounded() || mover.brushedGround()) {
            sinceGround = 0;
            airJumpsUsed = 0;
        } else {
            sinceGround = Math.min(NEVER, sinceGround + 1);
        }
    }

    void endTick() {
        justLanded = motor.mover.landingSpeed() >= 0;
    }

    /** Forgets the ground, the press and the rise of the place that it came from. */
    void arrive() {
        sincePress = NEVER;
        sinceGround = NEVER;
        mayCutShort = false;
        justLanded = false;
    }

    /** Letting go of jump does not shorten a push from outside. Only a jump that adds to the push may follow it. */
    void pushedUp() {
        mayCutShort = false;
        if (motor.mover.isGrounded()) {
            sinceGround = motor.tuning.jump.doubleFactor() > 0 ? -1 : NEVER;
        }
    }

    boolean hasJustJumped() {
        return justJumped;
    }

    boolean isPressWaiting() {
        Tuning.Jump rules = motor.tuning.jump;
        boolean held = motor.controls.input.isHeld(Input3.JUMP);
        return sincePress <= rules.bufferTicks() || (held && rules.holdQueues() && sincePress < NEVER);
    }

    boolean takePress() {
        boolean waiting = isPressWaiting();
        sincePress = NEVER;
        return waiting;
    }

    /** Whether it is on ground that allows a jump, or left it within the grace time. */
    boolean hasFooting() {
        Tuning.Jump rules = motor.tuning.jump;
        Mover mover = motor.mover;
        return sinceGround <= rules.graceTicks()
                && (!mover.isGrounded() || mover.ground().normal().y > rules.leastNormal());
    }

    void tryJump() {
        Tuning.Jump rules = motor.tuning.jump;
        boolean held = motor.controls.input.isHeld(Input3.JUMP);
        if (mayCutShort && !(held && motor.velocity.y > 0)) {
            motor.velocity.y *= motor.velocity.y > 0 ? rules.releaseFactor() : 1;
            mayCutShort = false;
        }
        double speed = motor.weight().jumpSpeed();
        boolean wanted = isPressWaiting() || (held && rules.autohop());
        if (!wanted || speed == 0 || motor.stunTicks > 0 || (motor.crouching.isCrouched() && !rules.whileCrouched())) {
            return;
        }
        if (hasFooting()) {
            jump(speed);
            mayCutShort = true;
        } else if (sincePress == 0 && airJumpsUsed < rules.airJumps() && !motor.mover.isGrounded()) {
            airJumpsUsed++;
            jump(speed);
            mayCutShort = true;
        }
    }

    /** Jumps with the take-off speed of a standing jump. */
    void jump(double speed) {
        Tuning.Jump rules = motor.tuning.jump;
        Mover mover = motor.mover;
        Vec3 velocity = motor.velocity;
        Vec3 floor = mover.ground().normal();
        boolean doom = motor.physics == Physics.DOOM;
        double rise = speed + (doom ? 0 : rules.doubleFactor()) * Math.max(0, velocity.y);
        double blend = mover.isGrounded() && !doom ? rules.rampFactor() : 0;
        if (blend > 0) {
            double away = velocity.dot(floor);
            rampJump.set(velocity).addScaled(floor, rules.doubleFactor() * Math.max(0, away) - away);
            if (justLanded) {
                rampJump.addScaled(floor, speed);
            } else {
                rampJump.y += speed;
            }
            velocity.set(velocity.x, rise, velocity.z).scale(1 - blend).addScaled(rampJump, blend);
        } else if (mover.isGrounded() && motor.physics == Physics.STEER) {
            // Running up a ramp faster than the jump rises would swallow the jump.
            velocity.y = Math.max(rise, speed / 2 - floor.dot(velocity.x, 0, velocity.z) / floor.y);
        } else {
            velocity.y = rise;
        }
        leaveGround();
    }

    /** Counts the velocity that the character has now as a jump. */
    void leaveGround() {
        motor.takeOff();
        motor.crouching.jumped();
        motor.events.add(Event.Type.JUMPED, motor.velocity.y, null);
        sincePress = NEVER;
        sinceGround = NEVER;
        mayCutShort = false;
        justJumped = true;
    }

    void writeState(Snapshot out) {
        out.putInt(sincePress);
        out.putInt(sinceGround);
        out.putInt(airJumpsUsed);
        out.putBoolean(mayCutShort);
        out.putBoolean(justLanded);
    }

    void readState(Snapshot in) {
        sincePress = in.getInt();
        sinceGround = in.getInt();
        airJumpsUsed = in.getInt();
        mayCutShort = in.getBoolean();
        justLanded = in.getBoolean();
    }
}
