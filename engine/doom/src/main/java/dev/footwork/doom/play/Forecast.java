package dev.footwork.doom.play;

import dev.footwork.doom.rules.Action;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.State;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.rules.Weapon;
import java.util.List;

/**
 * The most that a thing's states can make it do in the next tics, whatever it sees and whatever the dice say, as long
 * as nothing hurts it. It follows every branch of the state table, so it holds for patched games too.
 */
final class Forecast {
    /** Past this many states the answer is "anything", which also ends the loops that a patch can make. */
    private static final int MOST_STATES = 400;

    private final List<State> states;
    private int statesLeft;

    /** It can do something that no other field bounds, such as an attack. */
    boolean anything;

    int steps;
    boolean blasts;
    boolean raisesDead;
    /** It can vanish, or stop being solid. */
    boolean givesWay;

    Forecast(List<State> states) {
        this.states = states;
    }

    /** Looks at a thing's turns up to the level time {@code last}. */
    void make(Thing thing, int last) {
        clear();
        if (thing.stateEnds() <= last) {
            enter(thing.info(), states.get(thing.state()).next(), last - thing.stateEnds(), 0, false);
        }
        if (thing.has(Flags.MISSILE)) {
            enter(thing.info(), thing.info().death(), Integer.MAX_VALUE, 0, false); // It hurries, so take all of it.
        }
    }

    /** Whether a body that enters a state does nothing but change its looks from there on. */
    boolean isOnlyForShow(int first) {
        int state = first;
        for (int i = 0; i < states.size() && state != States.NONE && isForShow(actionOf(state)); i++) {
            if (states.get(state).tics() < 0 || states.get(state).next() == first) {
                return true;
            }
            state = states.get(state).next();
        }
        return state != States.NONE && isForShow(actionOf(state));
    }

    /** The same for a thing that may also vanish. */
    boolean neverActs(int first) {
        int state = first;
        for (int i = 0; i < states.size() && state != States.NONE && isForShow(actionOf(state)); i++) {
            state = states.get(state).tics() < 0
                    ? States.NONE
                    : states.get(state).next();
        }
        return state == States.NONE || isForShow(actionOf(state));
    }

    /** Whether a weapon never fires while it is raised, held or lowered without the fire button. */
    boolean isSafe(Weapon weapon) {
        return staysSilent(weapon.raise(), Integer.MAX_VALUE)
                && staysSilent(weapon.ready(), Integer.MAX_VALUE)
                && staysSilent(weapon.lower(), Integer.MAX_VALUE);
    }

    /** Whether a layer of a player's weapon fires nothing in the next tics, given that every weapon {@link #isSafe}. */
    boolean staysSilent(Player player, int layer, int tics) {
        int state = player.get(layer);
        int ticsLeft = player.get(layer + 1);
        return state == States.NONE
                || ticsLeft < 0
                || ticsLeft > tics
                || staysSilent(states.get(state).next(), tics - ticsLeft);
    }

    private boolean staysSilent(int first, int tics) {
        int state = first;
        int left = tics;
        // A chain longer than the table has come round, so all its states have been seen.
        for (int i = 0; i < states.size() && state != States.NONE && left >= 0; i++) {
            boolean isSilent = switch (actionOf(state)) {
                case WEAPON_READY, LOWER, RAISE, RE_FIRE, CLOSE_SHOTGUN_2, CHECK_RELOAD -> true;
                default -> isForShow(actionOf(state));
            };
            State row = states.get(state);
            if (!isSilent || row.tics() < 0 || row.next() == first) {
                return isSilent;
            }
            left -= row.tics();
            state = row.next();
        }
        return true;
    }

    private void clear() {
        statesLeft = MOST_STATES;
        anything = false;
        steps = 0;
        blasts = false;
        raisesDead = false;
        givesWay = false;
    }

    /** @param hasTarget whether it has found one in this very turn, so that a chase cannot send it back to sleep */
    private void enter(ThingType info, int number, int ticsLeft, int stepsBefore, boolean hasTarget) {
        anything |= --statesLeft < 0;
        givesWay |= number == States.NONE;
        if (anything || number == States.NONE) {
            return;
        }
        State state = states.get(number);
        int stepsAfter = stepsBefore;
        switch (state.action()) {
            case LOOK -> enter(info, info.see(), ticsLeft, stepsBefore, true);
            case CHASE, HOOF, METAL, BABY_METAL, VILE_CHASE -> {
                raisesDead |= state.action() == Action.VILE_CHASE;
                steps = Math.max(steps, ++stepsAfter);
                leaveChase(info, ticsLeft, stepsBefore, hasTarget);
            }
            case C_POS_REFIRE, SPID_REFIRE -> enter(info, info.see(), ticsLeft, stepsBefore, false);
            case FALL -> givesWay = true;
            case EXPLODE -> blasts = true;
            case TRACER -> {} // It steers, and leaves smoke that nothing can meet.
            default -> anything = !isForShow(state.action());
        }
        if (state.tics() >= 0 && state.tics() <= ticsLeft) {
            enter(info, state.next(), ticsLeft - state.tics(), stepsAfter, false);
        }
    }

    private void leaveChase(ThingType info, int ticsLeft, int stepsBefore, boolean hasTarget) {
        if (info.melee() != 0) {
            enter(info, info.melee(), ticsLeft, stepsBefore, false);
        }
        if (info.missile() != 0) {
            enter(info, info.missile(), ticsLeft, stepsBefore, false);
        }
        if (!hasTarget) {
            enter(info, info.spawn(), ticsLeft, stepsBefore, false);
        }
    }

    private Action actionOf(int state) {
        return states.get(state).action();
    }

    /** Turning, sounds and lights. Some draw random numbers, on which no forecast depends. */
    private static boolean isForShow(Action action) {
        return switch (action) {
            case NONE, FACE_TARGET, SKEL_WHOOSH, FAT_RAISE, SCREAM, X_SCREAM, PLAYER_SCREAM, PAIN, BRAIN_PAIN -> true;
            case VILE_START, LIGHT_0, LIGHT_1, LIGHT_2, BFG_SOUND, OPEN_SHOTGUN_2, LOAD_SHOTGUN_2 -> true;
            default -> false;
        };
    }
}
