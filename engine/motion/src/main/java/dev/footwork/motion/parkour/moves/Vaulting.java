package dev.footwork.motion.parkour.moves;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Trigger;
import org.jspecify.annotations.Nullable;

/**
 * The vault. An early press runs on until the last moment for take-off. The body then rises under gravity to just above
 * the obstacle, no faster forwards than lets the feet clear it, and the hands hold it at that height until it is across.
 */
final class Vaulting implements Technique {
    private static final int MAX_STRIDES = 100;

    private final Athlete athlete;
    private final Mover mover;
    private final Ledge ledge;
    private final Route plan;
    private final Vec3 feet = new Vec3();
    private final Vec3 heading = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 other = new Vec3();

    /** The plan: the share of the heading that points into the obstacle, and the distance until the body touches it. */
    private double squareness;

    private double free;
    private double speed;
    private double obstacleHeight;
    private boolean tucked;

    private final Vec3 direction = new Vec3();
    private boolean waiting;
    private int ticks;
    private double peak;
    private double approachSpeed;
    private double crossingSpeed;
    /** Distances along the direction, from take-off. */
    private double travelled;

    private double toContact;
    private double toEnd;

    Vaulting(Athlete athlete, Ledge ledge, Route plan) {
        this.athlete = athlete;
        this.ledge = ledge;
        this.plan = plan;
        mover = athlete.mover;
    }

    @Override
    public Refusal plan(Action action, @Nullable Trigger by) {
        if (!athlete.motor.hasFooting() || athlete.motor.gravity() == 0) {
            return Refusal.NEEDS_GROUND;
        }
        return by != null && !athlete.intent.isMoving() ? Refusal.WRONG_DIRECTION : survey(1);
    }

    @Override
    public void begin(Action action) {
        waiting = true;
        ticks = 0;
        direction.set(0, 0, 0);
        peak = 0;
        approachSpeed = 0;
        crossingSpeed = 0;
        travelled = 0;
        toContact = Math.max(free, athlete.rules.gap);
        toEnd = 0;
        athlete.wall.set(ledge.normal);
        if (isTimeToTakeOff()) {
            takeOff();
        }
    }

    @Override
    public boolean tick(Action action) {
        if (athlete.motor.gravity() == 0) { // It was switched off just now, and there is no arc without it.
            athlete.motor.moveAsUsual();
            return false;
        }
        athlete.motor.takeJumpPress();
        if (waiting) {
            boolean ahead = athlete.intent.isMoving()
                    && athlete.motor.hasFooting()
                    && ++ticks <= athlete.rules.ticks(2 * athlete.rules.vault.window() + 0.5)
                    && survey(2) == Refusal.NONE;
            boolean due = ahead && isTimeToTakeOff();
            if (due) {
                takeOff();
            }
            if (waiting) {
                travelled = ahead ? Math.max(travelled, toContact - free) : travelled;
                if (due) {
                    // Something is in the way of the take-off. The press still gets its jump.
                    athlete.velocity.y = athlete.motor.jumpSpeed();
                    athlete.motor.leaveAsJump();
                }
                athlete.motor.moveAsUsual();
                return ahead && !due;
            }
        }
        return fly();
    }

    @Override
    public boolean isOpen(Action action) {
        return false;
    }

    @Override
    public String state(Action action) {
        return waiting ? "run_up" : action.state();
    }

    @Override
    public double progress(Action action) {
        return Math.min(1, travelled / (waiting ? toContact : toEnd));
    }

    @Override
    public void writeState(Action action, Snapshot out) {
        direction.writeState(out);
        out.putBoolean(waiting);
        out.putInt(ticks);
        out.putDouble(peak);
        out.putDouble(approachSpeed);
        out.putDouble(crossingSpeed);
        out.putDouble(travelled);
        out.putDouble(toContact);
        out.putDouble(toEnd);
    }

