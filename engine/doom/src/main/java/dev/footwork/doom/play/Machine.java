package dev.footwork.doom.play;

import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.state.Journal;
import java.util.List;

/** What moves or lights one sector over time. The class of its {@link Kind} says what its words mean. */
final class Machine extends Thinker {
    enum Kind {
        DOOR,
        FLOOR,
        LIFT,
        CEILING,
        LIGHT
    }

    static final int UP = 1;
    static final int DOWN = -1;
    static final int WAITING = 0;

    private static final int KIND = FIRST_OWN;
    private static final int EFFECT = FIRST_OWN + 1;
    private static final int SECTOR = FIRST_OWN + 2;
    static final int DIRECTION = FIRST_OWN + 3;
    static final int SPEED = FIRST_OWN + 4;
    static final int LOW = FIRST_OWN + 5;
    static final int HIGH = FIRST_OWN + 6;
    /** Tics left to wait. */
    static final int COUNT = FIRST_OWN + 7;
    /** Tics of each wait. */
    static final int WAIT = FIRST_OWN + 8;

    static final int TAG = FIRST_OWN + 9;
    /** The flat and the special that a floor takes on arrival. */
    static final int NEW_FLAT = FIRST_OWN + 10;

    static final int NEW_SPECIAL = FIRST_OWN + 11;
    /** Which kind of light this is. */
    static final int PATTERN = FIRST_OWN + 12;

    private static final int SIZE = FIRST_OWN + 13;

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final List<Effect> EFFECTS = List.of(Effect.values());

    Machine(Journal journal, int number) {
        super(journal, number, SIZE);
    }

    @SuppressWarnings("EnumOrdinal") // State is words, and snapshots do not outlive a release.
    void begin(Kind kind, Effect effect, int sector) {
        set(KIND, kind.ordinal());
        set(EFFECT, effect.ordinal());
        set(SECTOR, sector);
    }

    Kind kind() {
        return KINDS.get(get(KIND));
    }

    Effect effect() {
        return EFFECTS.get(get(EFFECT));
    }

    int sector() {
        return get(SECTOR);
    }

    int direction() {
        return get(DIRECTION);
    }

    /** Where it is heading. */
    int goal() {
        return get(direction() == UP ? HIGH : LOW);
    }

    void aim(int direction, int speed, int low, int high) {
        set(DIRECTION, direction);
        set(SPEED, speed);
        set(LOW, low);
        set(HIGH, high);
    }

    /** Counts a wait down, and returns whether it has just ended. */
    boolean waitEnds() {
        add(COUNT, -1);
        return !isSet(COUNT);
    }
}
