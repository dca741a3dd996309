package dev.footwork.doom.play;

import static dev.footwork.doom.play.Machine.DOWN;
import static dev.footwork.doom.play.Machine.UP;
import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.state.Cells;

/** Floors that move once: plain ones, stairs and donuts. */
final class Floors {
    private static final int FAST_SPEED = 4 * UNIT;
    private static final int KEEP_FLAT = -1;
    /** Vanilla lists the higher neighbours in 20 places, and the 22nd lands on the height that they are compared with. */
    private static final int OVERFLOWING_NEIGHBOUR = 22;

    private final World world;
    private final Sectors sectors;
    private final Cells floors;

    Floors(World world) {
        this.world = world;
        this.sectors = world.sectors;
        this.floors = world.terrain.floors;
    }

    /** @param model the sector in front of the line, whose flat some floors take */
    void start(Effect effect, int sector, int model) {
        int floor = floors.get(sector);
        switch (effect) {
            case FLOOR_TO_CEILING -> move(effect, sector, UP, UNIT, lowestCeiling(sector));
            case FLOOR_CRUSH -> move(effect, sector, UP, UNIT, lowestCeiling(sector) - 8 * UNIT);
            case FLOOR_TO_NEXT -> move(effect, sector, UP, UNIT, nextHigher(sector));
            case FAST_FLOOR_TO_NEXT -> move(effect, sector, UP, FAST_SPEED, nextHigher(sector));
            case FLOOR_UP_24 -> move(effect, sector, UP, UNIT, floor + 24 * UNIT);
            case FLOOR_UP_512 -> move(effect, sector, UP, UNIT, floor + 512 * UNIT);
            case FLOOR_UP_TEXTURE -> move(effect, sector, UP, UNIT, floor + shortestLowerTexture(sector));
            case FLOOR_UP_24_COPY -> {
                move(effect, sector, UP, UNIT, floor + 24 * UNIT);
                sectors.flats.set(sector, sectors.flats.get(model));
                sectors.specials.set(sector, sectors.special(model));
            }
            case FLOOR_TO_HIGHEST -> move(effect, sector, DOWN, UNIT, highestNeighbour(sector));
            case FAST_FLOOR_TO_HIGHEST_8 -> {
                int highest = highestNeighbour(sector);
                move(effect, sector, DOWN, FAST_SPEED, highest == floor ? floor : highest + 8 * UNIT);
            }
            case FLOOR_TO_LOWEST -> move(effect, sector, DOWN, UNIT, sectors.lowestNear(sector, floors));
            case FLOOR_TO_LOWEST_COPY ->
                copyFromGoal(move(effect, sector, DOWN, UNIT, sectors.lowestNear(sector, floors)));
            default -> throw new IllegalArgumentException(effect + " is not a plain floor");
        }
    }

    /** Raises a flight of steps, and returns the last. Vanilla: EV_BuildStairs. */
    int startStairs(Effect effect, int first) {
        int rise = (effect == Effect.STAIRS_8 ? 8 : 16) * UNIT;
        int speed = effect == Effect.STAIRS_8 ? UNIT / 4 : FAST_SPEED;
        int height = floors.get(first) + rise;
        int step = first;
        for (int next = first; next >= 0; ) {
            step = next;
            move(effect, step, UP, speed, height);
            next = -1;
            for (Line line : sectors.linesOf(step)) {
                if (line.isTwoSided()
                        && line.front == step
                        && sectors.flats.get(line.back) == sectors.flats.get(first)) {
                    height += rise; // Even for a busy step, which is then left out.
                    if (!sectors.isBusy(line.back)) {
                        next = line.back;
                        break;
                    }
                }
            }
        }
        return step;
    }

