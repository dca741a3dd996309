package dev.footwork.doom.play;

import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Vicinity;
import dev.footwork.doom.space.Visits;
import org.jspecify.annotations.Nullable;

/** Looks for a thinker that could, within some tics, hurt anything at all or change what is in an area. */
final class Threats {
    private static final long BLAST_REACH = 128L * Fixed.UNIT;
    /** Covers the arch-vile's reach for a corpse of any size that the game would find. */
    private static final long RAISING_REACH = 192L * Fixed.UNIT;

    private final World world;
    private final Vicinity vicinity;
    private final Forecast forecast;
    private final Visits counted;
    private final Line[] specialLines;
    private final int widestRadius;
    private final Area area = new Area();
    private final Area range = new Area();
    private final Area centres = new Area();

    /** The farthest that anything which can be hurt moves. */
    private long farthestWander;

    private boolean mayTeleport;
    private boolean mayHurt;

    Threats(World world, Vicinity vicinity, Forecast forecast) {
        this.world = world;
        this.vicinity = vicinity;
        this.forecast = forecast;
        counted = new Visits(world.terrain.level.lines.length);
        specialLines = new Line[world.terrain.level.lines.length];
        int widest = 0;
        for (ThingType type : world.game.rules.things()) {
            widest = Math.max(widest, type.radius());
        }
        widestRadius = widest;
    }

    /** @param endsWithBody whether the last tic counts only up to the body's turn */
    boolean areAbsent(Thing body, Area guarded, int tics, boolean endsWithBody) {
        area.set(guarded);
        farthestWander = 0;
        mayTeleport = false;
        mayHurt = false;
        // Whether a missile or a crusher has a victim in range can be told only once all wandering is known.
        return allPass(body, tics, endsWithBody, false)
                && (!mayHurt || (!mayTeleport && allPass(body, tics, endsWithBody, true)));
    }

    private boolean allPass(Thing body, int tics, boolean endsWithBody, boolean forVictims) {
        Schedule schedule = world.schedule;
        int bodyRank = body.get(Thinker.RANK);
        int last = world.time() + tics - 1;
        for (int rank = schedule.nextDue(0, last); rank < schedule.size(); rank = schedule.nextDue(rank + 1, last)) {
            int turns = endsWithBody && rank > bodyRank ? tics - 1 : tics;
            if (turns == 0) {
                break;
            }
            Thing thing = schedule.thingAt(rank);
            Machine machine = schedule.machineAt(rank);
            if ((thing != null && thing != body && !passes(thing, turns, forVictims))
                    || (machine != null && !passes(machine, turns, forVictims))) {
                return false;
            }
        }
        return true;
    }

    private boolean passes(Machine machine, int turns, boolean forVictims) {
        Machine.Kind kind = machine.kind();
        boolean mayCrush = kind == Machine.Kind.FLOOR || kind == Machine.Kind.CEILING;
        boolean keepsWaiting =
                !mayCrush && machine.direction() == Machine.WAITING && machine.get(Machine.COUNT) >= turns;
        if (kind == Machine.Kind.LIGHT || keepsWaiting) {
            return true;
        }
        mayCrush |= mayOverflowIntoCrushing(machine.sector());
        mayHurt |= mayCrush;
        if (forVictims && mayCrush) {
            return !hasAny(world.planes.refitted(machine.sector(), range), Flags.SHOOTABLE, null);
        }
        return !isNear(machine.sector());
    }

    private boolean passes(Thing thing, int turns, boolean forVictims) {
        int last = world.time() + turns - 1;
        forecast.make(thing, last);
        long wander = wanderOf(thing, turns);
        boolean hurts = thing.has(Flags.MISSILE) || forecast.blasts;
        range.around(thing.x(), thing.y(), thing.radius() + wander);
        if (forVictims) {
            return !hurts || !hasVictim(thing);
        }
        mayHurt |= hurts;
        if (forecast.anything
                || thing.has(Flags.SKULLFLY)
                || world.respawns.mayRevive(thing, turns)
                || (wander > 0 && (thing.has(Flags.PICKUP) || thing.player() != null || !range.isWithinMap()))) {
            return false;
        }
        if (thing.has(Flags.SHOOTABLE)) {
            farthestWander = Math.max(farthestWander, wander);
        }
        boolean changes = wander > 0 || forecast.givesWay || (thing.has(Flags.SPECIAL) && !thing.isAtRest());
        if (changes && thing.has(Flags.SOLID | Flags.SPECIAL) && range.meets(area)) {
            return false;
        }
        return (wander == 0 || setsOffNothingNear(thing))
                && !(forecast.raisesDead && hasAny(range.grow(RAISING_REACH), Flags.CORPSE, null));
    }

