package dev.footwork.doom.play;

import static dev.footwork.doom.play.Machine.DOWN;
import static dev.footwork.doom.play.Machine.UP;
import static dev.footwork.doom.play.Machine.WAITING;
import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.Effect;

/** Ceilings that open and close. */
final class Doors {
    private static final int SPEED = 2 * UNIT;
    private static final int FAST_SPEED = 8 * UNIT;
    private static final int OPEN_TICS = 150;
    private static final int HALF_MINUTE = 30 * 35;
    private static final int FIVE_MINUTES = 5 * 60 * 35;
    /** A direction: shut, and waiting to open for the first time. */
    private static final int DORMANT = 2;

    private final World world;

    Doors(World world) {
        this.world = world;
    }

    Machine start(Effect effect, int sector) {
        Machine door = world.startMover(Machine.Kind.DOOR, effect, sector);
        boolean fast =
                effect == Effect.FAST_DOOR_CYCLE || effect == Effect.FAST_DOOR_OPEN || effect == Effect.FAST_DOOR_CLOSE;
        boolean reopens = effect == Effect.DOOR_CLOSE_30S;
        int top = reopens
                ? world.terrain.ceilings.get(sector)
                : world.sectors.lowestAround(sector, world.terrain.ceilings, Integer.MAX_VALUE) - 4 * UNIT;
        door.aim(reopens || onlyCloses(effect) ? DOWN : UP, fast ? FAST_SPEED : SPEED, 0, top);
        return door;
    }

    void startClosingLater(int sector) {
        Machine door = start(Effect.DOOR_CYCLE, sector);
        door.aim(WAITING, SPEED, 0, 0); // Vanilla never sets the height that it turns back to.
        door.set(Machine.COUNT, HALF_MINUTE);
    }

    void startOpeningLater(int sector) {
        Machine door = start(Effect.DOOR_CYCLE, sector);
        door.set(Machine.DIRECTION, DORMANT);
        door.set(Machine.COUNT, FIVE_MINUTES);
    }

    /**
     * Uses a repeatable door whose sector is busy. Vanilla takes whatever holds the sector for a door, and writes to the
     * word where a door keeps its direction: a lift has its waiting time there.
     */
    void useAgain(Machine mover, boolean byPlayer) {
        if (mover.kind() != Machine.Kind.DOOR && mover.kind() != Machine.Kind.LIFT) {
            return;
        }
        int word = mover.kind() == Machine.Kind.DOOR ? Machine.DIRECTION : Machine.WAIT;
        if (mover.get(word) == DOWN) {
            mover.set(word, UP);
        } else if (byPlayer) {
            mover.set(word, DOWN);
        }
    }

    /** Vanilla: T_VerticalDoor. */
    void run(Machine door) {
        switch (door.direction()) {
            case UP -> open(door);
            case DOWN -> close(door);
            default -> {
                if (door.waitEnds()) {
                    door.set(Machine.DIRECTION, door.direction() == WAITING && cycles(door.effect()) ? DOWN : UP);
                }
            }
        }
    }

    private void open(Machine door) {
        if (world.planes.moveCeiling(door, false) != Planes.Outcome.ARRIVED) {
            return;
        }
        if (cycles(door.effect())) {
            pause(door, OPEN_TICS);
        } else if (!onlyCloses(door.effect())) {
            world.endMover(door);
        }
    }

    private void close(Machine door) {
        Effect effect = door.effect();
        door.set(Machine.LOW, world.terrain.floors.get(door.sector()));
        Planes.Outcome outcome = world.planes.moveCeiling(door, false);
        if (outcome == Planes.Outcome.BLOCKED && !onlyCloses(effect)) {
            door.set(Machine.DIRECTION, UP);
        } else if (outcome == Planes.Outcome.ARRIVED && effect == Effect.DOOR_CLOSE_30S) {
            pause(door, HALF_MINUTE);
        } else if (outcome == Planes.Outcome.ARRIVED && (cycles(effect) || onlyCloses(effect))) {
            world.endMover(door);
        }
    }

    private static void pause(Machine door, int tics) {
        door.set(Machine.DIRECTION, WAITING);
        door.set(Machine.COUNT, tics);
    }

    private static boolean cycles(Effect effect) {
        return effect == Effect.DOOR_CYCLE || effect == Effect.FAST_DOOR_CYCLE;
    }

    private static boolean onlyCloses(Effect effect) {
        return effect == Effect.DOOR_CLOSE || effect == Effect.FAST_DOOR_CLOSE;
    }
}
