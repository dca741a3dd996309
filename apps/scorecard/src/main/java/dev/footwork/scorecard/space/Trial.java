package dev.footwork.scorecard.space;

import dev.footwork.scorecard.space.Arena.Rules;
import dev.footwork.scorecard.space.Arena.Walker;
import dev.footwork.scorecard.space.Scenery.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** One walker in one scene, whose moves are recorded. */
final class Trial {
    final Arena arena;

    private final Walker walker;
    private final int rate;

    Trial(Engine engine, Scenery scenery, Rules rules, Point start) {
        this(engine.open(scenery, rules), rules, start);
    }

    Trial(Arena arena, Rules rules, Point start) {
        this.arena = arena;
        rate = rules.rate();
        walker = arena.spawn(start.x(), start.y(), start.z());
    }

    /** A walker that has been let down on to the ground at a point, so that each engine rests at its own margin. */
    static Trial standing(Engine engine, Scenery scenery, Rules rules, Point at) {
        return new Trial(engine, scenery, rules, new Point(at.x(), at.y() + 0.05, at.z())).settled();
    }

    static Trial standing(Engine engine, Scenery scenery, Rules rules) {
        return standing(engine, scenery, rules, new Point(0, 0, 0));
    }

    Trial settled() {
        rest(rate / 2);
        return this;
    }

    Track rest(int ticks) {
        return run(ticks, tick -> stand());
    }

    /** Degrees go from +X towards +Z. */
    Track walk(int ticks, double degrees) {
        return run(ticks, tick -> head(degrees, false));
    }

    Track jump(int ticks) {
        return run(ticks, tick -> walker.drive(0, 0, tick == 0));
    }

    /** Calls {@code script} before each tick. */
    Track run(int ticks, IntConsumer script) {
        List<Track.Sample> samples = new ArrayList<>(List.of(now()));
        for (int tick = 0; tick < ticks; tick++) {
            script.accept(tick);
            arena.tick();
            samples.add(now());
        }
        return new Track(samples);
    }

    void head(double degrees, boolean jump) {
        walker.drive(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)), jump);
    }

    void stand() {
        walker.drive(0, 0, false);
    }

    Track.Sample now() {
        return new Track.Sample(walker.x(), walker.y(), walker.z(), walker.grounded());
    }
}
