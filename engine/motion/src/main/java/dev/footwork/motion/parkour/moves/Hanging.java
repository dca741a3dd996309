package dev.footwork.motion.parkour.moves;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Trigger;
import org.jspecify.annotations.Nullable;

/**
 * Catching a ledge, lowering oneself to it, and going along it. The ledge is felt for again on every tick, so it may
 * slope, curve, move or vanish.
 */
final class Hanging implements Technique {
    /** A ledge that bends by less than 35 degrees has no corner. */
    private static final double STRAIGHT_ENOUGH = 0.82;

    private static final double CORNER_SECONDS = 0.3;
    private static final double SETTLE_WIDTHS_A_SECOND = 7;

    private final Athlete athlete;
    private final Ledge ledge;
    private final Route plan;
    private final Route route;
    private final Vec3 feet = new Vec3();
    private final Vec3 inward = new Vec3();
    private final Vec3 along = new Vec3();
    private final Vec3 ahead = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 target = new Vec3();
    /** 1 to the right of one who faces the wall, -1 to the left, 0 for neither. */
    private int way;

    private int plannedWay;
    private double shimmied;

    Hanging(Athlete athlete, Ledge ledge, Route plan, Route route) {
        this.athlete = athlete;
        this.ledge = ledge;
        this.plan = plan;
        this.route = route;
    }

    static boolean isIntoWall(Vec3 direction, Vec3 wall) {
        return direction.dot(wall) < -0.5;
    }

    @Override
    public Refusal plan(Action action, @Nullable Trigger by) {
        athlete.feet(feet);
        if (action == Action.HANG) {
            return planCatch(by);
        }
        if (action == Action.LOWER) {
            return planLowering(by);
        }
        int wanted = wantedWay();
        if (wanted != 0) {
            return planSideways(action, wanted);
        }
        if (by != null) {
            return Refusal.WRONG_DIRECTION;
        }
        return planSideways(action, 1) == Refusal.NONE ? Refusal.NONE : planSideways(action, -1);
    }

    @Override
    public void begin(Action action) {
        way = action == Action.SHIMMY || action == Action.CORNER ? plannedWay : 0;
        shimmied = 0;
        athlete.held = ledge.collider;
        if (action != Action.SHIMMY) {
            athlete.wall.set(ledge.normal);
        }
        if (followsRoute(action)) {
            route.set(plan);
        }
    }

    @Override
    public boolean tick(Action action) {
        boolean goesOn = followsRoute(action) ? followRoute(action) : hang(action == Action.SHIMMY);
        if (!goesOn) {
            athlete.letGo();
        }
        return goesOn;
    }

    @Override
    public boolean isOpen(Action action) {
        return !followsRoute(action);
    }

    /** A shimmy goes through a cycle of the hands for each width of the body. */
    @Override
    public double progress(Action action) {
        return followsRoute(action) ? route.progress() : action == Action.SHIMMY ? shimmied : 1;
    }

    @Override
    public void writeState(Action action, Snapshot out) {
        out.putInt(way);
        out.putDouble(shimmied);
        if (followsRoute(action)) {
            route.writeState(out);
        }
    }

    @Override
    public void readState(Action action, Snapshot in) {
        way = in.getInt();
        shimmied = in.getDouble();
        if (followsRoute(action)) {
            route.readState(in);
        }
    }

    private static boolean followsRoute(Action action) {
        return action == Action.CORNER || action == Action.LOWER;
    }

    private Refusal planCatch(@Nullable Trigger by) {
        Rules rules = athlete.rules;
        if (athlete.mover.isGrounded()) {
            return Refusal.NEEDS_AIR;
        }
        if (athlete.hasJustLetGo()) {
            return Refusal.BUSY;
        }
        athlete.motor.facing(inward);
        boolean rising = athlete.velocity.y > athlete.speedFor(2 * rules.gap);
        if (by != null && (rising || !athlete.intent.points(by, inward.x, inward.z))) {
            return Refusal.WRONG_DIRECTION;
        }
        if (!ledge.findWall(rules.hangBand, feet, inward, rules.reach)) {
            return Refusal.NOTHING_THERE;
        }
        ledge.search(feet.y, rules.hangBand.low(), rules.hangBand.high());
        if (!ledge.next()) {
            return Refusal.TOO_HIGH;
        }
        if (athlete.isFallingTooFast()) {
            return Refusal.FALLING_TOO_FAST;
        }
        // Seen at a slant, the ledge may end before it is in front of the body.
        if (!ledge.find(rules.hangBand, feet, inward.set(ledge.normal).scale(-1), rules.reach)) {
            return Refusal.NOTHING_THERE;
        }
        planToWall();
        return planDownToHang();
    }

