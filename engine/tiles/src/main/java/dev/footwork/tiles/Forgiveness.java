package dev.footwork.tiles;

/** The kindnesses that need a look at the level: near misses that are turned into what the player meant. */
final class Forgiveness {
    /** The sideways shifts tried round a ceiling's corner, up to the most allowed. */
    private static final int HEAD_SHIFTS = 8;

    private final Mover mover;
    private final Sweeper sweeper;
    private final Hit2 hit;
    private final double touching;

    Forgiveness(World2 world) {
        mover = world.mover;
        sweeper = world.sweeper;
        hit = sweeper.hit;
        touching = 8 * world.terrain.tolerance;
    }

    /** The side on which a wall is near enough to jump from, or 0. */
    int wallInReach(CharacterState state, Body2 body, Rules rules) {
        boolean dashesUp = state.dashTimer > 0 && state.velocityY > Math.abs(state.velocityX);
        double reach = (dashesUp ? rules.wallDashReach : rules.wallReach) + touching;
        if (isWallWithin(body, state.facing * reach)) {
            return state.facing;
        }
        return isWallWithin(body, -state.facing * reach) ? -state.facing : 0;
    }

    void returnKeptSpeed(CharacterState state, Body2 body) {
        if (state.keptSpeedTimer == 0) {
            return;
        }
        state.keptSpeedTimer--;
        if (state.input.side * state.keptSpeed <= 0) {
            state.keptSpeedTimer = 0;
        } else if (!isWallWithin(body, Math.copySign(touching, state.keptSpeed))) {
            state.velocityX = state.keptSpeed;
            state.keptSpeedTimer = 0;
        }
    }

    /** Shifts a body that is about to clip a ceiling's corner, but never against its own motion. */
    void clearHead(CharacterState state, Body2 body, double rise, double most) {
        mover.aim(body);
        if (!sweeper.sweep(body.x, body.y, 0, rise) || hit.normalX != 0) {
            return;
        }
        for (int i = 1; i <= HEAD_SHIFTS; i++) {
            double shift = state.facing * most * i / HEAD_SHIFTS;
            if (shiftIfClear(state, body, shift, rise) || shiftIfClear(state, body, -shift, rise)) {
                return;
            }
        }
    }

    /** Lifts a level dash on to a ledge that it barely clips, or a one-way floor that it is almost through. */
    void liftDash(Body2 body, double dx, Rules rules) {
        mover.aim(body);
        if (rules.dashCorrection > 0 && sweeper.sweep(body.x, body.y, dx, 0) && !body.canStandOn(hit.normalY)) {
            double lift = hit.lip - body.y;
            double pastEdge = hit.x - body.x + Math.copySign(touching, dx);
            if (lift > 0
                    && lift <= rules.dashCorrection + touching
                    && !sweeper.sweep(body.x, body.y, 0, lift)
                    && !sweeper.sweep(body.x, body.y + lift, pastEdge, 0)) {
                body.y += lift;
                body.leaveGround();
            }
        }
        if (rules.oneWayPop > 0) {
            sweeper.sweep(body.x, body.y, 0, rules.oneWayPop);
            if (sweeper.sweep(body.x, hit.y, 0, body.y - hit.y)
                    && hit.solidity == Solidity.ONE_WAY
                    && body.canStandOn(hit.normalY)) {
                body.landOn(hit);
            }
        }
    }

    private boolean shiftIfClear(CharacterState state, Body2 body, double shift, double rise) {
        boolean clear = shift * state.velocityX >= 0
                && !sweeper.sweep(body.x, body.y, shift, 0)
                && !sweeper.sweep(body.x + shift, body.y, 0, rise);
        if (clear) {
            body.x += shift;
        }
        return clear;
    }

    private boolean isWallWithin(Body2 body, double distance) {
        mover.aim(body);
        return sweeper.sweep(body.x, body.y, distance, 0)
                && !body.canStandOn(hit.normalY)
                && hit.normalY >= Mover.CEILING_NORMAL_Y;
    }
}
