package dev.footwork.doom.rules;

/** The rows of the state table that the rules refer to by number. */
public final class States {
    /** Entering it removes a thing, or switches a weapon's layer off. */
    public static final int NONE = 0;

    public static final int CHAINGUN_FIRE = 52;
    public static final int BLOOD_MEDIUM = 91;
    public static final int BLOOD_SMALL = 92;
    public static final int PUFF_WITHOUT_SPARK = 95;
    public static final int PLAYER_STAND = 149;
    public static final int PLAYER_RUN_FIRST = 150;
    public static final int PLAYER_RUN_LAST = 153;
    public static final int PLAYER_AIM = 154;
    public static final int PLAYER_FIRE = 155;
    public static final int VILE_HEAL = 266;
    public static final int DEMON_RUN_FIRST = 477;
    public static final int DEMON_PAIN_LAST = 489;
    public static final int BRAIN_EXPLOSION = 799;
    public static final int GIBS = 895;

    private States() {}
}
