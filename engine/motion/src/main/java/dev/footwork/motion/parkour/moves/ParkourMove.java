package dev.footwork.motion.parkour.moves;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.Motor;
import dev.footwork.motion.Move;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Colliders;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Parkour;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Trigger;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of parkour as one {@link Move}: picks the move that the input asks for, and passes from one to the next. */
public final class ParkourMove implements Move, Parkour {
    private static final List<Action> ACTIONS = List.of(Action.values());
    private static final List<Refusal> REFUSALS = List.of(Refusal.values());

    private final Motor motor;
    private final Athlete athlete;
    private final Technique vaulting;
    private final Technique climbing;
    private final Technique hanging;
    private final Technique springing;
    private final Technique wallRunning;
    private final Technique charging;
    private final Vec3 carried = new Vec3();
    private String state = "";
    private boolean justBegun;
    private @Nullable Action refused;
    private Refusal refusal = Refusal.NONE;

    public ParkourMove(Motor motor) {
        this.motor = motor;
        athlete = new Athlete(motor, new Rules(motor.settings(), motor.tickSeconds()));
        var ledge = new Ledge(athlete);
        var walls = new Walls(athlete);
        var plan = new Route(athlete);
        var route = new Route(athlete);
        vaulting = new Vaulting(athlete, ledge, plan);
        climbing = new Climbing(athlete, ledge, plan, route);
        hanging = new Hanging(athlete, ledge, plan, route);
        springing = new Springing(athlete, walls);
        wallRunning = new WallRunning(athlete, walls);
        charging = new Charging(athlete);
    }

    /** Takes up the motor's settings after they have changed. */
    public void retune() {
        if (!athlete.rules.settings.equals(motor.settings())) {
            athlete.rules = new Rules(motor.settings(), motor.tickSeconds());
        }
    }

    @Override
    public String name() {
        return state;
    }

    @Override
    public void observe(Motor unused) {
        if (athlete.rules.enabled) {
            athlete.beginTick();
        }
    }

    @Override
    public boolean start(Motor unused) {
        justBegun = athlete.rules.enabled && choose();
        return justBegun;
    }

    @Override
    public boolean tick(Motor unused) {
        Action action = running();
        if (!isAllowed(action) || isPinned()) {
            motor.moveAsUsual();
            return false;
        }
        String before = state;
        if (!justBegun && technique(action).isOpen(action) && choose()) {
            motor.passOn(before, state);
            action = running();
        }
        justBegun = false;
        boolean goesOn = technique(action).tick(action);
        before = state;
        state = technique(action).state(running());
        if (!state.equals(before)) {
            motor.passOn(before, state);
        }
        if (!goesOn && !athlete.mover.isGrounded()) {
            athlete.velocity.addScaled(measureCarried(), 1);
        }
        return goesOn;
    }

    @Override
    public void stopped() {
        athlete.action = null;
        athlete.held = null;
        athlete.wall.set(0, 0, 0);
    }

    @Override
    public boolean yields() {
        Action action = running();
        return technique(action).isOpen(action) && !athlete.isHanging();
    }

    @Override
    public double progress() {
        return technique(running()).progress(running());
    }

    @Override
    public @Nullable Collider held() {
        return athlete.held;
    }

    @Override
    public void writeState(Snapshot out) {
        Action action = athlete.action;
        boolean inUse = athlete.rules.enabled || action != null;
        out.putBoolean(inUse);
        if (inUse) {
            athlete.writeState(out);
            out.putInt(refused == null ? -1 : ACTIONS.indexOf(refused));
            out.putInt(REFUSALS.indexOf(refusal));
            out.putInt(action == null ? -1 : ACTIONS.indexOf(action));
        }
        if (action != null) {
            technique(action).writeState(action, out);
        }
    }

    @Override
    public void readState(Snapshot in, Colliders colliders) {
        stopped();
        if (in.getBoolean()) {
            athlete.readState(in, colliders);
            refused = readAction(in);
            refusal = REFUSALS.get(in.getInt());
            athlete.action = readAction(in);
        }
        Action action = athlete.action;
        if (action != null) {
            technique(action).readState(action, in);
            state = technique(action).state(action);
        }
    }

    @Override
    public Refusal check(Action action) {
        if (athlete.rules.trigger(action) == null) {
            return Refusal.SWITCHED_OFF;
        }
        Action now = athlete.action;
        boolean free = motor.isFreeFor(this) && (now == null || technique(now).isOpen(now));
        return free ? plan(action, null) : Refusal.BUSY;
    }

    @Override
    public Refusal check(Action action, Vec3 place) {
        Refusal answer = check(action);
        if (answer == Refusal.NONE) {
            athlete.mover.toWorld(place.set(athlete.place));
        }
        return answer;
    }

    @Override
    public void options(Collection<Action> out) {
        out.clear();
        for (int i = 0; i < ACTIONS.size(); i++) {
            if (check(ACTIONS.get(i)) == Refusal.NONE) {
                out.add(ACTIONS.get(i));
            }
        }
    }

