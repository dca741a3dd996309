package dev.footwork.tas.scan;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Stride;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Walk-over lines that one step can clear. Going north or east a fast move is split, so there it takes a wallrun. */
final class Skips {
    /** Where along a line it is tried, in eighths, the middle first. */
    private static final int[] PLACES = {4, 3, 5, 2, 6, 1, 7};

    /** Sideways speeds, left positive. They help across a sloped line; more than 15 north or east would split the move. */
    private static final int[] SLANTS = {0, 5, -5, 10, -10, 15, -15};

    private static final int MARGIN = UNIT / 64;
    private static final int WIDEST_MARGIN = 2 * UNIT;
    private static final int PRECISION = UNIT / 4;

    private final StillMap map;
    private final Walker walker;

    private Skips(StillMap map) {
        this.map = map;
        walker = new Walker(map);
    }

    static List<Find> in(StillMap map) {
        var skips = new Skips(map);
        var finds = new ArrayList<Find>();
        for (Line line : map.terrain.level.lines) {
            LineSpecial special = LineSpecial.of(map.terrain.lineSpecials.get(line.index));
            if (special != null && special.isWalkedByPlayers()) {
                for (Direction direction : Direction.values()) {
                    boolean splits = direction.dx + direction.dy > 0;
                    (splits ? skips.byWallrun(line, direction) : skips.inTheOpen(line, direction))
                            .ifPresent(finds::add);
                }
            }
        }
        return finds;
    }

    private Optional<Find> inTheOpen(Line line, Direction direction) {
        for (int slant : line.isAxisParallel() ? new int[] {0} : SLANTS) {
            for (int eighths : PLACES) {
                var crossing = new Spot(line.x + line.dx / 8 * eighths, line.y + line.dy / 8 * eighths);
                Spot start = justBefore(line, crossing, direction);
                double fastest =
                        Math.sqrt((double) Scan.TOP_SPEED * Scan.TOP_SPEED - (double) slant * slant * UNIT * UNIT);
                for (int past = map.playerRadius(); past < fastest; past += PRECISION) {
                    Spot end = crossing.moved(direction, past + MARGIN).moved(direction.left(), slant * UNIT);
                    var step = new Spot(end.x() - start.x(), end.y() - start.y());
                    if (skips(line, start, step) && walker.spot().equals(end)) {
                        Direction side = slant > 0 ? direction.left() : direction.right();
                        String how = slant == 0 ? "" : ", with " + Math.abs(slant) + " " + side;
                        return Optional.of(find(line, direction, start, step, past, how));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Beside a wall at either end of a line that lies across the way. */
    private Optional<Find> byWallrun(Line line, Direction direction) {
        if (line.dx * direction.dx != 0 || line.dy * direction.dy != 0 || (line.dx | line.dy) == 0) {
            return Optional.empty();
        }
        Direction toEnd = Direction.of(line.dx, line.dy);
        for (Direction side : List.of(toEnd, toEnd.opposite())) {
            Spot end = side == toEnd ? new Spot(line.x + line.dx, line.y + line.dy) : new Spot(line.x, line.y);
            Spot flush = end.moved(side, -map.playerRadius()).moved(direction, -MARGIN);
            for (Walls.Lean lean : Walls.LEANS) {
                Spot start = flush.moved(side, -lean.clearance());
                Spot step = Spot.ORIGIN.moved(direction, Scan.TOP_SPEED).moved(side, lean.momentum());
                if (skips(line, start, step)) {
                    String how = ", by a wallrun on the " + Walls.nameOf(side);
                    return Optional.of(find(line, direction, start, step, map.playerRadius(), how));
                }
            }
        }
        return Optional.empty();
    }

    /** The game's side test rounds so coarsely that a point up to a unit short of a sloped line can count as past it. */
    private static Spot justBefore(Line line, Spot crossing, Direction direction) {
        Spot beyond = crossing.moved(direction, Stride.SPLIT_ABOVE);
        Spot start = crossing.moved(direction, -MARGIN);
        for (int margin = 2 * MARGIN; margin <= WIDEST_MARGIN && !separates(line, start, beyond); margin *= 2) {
            start = crossing.moved(direction, -margin);
        }
        return start;
    }

    private boolean skips(Line line, Spot start, Spot momentum) {
        if (!walker.standAt(start)) {
            return false;
        }
        walker.dash(momentum);
        return separates(line, start, walker.spot()) && !walker.hasFired(line);
    }

    private static boolean separates(Line line, Spot one, Spot other) {
        return line.isBehind(one.x(), one.y()) != line.isBehind(other.x(), other.y());
    }

    private Find find(Line line, Direction direction, Spot start, Spot momentum, int past, String how) {
        int other = walker.firstFired();
        String detail = Scan.describe(map, line) + how + (other < 0 ? "" : ", but fires line " + other);
        int runUp = walker.runUp(start, direction);
        return new Find(Find.Kind.SKIP, direction, start, momentum, past, runUp, line.index, detail);
    }
}
