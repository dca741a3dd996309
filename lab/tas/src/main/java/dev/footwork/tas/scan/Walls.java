package dev.footwork.tas.scan;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Terrain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Straight walls with a clear lane beside them, tried for wallruns and for the .000000 trick. */
final class Walls {
    private static final int STEP = 8 * UNIT;
    private static final int SHORTEST_WALLRUN = 128 * UNIT;
    private static final int SHORTEST_ZERO = 64 * UNIT;
    private static final int RUN_SPEED = 20 * UNIT;
    /** Momentum into a wall that is kept only on a blockmap line, and one that is kept anywhere. */
    private static final int HARD_PUSH = 20 * UNIT;

    private static final int SOFT_PUSH = 10 * UNIT;

    /** A distance from the wall and a momentum into it, both raw. */
    record Lean(int clearance, int momentum) {}

    /** Going east, only some of these double the move. */
    static final List<Lean> LEANS = Stream.of(0, 60, 140, 220)
            .flatMap(clearance -> Stream.of(UNIT / 2, 200, 400, 800).map(momentum -> new Lean(clearance, momentum)))
            .toList();

    /** The walls that lie on one line and are on the player's {@code side}. */
    private record Plane(Direction side, int coordinate) {
        Direction along() {
            return side.dx == 0 ? Direction.EAST : Direction.NORTH;
        }

        Span spanOf(Line line) {
            return side.dx == 0 ? new Span(line.left, line.right) : new Span(line.bottom, line.top);
        }

        Spot at(int along) {
            return side.dx == 0 ? new Spot(along, coordinate) : new Spot(coordinate, along);
        }
    }

    private final StillMap map;
    private final Walker walker;
    private final Map<Plane, List<Line>> planes = new LinkedHashMap<>();
    private final List<Find> finds = new ArrayList<>();

    private Walls(StillMap map) {
        this.map = map;
        walker = new Walker(map);
    }

    static List<Find> in(StillMap map) {
        var walls = new Walls(map);
        for (Line line : map.terrain.level.lines) {
            if (line.isAxisParallel() && (line.dx | line.dy) != 0) {
                Direction direction = Direction.of(line.dx, line.dy);
                walls.addIfWall(line, line.front, direction.left());
                if (line.hasBack()) {
                    walls.addIfWall(line, line.back, direction.right());
                }
            }
        }
        walls.planes.forEach(
                (plane, lines) -> Span.merged(lines.stream().map(plane::spanOf).toList())
                        .forEach(span -> walls.walkAlong(plane, span, lines)));
        return walls.finds;
    }

    /** A south wall doubles a move only for a player who is flush with it. */
    static String nameOf(Direction side) {
        return side + (side == Direction.SOUTH ? " wall, from .000000" : " wall");
    }

    private void addIfWall(Line line, int sector, Direction side) {
        Terrain terrain = map.terrain;
        int floor = terrain.floors.get(sector);
        if (!line.hasBack()
                || terrain.openingBottom(line) - floor > Footprint.MAX_STEP
                || terrain.openingTop(line) - terrain.openingBottom(line) < map.player.height()) {
            planes.computeIfAbsent(new Plane(side, side.dx == 0 ? line.y : line.x), plane -> new ArrayList<>())
                    .add(line);
        }
    }

    private void walkAlong(Plane plane, Span wall, List<Line> lines) {
        long from = wall.from();
        while (from + SHORTEST_ZERO <= wall.to()) {
            Spot start = plane.at((int) from).moved(plane.side(), -map.playerRadius());
            int length = 0;
            if (walker.standAt(start)) {
                while (from + length + STEP <= wall.to() && walker.stepTo(start.moved(plane.along(), length + STEP))) {
                    length += STEP;
                }
            }
            if (length >= SHORTEST_ZERO) {
                long middle = from + length / 2;
                Line line = lines.stream()
                        .filter(it -> plane.spanOf(it).from() <= middle
                                && middle <= plane.spanOf(it).to())
                        .findFirst()
                        .orElseThrow();
                tryLane(plane, start, length, line);
            }
            from += length + STEP;
        }
    }

    private void tryLane(Plane plane, Spot start, int length, Line line) {
        Direction side = plane.side();
        // Half a unit off, since a corner exactly on a blockmap line bends the ray.
        Spot middle = start.moved(plane.along(), length / 2 + UNIT / 2);
        if (length >= SHORTEST_WALLRUN) {
            tryWallrun(plane, middle, length, line, walker.runUp(start, plane.along()));
        }
        Spot push = Spot.ORIGIN.moved(side, SOFT_PUSH);
        if (side.dx + side.dy < 0 && keeps(middle, push)) {
            Grid grid = map.terrain.grid;
            int fromOrigin = plane.coordinate() - (side.dx == 0 ? grid.originY() : grid.originX());
            boolean onBlockmap =
                    fromOrigin % (1 << Grid.TO_CELLS) == 0 && keeps(middle, Spot.ORIGIN.moved(side, HARD_PUSH));
            String detail = onBlockmap ? Find.ON_BLOCKMAP : "off-blockmap";
            int runUp = walker.runUp(middle, side);
            finds.add(new Find(Find.Kind.ZERO, side, middle, push, length, runUp, line.index, detail));
        }
    }

    private void tryWallrun(Plane plane, Spot flush, int length, Line line, int runUp) {
        Direction side = plane.side();
        Direction along = plane.along();
        for (Lean lean : LEANS) {
            Spot start = flush.moved(side, -lean.clearance());
            Spot momentum = Spot.ORIGIN.moved(along, RUN_SPEED).moved(side, lean.momentum());
            if (walker.standAt(start)) {
                walker.dash(momentum);
                if (walker.spot().beyond(start, along) >= RUN_SPEED * 7 / 4) {
                    String detail = nameOf(side);
                    finds.add(new Find(Find.Kind.WALLRUN, along, start, momentum, length, runUp, line.index, detail));
                    return;
                }
            }
        }
    }

    private boolean keeps(Spot flush, Spot momentum) {
        if (!walker.standAt(flush)) {
            return false;
        }
        walker.dash(momentum);
        return walker.spot().equals(flush) && walker.momentum().equals(momentum);
    }
}
