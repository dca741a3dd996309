package dev.footwork.doom.play;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Body;
import dev.footwork.doom.space.Fixed;
import org.jspecify.annotations.Nullable;

/**
 * An object of the level: a player's body, a monster, a missile, an item. Vanilla: mobj_t.
 *
 * <p>A thing at rest takes no turns until its state ends. So it keeps the time of that end instead of a count, and the
 * words that can set it moving are private, behind setters that wake it.
 */
public final class Thing extends Thinker implements Body {
    static final int TYPE = FIRST_OWN + 0;
    static final int X = FIRST_OWN + 1;
    static final int Y = FIRST_OWN + 2;
    private static final int Z = FIRST_OWN + 3;
    static final int ANGLE = FIRST_OWN + 4;
    private static final int MOM_X = FIRST_OWN + 5;
    private static final int MOM_Y = FIRST_OWN + 6;
    private static final int MOM_Z = FIRST_OWN + 7;
    static final int RADIUS = FIRST_OWN + 8;
    private static final int HEIGHT = FIRST_OWN + 9;
    private static final int FLOOR = FIRST_OWN + 10;
    private static final int CEILING = FIRST_OWN + 11;
    private static final int FLAGS = FIRST_OWN + 12;
    static final int HEALTH = FIRST_OWN + 13;
    static final int STATE = FIRST_OWN + 14;
    static final int SECTOR = FIRST_OWN + 15;
    static final int WALK_DIRECTION = FIRST_OWN + 16;
    static final int MOVE_COUNT = FIRST_OWN + 17;
    static final int REACTION = FIRST_OWN + 18;
    static final int THRESHOLD = FIRST_OWN + 19;
    static final int LAST_LOOK = FIRST_OWN + 20;
    private static final int STATE_ENDS = FIRST_OWN + 21;
    private static final int UNTIMED_TICS = FIRST_OWN + 22;
    private static final int TARGET = FIRST_OWN + 23;
    private static final int TRACER = FIRST_OWN + 24;
    private static final int PLAYER = FIRST_OWN + 25;
    private static final int SPOT = FIRST_OWN + 26;
    static final int LIFE = FIRST_OWN + 27;
    static final int CELL = FIRST_OWN + 28;
    static final int NEXT_IN_CELL = FIRST_OWN + 29;
    static final int PREVIOUS_IN_CELL = FIRST_OWN + 30;
    private static final int SIZE = FIRST_OWN + 31;

    // The values of LIFE.
    static final int UNUSED = 0;
    static final int PRESENT = 1;
    static final int REMOVED = 2;

    /** The tics of a state that never ends. */
    public static final int FOR_EVER = -1;

    private final World world;

    Thing(World world, int number) {
        super(world.game.journal, number, SIZE);
        this.world = world;
    }

    public int type() {
        return get(TYPE);
    }

    @Override
    public int x() {
        return get(X);
    }

    @Override
    public int y() {
        return get(Y);
    }

    @Override
    public int z() {
        return get(Z);
    }

    public int angle() {
        return get(ANGLE);
    }

    @Override
    public int momX() {
        return get(MOM_X);
    }

    @Override
    public int momY() {
        return get(MOM_Y);
    }

    @Override
    public int momZ() {
        return get(MOM_Z);
    }

    @Override
    public int radius() {
        return get(RADIUS);
    }

    @Override
    public int height() {
        return get(HEIGHT);
    }

    @Override
    public int floor() {
        return get(FLOOR);
    }

    @Override
    public int ceiling() {
        return get(CEILING);
    }

    public int flags() {
        return get(FLAGS);
    }

    public int health() {
        return get(HEALTH);
    }

    public int state() {
        return get(STATE);
    }

    public int sector() {
        return get(SECTOR);
    }

    public int walkDirection() {
        return get(WALK_DIRECTION);
    }

    public int moveCount() {
        return get(MOVE_COUNT);
    }

    public int reaction() {
        return get(REACTION);
    }

    public int threshold() {
        return get(THRESHOLD);
    }

    public int lastLook() {
        return get(LAST_LOOK);
    }

    public ThingType info() {
        return world.game.rules.things().get(type());
    }

    /** Whether it has any of these {@link Flags}. */
    public boolean has(int anyFlags) {
        return (flags() & anyFlags) != 0;
    }