    private Refusal planLowering(@Nullable Trigger by) {
        Rules rules = athlete.rules;
        if (!athlete.mover.isGrounded()) {
            return Refusal.NEEDS_GROUND;
        }
        Vec3 outward = athlete.intent.heading(along);
        if (by == Trigger.CROUCH_HELD && !athlete.intent.isMoving()) {
            return Refusal.WRONG_DIRECTION;
        }
        point.set(feet).addScaled(outward, rules.width * 2 / 3).add(0, rules.stepHeight + rules.gap, 0);
        double depth = rules.stepHeight + rules.gap + rules.hang.height();
        if (athlete.mover.probe().ray(point.x, point.y, point.z, 0, -depth, 0, athlete.hit)) {
            return athlete.hit.point().y < feet.y - rules.stepHeight ? Refusal.TOO_LOW : Refusal.NOTHING_THERE;
        }
        point.set(feet).addScaled(outward, rules.width).add(0, -rules.hang.height(), 0);
        if (!ledge.find(rules.hangBand, point, inward.set(outward).scale(-1), rules.width)) {
            return Refusal.NOTHING_THERE;
        }
        double lift = Math.max(0, feet.y - ledge.edge.y) + rules.gap;
        return plan.from(athlete.mover.body()).to(ledge.pointAt(standOff(), lift, point))
                ? planDownToHang()
                : Refusal.NO_ROOM;
    }

    /** Straight in or out to the proper distance from the wall, or as near to that as there is room. */
    private void planToWall() {
        point.set(feet).addScaled(ledge.normal, standOff() - ledge.distanceFrom(feet));
        plan.from(athlete.mover.body()).towards(point);
    }

    private Refusal planDownToHang() {
        athlete.place.set(ledge.edge);
        if (!plan.to(point.set(plan.end.x, ledge.edge.y - athlete.rules.hang.height(), plan.end.z))) {
            return athlete.mover.isWalkable(athlete.hit.normal()) ? Refusal.TOO_LOW : Refusal.NO_ROOM;
        }
        return athlete.mover.probe().fits(athlete.rules.standing, point.x, point.y, point.z)
                ? Refusal.NONE
                : Refusal.NO_ROOM;
    }

    /** A held side key keeps its way round a corner, although the view has not turned yet. */
    private int wantedWay() {
        Intent intent = athlete.intent;
        if (way != 0 && intent.sideKey() != 0 && !intent.hasNewSideKey()) {
            return way;
        }
        double right = intent.isMoving() ? intent.heading(point).dot(athlete.wall.z, 0, -athlete.wall.x) : 0;
        return right > 0.5 ? 1 : right < -0.5 ? -1 : 0;
    }

    private Refusal planSideways(Action action, int wanted) {
        plannedWay = wanted;
        Refusal straight = planShimmy(wanted);
        if (action == Action.SHIMMY) {
            return straight;
        }
        return switch (straight) {
            case NO_ROOM -> planInnerCorner();
            case LEDGE_ENDS -> planOuterCorner();
            default -> Refusal.NOTHING_THERE;
        };
    }

    /** The body must have room for the step, and the leading hand must find the ledge. */
    private Refusal planShimmy(int wanted) {
        Rules rules = athlete.rules;
        Vec3 wall = athlete.wall;
        inward.set(wall).scale(-1);
        along.set(wall.z, 0, -wall.x).scale(wanted);
        point.set(feet).addScaled(along, stride() + rules.gap);
        if (!plan.from(athlete.mover.body()).to(point) && -athlete.hit.normal().dot(along) > 0.57) {
            return Refusal.NO_ROOM;
        }
        point.set(feet).addScaled(along, stride() + rules.width / 4);
        if (!ledge.find(rules.hangBand, point, inward, rules.reach) || ledge.normal.dot(wall) < STRAIGHT_ENOUGH) {
            return Refusal.LEDGE_ENDS;
        }
        athlete.place.set(ledge.edge);
        return Refusal.NONE;
    }

