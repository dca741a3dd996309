package dev.footwork.tas.scan;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.Things;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Physics;
import dev.footwork.doom.space.PlainBody;
import dev.footwork.doom.space.Ray;
import dev.footwork.doom.space.Stride;
import java.util.BitSet;

/** A player who can be put anywhere in a {@link StillMap}, and moves by the game's rules. It changes nothing. */
public final class Walker {
    private static final int REACH_BELOW_FEET = 8 * UNIT;
    private static final int RUN_UP_STEP = 8 * UNIT;
    private static final int LONGEST_RUN_UP = 512 * UNIT;

    private final StillMap map;
    private final PlainBody pose = new PlainBody();
    private final Footprint footprint;
    private final Legs legs;
    private final BitSet touchedItems = new BitSet();
    private final BitSet firedLines = new BitSet();

    private final class Legs extends Stride<PlainBody> {
        Legs() {
            super(map.terrain, new Ray(map.terrain));
        }

        void stride() {
            move(pose);
        }

        @Override
        protected boolean tryMove(PlainBody body, int x, int y) {
            return tryMoveTo(x, y);
        }

        @Override
        protected boolean refused(PlainBody body) {
            slide(body);
            return true;
        }
    }

    public Walker(StillMap map) {
        this.map = map;
        pose.radius = map.player.radius();
        pose.height = map.player.height();
        footprint = new Footprint(map.terrain);
        legs = new Legs();
    }

    /** Puts the player at rest on the floor, and returns false if there is no room or the spot is in the void. */
    public boolean standAt(Spot spot) {
        if (!isClear(spot.x(), spot.y()) || !footprint.hasRoomFor(pose.height()) || !map.isInside(spot)) {
            return false;
        }
        arriveAt(spot.x(), spot.y());
        pose.setVertical(footprint.floor(), 0);
        pose.setMomentum(0, 0);
        touchedItems.clear();
        firedLines.clear();
        return true;
    }

    /** Runs one tic of a command, facing {@code angle}. */
    public void tic(int angle, int forward, int strafe) {
        if (pose.z() <= pose.floor()) {
            pose.setMomentum(
                    pose.momX() + Physics.thrustX(angle, forward, strafe),
                    pose.momY() + Physics.thrustY(angle, forward, strafe));
        }
        if ((pose.momX() | pose.momY()) != 0) {
            legs.stride();
            if (pose.z() <= pose.floor()) {
                Physics.applyFriction(pose, (forward | strafe) != 0);
            }
        }
        if (pose.z() != pose.floor() || pose.momZ() != 0) {
            pose.setVertical(pose.z() + pose.momZ(), pose.momZ());
            Physics.landOrFall(pose, true);
            Physics.stopAtCeiling(pose);
        }
    }

    public Spot spot() {
        return new Spot(pose.x(), pose.y());
    }

    int z() {
        return pose.z();
    }

    /** Raw momentum, as a point. */
    public Spot momentum() {
        return new Spot(pose.momX(), pose.momY());
    }

    /** Whether the smallest move in this direction would be refused. */
    public boolean isBlocked(Direction direction) {
        return !admits(pose.x() + direction.dx, pose.y() + direction.dy);
    }

    /** Whether the player, going this way, has no room on either side. */
    public boolean isSqueezed(Direction way) {
        return isBlocked(way.left()) && isBlocked(way.right());
    }

    /** Makes one tic's horizontal move with this momentum, with no friction and no fall. */
    void dash(Spot momentum) {
        pose.setMomentum(momentum.x(), momentum.y());
        legs.stride();
        pose.setVertical(Math.max(pose.z(), pose.floor()), 0);
    }

    /** Makes one try and then comes down to the floor, as someone who goes slowly does. */
    boolean stepTo(Spot spot) {
        boolean moved = tryMoveTo(spot.x(), spot.y());
        pose.setVertical(pose.floor(), 0);
        return moved;
    }

    /** Whether any try since {@link #standAt}, even a refused one, has picked the item up. */
    boolean hasCollected(Thing item) {
        return touchedItems.get(item.spot());
    }

    /** Whether the item is in reach of where the player is. */
    boolean isOn(Thing item) {
        return overlaps(item, pose.x(), pose.y()) && isInReach(item);
    }

    boolean hasFired(Line line) {
        return firedLines.get(line.index);
    }

    /** The index of the first line that has fired since {@link #standAt}, or -1. */
    int firstFired() {
        return firedLines.nextSetBit(0);
    }

    /** How far one can run straight to {@code end}, up to 512 units. Leaves the player anywhere. */
    int runUp(Spot end, Direction direction) {
        int length = 0;
        while (length < LONGEST_RUN_UP
                && standAt(end.moved(direction, -length - RUN_UP_STEP))
                && stepTo(end.moved(direction, -length))) {
            length += RUN_UP_STEP;
        }
        return length;
    }

    private boolean tryMoveTo(int x, int y) {
        if (!admits(x, y)) {
            return false;
        }
        while (footprint.hasTouched()) {
            Line line = footprint.takeTouched();
            if (line.isBehind(x, y) != line.isBehind(pose.x(), pose.y())) {
                firedLines.set(line.index);
            }
        }
        arriveAt(x, y);
        return true;
    }

    private void arriveAt(int x, int y) {
        pose.x = x;
        pose.y = y;
        pose.floor = footprint.floor();
        pose.ceiling = footprint.ceiling();
    }

    private boolean admits(int x, int y) {
        return isClear(x, y) && footprint.admits(pose.z(), pose.height());
    }

    /** Things come before lines, which is why a refused try can collect an item. */
    private boolean isClear(int x, int y) {
        Grid grid = map.terrain.grid;
        Things things = map.world().things;
        int reach = pose.radius() + Grid.THING_MARGIN;
        for (int column = grid.column(x - reach); column <= grid.column(x + reach); column++) {
            for (int row = grid.row(y - reach); row <= grid.row(y + reach); row++) {
                for (Thing thing = things.firstIn(column, row); thing != null; thing = things.nextInCell(thing)) {
                    if (overlaps(thing, x, y) && !passes(thing)) {
                        return false;
                    }
                }
            }
        }
        footprint.place(x, y, pose.radius(), map.terrain.sectorAt(x, y));
        return footprint.clearsBlockmap(Footprint.STOPS_PLAYERS);
    }

    private boolean passes(Thing thing) {
        if (thing.has(Flags.SPECIAL) && thing.spot() >= 0 && isInReach(thing)) {
            touchedItems.set(thing.spot());
        }
        return !thing.has(Flags.SOLID) || !StillMap.isProp(thing);
    }

    private boolean overlaps(Thing prop, int x, int y) {
        int touching = prop.radius() + pose.radius();
        return Math.abs(prop.x() - x) < touching && Math.abs(prop.y() - y) < touching;
    }

    private boolean isInReach(Thing item) {
        int above = item.z() - pose.z();
        return above <= pose.height() && above >= -REACH_BELOW_FEET;
    }
}
