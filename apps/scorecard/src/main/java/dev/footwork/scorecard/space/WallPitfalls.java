package dev.footwork.scorecard.space;

import static dev.footwork.scorecard.space.Arena.Rules.USUAL;
import static dev.footwork.scorecard.space.Findings.SKIN;
import static dev.footwork.scorecard.space.Findings.TOLERANCE;

import dev.footwork.scorecard.space.Scenery.Point;
import java.util.DoubleSummaryStatistics;

/** Pitfalls of walls, corners and slopes that are too steep. */
final class WallPitfalls {
    private WallPitfalls() {}

    static void seams(Engine engine, Findings findings) {
        Scenery wall = Scenery.floor(30).endPart();
        for (int panel = -1; panel < 19; panel++) {
            wall.wall(panel, -0.5, panel + 1, -0.5, 0, 3).endPart();
        }
        double wanted = USUAL.speed() * Math.cos(Math.toRadians(30));
        for (boolean jumping : new boolean[] {false, true}) {
            Trial trial = Trial.standing(engine, wall, USUAL);
            DoubleSummaryStatistics speeds = trial.run(220, tick -> trial.head(-30, jumping))
                    .after(20)
                    .perTick((before, after) -> (after.x() - before.x()) * USUAL.rate());
            findings.require(
                    speeds.getMin() >= 0.99 * wanted && speeds.getMax() <= 1.01 * wanted,
                    "%.2f to %.2f m/s for %.2f" + (jumping ? " in the air" : ""),
                    speeds.getMin(),
                    speeds.getMax(),
                    wanted);
        }
    }

    static void seamAsLedge(Engine engine, Findings findings) {
        Scenery wall = Scenery.floor(10);
        for (int across = -10; across < 10; across++) {
            for (int up = 0; up < 20; up++) {
                wall.wall(0.5, 0.5 * across, 0.5, 0.5 * across + 0.5, 0.5 * up, 0.5 * up + 0.5);
            }
        }
        double free = Trial.standing(engine, Scenery.floor(10), USUAL)
                .jump(60)
                .rises()
                .getMax();
        Trial trial = Trial.standing(engine, wall, USUAL);
        Track track = trial.run(300, tick -> trial.head(0, true));
        double floor = track.start().y();
        findings.require(
                track.ticksUntil(sample -> sample.grounded() && sample.y() > floor + 0.1) < 0, "stands on the wall");
        double peak = track.after(60).rises().getMax() + track.after(60).start().y() - floor;
        findings.require(Math.abs(peak - free) <= SKIN, "jumps %.2f m, and %.2f m in the open", peak, free);
    }

    static void steepSlopes(Engine engine, Findings findings) {
        for (int degrees : new int[] {46, 50, 55, 80}) {
            Scenery ramp = new Scenery().sheet(-40, 40, -5, 0, 1, 0, 1 + 9 / Math.tan(Math.toRadians(degrees)), 9);
            for (int heading : new int[] {0, 45}) {
                Track track = Trial.standing(engine, ramp, USUAL).walk(300, heading);
                double gained = track.rises().getMax();
                findings.require(gained <= SKIN, "gains %.2f m on %.0f°", gained, degrees);
                findings.requireGrounded(track, "at the foot of " + degrees + "°");
                if (heading == 0) {
                    findings.requireStill(track.after(60), "at the foot of " + degrees + "°");
                }
            }
        }
    }

    static void corners(Engine engine, Findings findings) {
        for (int degrees : new int[] {20, 60, 90, 135}) {
            double x = 4 - 10 * Math.cos(Math.toRadians(degrees / 2.0));
            double z = 10 * Math.sin(Math.toRadians(degrees / 2.0));
            Scenery corner = Scenery.floor(20).wall(x, -z, 4, 0, 0, 3).wall(4, 0, x, z, 0, 3);
            Trial trial = Trial.standing(engine, corner, USUAL);
            Track in = trial.walk(600, 0);
            findings.require(in.end().x() < 4, "leaks through %.0f°", degrees);
            findings.requireStill(in.after(80), "in " + degrees + "°");
            findings.require(trial.walk(1, 180).end().x() < in.end().x() - TOLERANCE, "is held in %.0f°", degrees);
        }
    }

    static void tunnelling(Engine engine, Findings findings) {
        Scenery wall = Scenery.floor(200).wall(10, -5, 10, 5, 0, 5);
        for (int speed : new int[] {50, 500, 5000}) {
            double gap = 10
                    - Arena.RADIUS
                    - Trial.standing(engine, wall, USUAL.atSpeed(speed))
                            .walk(30, 0)
                            .end()
                            .x();
            findings.require(gap >= -TOLERANCE, "enters or passes the wall at %.0f m/s", speed);
            findings.require(gap <= SKIN + TOLERANCE, "stops %.2f m short at %.0f m/s", gap, speed);
        }
    }

    static void spawnInside(Engine engine, Findings findings) {
        Scenery block = Scenery.floor(20).box(0.2, 0, -5, 5, 5, 5);
        Track wall = new Trial(engine, block, USUAL, new Point(0, SKIN, 0)).rest(60);
        int out = wall.ticksUntil(sample -> sample.x() <= -0.1 + TOLERANCE);
        findings.require(out > 0, "still in the wall after 60 ticks");
        findings.require(out <= 1, "takes %.0f ticks to leave the wall", out);
        findings.require(
                wall.end().x() >= -0.1 - 2 * SKIN,
                "is thrown %.2f m",
                -wall.end().x());
        Track floor = new Trial(engine, Scenery.floor(20), USUAL, new Point(0, -0.05, 0)).rest(60);
        findings.require(floor.after(1).start().y() >= -TOLERANCE, "is still in the floor after a tick");
    }
}
