package dev.footwork.motion.parkour;

import dev.footwork.motion.Character3;
import java.util.Locale;

/** A parkour move. When the input asks for several that are possible, the one listed first happens. */
public enum Action {
    /** Over or on to a low obstacle, at speed. The state is {@code run_up} while the take-off waits. */
    VAULT,
    /** On to a ledge within reach of the hands, while forward is held. */
    MANTLE,
    /** Catches a ledge from the air. */
    HANG,
    /** Up a wall to a ledge that is out of reach, while forward is held. */
    CLIMB,
    /** Kicks straight up off a wall in front. */
    FORWARD_TIC_TAC,
    /** Kicks up and away from a wall at the side. */
    SIDE_TIC_TAC,
    /** A small rebound off a wall behind. */
    BACK_TIC_TAC,
    WALL_RUN,
    /** The state is {@code charge} while the button is held. */
    CHARGED_JUMP,
    /** From standing on a ledge to hanging from it. */
    LOWER,
    PULL_UP,
    JUMP_AWAY,
    /** Lets go of a ledge. */
    DROP,
    /** Along a ledge, hand over hand. */
    SHIMMY,
    /** Round an inner or outer corner of a ledge. */
    CORNER;

    private final String state = name().toLowerCase(Locale.ROOT);

    /** Its {@link Character3#state}, and the name in its events and settings, such as {@code pull_up}. */
    public String state() {
        return state;
    }
}