    private Refusal planInnerCorner() {
        Vec3 blocker = athlete.hit.normal();
        inward.set(-blocker.x, 0, -blocker.z).normalize();
        boolean found = ledge.find(athlete.rules.hangBand, feet, inward, athlete.rules.reach);
        return found && plan.from(athlete.mover.body()).to(holdPoint()) ? Refusal.NONE : Refusal.NO_ROOM;
    }

    /** Feels back from a place beyond the corner. The way leads through that place if the corner is sharp. */
    private Refusal planOuterCorner() {
        Rules rules = athlete.rules;
        double standOff = athlete.standOff(athlete.wall);
        double beyond = stride() + rules.width / 2 + standOff;
        double behind = standOff + rules.width / 2;
        point.set(feet).addScaled(along, beyond).addScaled(athlete.wall, -behind);
        if (!ledge.find(rules.hangBand, point, inward.set(along).scale(-1), rules.width + rules.reach)) {
            return Refusal.LEDGE_ENDS;
        }
        double level = holdPoint().dot(along) - feet.dot(along);
        boolean free = (plan.from(athlete.mover.body()).to(point.set(feet).addScaled(along, level)) && plan.to(target))
                || (plan.from(athlete.mover.body()).to(point.set(feet).addScaled(along, beyond))
                        && plan.to(point.addScaled(athlete.wall, -behind))
                        && plan.to(target));
        return free ? Refusal.NONE : Refusal.NO_ROOM;
    }

    private boolean followRoute(Action action) {
        Rules.Hanging rules = athlete.rules.hang;
        double speed = action == Action.LOWER
                ? rules.lowerSpeed()
                : Math.min(1.5 * rules.shimmySpeed(), route.length() / CORNER_SECONDS);
        Route.Step step = route.follow(speed);
        if (step == Route.Step.ARRIVED) {
            athlete.action = Action.HANG;
        }
        return step != Route.Step.BLOCKED;
    }

    private boolean hang(boolean shimmying) {
        Rules rules = athlete.rules;
        athlete.feet(feet);
        athlete.motor.setCrouched(false);
        int wanted = wantedWay();
        Trigger by = rules.trigger(Action.SHIMMY);
        boolean moves = shimmying
                && wanted != 0
                && by != null
                && athlete.intent.isKeptUp(by)
                && planShimmy(wanted) == Refusal.NONE;
        way = moves || wanted == way ? wanted : 0;
        athlete.action = moves ? Action.SHIMMY : Action.HANG;
        ahead.set(moves ? ledge.normal : athlete.wall);
        if (!ledge.find(rules.hangBand, feet, inward.set(athlete.wall).scale(-1), rules.reach + rules.gap)) {
            athlete.velocity.set(0, 0, 0);
            athlete.motor.coast(athlete.motor.gravity());
            return false;
        }
        // Opposite a bend, each face's normal leads to the other face. It only ever turns towards the one ahead.
        if (ledge.normal.dot(ahead) > athlete.wall.dot(ahead)) {
            athlete.wall.set(ledge.normal);
        }
        athlete.held = ledge.collider;
        planToWall();
        target.set(plan.end.x - feet.x, ledge.edge.y - rules.hang.height() - feet.y, plan.end.z - feet.z);
        double distance = target.length();
        double longest = SETTLE_WIDTHS_A_SECOND * rules.width * rules.seconds;
        target.scale(distance < rules.standing.tolerance() ? 0 : Math.min(1, longest / distance));
        if (moves) {
            target.addScaled(along, stride());
            shimmied += stride() / rules.width;
            shimmied -= Math.floor(shimmied);
        }
        athlete.glide(target.x, target.y, target.z);
        return true;
    }

    /** Where the feet are while it hangs from the ledge that was found last. */
    private Vec3 holdPoint() {
        athlete.place.set(ledge.edge);
        return ledge.pointAt(standOff(), -athlete.rules.hang.height(), target);
    }

    private double standOff() {
        return athlete.standOff(ledge.normal);
    }

    private double stride() {
        return athlete.rules.hang.shimmySpeed() * athlete.rules.seconds;
    }
}
