package dev.footwork.scorecard.space;

import static dev.footwork.scorecard.space.Arena.Rules.USUAL;
import static dev.footwork.scorecard.space.Findings.TOLERANCE;

import dev.footwork.scorecard.space.Arena.Rules;
import dev.footwork.scorecard.space.Scenery.Point;
import java.util.DoubleSummaryStatistics;

/** Pitfalls of jumping and falling. */
final class AirPitfalls {
    private static final double TAN_60 = Math.sqrt(3);

    private AirPitfalls() {}

    static void groove(Engine engine, Findings findings) {
        Scenery groove = new Scenery().sheet(-20, 20, -3, 3 * TAN_60, 0, 0, 3, 3 * TAN_60);
        Trial trial = new Trial(engine, groove, USUAL, new Point(0, 1, 0));
        Track drop = trial.rest(300);
        if (drop.end().y() < 0) {
            findings.require(false, "falls through");
            return;
        }
        findings.requireStill(drop.after(240), "in the groove");
        findings.require(trial.now().grounded(), "is not supported");
        findings.require(trial.jump(90).rises().getMax() > 1, "cannot jump");
        Track along = trial.walk(60, 90);
        findings.require(along.end().z() - along.start().z() > 4, "cannot walk along it");
    }

    static void topOfJump(Engine engine, Findings findings) {
        Trial trial = Trial.standing(engine, Scenery.floor(40), new Rules(5, 60, 10, 60));
        Track track = trial.run(120, tick -> trial.head(0, tick % 2 == 0));
        double floor = track.start().y();
        findings.require(
                track.ticksUntil(sample -> sample.grounded() && sample.y() > floor + 0.3) < 0,
                "is grounded in the air");
        findings.require(
                track.rises().getMax() < 1,
                "jumps %.1f m for 0.8",
                track.rises().getMax());
    }

    static void ceiling(Engine engine, Findings findings) {
        Scenery room = Scenery.floor(5).box(-5, 2.2, -5, 5, 3, 5);
        int ticks = Trial.standing(engine, room, USUAL).jump(90).ticksUntil(Track.Sample::grounded);
        findings.require(Math.abs(ticks - 16) <= 2, "%.0f ticks in the air for 16", ticks);
    }

    static void snap(Engine engine, Findings findings) {
        Track fall = new Trial(engine, Scenery.floor(5), USUAL, new Point(0, 3, 0)).rest(60);
        double seconds = 1.0 / USUAL.rate();
        double fastest = Math.sqrt(2 * USUAL.gravity() * 3) + USUAL.gravity() * seconds;
        findings.require(
                fall.longestStride() <= fastest * seconds + TOLERANCE, "drops %.2f m in a tick", fall.longestStride());
        double peak =
                Trial.standing(engine, Scenery.floor(5), USUAL).jump(60).rises().getMax();
        findings.require(peak > 1.1, "jumps only %.2f m", peak);
    }

    static void surf(Engine engine, Findings findings) {
        for (double joint : new double[] {0, 0.00001}) {
            var ramp = new Scenery();
            for (int piece = 0; piece < 20; piece++) {
                double off = joint * (piece % 2);
                ramp.sheet(2 * piece, 2 * piece + 2, off - 30, -30 * TAN_60, off + 5, 5 * TAN_60)
                        .endPart();
            }
            Track track = new Trial(engine, ramp, USUAL.atSpeed(20), new Point(-0.25, 0, 0.5))
                    .walk(110, 88)
                    .after(5);
            DoubleSummaryStatistics speeds = track.perTick((before, after) -> (after.z() - before.z()) * USUAL.rate());
            findings.require(speeds.getMin() >= 0.999 * 19.98, "slows from 20 to %.2f m/s", speeds.getMin());
            findings.require(track.ticksUntil(Track.Sample::grounded) < 0, "is grounded on 60°");
        }
    }
}