    public boolean isPresent() {
        return get(LIFE) == PRESENT;
    }

    /** What is left of its state, or {@link #FOR_EVER}. */
    public int tics() {
        int ends = get(STATE_ENDS);
        return ends == Schedule.NEVER ? get(UNTIMED_TICS) : ends - world.schedule.nextTurnOf(this) + 1;
    }

    public @Nullable Thing target() {
        return world.things.orNull(get(TARGET));
    }

    public @Nullable Thing tracer() {
        return world.things.orNull(get(TRACER));
    }

    /** The player whose body or voodoo doll this is. */
    public @Nullable Player player() {
        return isSet(PLAYER) ? world.game.player(get(PLAYER) - 1) : null;
    }

    /** Its index in the map's THINGS, or -1 if it did not come from there. */
    public int spot() {
        return get(SPOT) - 1;
    }

    /** Whether its movement would change nothing in a turn. */
    public boolean isAtRest() {
        if ((momX() | momY() | momZ()) != 0 || has(Flags.SKULLFLY)) {
            return false;
        }
        boolean hovers = has(Flags.NOGRAVITY) && z() > floor() && z() + height() <= ceiling();
        return z() == floor() || (hovers && !(has(Flags.FLOAT) && isSet(TARGET)));
    }

    @Override
    public void setMomentum(int momX, int momY) {
        setAndWake(MOM_X, momX);
        setAndWake(MOM_Y, momY);
    }

    @Override
    public void setVertical(int z, int momZ) {
        setZ(z);
        setMomZ(momZ);
    }

    void setZ(int z) {
        setAndWake(Z, z);
    }

    void setMomZ(int momZ) {
        setAndWake(MOM_Z, momZ);
    }

    void stop() {
        setMomentum(0, 0);
        setMomZ(0);
    }

    void push(int direction, int speed) {
        setMomentum(momX() + Fixed.mul(speed, Angles.cos(direction)), momY() + Fixed.mul(speed, Angles.sin(direction)));
    }

    /** Faces a direction and flies along it. */
    void head(int direction, int speed) {
        set(ANGLE, direction);
        setMomentum(Fixed.mul(speed, Angles.cos(direction)), Fixed.mul(speed, Angles.sin(direction)));
    }

    void setHeight(int height) {
        setAndWake(HEIGHT, height);
    }

    void setRoom(int floor, int ceiling) {
        setAndWake(FLOOR, floor);
        setAndWake(CEILING, ceiling);
    }

    void setFlags(int flags) {
        setAndWake(FLAGS, flags);
    }

    void raise(int flags) {
        setFlags(flags() | flags);
    }

    void lower(int flags) {
        setFlags(flags() & ~flags);
    }

    void setTics(int tics) {
        set(UNTIMED_TICS, Math.min(tics, 0));
        setAndWake(STATE_ENDS, tics > 0 ? world.schedule.nextTurnOf(this) + tics - 1 : Schedule.NEVER);
    }

    /** Takes a few tics off its state, so that things set off together do not keep step. */
    void hurry(int tics) {
        setTics(Math.max(1, tics() - tics));
    }

    /** The level time of the turn in which its state ends, or {@link Schedule#NEVER}. */
    int stateEnds() {
        return get(STATE_ENDS);
    }

    void setTarget(@Nullable Thing target) {
        setAndWake(TARGET, numberOf(target));
    }

    void setTracer(@Nullable Thing tracer) {
        set(TRACER, numberOf(tracer));
    }

    void setPlayer(@Nullable Player player) {
        set(PLAYER, player == null ? 0 : player.slot + 1);
    }

    void setSpot(int spot) {
        set(SPOT, spot + 1);
    }

    int bearingTo(Thing other) {
        return Angles.bearing(other.x() - x(), other.y() - y());
    }

    int distanceTo(Thing other) {
        return Fixed.roughLength(other.x() - x(), other.y() - y());
    }

    static int numberOf(@Nullable Thing thing) {
        return thing == null ? 0 : thing.number;
    }

    private void setAndWake(int index, int value) {
        if (get(index) != value) {
            set(index, value);
            if (isPresent()) {
                world.schedule.wakeAt(this, Schedule.NOW);
            }
        }
    }
}
