package dev.footwork.doom.play;

import static dev.footwork.doom.play.Machine.DOWN;
import static dev.footwork.doom.play.Machine.UP;
import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.Effect;

/** Crushers, and other ceilings that are not doors. */
final class Ceilings {
    private final World world;

    Ceilings(World world) {
        this.world = world;
    }

    static boolean isCrusher(Effect effect) {
        return effect == Effect.CRUSHER || effect == Effect.SILENT_CRUSHER || effect == Effect.FAST_CRUSHER;
    }

    void start(Effect effect, int sector, int tag) {
        Machine ceiling = world.startMover(Machine.Kind.CEILING, effect, sector);
        ceiling.set(Machine.TAG, tag);
        if (effect == Effect.CEILING_TO_HIGHEST) {
            ceiling.aim(UP, UNIT, 0, world.sectors.highestAround(sector, world.terrain.ceilings, 0));
        } else {
            int low = world.terrain.floors.get(sector) + (effect == Effect.CEILING_TO_FLOOR ? 0 : 8 * UNIT);
            ceiling.aim(DOWN, fullSpeed(effect), low, world.terrain.ceilings.get(sector));
        }
    }

    /** Vanilla: T_MoveCeiling. */
    void run(Machine ceiling) {
        Effect effect = ceiling.effect();
        Planes.Outcome outcome = world.planes.moveCeiling(ceiling, isCrusher(effect));
        if (outcome == Planes.Outcome.BLOCKED && effect != Effect.FAST_CRUSHER && effect != Effect.CEILING_TO_FLOOR) {
            ceiling.set(Machine.SPEED, UNIT / 8);
        } else if (outcome == Planes.Outcome.ARRIVED && isCrusher(effect)) {
            ceiling.set(Machine.SPEED, fullSpeed(effect));
            ceiling.set(Machine.DIRECTION, -ceiling.direction());
        } else if (outcome == Planes.Outcome.ARRIVED) {
            world.endMover(ceiling);
        }
    }

    private static int fullSpeed(Effect effect) {
        return effect == Effect.FAST_CRUSHER ? 2 * UNIT : UNIT;
    }
}
