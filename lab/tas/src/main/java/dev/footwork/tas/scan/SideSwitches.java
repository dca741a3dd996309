package dev.footwork.tas.scan;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Switches and doors that can be used from beside them, through a wall. The player stands just in front of the line's
 * plane and faces along it. The use ray leans left into the line, and rounding puts that crossing before the wall.
 */
final class SideSwitches {
    private static final int USE_RANGE = 64;
    /** The ray leans 25/65536 for each unit, so from farther out than this it never reaches the plane. */
    private static final int FARTHEST_OFF_PLANE = 25 * USE_RANGE;

    private static final int OFF_PLANE_STEP = 8;

    private final StillMap map;
    private final Walker walker;
    private final Ray ray;

    private SideSwitches(StillMap map) {
        this.map = map;
        walker = new Walker(map);
        ray = new Ray(map.terrain);
    }

    static List<Find> in(StillMap map) {
        var switches = new SideSwitches(map);
        var finds = new ArrayList<Find>();
        for (Line line : map.terrain.level.lines) {
            LineSpecial special = LineSpecial.of(map.terrain.lineSpecials.get(line.index));
            if (special != null && special.isPressed() && line.isAxisParallel()) {
                switches.find(line).ifPresent(finds::add);
            }
        }
        return finds;
    }

    private Optional<Find> find(Line line) {
        Direction facing = Direction.of(line.dx, line.dy);
        var leftEnd = new Spot(line.x, line.y);
        for (int distance = map.playerRadius(); distance < USE_RANGE * UNIT; distance += UNIT) {
            Spot onPlane = leftEnd.moved(facing, -distance);
            if (!walker.standAt(onPlane.moved(facing.right(), 1))) {
                continue;
            }
            int least = 0;
            int most = 0;
            for (int off = 1; off <= FARTHEST_OFF_PLANE; off += OFF_PLANE_STEP) {
                Spot spot = onPlane.moved(facing.right(), off);
                if (uses(line, spot, facing) && isWalledOff(spot, facing, distance) && walker.standAt(spot)) {
                    least = least == 0 ? off : least;
                    most = off;
                } else if (least > 0) {
                    break;
                }
            }
            if (least > 0) {
                Spot middle = onPlane.moved(facing.right(), (least + most) / 2);
                String detail = Scan.describe(map, line) + ", " + least + " to " + most + "/65536 off its plane";
                int runUp = walker.runUp(middle, facing);
                return Optional.of(
                        new Find(Find.Kind.SWITCH, facing, middle, Spot.ORIGIN, distance, runUp, line.index, detail));
            }
        }
        return Optional.empty();
    }

    private boolean uses(Line wanted, Spot from, Direction facing) {
        ray.cast(
                from.x(),
                from.y(),
                from.x() + USE_RANGE * Angles.cos(facing.angle),
                from.y() + USE_RANGE * Angles.sin(facing.angle));
        while (ray.advance()) {
            Line line = ray.line();
            if (map.terrain.lineSpecials.isSet(line.index)) {
                return line.index == wanted.index && !line.isBehind(from.x(), from.y());
            }
            if (!map.terrain.isOpen(line)) {
                return false;
            }
        }
        return false;
    }

    /** Looks a whole unit off the plane, where the rounding that lets the use through plays no part. */
    private boolean isWalledOff(Spot from, Direction facing, int distance) {
        Spot start = from.moved(facing.right(), UNIT);
        Spot end = start.moved(facing, distance + UNIT);
        ray.cast(start.x(), start.y(), end.x(), end.y());
        while (ray.advance()) {
            if (!map.terrain.isOpen(ray.line())) {
                return true;
            }
        }
        return false;
    }
}
