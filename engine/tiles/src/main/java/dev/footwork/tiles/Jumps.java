package dev.footwork.tiles;

import dev.footwork.core.PortableMath;

/** Decides whether a press is a jump, and of which kind. */
final class Jumps {
    private final Forgiveness forgiveness;
    private final double tickSeconds;

    Jumps(Forgiveness forgiveness, double tickSeconds) {
        this.forgiveness = forgiveness;
        this.tickSeconds = tickSeconds;
    }

    /** Returns whether the character jumped. */
    boolean tick(CharacterState state, Body2 body, Rules rules, boolean supported) {
        boolean mayJump = supported || state.graceTimer > 0;
        state.graceTimer = supported ? rules.graceTicks : Math.max(0, state.graceTimer - 1);

        boolean wanted = state.jumpPressed || (state.bufferTimer > 0 && state.input.jump());
        if (state.jumpPressed && rules.bufferTicks > 0) {
            state.bufferTimer = rules.bufferTicks + 1; // A landing is seen on the tick after it.
        } else if (state.bufferTimer > 0) {
            state.bufferTimer--;
        }

        boolean jumped = wanted && tryJump(state, body, rules, mayJump);
        if (state.jumping && !state.input.jump()) {
            state.jumping = false;
            state.velocityY -= Math.max(0, state.velocityY) * (1 - rules.jumpRelease);
        }
        return jumped;
    }

    void rememberLift(CharacterState state, Body2 body, Rules rules) {
        if (rules.inherit == TileSettings.Inherit.NONE) {
            return;
        }
        Platform2 platform = body.platform;
        double x = body.surface.conveyor() + (platform == null ? 0 : platform.movedX / tickSeconds);
        double y = platform == null ? 0 : platform.movedY / tickSeconds;
        if (x != 0 || y != 0) {
            state.liftX = PortableMath.clamp(x, -rules.maxLiftAcross, rules.maxLiftAcross);
            state.liftY = PortableMath.clamp(y, 0, rules.maxLiftUp); // A sinking platform does not spoil a jump.
            state.liftTimer = rules.liftMemoryTicks + 1;
        } else if (state.liftTimer > 0) {
            state.liftTimer--;
        }
    }

    static void inheritLift(CharacterState state, Rules rules) {
        if (state.liftTimer > 0) {
            state.velocityY += state.liftY;
            state.driftX = rules.inherit == TileSettings.Inherit.ALL ? state.liftX : 0;
            state.liftTimer = 0;
        }
    }

    private boolean tryJump(CharacterState state, Body2 body, Rules rules, boolean mayJump) {
        if (state.input.up < -Platformer.PUSHED && body.dropThrough()) {
            state.bufferTimer = 0;
            state.graceTimer = 0;
            state.raise(Event2.DROPPED_THROUGH);
            return false;
        }
        if (rules.jumpSpeed == 0) {
            return false;
        }
        if (mayJump) {
            launch(state, rules);
            inheritLift(state, rules);
            return true;
        }
        int wall = rules.wallJumpSpeed > 0 ? forgiveness.wallInReach(state, body, rules) : 0;
        if (wall != 0) {
            launch(state, rules);
            state.velocityX = -wall * rules.wallJumpSpeed;
            state.driftX = 0;
            state.wallJumpTimer = rules.wallJumpTicks;
            state.raise(Event2.WALL_JUMPED);
            return true;
        }
        if (state.jumpPressed && state.airJumpsUsed < rules.airJumps) {
            launch(state, rules);
            state.airJumpsUsed++;
            state.raise(Event2.AIR_JUMPED);
            return true;
        }
        return false;
    }

    private static void launch(CharacterState state, Rules rules) {
        state.interrupt();
        state.velocityY = rules.jumpSpeed;
        state.jumping = true;
        state.bufferTimer = 0;
        state.raise(Event2.JUMPED);
    }
}
