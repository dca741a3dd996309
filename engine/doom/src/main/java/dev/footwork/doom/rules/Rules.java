package dev.footwork.doom.rules;

import dev.footwork.doom.space.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The tables that a DeHackEd patch can change.
 *
 * @param parSeconds by map name; a map that is not listed has 0
 */
public record Rules(
        List<ThingType> things,
        List<State> states,
        List<Weapon> weapons,
        List<Ammo> ammo,
        Misc misc,
        Map<String, Integer> parSeconds) {
    private static final int FAST_SHOT_SPEED = 20 * Fixed.UNIT;

    public Rules {
        things = List.copyOf(things);
        states = List.copyOf(states);
        weapons = List.copyOf(weapons);
        ammo = List.copyOf(ammo);
        parSeconds = Map.copyOf(parSeconds);
    }

    /** The game as it shipped. */
    public static Rules vanilla() {
        return VanillaTables.RULES;
    }

    /** These rules as {@code -fast} and skill 5 change them. */
    public Rules fast() {
        List<State> fastStates = new ArrayList<>(states);
        for (int i = States.DEMON_RUN_FIRST; i <= States.DEMON_PAIN_LAST; i++) {
            State state = states.get(i);
            fastStates.set(i, new State(state.sprite(), state.tics() >> 1, state.action(), state.next()));
        }
        List<ThingType> fastThings = new ArrayList<>(things);
        for (int shot : new int[] {Types.IMP_SHOT, Types.CACODEMON_SHOT, Types.BARON_SHOT}) {
            fastThings.set(shot, things.get(shot).withSpeed(FAST_SHOT_SPEED));
        }
        return new Rules(fastThings, fastStates, weapons, ammo, misc, parSeconds);
    }

    /** The type that a map means by {@code mapNumber}, or -1. */
    public int typeOf(int mapNumber) {
        for (int type = 0; type < things.size(); type++) {
            if (things.get(type).mapNumber() == mapNumber) {
                return type;
            }
        }
        return -1;
    }

    /** The unpatched type of item that looks like {@code sprite}, or -1. The game tells items by their looks. */
    public static int itemShownBy(int sprite) {
        Rules vanilla = vanilla();
        for (int type = Types.GREEN_ARMOR; type <= Types.SUPER_SHOTGUN; type++) {
            if (vanilla.states.get(vanilla.things.get(type).spawn()).sprite() == sprite) {
                return type;
            }
        }
        return -1;
    }
}