    @Override
    public void readState(Action action, Snapshot in) {
        direction.readState(in);
        waiting = in.getBoolean();
        ticks = in.getInt();
        peak = in.getDouble();
        approachSpeed = in.getDouble();
        crossingSpeed = in.getDouble();
        travelled = in.getDouble();
        toContact = in.getDouble();
        toEnd = in.getDouble();
    }

    /** Looks for an obstacle within so many windows of travel, with room above it. */
    private Refusal survey(double windows) {
        Rules rules = athlete.rules;
        athlete.feet(feet);
        athlete.intent.heading(heading);
        double ownSpeed = athlete.velocity.dot(heading);
        double lookAhead = windows * Math.max(ownSpeed * rules.vault.window(), rules.reach) + rules.gap;
        if (!walkToWall(lookAhead + 2 * rules.width)) {
            return Refusal.NOTHING_THERE;
        }
        squareness = -ledge.normal.dot(heading);
        if ((ledge.distanceFrom(feet) - athlete.support(ledge.normal)) / squareness > lookAhead) {
            return Refusal.NOTHING_THERE;
        }
        double floor = point.y;
        Refusal refusal = Refusal.TOO_HIGH;
        ledge.search(floor, rules.vaultBand.low(), rules.vault.height());
        while (ledge.next()) {
            tucked = !hasRoomAbove(mover.body());
            if (!tucked || hasRoomAbove(rules.crouched)) {
                obstacleHeight = ledge.edge.y - floor;
                free = Math.max(0, ledge.distanceFrom(feet) - athlete.standOff(ledge.normal)) / squareness;
                speed = ownSpeed + closingSpeed();
                athlete.place.set(ledge.edge);
                return Refusal.NONE;
            }
            refusal = Refusal.NO_ROOM;
        }
        return refusal;
    }

    /** Follows the floor along the heading, over steps and slopes. It leaves {@link #point} at the foot of the wall. */
    private boolean walkToWall(double range) {
        Rules rules = athlete.rules;
        point.set(feet);
        double left = range;
        for (int stride = 0; stride < MAX_STRIDES && left > 0; stride++) {
            double distance = ledge.feel(rules.vaultBand, point, heading, rules.width);
            boolean stopped = distance <= rules.width;
            boolean wall = stopped && ledge.takeWall(heading);
            distance = stopped ? Math.max(0, distance - rules.gap) : rules.width;
            point.addScaled(heading, distance);
            left -= distance;
            double above = rules.vaultBand.low() + rules.gap;
            double depth = above + Math.max(rules.stepHeight, rules.width);
            if (!mover.probe().ray(point.x, point.y + above, point.z, 0, -depth, 0, athlete.hit)) {
                return wall; // A rail at the edge of a drop can be vaulted; an obstacle across a gap cannot.
            }
            double rise = athlete.hit.point().y - point.y;
            point.y += rise;
            if (stopped && rise < rules.gap) {
                return wall;
            }
        }
        return false;
    }

    /** Whether a body can go from just before the obstacle to just over its edge, at the height of the peak. */
    private boolean hasRoomAbove(Body body) {
        Rules rules = athlete.rules;
        double standOff = athlete.standOff(ledge.normal);
        double distance = (standOff + ledge.setBack + rules.width / 3) / squareness;
        other.set(feet).addScaled(heading, (ledge.distanceFrom(feet) - standOff) / squareness);
        other.y = ledge.edge.y + rules.vault.clearance();
        return mover.probe().fits(body, other.x, other.y, other.z)
                && !mover.probe()
                        .sweep(
                                body,
                                other.x,
                                other.y,
                                other.z,
                                heading.x * distance,
                                0,
                                heading.z * distance,
                                athlete.hit);
    }

    /** What the floor and the obstacle add to the speed at which they meet. */
    private double closingSpeed() {
        double closing = -athlete.velocityOf(ledge.collider, other).dot(heading);
        if (mover.isGrounded()) {
            closing += athlete.velocityOf(mover.ground().collider(), other).dot(heading);
            closing += mover.conveyed(other).dot(heading);
        }
        return closing;
    }

