package dev.footwork.tas.scan;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keys, weapons and major items that a run at full speed collects, and that no short walk from there reaches. */
final class Bumps {
    /** Where across the item a run is aimed, in units, the best first. */
    private static final int[] AIMS = {0, -8, 8, -16, 16, -24, 24, -32, 32, -35, 35};

    private static final int WALK_STEP = 8 * UNIT;
    private static final int WALK_RANGE = 128 * UNIT;

    private final StillMap map;
    private final Walker walker;

    private Bumps(StillMap map) {
        this.map = map;
        walker = new Walker(map);
    }

    static List<Find> in(StillMap map) {
        var bumps = new Bumps(map);
        var finds = new ArrayList<Find>();
        for (Thing item : map.props()) {
            if (item.has(Flags.SPECIAL) && item.spot() >= 0 && isMajor(item.type())) {
                for (Direction direction : Direction.values()) {
                    bumps.find(item, direction).ifPresent(finds::add);
                }
            }
        }
        return finds;
    }

    private static boolean isMajor(int type) {
        boolean ammunition = type >= Types.CLIP && type <= Types.SHELL_BOX;
        boolean bonus = type == Types.HEALTH_BONUS || type == Types.ARMOR_BONUS;
        return !ammunition && !bonus && type != Types.STIMPACK && type != Types.MEDIKIT;
    }

    /** Of the aims that work, the one with the most room to gain speed. */
    private Optional<Find> find(Thing item, Direction direction) {
        return Arrays.stream(AIMS)
                .mapToObj(aim -> find(item, direction, aim * UNIT))
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(Find::runUp));
    }

    private Optional<Find> find(Thing item, Direction direction, int aim) {
        int touching = item.radius() + map.playerRadius();
        Spot edge = new Spot(item.x(), item.y()).moved(direction, -touching).moved(direction.left(), aim);
        Spot momentum = Spot.ORIGIN.moved(direction, Scan.TOP_SPEED);
        for (int shortfall = 0; shortfall < Scan.TOP_SPEED; shortfall += UNIT) {
            Spot start = edge.moved(direction, -shortfall);
            if (walker.standAt(start)) {
                walker.dash(momentum);
                if (walker.hasCollected(item) && !walker.isOn(item) && !canWalkTo(item, start)) {
                    int runUp = walker.runUp(start, direction);
                    String name = item.info().name().replace('-', ' ');
                    return Optional.of(
                            new Find(Find.Kind.BUMP, direction, start, momentum, shortfall, runUp, item.spot(), name));
                }
            }
        }
        return Optional.empty();
    }

    private boolean canWalkTo(Thing item, Spot start) {
        var frontier = new ArrayDeque<>(List.of(start));
        Set<Spot> seen = new HashSet<>(frontier);
        while (!frontier.isEmpty()) {
            Spot from = frontier.remove();
            for (Direction direction : Direction.values()) {
                Spot to = from.moved(direction, WALK_STEP);
                boolean near = Math.abs(to.beyond(start, direction)) <= WALK_RANGE;
                if (near && !seen.contains(to) && walker.standAt(from) && walker.stepTo(to)) {
                    if (walker.isOn(item)) {
                        return true;
                    }
                    seen.add(to);
                    frontier.add(to);
                }
            }
        }
        return false;
    }
}
