package dev.footwork.tas.goals;

import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.List;
import java.util.function.Supplier;

/** Plans for tricks that need speed: straight at the target, and from near it also by backing off first. */
final class RunUp {
    /** Enough for nine tenths of top speed, since the way back begins with braking. */
    private static final double LENGTH = 320;

    private RunUp() {}

    static List<List<Stage>> plans(Scene scene, Target target, Supplier<Stage> last) {
        Way way = scene.wayTo(target);
        List<Stage> straight = List.of(last.get().along(way));
        double wanted = way.distanceFrom(way.end()) + LENGTH;
        if (way.length() >= wanted) {
            return List.of(straight);
        }
        Way back = scene.wayTo(new Target(point -> Math.max(0, wanted - distanceOn(way, point)), point -> 0));
        double reachable = wanted - back.shortfall() - 16;
        Stage away = Stage.until((runner, game) -> distanceOn(way, Vector.placeOf(runner)) >= reachable)
                .along(back);
        return List.of(straight, List.of(away, last.get().along(way)));
    }

    private static double distanceOn(Way way, Vector point) {
        return way.signAt(point) == null ? 0 : way.distanceFrom(point);
    }
}