    /** The farthest it can get along either axis. Only a homing missile gains speed, and only up to its own. */
    private long wanderOf(Thing thing, int turns) {
        long speed = Math.max(Math.abs((long) thing.momX()), Math.abs((long) thing.momY()));
        long listed = Math.abs((long) thing.info().speed());
        return turns * (thing.tracer() != null ? Math.max(speed, listed) : speed)
                + forecast.steps * listed * Fixed.UNIT;
    }

    private boolean hasVictim(Thing thing) {
        range.grow(forecast.blasts ? BLAST_REACH : 0);
        return range.meets(area) || hasAny(range, Flags.SHOOTABLE, forecast.blasts ? null : thing.target());
    }

    /** Whether the game could find a thing with one of {@code flags} from somewhere in {@code within}. */
    private boolean hasAny(Area within, int flags, @Nullable Thing except) {
        if (!centres.set(within).grow(Grid.THING_MARGIN + farthestWander).isWithinMap()) {
            return true;
        }
        Grid grid = world.terrain.grid;
        Things things = world.things;
        for (int column = grid.column((int) centres.left); column <= grid.column((int) centres.right); column++) {
            for (int row = grid.row((int) centres.bottom); row <= grid.row((int) centres.top); row++) {
                for (Thing other = things.firstIn(column, row); other != null; other = things.nextInCell(other)) {
                    // A corpse can slide, and its wander is not known yet.
                    if (other.has(flags)
                            && other != except
                            && (other.has(Flags.CORPSE)
                                    || within.meets(other.x(), other.y(), other.radius() + farthestWander + 1))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Any mover crushes once a thing that it tests has touched enough special lines to overwrite that flag. */
    private boolean mayOverflowIntoCrushing(int sector) {
        world.planes.refitted(sector, range).grow(widestRadius);
        return !range.isWithinMap() || gatherSpecialLines() > Footprint.PLACES_WITH_BOX;
    }

    /** Fills {@link #specialLines} with those that a box in {@link #range} can find in the blockmap, and counts them. */
    private int gatherSpecialLines() {
        Grid grid = world.terrain.grid;
        int count = 0;
        counted.startQuery();
        for (int column = grid.column((int) range.left); column <= grid.column((int) range.right); column++) {
            for (int row = grid.row((int) range.bottom); row <= grid.row((int) range.top); row++) {
                for (Line line : world.terrain.linesIn(column, row)) {
                    if (world.terrain.lineSpecials.isSet(line.index) && counted.isFirst(line.index)) {
                        specialLines[count++] = line;
                    }
                }
            }
        }
        return count;
    }

    /** Touching too many special lines overwrites a thing's box, and then it can touch any other in its cells. */
    private boolean setsOffNothingNear(Thing thing) {
        int count = gatherSpecialLines();
        boolean mayTouchAny = count > Footprint.TOUCHED_PLACES;
        for (int i = 0; i < count; i++) {
            if ((mayTouchAny || range.meets(specialLines[i])) && actsNear(specialLines[i], thing)) {
                return false;
            }
        }
        return true;
    }

    /** Monsters can start only doors, lifts and teleports. */
    private boolean actsNear(Line line, Thing thing) {
        LineSpecial special = LineSpecial.of(world.terrain.lineSpecials.get(line.index));
        if (special == null || special.monsters() == LineSpecial.Monsters.NO) {
            return false;
        }
        if (special.trigger() == LineSpecial.Trigger.DOOR) {
            return line.hasBack() && isNear(line.back);
        }
        if (special.effect() == Effect.TELEPORT || special.effect() == Effect.MONSTER_TELEPORT) {
            mayTeleport = true;
            Thing goal = world.teleports.destination(line.tag);
            return goal != null
                    && (forecast.steps > 1
                            || forecast.raisesDead
                            || !thing.isAtRest()
                            || world.game.map() == Collisions.MAP_WHERE_MONSTERS_TELEFRAG
                            || area.meets(goal.x(), goal.y(), thing.radius()));
        }
        Sectors sectors = world.sectors;
        for (int sector = sectors.nextTagged(line.tag, -1);
                sector >= 0;
                sector = sectors.nextTagged(line.tag, sector)) {
            if (isNear(sector)) {
                return true;
            }
        }
        return false;
    }

    /** A step can crush any corpse in the cells that it tests, and the player meets things of cells beside the area. */
    private boolean isNear(int sector) {
        return vicinity.borders(sector)
                || world.planes
                        .refitted(sector, centres)
                        .grow(Grid.THING_MARGIN)
                        .meets(area);
    }
}
