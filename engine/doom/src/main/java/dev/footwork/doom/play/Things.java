package dev.footwork.doom.play;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.state.Cells;
import dev.footwork.doom.state.Pool;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The things of a level: makes and removes them, and keeps them listed by the blockmap cell of their centre. */
public final class Things {
    /** In place of a z: stand on the floor. */
    static final int ON_FLOOR = Integer.MIN_VALUE;
    /** In place of a z: hang from the ceiling. */
    static final int ON_CEILING = Integer.MAX_VALUE;

    private final World world;
    private final Pool<Thing> pool;
    private final Cells cellHeads;
    private final BitSet referenced;

    Things(World world, int capacity) {
        this.world = world;
        pool = new Pool<>(world.game.journal, capacity, number -> new Thing(world, number));
        cellHeads = new Cells(world.game.journal, world.terrain.grid.cellCount());
        referenced = new BitSet(capacity);
    }

    /** The first thing in the order of turns. With {@link #after}, this walks all things without allocating. */
    public @Nullable Thing first() {
        return from(0);
    }

    public @Nullable Thing after(Thing thing) {
        return from(thing.get(Thinker.RANK) + 1);
    }

    /** The thing that last entered a cell. */
    public @Nullable Thing firstIn(int column, int row) {
        int cell = world.terrain.grid.cell(column, row);
        return cell == Grid.OUTSIDE ? null : orNull(cellHeads.get(cell));
    }

    /** A thing that has left its cell still leads on to its old neighbour, as in vanilla. */
    public @Nullable Thing nextInCell(Thing thing) {
        return orNull(thing.get(Thing.NEXT_IN_CELL));
    }

    /** The thing that stands for entry {@code spot} of the map's THINGS, if it is still there. */
    public @Nullable Thing fromSpot(int spot) {
        Thing thing = orNull(world.spawner.thingFrom(spot));
        return thing != null && thing.isPresent() && thing.spot() == spot ? thing : null;
    }

    Thing numbered(int number) {
        return pool.get(number);
    }

    @Nullable
    Thing orNull(int number) {
        return number == 0 ? null : pool.get(number);
    }

    /** Makes a thing. Its first state's action does not run. Vanilla: P_SpawnMobj. */
    Thing spawn(int type, int x, int y, int z) {
        Game game = world.game;
        ThingType info = game.rules.things().get(type);
        Thing thing = pool.take();
        world.schedule.add(thing);
        thing.set(Thing.LIFE, Thing.PRESENT);
        thing.set(Thing.TYPE, type);
        thing.set(Thing.RADIUS, info.radius());
        thing.setHeight(info.height());
        thing.setFlags(info.flags());
        thing.set(Thing.HEALTH, info.health());
        thing.set(Thing.REACTION, game.isNightmare() ? 0 : info.reaction());
        thing.set(Thing.LAST_LOOK, game.random() % TicInput.SLOTS);
        thing.set(Thing.STATE, info.spawn());
        thing.setTics(game.rules.states().get(info.spawn()).tics());
        moveTo(thing, x, y);
        thing.setRoom(world.terrain.floors.get(thing.sector()), world.terrain.ceilings.get(thing.sector()));
        thing.setZ(z == ON_FLOOR ? thing.floor() : z == ON_CEILING ? thing.ceiling() - info.height() : z);
        return thing;
    }

    /** Whoever refers to a removed thing goes on reading its last values. */
    void remove(Thing thing) {
        if (thing.isPresent()) {
            world.respawns.noteRemoved(thing);
            unlink(thing);
            world.schedule.remove(thing);
            thing.set(Thing.LIFE, Thing.REMOVED);
        }
    }

    void moveTo(Thing thing, int x, int y) {
        moveTo(thing, x, y, world.terrain.sectorAt(x, y));
    }

    /** Every move puts a thing at the head of its cell's list, and that order decides what is met first. */
    void moveTo(Thing thing, int x, int y, int sector) {
        thing.set(Thing.X, x);
        thing.set(Thing.Y, y);
        thing.set(Thing.SECTOR, sector);
        Grid grid = world.terrain.grid;
        int cell = grid.cell(grid.column(x), grid.row(y));
        if (thing.has(Flags.NOBLOCKMAP) || !thing.isPresent()) {
            return;
        }
        if (cell == Grid.OUTSIDE) {
            unlink(thing);
            thing.set(Thing.NEXT_IN_CELL, 0);
        } else if (cellHeads.get(cell) != thing.number) {
            unlink(thing);
            link(thing, cell);
        }
    }

    /** Frees the removed things that nothing refers to any more. Only between tics. */
    void recycle() {
        referenced.clear();
        for (int number = 1; number <= pool.highest(); number++) {
            Thing thing = pool.get(number);
            if (thing.isPresent()) {
                keep(thing.target());
                keep(thing.tracer());
            }
        }
        world.keepReferenced();
        for (int number = 1; number <= pool.highest(); number++) {
            if (pool.get(number).get(Thing.LIFE) == Thing.REMOVED && !referenced.get(number)) {
                pool.get(number).set(Thing.LIFE, Thing.UNUSED);
                pool.release(number);
            }
        }
    }

    /** Saves a thing, and those that it refers to, from {@link #recycle}. */
    void keep(@Nullable Thing thing) {
        if (thing != null && !thing.isPresent() && !referenced.get(thing.number)) {
            referenced.set(thing.number);
            keep(thing.target());
            keep(thing.tracer());
        }
    }

    /** Saves the things whose numbers fill the first {@code count} of some cells. */
    void keepAll(Cells numbers, int count) {
        for (int i = 0; i < count; i++) {
            keep(orNull(numbers.get(i)));
        }
    }

    void write(Snapshot out) {
        pool.write(out);
        cellHeads.write(out);
    }

    void read(Snapshot in) {
        pool.read(in);
        cellHeads.read(in);
    }

    private @Nullable Thing from(int firstRank) {
        for (int rank = firstRank; rank < world.schedule.size(); rank++) {
            Thing thing = world.schedule.thingAt(rank);
            if (thing != null) {
                return thing;
            }
        }
        return null;
    }

    private void link(Thing thing, int cell) {
        int head = cellHeads.get(cell);
        if (head != 0) {
            pool.get(head).set(Thing.PREVIOUS_IN_CELL, thing.number);
        }
        thing.set(Thing.NEXT_IN_CELL, head);
        thing.set(Thing.PREVIOUS_IN_CELL, 0);
        thing.set(Thing.CELL, cell + 1);
        cellHeads.set(cell, thing.number);
    }

    private void unlink(Thing thing) {
        if (!thing.isSet(Thing.CELL)) {
            return;
        }
        int next = thing.get(Thing.NEXT_IN_CELL);
        int previous = thing.get(Thing.PREVIOUS_IN_CELL);
        if (next != 0) {
            pool.get(next).set(Thing.PREVIOUS_IN_CELL, previous);
        }
        if (previous != 0) {
            pool.get(previous).set(Thing.NEXT_IN_CELL, next);
        } else {
            cellHeads.set(thing.get(Thing.CELL) - 1, next);
        }
        thing.set(Thing.CELL, 0);
    }
}
