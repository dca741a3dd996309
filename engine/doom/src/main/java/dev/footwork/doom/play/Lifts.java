package dev.footwork.doom.play;

import static dev.footwork.doom.play.Machine.DOWN;
import static dev.footwork.doom.play.Machine.UP;
import static dev.footwork.doom.play.Machine.WAITING;
import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.Effect;

/** Floors that turn back when something blocks them. Vanilla calls them plats. */
final class Lifts {
    private static final int WAIT_TICS = 105;

    private final World world;

    Lifts(World world) {
        this.world = world;
    }

    /** @param model the sector in front of the line, whose flat some take */
    void start(Effect effect, int sector, int tag, int model) {
        Sectors sectors = world.sectors;
        Machine lift = world.startMover(Machine.Kind.LIFT, effect, sector);
        int floor = world.terrain.floors.get(sector);
        int lowest = sectors.lowestNear(sector, world.terrain.floors);
        lift.set(Machine.TAG, tag);
        switch (effect) {
            case LIFT, FAST_LIFT -> {
                lift.aim(DOWN, (effect == Effect.LIFT ? 4 : 8) * UNIT, lowest, floor);
                lift.set(Machine.WAIT, WAIT_TICS);
            }
            case PERPETUAL_LIFT -> {
                int highest = Math.max(floor, world.floors.highestNeighbour(sector));
                lift.aim((world.game.random() & 1) == 0 ? UP : DOWN, UNIT, lowest, highest);
                lift.set(Machine.WAIT, WAIT_TICS);
            }
            default -> {
                boolean toNext = effect == Effect.PLAT_TO_NEXT;
                int goal = toNext
                        ? world.floors.nextHigher(sector)
                        : floor + (effect == Effect.PLAT_UP_24 ? 24 : 32) * UNIT;
                lift.aim(UP, UNIT / 2, floor, goal);
                sectors.flats.set(sector, sectors.flats.get(model));
                if (toNext) {
                    sectors.specials.set(sector, 0);
                }
            }
        }
    }

    /** Vanilla: T_PlatRaise. */
    void run(Machine lift) {
        if (lift.direction() == WAITING) {
            if (lift.waitEnds()) {
                lift.set(
                        Machine.DIRECTION,
                        world.terrain.floors.get(lift.sector()) == lift.get(Machine.LOW) ? UP : DOWN);
            }
            return;
        }
        boolean rising = lift.direction() == UP;
        Planes.Outcome outcome = world.planes.moveFloor(lift, false, false);
        if (outcome == Planes.Outcome.BLOCKED && rising) {
            lift.set(Machine.DIRECTION, DOWN);
        } else if (outcome == Planes.Outcome.ARRIVED && rising && lift.effect() != Effect.PERPETUAL_LIFT) {
            world.endMover(lift);
        } else if (outcome == Planes.Outcome.ARRIVED) {
            lift.set(Machine.DIRECTION, WAITING);
            lift.set(Machine.COUNT, lift.get(Machine.WAIT));
        }
    }
}
