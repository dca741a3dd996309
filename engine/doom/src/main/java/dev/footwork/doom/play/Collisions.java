package dev.footwork.doom.play;

import dev.footwork.doom.play.Observer.Verdict;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tests whether a thing can be at a place, with all that touching does on the way, and moves it there. */
final class Collisions {
    static final int MAP_WHERE_MONSTERS_TELEFRAG = 30;

    private static final int TELEFRAG_DAMAGE = 10_000;

    private final World world;
    final Footprint footprint;

    // A hit can make its victim take a step, whose test then overwrites these for the outer one, as in vanilla.
    private @Nullable Thing mover;
    private int x;
    private int y;

    private int sector;
    private boolean roomAtSomeHeight;
    private @Nullable Thing obstacle;

    Collisions(World world) {
        this.world = world;
        footprint = new Footprint(world.terrain) {
            @Override
            protected void overflowedPastBox(int wordsPastBox) {
                world.planes.overwrite(wordsPastBox);
            }
        };
    }

    /** Whether the last try failed only for the thing's z, so that floating could help. */
    boolean hadRoomAtSomeHeight() {
        return roomAtSomeHeight;
    }

    /** Whether no thing or wall is in the way. Items are taken even if a wall is: the item bump. Vanilla: P_CheckPosition. */
    boolean isFree(Thing thing, int atX, int atY) {
        begin(thing, atX, atY);
        if (thing.has(Flags.NOCLIP)) {
            return true;
        }
        int stoppingFlags = thing.has(Flags.MISSILE)
                ? 0
                : thing.player() != null ? Footprint.STOPS_PLAYERS : Footprint.STOPS_MONSTERS;
        return clearsThings(thing, false) && footprint.clearsBlockmap(stoppingFlags);
    }

    /** Moves a thing if it can be there, and sets off the lines that it crossed. Vanilla: P_TryMove. */
    boolean tryMove(Thing thing, int toX, int toY) {
        Verdict verdict = judge(thing, toX, toY);
        if (thing.player() != null) {
            world.game.observer.tried(thing, toX, toY, verdict, obstacle, footprint.blocker());
        }
        if (verdict != Verdict.ACCEPTED) {
            return false;
        }
        int fromX = thing.x();
        int fromY = thing.y();
        arrive(thing, toX, toY);
        // Only lines under the box at its new place can fire, so a long enough step skips one.
        while (!thing.has(Flags.TELEPORT | Flags.NOCLIP) && footprint.hasTouched()) {
            Line line = footprint.takeTouched();
            boolean fromBehind = line.isBehind(fromX, fromY);
            if (line.isBehind(thing.x(), thing.y()) != fromBehind) {
                world.lines.cross(line, fromBehind, thing);
            }
        }
        return true;
    }

    /** Puts a thing somewhere whatever the walls say, killing what stands there if it may. Vanilla: P_TeleportMove. */
    boolean stomp(Thing thing, int toX, int toY) {
        begin(thing, toX, toY);
        if (!clearsThings(thing, true)) {
            return false;
        }
        sector = world.terrain.sectorAt(toX, toY); // A victim's death can have tested another place.
        arrive(thing, toX, toY);
        return true;
    }

    private void begin(Thing thing, int atX, int atY) {
        mover = thing;
        x = atX;
        y = atY;
        obstacle = null;
        sector = world.terrain.sectorAt(atX, atY);
        footprint.place(atX, atY, thing.radius(), sector);
        footprint.forgetLines();
    }

    private void arrive(Thing thing, int toX, int toY) {
        thing.setRoom(footprint.floor(), footprint.ceiling());
        world.things.moveTo(thing, toX, toY, sector);
    }

    private Verdict judge(Thing thing, int toX, int toY) {
        roomAtSomeHeight = false;
        if (!isFree(thing, toX, toY)) {
            return obstacle != null ? Verdict.THING : Verdict.WALL;
        }
        if (thing.has(Flags.NOCLIP)) {
            return Verdict.ACCEPTED;
        }
        roomAtSomeHeight = footprint.hasRoomFor(thing.height());
        if (!roomAtSomeHeight) {
            return Verdict.TOO_LOW;
        }
        if (!thing.has(Flags.TELEPORT) && !footprint.admits(thing.z(), thing.height())) {
            return footprint.ceiling() - thing.z() < thing.height() ? Verdict.TOO_LOW : Verdict.TOO_HIGH_A_STEP;
        }
        return !thing.has(Flags.DROPOFF | Flags.FLOAT) && footprint.overhangs() ? Verdict.DROP : Verdict.ACCEPTED;
    }

    private boolean clearsThings(Thing thing, boolean stomping) {
        Grid grid = world.terrain.grid;
        Things things = world.things;
        int reach = thing.radius() + Grid.THING_MARGIN;
        int lastColumn = grid.column(x + reach);
        int firstRow = grid.row(y - reach);
        int lastRow = grid.row(y + reach);
        for (int column = grid.column(x - reach); column <= lastColumn; column++) {
            for (int row = firstRow; row <= lastRow; row++) {
                for (Thing other = things.firstIn(column, row); other != null; other = things.nextInCell(other)) {
                    if (overlaps(other) && !(stomping ? crush(other) : meet(other))) {
                        obstacle = other;
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private Thing mover() {
        return Objects.requireNonNull(mover);
    }

    /** Height plays no part: things are infinitely tall to each other. */
    private boolean overlaps(Thing other) {
        int touching = other.radius() + mover().radius();
        return Math.abs(other.x() - x) < touching && Math.abs(other.y() - y) < touching && other != mover;
    }

    private boolean crush(Thing other) {
        if (!other.has(Flags.SHOOTABLE)) {
            return true;
        }
        if (mover().player() == null && world.game.map() != MAP_WHERE_MONSTERS_TELEFRAG) {
            return false;
        }
        world.damage.inflict(other, mover, mover, TELEFRAG_DAMAGE);
        return true;
    }

    /** Does what touching {@code other} does, and returns whether the mover gets past. */
    private boolean meet(Thing other) {
        if (!other.has(Flags.SOLID | Flags.SPECIAL | Flags.SHOOTABLE)) {
            return true;
        }
        if (mover().has(Flags.SKULLFLY)) {
            world.damage.inflict(other, mover, mover, impactDamage());
            world.turns.endCharge(mover());
            return false;
        }
        if (mover().has(Flags.MISSILE)) {
            return meetAsMissile(mover(), other);
        }
        boolean solid = other.has(Flags.SOLID);
        if (other.has(Flags.SPECIAL) && mover().has(Flags.PICKUP)) {
            world.pickups.touch(mover(), other);
        }
        return !solid;
    }

    private boolean meetAsMissile(Thing missile, Thing other) {
        Thing shooter = missile.target();
        if (missile.z() > other.z() + other.height()
                || missile.z() + missile.height() < other.z()
                || other == shooter) {
            return true;
        }
        if (shooter != null
                && speciesOf(shooter) == speciesOf(other)
                && other.type() != Types.PLAYER
                && !world.game.rules.misc().monstersInfight()) {
            return false;
        }
        if (!other.has(Flags.SHOOTABLE)) {
            return !other.has(Flags.SOLID);
        }
        world.damage.inflict(other, missile, shooter, impactDamage());
        return false;
    }

    private int impactDamage() {
        return world.game.roll(8) * mover().info().damage();
    }

    private static int speciesOf(Thing thing) {
        return thing.type() == Types.HELL_KNIGHT ? Types.BARON : thing.type();
    }
}
