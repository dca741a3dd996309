package dev.footwork.tas.scan;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.space.Line;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gaps exactly as wide as the player. Pairs of obstacles that far apart suggest a lane, and a walk along it decides. */
final class Gaps {
    /** An obstacle's bounds, along a lane and across it. */
    private record Bounds(Span along, Span across) {
        Bounds turned() {
            return new Bounds(/* along= */ across, /* across= */ along);
        }
    }

    private final StillMap map;
    private final Walker walker;
    private final Set<Find> finds = new LinkedHashSet<>();

    private Gaps(StillMap map) {
        this.map = map;
        walker = new Walker(map);
    }

    static List<Find> in(StillMap map) {
        var gaps = new Gaps(map);
        List<Bounds> obstacles = gaps.obstacles();
        gaps.walkLanes(obstacles, Direction.EAST);
        gaps.walkLanes(obstacles.stream().map(Bounds::turned).toList(), Direction.NORTH);
        return List.copyOf(gaps.finds);
    }

    private List<Bounds> obstacles() {
        var obstacles = new ArrayList<Bounds>();
        for (Line line : map.terrain.level.lines) {
            if (map.isHard(line.index) || line.has(MapData.Line.BLOCKING)) {
                obstacles.add(new Bounds(new Span(line.left, line.right), new Span(line.bottom, line.top)));
            }
        }
        for (Thing prop : map.props()) {
            int radius = prop.radius();
            if (prop.has(Flags.SOLID)) {
                obstacles.add(new Bounds(
                        new Span(prop.x() - radius, prop.x() + radius),
                        new Span(prop.y() - radius, prop.y() + radius)));
            }
        }
        return obstacles;
    }

    private void walkLanes(List<Bounds> obstacles, Direction rising) {
        int radius = map.playerRadius();
        Map<Integer, List<Span>> below = new TreeMap<>();
        Map<Integer, List<Span>> above = new TreeMap<>();
        for (Bounds obstacle : obstacles) {
            var felt =
                    new Span(obstacle.along().from() - radius, obstacle.along().to() + radius);
            below.computeIfAbsent(obstacle.across().to() + radius, centre -> new ArrayList<>())
                    .add(felt);
            above.computeIfAbsent(obstacle.across().from() - radius, centre -> new ArrayList<>())
                    .add(felt);
        }
        below.forEach((centre, spans) -> {
            List<Span> opposite = Span.merged(above.getOrDefault(centre, List.of()));
            for (Span one : Span.merged(spans)) {
                for (Span other : opposite) {
                    int from = Math.max(one.from(), other.from());
                    int to = Math.min(one.to(), other.to());
                    if (from < to) {
                        boolean east = rising == Direction.EAST;
                        int units = (int) (((long) to - from) / UNIT);
                        walk(east ? new Spot(from, centre) : new Spot(centre, from), rising, units);
                        walk(east ? new Spot(to, centre) : new Spot(centre, to), rising.opposite(), units);
                    }
                }
            }
        });
    }

    /** Goes a unit at a time, starting again after whatever stops it, and notes each squeeze that it comes out of. */
    private void walk(Spot start, Direction direction, int units) {
        @Nullable Spot lastFree = null;
        boolean squeezed = false;
        Spot spot = start;
        for (int step = 0; step <= units; step++, spot = spot.moved(direction, UNIT)) {
            if (lastFree == null || !walker.stepTo(spot)) {
                lastFree = null;
                squeezed = false;
                if (!walker.standAt(spot)) {
                    continue;
                }
            }
            if (walker.isSqueezed(direction)) {
                squeezed = true;
                continue;
            }
            if (squeezed && lastFree != null) {
                add(lastFree, spot, direction);
                walker.standAt(spot);
            }
            lastFree = spot;
            squeezed = false;
        }
    }

    /** False where the player only falls into a narrow place, which takes no glide. */
    private boolean entersSqueeze(Spot step, Direction direction) {
        walker.dash(step);
        return walker.isSqueezed(direction);
    }

    private void add(Spot entry, Spot exit, Direction direction) {
        Spot step = Spot.ORIGIN.moved(direction, UNIT);
        boolean needsGlide = walker.standAt(entry) && entersSqueeze(step, direction);
        boolean guided = walker.standAt(entry.moved(direction, -UNIT))
                && (walker.isBlocked(direction.left()) || walker.isBlocked(direction.right()));
        finds.add(new Find(
                Find.Kind.GAP,
                direction,
                entry,
                step,
                exit.beyond(entry, direction),
                walker.runUp(entry, direction),
                Find.NO_SUBJECT,
                (guided ? "guided" : "guideless") + (needsGlide ? "" : Find.FROM_ABOVE)));
    }
}
