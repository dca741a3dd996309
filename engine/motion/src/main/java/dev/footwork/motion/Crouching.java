package dev.footwork.motion;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Mover;

/** Crouching, standing up when there is room, and the time that a fall earns for a crouch slide. */
final class Crouching {
    private final Motor motor;
    private boolean crouched;
    /** Whether crouch was let go since the last slide began. */
    private boolean rearmed = true;

    private boolean sliding;
    private int fallTicks;
    private int crouchedAirTicks;
    private double slideTicks;

    Crouching(Motor motor) {
        this.motor = motor;
    }

    boolean isCrouched() {
        return crouched;
    }

    boolean isSliding() {
        return sliding && motor.mover.isGrounded();
    }

    void beginTick() {
        rearmed |= !motor.controls.input.isHeld(Input3.CROUCH);
        setCrouched(wantsToCrouch());
        updateSliding();
    }

    void endTick() {
        Mover mover = motor.mover;
        if (crouched && !wantsToCrouch() && (motor.active == null || motor.active.yields())) {
            setCrouched(false);
        }
        if (sliding) {
            slideTicks = Math.max(0, slideTicks - 1);
        }
        if (motor.tuning.slide.rule() == MotionSettings.SlideRule.QUAKE4) {
            saveUp(mover);
        } else {
            earnByLanding(mover);
        }
        updateSliding();
    }

    /** Changes the stance if there is room, and says whether it is now as wanted. */
    boolean setCrouched(boolean wanted) {
        if (wanted != crouched && motor.mover.resize(wanted ? motor.tuning.crouched : motor.tuning.standing)) {
            crouched = wanted;
            motor.events.add(wanted ? Event.Type.CROUCHED : Event.Type.STOOD_UP, 0, null);
        }
        return crouched == wanted;
    }

    void jumped() {
        slideTicks = 0;
        sliding = false;
    }

    void writeState(Snapshot out) {
        out.putBoolean(crouched);
        out.putBoolean(rearmed);
        out.putBoolean(sliding);
        out.putInt(fallTicks);
        out.putInt(crouchedAirTicks);
        out.putDouble(slideTicks);
    }

    void readState(Snapshot in) {
        crouched = in.getBoolean();
        rearmed = in.getBoolean();
        sliding = in.getBoolean();
        fallTicks = in.getInt();
        crouchedAirTicks = in.getInt();
        slideTicks = in.getDouble();
        motor.mover.setBody(crouched ? motor.tuning.crouched : motor.tuning.standing);
    }

    /** While swimming or flying, the button means "down". */
    private boolean wantsToCrouch() {
        return motor.controls.input.isHeld(Input3.CROUCH) && !motor.flying && !motor.surroundings.isSwimming();
    }

    private void earnByLanding(Mover mover) {
        Tuning.Slide rules = motor.tuning.slide;
        if (mover.landingSpeed() >= 0) {
            double earned = Math.min(rules.maxTicks(), rules.ticks() + Math.floor((fallTicks + 1) * rules.scale()));
            // A hop off a kerb in the middle of a slide does not end it.
            slideTicks = rearmed || rules.auto() ? Math.max(slideTicks, earned - crouchedAirTicks) : slideTicks;
        }
        boolean falling = isFalling(mover);
        fallTicks = falling ? fallTicks + 1 : 0;
        crouchedAirTicks = falling ? crouchedAirTicks + (crouched && !rules.easy() ? 1 : 0) : 0;
    }

    private void saveUp(Mover mover) {
        Tuning.Slide rules = motor.tuning.slide;
        if (isFalling(mover) && !motor.controls.input.isHeld(Input3.CROUCH)) {
            slideTicks = Math.min(rules.maxTicks(), slideTicks + rules.scale());
        }
    }

    private boolean isFalling(Mover mover) {
        return !mover.isGrounded() && motor.velocity.y < 0 && !motor.flying && !motor.surroundings.isSwimming();
    }

    private void updateSliding() {
        boolean grounded = motor.mover.isGrounded();
        if (grounded && !crouched) {
            slideTicks = 0;
        }
        boolean slides = grounded && slideTicks > 0;
        if (slides && !sliding) {
            rearmed = false;
            motor.events.add(Event.Type.SLID, slideTicks * motor.tuning.seconds, null);
        }
        sliding = slides;
    }
}