    /** On stairs or a slope it also waits until it is about level with the foot of the obstacle. */
    private boolean isTimeToTakeOff() {
        Rules rules = athlete.rules;
        double height = ledge.edge.y - feet.y;
        double cruise = Math.max(speed, rules.vault.speed());
        boolean level =
                height > rules.gap && height <= Math.max(rules.vault.height(), obstacleHeight) + rules.stepHeight;
        return level && free <= cruise * (secondsToClear(height + rules.vault.clearance()) + 1.5 * rules.seconds);
    }

    /** From take-off until the end of the tick in which the feet come clear of the top. */
    private double secondsToClear(double rise) {
        double margin = athlete.rules.vault.clearance() - athlete.rules.gap;
        double seconds = (athlete.speedFor(rise) - athlete.speedFor(margin)) / athlete.motor.gravity();
        return Math.max(1, Math.ceil(seconds / athlete.rules.seconds)) * athlete.rules.seconds;
    }

    /** Takes off if the way up is free. */
    private void takeOff() {
        Rules rules = athlete.rules;
        double rise = ledge.edge.y + rules.vault.clearance() - feet.y;
        if (!planRise(tucked ? rules.crouched : mover.body(), rise) && !planRise(rules.crouched, rise)) {
            return;
        }
        waiting = false;
        ticks = 0;
        peak = rise;
        direction.set(heading);
        approachSpeed = Math.min(Math.max(speed, rules.vault.speed()), free / secondsToClear(rise));
        crossingSpeed = Math.max(approachSpeed, rules.vault.speed());
        travelled = 0;
        toContact = free;
        toEnd = free + distanceAcross();
        athlete.wall.set(ledge.normal);
        athlete.held = ledge.collider;
        athlete.motor.setCrouched(plan.isCrouched());
        athlete.velocity.y = athlete.speedFor(rise);
        athlete.motor.leaveAsJump();
        if (crossingSpeed < 0.95 * speed) {
            athlete.motor.signal("slowed", crossingSpeed / speed);
        }
    }

    /** Sweeps the parabola as two chords. */
    private boolean planRise(Body body, double rise) {
        return plan.from(body).to(point.set(feet).addScaled(heading, free / 2).add(0, 0.75 * rise, 0))
                && plan.to(point.set(feet).addScaled(heading, free).add(0, rise, 0));
    }

    /** From touching the obstacle to being past it or, if it is too deep for that, to being on it. */
    private double distanceAcross() {
        Rules rules = athlete.rules;
        double standOff = athlete.standOff(ledge.normal);
        double toTop = standOff + ledge.setBack;
        double spacing = rules.width / 4;
        for (int i = 1; i <= MAX_STRIDES && (i - 1) * spacing <= rules.vault.depth(); i++) {
            point.set(feet).addScaled(heading, free + (toTop + i * spacing) / squareness);
            double y = ledge.edge.y + rules.vault.clearance();
            if (!mover.probe().ray(point.x, y, point.z, 0, -rules.vault.clearance() - spacing, 0, athlete.hit)) {
                return (toTop + i * spacing + standOff) / squareness;
            }
        }
        return (toTop + rules.width / 3) / squareness;
    }

    private boolean fly() {
        double seconds = athlete.rules.seconds;
        double before = ticks * seconds;
        double now = ++ticks * seconds;
        double forward = (before + seconds / 2 < secondsToClear(peak) ? approachSpeed : crossingSpeed) * seconds;
        double rise = heightAt(now) - heightAt(before);
        athlete.turnWithPlatform(direction);
        double achieved = athlete.glide(direction.x * forward, rise, direction.z * forward);
        travelled += forward;
        return achieved > 0.25 && (travelled < toEnd || heightAt(now) < peak);
    }

    private double heightAt(double time) {
        double gravity = athlete.motor.gravity();
        double untilPeak = Math.max(0, athlete.speedFor(peak) / gravity - time);
        return peak - gravity * untilPeak * untilPeak / 2;
    }
}
