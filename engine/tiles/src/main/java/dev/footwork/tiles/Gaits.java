package dev.footwork.tiles;

import dev.footwork.core.PortableMath;

/** The ways in which a character gets along. Each turns input into velocity, moves the body and takes the contacts. */
final class Gaits {
    /** A bounce that would be back within this many ticks ends, or a ball would never rest. */
    private static final double SHORTEST_BOUNCE_TICKS = 4;

    private final Mover mover;
    private final Surroundings around;
    private final Forgiveness forgiveness;
    private final double seconds;

    Gaits(World2 world, Surroundings around, Forgiveness forgiveness) {
        mover = world.mover;
        seconds = world.tickSeconds;
        this.around = around;
        this.forgiveness = forgiveness;
    }

    void runOrFall(CharacterState state, Body2 body, Rules rules) {
        boolean standing = body.grounded && state.velocityY <= 0;
        steer(state, body, rules, standing);
        forgiveness.returnKeptSpeed(state, body);

        double startSpeed = state.velocityY;
        double dy = riseOrFall(state, body, rules, standing);
        double dx =
                (state.velocityX + state.driftX + around.windX + (standing ? body.surface.conveyor() : 0)) * seconds;
        if (dy > 0 && rules.headCorrection > 0) {
            forgiveness.clearHead(state, body, dy, rules.headCorrection);
        }
        double startY = body.y;
        body.move(dx, dy);

        if (body.grounded && !standing) {
            // The speed at the moment of contact. That at the tick's end would make every bounce gain height.
            double squared = startSpeed * startSpeed + 2 * rules.gravity * (startY - body.y);
            land(state, body, rules, Math.min(Math.sqrt(Math.max(0, squared)), Math.max(0, -state.velocityY)));
        }
        takeContacts(state, body, rules);
        if (around.water) {
            state.motion = State2.WATER;
        } else if (body.grounded) {
            state.motion = State2.GROUND;
        } else {
            state.motion = slidesOnWall(state, body, rules) ? State2.WALL_SLIDE : State2.AIR;
        }
    }

    void climb(CharacterState state, Body2 body, Rules rules) {
        state.velocityX = state.input.side * rules.ladderSpeed;
        state.velocityY = state.input.up * rules.ladderSpeed;
        double dy = state.velocityY * seconds;
        body.leaveGround();
        body.passesOneWays = true;
        body.move(state.velocityX * seconds, dy);
        body.passesOneWays = false;
        around.sense(body);
        if (body.grounded || !around.ladder) {
            state.velocityY = 0;
            state.motion = mover.settle(body, Math.max(0, dy)) ? State2.GROUND : State2.AIR;
        }
    }

    void dash(CharacterState state, Body2 body, Rules rules) {
        boolean standing = body.grounded && state.velocityY <= 0;
        double dx = state.velocityX * seconds;
        double dy = state.velocityY * seconds;
        if (dy == 0) {
            forgiveness.liftDash(body, dx, rules);
        } else if (dy > 0 && rules.headCorrection > 0) {
            forgiveness.clearHead(state, body, dy, rules.headCorrection);
        }
        body.move(dx, dy);
        if (body.grounded && !standing) {
            land(state, body, rules, Math.max(0, -state.velocityY));
        }
        state.motion = State2.DASH;
        endDashIfDue(state, rules);
    }

    /** Walking as seen from above. */
    void roam(CharacterState state, Body2 body, Rules rules) {
        state.motion = state.dashTimer > 0 ? State2.DASH : around.water ? State2.WATER : State2.GROUND;
        if (state.dashTimer == 0 && state.stunTimer == 0) {
            double stick = PortableMath.length(state.input.side, state.input.up);
            double speed = (around.water ? rules.swimSpeed : rules.runSpeed) / Math.max(1, stick);
            double changeX = state.input.side * speed - state.velocityX;
            double changeY = state.input.up * speed - state.velocityY;
            double change = PortableMath.length(changeX, changeY);
            double gain = gripped(stick > 0 ? rules.speedUp : rules.slowDown, rules);
            double share = change > gain ? gain / change : 1;
            state.velocityX += changeX * share;
            state.velocityY += changeY * share;
        }
        double startX = body.x;
        double startY = body.y;
        body.move((state.velocityX + around.windX) * seconds, (state.velocityY + around.windY) * seconds);
        if (state.dashTimer > 0) {
            endDashIfDue(state, rules);
        } else if (body.wall != 0 || body.ceiling) {
            // Only speed straight into a wall is lost, so that a slanted wall does not brake twice.
            state.velocityX *= body.x == startX ? -body.wallSurface().bounce() : 1;
            state.velocityY *= body.y == startY ? -body.ceilingSurface().bounce() : 1;
        }
    }

    private static void endDashIfDue(CharacterState state, Rules rules) {
        if (--state.dashTimer == 0 && rules.runSpeed < rules.dashSpeed) {
            state.velocityX *= rules.runSpeed / rules.dashSpeed;
            state.velocityY *= rules.runSpeed / rules.dashSpeed;
        }
    }

