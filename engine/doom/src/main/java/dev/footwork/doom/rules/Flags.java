package dev.footwork.doom.rules;

/** The flags of a thing, under the names that mappers and patches know. */
public final class Flags {
    /** Can be picked up. */
    public static final int SPECIAL = 0x1;
    /** Blocks movement. */
    public static final int SOLID = 0x2;
    /** Can be hit and hurt. */
    public static final int SHOOTABLE = 0x4;
    /** Not linked into the blockmap: nothing meets it and moving sectors do not refit it. */
    public static final int NOBLOCKMAP = 0x10;
    /** Noise wakes it only with sight. */
    public static final int AMBUSH = 0x20;
    /** Was in pain; fires at the next chance. */
    public static final int JUSTHIT = 0x40;
    /** Monster: skips one chase step; player: chainsaw pull. */
    public static final int JUSTATTACKED = 0x80;
    /** Spawns hanging. */
    public static final int SPAWNCEILING = 0x100;
    /** Does not fall. */
    public static final int NOGRAVITY = 0x200;
    /** May hang over drops of more than 24. */
    public static final int DROPOFF = 0x400;
    /** Picks items up. */
    public static final int PICKUP = 0x800;
    /** Skips things, lines, height checks and line specials when it moves; a missile with it does not explode. */
    public static final int NOCLIP = 0x1000;
    /** Flies. */
    public static final int FLOAT = 0x4000;
    /** Ignores steps and sets off no lines when it moves. Only a patch gives it. */
    public static final int TELEPORT = 0x8000;
    /** A missile in flight. */
    public static final int MISSILE = 0x10000;
    /** Dropped by a monster. */
    public static final int DROPPED = 0x20000;
    /** Partly invisible. */
    public static final int SHADOW = 0x40000;
    /** Shots make puffs. */
    public static final int NOBLOOD = 0x80000;
    /** Dead. */
    public static final int CORPSE = 0x100000;
    /** Changing height to get past a step. */
    public static final int INFLOAT = 0x200000;
    /** Counts as a kill. */
    public static final int COUNTKILL = 0x400000;
    /** Counts as an item. */
    public static final int COUNTITEM = 0x800000;
    /** A charging lost soul. */
    public static final int SKULLFLY = 0x1000000;
    /** Absent in deathmatch. */
    public static final int NOTDMATCH = 0x2000000;

    private Flags() {}
}