    @Override
    public @Nullable Action action() {
        return athlete.action;
    }

    @Override
    public boolean wall(Vec3 out) {
        return athlete.mover.toWorld(out.set(athlete.wall)).length() > 0;
    }

    @Override
    public @Nullable Action refused() {
        return refused;
    }

    @Override
    public Refusal refusal() {
        return refusal;
    }

    /** Begins the first move that is both asked for and possible, and says whether there was one. */
    private boolean choose() {
        Intent intent = athlete.intent;
        boolean chains = athlete.action == Action.FORWARD_TIC_TAC && intent.holdsForward();
        if (!chains && intent.isIdle()) {
            return false;
        }
        List<Rules.Binding> bindings = athlete.rules.bindings;
        Action inVain = null;
        Refusal reason = Refusal.NONE;
        Action chosen = null;
        for (int i = 0; i < bindings.size() && chosen == null; i++) {
            Action action = bindings.get(i).action();
            Trigger by = chains && action == Action.MANTLE
                    ? Trigger.MOVE_HELD
                    : bindings.get(i).trigger();
            if (intent.fires(by)) {
                Refusal answer = plan(action, by);
                chosen = answer == Refusal.NONE ? action : null;
                if (interest(answer) > 0 && interest(answer) >= interest(reason) && intent.isFresh(by)) {
                    inVain = action;
                    reason = answer;
                }
            }
        }
        // A charge begins on any press, so it does not answer one that was meant for a wall.
        if (inVain != null && (chosen == null || chosen == Action.CHARGED_JUMP)) {
            refused = inVain;
            refusal = reason;
            motor.signal("refused", 0);
        } else if (chosen != null && chosen != Action.CHARGED_JUMP) {
            refused = null;
            refusal = Refusal.NONE;
        }
        if (chosen != null) {
            begin(chosen);
        }
        return chosen != null;
    }

    private Refusal plan(Action action, @Nullable Trigger by) {
        boolean fromLedge = switch (action) {
            case PULL_UP, JUMP_AWAY, DROP, SHIMMY, CORNER -> true;
            default -> false;
        };
        if (fromLedge != athlete.isHanging()) {
            return fromLedge ? Refusal.NEEDS_HANG : Refusal.BUSY;
        }
        boolean repeats = action == athlete.action && !technique(action).equals(springing);
        if (repeats || isPinned() || (motor.isSwimming() && !fromLedge && action != Action.MANTLE)) {
            return Refusal.BUSY;
        }
        return technique(action).plan(action, by);
    }

    private void begin(Action action) {
        measureCarried();
        motor.takeJumpPress();
        if (!athlete.isHanging()) { // The moves that begin on a ledge still need its wall.
            stopped();
        }
        athlete.action = action;
        technique(action).begin(action);
        state = technique(action).state(action);
        if (athlete.held == null) {
            athlete.velocity.addScaled(carried, 1);
        }
    }

    /** What it keeps, on letting go, of the velocity of what it holds. */
    private Vec3 measureCarried() {
        return athlete.velocityOf(athlete.rules.inherits ? athlete.held : null, carried);
    }

    /** Settings can change in the middle of a move. Lowering oneself ends in a hang even if catching ledges is off. */
    private boolean isAllowed(Action action) {
        return action == Action.HANG ? athlete.rules.enabled : athlete.rules.trigger(action) != null;
    }

    /** A body that is crushed or stuck overlaps a solid already, and must not be helped through it. */
    private boolean isPinned() {
        return athlete.mover.crusher() != null || athlete.mover.isStuck();
    }

    private Action running() {
        Action action = athlete.action;
        if (action == null) {
            throw new IllegalStateException("no parkour move runs");
        }
        return action;
    }

    private Technique technique(Action action) {
        return switch (action) {
            case VAULT -> vaulting;
            case MANTLE, CLIMB, PULL_UP -> climbing;
            case HANG, SHIMMY, CORNER, LOWER -> hanging;
            case FORWARD_TIC_TAC, SIDE_TIC_TAC, BACK_TIC_TAC, JUMP_AWAY, DROP -> springing;
            case WALL_RUN -> wallRunning;
            case CHARGED_JUMP -> charging;
        };
    }

    /** How much a refusal tells a player who pressed: 0 if nothing was there to refuse. */
    private static int interest(Refusal refusal) {
        return switch (refusal) {
            case NO_ROOM, FALLING_TOO_FAST, SAME_WALL, CHAIN_SPENT -> 2;
            case TOO_HIGH, TOO_LOW, TOO_SLOW, LEDGE_ENDS -> 1;
            default -> 0;
        };
    }

    private static @Nullable Action readAction(Snapshot in) {
        int index = in.getInt();
        return index < 0 ? null : ACTIONS.get(index);
    }
}
