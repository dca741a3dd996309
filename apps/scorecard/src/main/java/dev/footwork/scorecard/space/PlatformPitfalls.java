package dev.footwork.scorecard.space;

import static dev.footwork.scorecard.space.Arena.Rules.USUAL;
import static dev.footwork.scorecard.space.Findings.TOLERANCE;

import dev.footwork.scorecard.space.Arena.Platform;
import dev.footwork.scorecard.space.Arena.Pose;
import dev.footwork.scorecard.space.Scenery.Point;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Pitfalls of riding and being pushed. */
final class PlatformPitfalls {
    private static final double HALF_THICKNESS = 0.25;

    private PlatformPitfalls() {}

    static void lift(Engine engine, Findings findings) {
        IntFunction<Pose> path = tick -> Pose.at(0, 2.4 / 60 * (120 - Math.abs(tick % 240 - 120)), 0);
        Track track = ride(engine, 1.5, path, 0, 3600);
        double slip = slip(track, path);
        findings.requireGrounded(track, "on the lift");
        findings.require(slip <= TOLERANCE, "is up to %.0f mm off", 1000 * slip);
    }

    static void turntable(Engine engine, Findings findings) {
        Track track = ride(engine, 5, tick -> new Pose(0, 0, 0, 1.5 * (tick % 480), 0), 4, 3600);
        double drift = track.end().distance(track.start());
        findings.require(track.after(120).start().x() < 0, "is not carried round");
        findings.require(drift <= TOLERANCE, "drifts %.3f m in 15 turns", drift);
    }

    static void tilted(Engine engine, Findings findings) {
        IntFunction<Pose> path = tick -> new Pose(0, 0, 3.0 * tick / 60, 0, 20);
        double slip = slip(ride(engine, 10, path, 0, 120), path);
        findings.require(slip <= TOLERANCE, "slips %.2f m in 2 s", slip);
    }

    /** Only footwork has a crush event, so this checks the other half: fixed geometry holds. */
    static void crush(Engine engine, Findings findings) {
        Trial trial = Trial.standing(engine, Scenery.floor(20), USUAL);
        Platform slab = trial.arena.addPlatform(5, 0.5, 5, Pose.at(0, 3, 0));
        Track track = trial.run(120, tick -> slab.moveTo(Pose.at(0, 3 - Math.min(tick + 1, 90) / 60.0, 0)));
        double depth = -track.start().y() - track.rises().getMin();
        findings.require(depth <= TOLERANCE, "is pressed %.2f m into the floor", depth);
    }

    private static Track ride(Engine engine, double halfSize, IntFunction<Pose> path, double startX, int ticks) {
        Arena arena = engine.open(new Scenery(), USUAL);
        Platform platform = arena.addPlatform(halfSize, HALF_THICKNESS, halfSize, path.apply(0));
        Trial trial = new Trial(arena, USUAL, new Point(startX, 2 * HALF_THICKNESS, 0)).settled();
        return trial.run(ticks, tick -> platform.moveTo(path.apply(tick + 1)));
    }

    /** The furthest that a rider gets from its first place on a platform that starts at the origin and does not turn. */
    private static double slip(Track track, IntFunction<Pose> path) {
        return track.strayFrom(new Track(IntStream.range(0, track.samples().size())
                .mapToObj(path)
                .map(pose -> new Track.Sample(pose.x(), pose.y(), pose.z(), true))
                .toList()));
    }
}
