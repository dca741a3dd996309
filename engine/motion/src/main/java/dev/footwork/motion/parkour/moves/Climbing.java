package dev.footwork.motion.parkour.moves;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Trigger;
import org.jspecify.annotations.Nullable;

/** Up a wall and over its edge: the mantle, the climb and the pull-up. */
final class Climbing implements Technique {
    private static final double SECONDS_TO_FULL_SPEED = 0.15;

    private final Athlete athlete;
    private final Ledge ledge;
    private final Route plan;
    private final Route route;
    private final Vec3 feet = new Vec3();
    private final Vec3 point = new Vec3();
    private double speed;

    Climbing(Athlete athlete, Ledge ledge, Route plan, Route route) {
        this.athlete = athlete;
        this.ledge = ledge;
        this.plan = plan;
        this.route = route;
    }

    @Override
    public Refusal plan(Action action, @Nullable Trigger by) {
        athlete.feet(feet);
        return action == Action.PULL_UP ? planPullUp(by) : planFromBelow(action == Action.MANTLE, by);
    }

    @Override
    public void begin(Action action) {
        route.set(plan);
        speed = Math.max(0, athlete.velocity.y);
        athlete.motor.setCrouched(plan.isCrouched());
        athlete.wall.set(ledge.normal);
        athlete.held = ledge.collider;
    }

    @Override
    public boolean tick(Action action) {
        Rules.Climbing rules = athlete.rules.climb;
        if (action != Action.PULL_UP && !athlete.intent.holdsForward() && !route.isOnLastLeg()) {
            athlete.velocity.set(0, 0, 0);
            athlete.motor.coast(athlete.motor.gravity());
            return fall();
        }
        double top = action == Action.MANTLE
                ? rules.mantleSpeed()
                : action == Action.CLIMB ? rules.speed() : rules.pullUpSpeed();
        speed = Math.min(top, speed + top * athlete.rules.seconds / SECONDS_TO_FULL_SPEED);
        Route.Step step = route.follow(speed);
        if (step == Route.Step.ARRIVED) {
            athlete.velocity.set(athlete.wall).scale(athlete.intent.holdsForward() ? -speed : 0);
            athlete.mover.move(0, -3 * athlete.rules.gap, 0);
        }
        return step == Route.Step.BLOCKED ? fall() : step == Route.Step.UNDER_WAY;
    }

    @Override
    public boolean isOpen(Action action) {
        return false;
    }

    @Override
    public double progress(Action action) {
        return route.progress();
    }

    @Override
    public void writeState(Action action, Snapshot out) {
        route.writeState(out);
        out.putDouble(speed);
    }

    @Override
    public void readState(Action action, Snapshot in) {
        route.readState(in);
        speed = in.getDouble();
    }

    private Refusal planPullUp(@Nullable Trigger by) {
        Vec3 wall = athlete.wall;
        boolean meant = (by == Trigger.MOVE_PRESS || by == Trigger.MOVE_HELD)
                ? athlete.intent.points(by, -wall.x, -wall.z)
                : by == null || Hanging.isIntoWall(athlete.intent.heading(point), wall);
        if (!meant) {
            return Refusal.WRONG_DIRECTION;
        }
        if (!ledge.find(athlete.rules.hangBand, feet, point.set(wall).scale(-1), athlete.rules.reach)) {
            return Refusal.NOTHING_THERE;
        }
        return planOver(true) ? Refusal.NONE : Refusal.NO_ROOM;
    }

    private Refusal planFromBelow(boolean mantle, @Nullable Trigger by) {
        Rules rules = athlete.rules;
        Vec3 ahead = athlete.motor.facing(point);
        if (by != null && !(athlete.intent.holdsForward() && athlete.intent.points(by, ahead.x, ahead.z))) {
            return Refusal.WRONG_DIRECTION;
        }
        if (athlete.hasJustLetGo()) {
            return Refusal.BUSY;
        }
        if (!ledge.findWall(rules.mantleBand, feet, ahead, rules.reach)) {
            return Refusal.NOTHING_THERE;
        }
        if (athlete.isFallingTooFast()) {
            return Refusal.FALLING_TOO_FAST;
        }
        double withinReach = rules.climb.mantleHeight() + rules.standing.tolerance();
        double highest = mantle ? rules.climb.mantleHeight() : rules.climb.height() - Math.max(0, athlete.risen());
        Refusal refusal = Refusal.TOO_HIGH;
        ledge.search(feet.y, rules.mantleBand.low(), highest);
        while (ledge.next()) {
            double height = ledge.edge.y - feet.y;
            if (planOver(mantle)) {
                boolean clearsItAnyway = athlete.velocity.y > athlete.speedFor(height + rules.gap);
                return (mantle ? clearsItAnyway : height <= withinReach) ? Refusal.TOO_LOW : Refusal.NONE;
            }
            refusal = Refusal.NO_ROOM;
        }
        return refusal;
    }

    /** Tries it as the body is, then crouched; close over the top, then high enough for a kerb or a bevel. */
    private boolean planOver(boolean direct) {
        Rules rules = athlete.rules;
        Body body = athlete.mover.body();
        double close = 1.5 * rules.gap;
        double high = close + rules.width / 3;
        athlete.place.set(ledge.edge);
        return planOver(body, close, direct)
                || planOver(body, high, direct)
                || (body.height() > rules.crouched.height()
                        && (planOver(rules.crouched, close, direct) || planOver(rules.crouched, high, direct)));
    }

    private boolean planOver(Body body, double lift, boolean direct) {
        double standOff = athlete.standOff(ledge.normal);
        if (!(direct && plan.from(body).to(ledge.pointAt(standOff, lift, point)))) {
            plan.from(body).towards(ledge.pointAt(standOff, feet.y - ledge.edge.y, point));
            if (!plan.to(ledge.pointAt(standOff - ledge.setBack, lift, point))
                    && !plan.to(ledge.pointAt(standOff, lift, point))) {
                return false;
            }
        }
        return plan.across(ledge.pointAt(-ledge.setBack - athlete.rules.width / 3, lift, point))
                || plan.across(ledge.pointAt(-ledge.setBack - athlete.rules.gap, lift, point));
    }

    private boolean fall() {
        athlete.letGo();
        return false;
    }
}