    /** Lowers a pillar and raises the ring round it, both to the floor outside. Vanilla: EV_DoDonut. */
    void startDonut(int pillar) {
        Line[] edges = sectors.linesOf(pillar);
        if (edges.length == 0 || !edges[0].isTwoSided()) {
            return;
        }
        int ring = edges[0].across(pillar);
        for (Line line : sectors.linesOf(ring)) {
            if (!line.hasBack()) {
                throw world.cannotSimulate(
                        "the donut of sector " + pillar + " has a one-sided ring, on which ports disagree");
            }
            if (line.back != pillar) {
                Machine rising = move(Effect.DONUT, ring, UP, UNIT / 2, floors.get(line.back));
                rising.set(Machine.NEW_FLAT, sectors.flats.get(line.back));
                move(Effect.DONUT, pillar, DOWN, UNIT / 2, floors.get(line.back));
                return;
            }
        }
    }

    /** Vanilla: T_MoveFloor. */
    void run(Machine floor) {
        Effect effect = floor.effect();
        boolean presses = effect == Effect.FLOOR_CRUSH;
        // Vanilla leaves the crush mark of stairs unset, and ports take it as neither true nor false.
        boolean hurts = presses || effect == Effect.STAIRS_8 || effect == Effect.FAST_STAIRS_16;
        if (world.planes.moveFloor(floor, hurts, presses) == Planes.Outcome.ARRIVED) {
            if (floor.get(Machine.NEW_FLAT) != KEEP_FLAT) {
                sectors.flats.set(floor.sector(), floor.get(Machine.NEW_FLAT));
                sectors.specials.set(floor.sector(), floor.get(Machine.NEW_SPECIAL));
            }
            world.endMover(floor);
        }
    }

    /** The lowest neighbouring floor above a sector's own, or its own. */
    int nextHigher(int sector) {
        int above = floors.get(sector);
        int lowest = Integer.MAX_VALUE;
        int found = 0;
        for (Line line : sectors.linesOf(sector)) {
            if (line.isTwoSided() && floors.get(line.across(sector)) > above) {
                int height = floors.get(line.across(sector));
                lowest = Math.min(lowest, height);
                if (++found == OVERFLOWING_NEIGHBOUR) {
                    above = height;
                }
            }
        }
        return found == 0 ? floors.get(sector) : lowest;
    }

    int highestNeighbour(int sector) {
        return sectors.highestAround(sector, floors, -500 * UNIT);
    }

    private Machine move(Effect effect, int sector, int direction, int speed, int goal) {
        Machine floor = world.startMover(Machine.Kind.FLOOR, effect, sector);
        floor.aim(direction, speed, goal, goal);
        floor.set(Machine.NEW_FLAT, KEEP_FLAT);
        return floor;
    }

    private int lowestCeiling(int sector) {
        return sectors.lowestNear(sector, world.terrain.ceilings);
    }

    private int shortestLowerTexture(int sector) {
        int shortest = Integer.MAX_VALUE;
        for (Line line : sectors.linesOf(sector)) {
            if (line.isTwoSided()) {
                shortest = Math.min(
                        shortest,
                        world.terrain.level.map.lines().get(line.index).lowerTextureHeight());
            }
        }
        return shortest;
    }

    /** Looks for a neighbour at the goal. Vanilla takes the number of lines to try from the last neighbour that missed. */
    private void copyFromGoal(Machine floor) {
        int sector = floor.sector();
        floor.set(Machine.NEW_FLAT, sectors.flats.get(sector));
        Line[] lines = sectors.linesOf(sector);
        int count = lines.length;
        for (int i = 0; i < count; i++) {
            if (lines[i].isTwoSided()) {
                int neighbour = lines[i].across(sector);
                if (floors.get(neighbour) == floor.goal()) {
                    floor.set(Machine.NEW_FLAT, sectors.flats.get(neighbour));
                    floor.set(Machine.NEW_SPECIAL, sectors.special(neighbour));
                    return;
                }
                count = Math.min(lines.length, sectors.linesOf(neighbour).length);
            }
        }
    }
}
