package dev.footwork.scorecard.space;

import static dev.footwork.scorecard.space.Arena.Rules.USUAL;
import static dev.footwork.scorecard.space.Findings.SKIN;
import static dev.footwork.scorecard.space.Findings.TOLERANCE;

import dev.footwork.scorecard.space.Scenery.Point;
import java.util.DoubleSummaryStatistics;

/** Pitfalls of floors, slopes and steps. */
final class FloorPitfalls {
    private static final Point ORIGIN = new Point(0, 0, 0);

    private FloorPitfalls() {}

    static void seams(Engine engine, Findings findings) {
        var boxes = new Scenery();
        for (int x = -2; x < 18; x++) {
            for (int z = -2; z < 18; z++) {
                boxes.box(x, -1, z, x + 1, 0, z + 1).endPart();
            }
        }
        for (boolean separate : new boolean[] {false, true}) {
            Scenery floor = separate ? boxes : quads();
            String where = separate ? "on separate boxes" : "on one mesh";
            for (int degrees : new int[] {0, 45, 17}) {
                Track track = cross(engine, floor, ORIGIN, degrees);
                double stray = track.strayFrom(cross(engine, Scenery.floor(20), ORIGIN, degrees));
                findings.requireGrounded(track, where);
                findings.require(stray <= TOLERANCE, "strays %.0f mm " + where, 1000 * stray);
            }
        }
    }

    static void creep(Engine engine, Findings findings) {
        for (int degrees : new int[] {30, 44, 5}) {
            double rise = 50 * Math.tan(Math.toRadians(degrees));
            Scenery slope = new Scenery().sheet(-5, 5, -50, -rise, 50, rise);
            Track track = new Trial(engine, slope, USUAL, new Point(0, 2, 0)).rest(600);
            double crept = track.end().across(track.start());
            findings.require(crept <= TOLERANCE, "creeps %.2f m in 10 s on %.0f°", crept, degrees);
        }
    }

    static void crest(Engine engine, Findings findings) {
        double top = 2 + 2 / Math.tan(Math.toRadians(30));
        double foot = top + 3 + 2 / Math.tan(Math.toRadians(40));
        Scenery hill = new Scenery().sheet(-5, 5, -5, 0, 2, 0, top, 2, top + 3, 2, foot, 0, 30, 0);
        Track track = Trial.standing(engine, hill, USUAL.atSpeed(10)).walk(100, 0);
        findings.requireGrounded(track, "over the hill");
        findings.require(
                track.rises().getMax() <= 2 + SKIN,
                "rises to %.2f m",
                track.rises().getMax());
        Trial halfway = Trial.standing(engine, hill, USUAL.atSpeed(10));
        halfway.walk(22, 0);
        findings.requireGrounded(halfway.rest(30), "on letting go");
    }

    static void heading(Engine engine, Findings findings) {
        double rise = 20 * Math.tan(Math.toRadians(30));
        Scenery slope = new Scenery().sheet(-20, 20, -20, -rise, 20, rise);
        Track track = Trial.standing(engine, slope, USUAL).walk(120, 45);
        double x = track.end().x() - track.start().x();
        double z = track.end().z() - track.start().z();
        findings.require(Math.abs(x - z) <= TOLERANCE, "x gains %.2f m and z %.2f m", x, z);
    }

    static void stairs(Engine engine, Findings findings) {
        Scenery stairs = Scenery.floor(30);
        for (int step = 0; step < 10; step++) {
            stairs.box(1 + 0.28 * step, 0, -2, step == 9 ? 20 : 1.28 + 0.28 * step, 0.18 * (step + 1), 2);
        }
        for (double speed : new double[] {0.5, 5, 10}) {
            for (int rate : new int[] {30, 60, 144, 300}) {
                Trial trial =
                        Trial.standing(engine, stairs, USUAL.atSpeed(speed).atRate(rate));
                String where = "at " + speed + " m/s and " + rate + " ticks/s";
                int onTheFlat = (int) Math.ceil(5 / speed * rate);
                Track up = trial.walk(3 * onTheFlat, 0);
                int taken = up.ticksUntil(sample -> sample.x() >= 5 - TOLERANCE);
                findings.require(taken > 0, "stuck " + where);
                findings.require(taken <= 1.1 * onTheFlat, "%.0f%% slow " + where, 100.0 * taken / onTheFlat - 100);
                findings.requireGrounded(up, "going up " + where);
                findings.requireGrounded(trial.walk(3 * onTheFlat, 180), "going down " + where);
            }
        }
    }

    static void ledges(Engine engine, Findings findings) {
        for (double speed : new double[] {1, 10}) {
            DoubleSummaryStatistics low = walkIntoLedge(engine, 0.34, speed).rises();
            findings.require(low.getMax() >= 0.34 - SKIN, "is stopped by 0.34 m at %.0f m/s", speed);
            findings.require(low.getMax() <= 0.34 + SKIN, "is tossed to %.2f m at %.0f m/s", low.getMax(), speed);
            findings.require(walkIntoLedge(engine, 0.38, speed).end().x() < 1, "climbs 0.38 m at %.0f m/s", speed);
        }
    }

    static void doorways(Engine engine, Findings findings) {
        findings.require(walkIntoDoorway(engine, 1.95).end().x() > 2, "is stopped with 1.85 m clear");
        Track tight = walkIntoDoorway(engine, 1.85);
        findings.require(tight.end().x() < 1.5, "passes with 1.75 m clear");
        if (tight.end().x() < 1.5) {
            findings.requireStill(tight.after(60), "at the low door");
        }
    }

    static void farAway(Engine engine, Findings findings) {
        var far = new Point(586_507, 5000, 586_507);
        Track near = cross(engine, quads(), ORIGIN, 17);
        double moved = near.strayFrom(cross(engine, new Scenery().add(quads(), far), far, 17));
        findings.require(moved <= TOLERANCE, "strays %.2f m at 829 km out", moved);
        double huge = near.strayFrom(cross(engine, Scenery.floor(10_000), ORIGIN, 17));
        findings.require(huge <= TOLERANCE, "strays %.3f m on triangles of 20 km", huge);
    }

    private static Scenery quads() {
        var floor = new Scenery();
        for (int i = -4; i < 36; i++) {
            for (int j = -4; j < 36; j++) {
                floor.tile(0.5 * i, 0.5 * j, 0.5);
            }
        }
        return floor;
    }

    /** Walks, with a pause of 10 ticks in every 40. */
    private static Track cross(Engine engine, Scenery floor, Point start, double degrees) {
        Trial trial = Trial.standing(engine, floor, USUAL, start);
        return trial.run(240, tick -> {
            if (tick % 40 < 30) {
                trial.head(degrees, false);
            } else {
                trial.stand();
            }
        });
    }

    private static Track walkIntoLedge(Engine engine, double height, double speed) {
        Scenery ledge = Scenery.floor(40).box(1, 0, -5, 40, height, 5);
        return Trial.standing(engine, ledge, USUAL.atSpeed(speed)).walk(180, 0);
    }

    private static Track walkIntoDoorway(Engine engine, double height) {
        Scenery door = Scenery.floor(20).box(1, 0, -5, 2, 0.1, 5).box(1, height, -5, 2, 4, 5);
        return Trial.standing(engine, door, USUAL).walk(120, 0);
    }
}