    private void steer(CharacterState state, Body2 body, Rules rules, boolean standing) {
        if (state.stunTimer > 0) {
            return;
        }
        if (state.wallJumpTimer > 0 && !body.grounded) {
            state.wallJumpTimer--;
            return;
        }
        double speed = around.water ? rules.swimSpeed : state.crouched && standing ? rules.crouchSpeed : rules.runSpeed;
        double wanted = state.input.side * speed;
        double gain = standing ? gripped(wanted == 0 ? rules.slowDown : rules.speedUp, rules) : rules.airControl;
        state.velocityX = approach(state.velocityX, wanted, gain);
        if (standing || around.water) {
            state.driftX = 0;
        } else if (state.driftX * wanted < 0) {
            state.driftX = approach(state.driftX, 0, Math.min(gain, rules.traction));
        }
    }

    /** Even a character that starts and stops at once slips on ice. */
    private double gripped(double gain, Rules rules) {
        return around.grip < 1 ? Math.min(gain, rules.traction) * around.grip : gain * around.grip;
    }

    /** Changes the vertical speed, and returns the distance covered meanwhile. */
    private double riseOrFall(CharacterState state, Body2 body, Rules rules, boolean standing) {
        double start = standing ? 0 : state.velocityY;
        if (around.water || around.windY > 0) {
            double wanted = around.windY + (around.water ? swimmingSpeed(state.input, rules) : 0);
            double end = approach(start, wanted, rules.gravity * seconds);
            state.velocityY = standing ? Math.max(0, end) : end;
            return (start + state.velocityY) / 2 * seconds;
        }
        if (standing) {
            state.velocityY = 0;
            return 0;
        }
        if (slidesOnWall(state, body, rules)) {
            state.velocityY = Math.max(start - rules.gravity * seconds, -rules.wallSlideSpeed);
            return state.velocityY * seconds;
        }
        return fall(state, rules) + around.windY * seconds;
    }

    /** Follows the exact parabola, so that a jump is as high at any tick rate. */
    private double fall(CharacterState state, Rules rules) {
        double speed = state.velocityY;
        double time = seconds;
        double distance = 0;
        double gravity = rules.gravity;
        if (state.jumping
                && speed > -rules.lightPeak
                && speed - gravity * time < rules.lightPeak
                && rules.lightPeak > 0) {
            if (speed > rules.lightPeak) {
                double heavyTime = (speed - rules.lightPeak) / gravity;
                distance = (speed + rules.lightPeak) / 2 * heavyTime;
                speed = rules.lightPeak;
                time -= heavyTime;
            }
            gravity *= Rules.PEAK_GRAVITY;
        }
        state.velocityY = Math.max(speed - gravity * time, Math.min(speed, -rules.maxFallSpeed));
        return distance + (speed + state.velocityY) / 2 * time;
    }

    private static double swimmingSpeed(Input2 input, Rules rules) {
        if (input.up != 0) {
            return input.up * rules.swimSpeed;
        }
        return input.jump() ? rules.swimSpeed : -rules.sinkSpeed;
    }

    private static boolean slidesOnWall(CharacterState state, Body2 body, Rules rules) {
        return rules.wallSlideSpeed > 0 && state.velocityY <= 0 && state.input.side * body.wall > 0;
    }

    private void land(CharacterState state, Body2 body, Rules rules, double speed) {
        double rebound = speed * body.surface.bounce();
        boolean bounces = 2 * rebound > rules.gravity * seconds * SHORTEST_BOUNCE_TICKS;
        state.velocityY = bounces ? rebound : 0;
        state.landingSpeed = speed;
        state.jumping = false;
        state.wallJumpTimer = 0;
        state.raise(bounces ? Event2.BOUNCED : Event2.LANDED);
    }

    private static void takeContacts(CharacterState state, Body2 body, Rules rules) {
        if (body.ceiling && state.velocityY > 0) {
            state.velocityY *= -body.ceilingSurface.bounce();
            state.jumping = false;
            state.raise(Event2.HIT_CEILING);
        }
        if (body.wall != 0) {
            state.driftX = 0;
        }
        if (state.velocityX * body.wall > 0) {
            if (state.keptSpeedTimer == 0 && body.wallSurface.bounce() == 0) {
                state.keptSpeed = state.velocityX;
                state.keptSpeedTimer = rules.keepSpeedTicks;
            }
            state.velocityX *= -body.wallSurface.bounce();
        }
        if (body.stepped) {
            state.raise(Event2.STEPPED);
        }
        if (body.stuck) {
            state.velocityX = 0;
            state.velocityY = 0;
        }
    }

    private static double approach(double value, double wanted, double step) {
        return value < wanted ? Math.min(wanted, value + step) : Math.max(wanted, value - step);
    }
}
