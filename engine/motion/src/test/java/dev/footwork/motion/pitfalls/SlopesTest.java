package dev.footwork.motion.pitfalls;

import static dev.footwork.motion.scenes.Walker.MILLIMETRE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Event;
import dev.footwork.motion.Presets;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import dev.footwork.motion.scenes.Walker;

class SlopesTest {
    @InEveryVariation
    void p04ItDoesNotCreepOnSlopes(Variation variation) {
        for (double degrees : new double[] {5, 30, 44, 45.001}) {
            Walker walker = slope(variation, degrees).spawn(0, 2, 0);
            walker.runUntil(walker.hero()::isGrounded, 60);
            walker.run(3600, () -> {
                walker.expectStill();
                walker.expectGrounded();
            });
            assertThat(walker.position().horizontalLength()).isLessThan(MILLIMETRE);
        }
    }

    @InEveryVariation
    void p05CrestsDoNotLaunchIt(Variation variation) {
        double up = 2 / tan(30);
        double end = up + 3 + 2 / tan(40);
        for (boolean releases : new boolean[] {false, true}) {
            Stage stage = new Stage(variation).withFloor();
            stage.prism(-5, 5, 0, 0, up, 2, up + 3, 2, end, 0);
            Walker walker = stage.spawn(Presets.plain().run(10, 0), -2, 0, 0).walk(1, 0);
            walker.run(90, () -> {
                walker.expectGrounded();
                walker.expect(walker.y() < 2 + MILLIMETRE, "to stay below the top");
                if (releases && walker.x() > up / 2) {
                    walker.expect(walker.input().forward() > 0 || walker.moved().length() == 0, "no hop");
                    walker.stop();
                }
            });
            assertThat(walker.x()).isCloseTo(releases ? up / 2 : 13, within(releases ? 0.17 : MILLIMETRE));
        }
    }

    @InEveryVariation
    void p06ASlopeDoesNotBendTheHeading(Variation variation) {
        Walker walker = slope(variation, 30).spawn(0, 0.5, 0).run(30);
        walker.walk(1, 1).run(120, walker::expectGrounded);
        assertThat(walker.x()).isCloseTo(10 / Math.sqrt(2), within(MILLIMETRE));
        assertThat(walker.z()).isCloseTo(10 / Math.sqrt(2), within(MILLIMETRE));
    }

    @InEveryVariation
    void p07SteepSlopesAreWalls(Variation variation) {
        for (double degrees : new double[] {46, 50, 55, 80}) {
            for (double heading : new double[] {0, 45}) {
                Stage stage = new Stage(variation).withFloor();
                stage.prism(-30, 30, 0, 0, 5, 5 * tan(degrees), 5, 0);
                Walker walker = stage.spawn(-1, 0, 0).walkAt(heading);
                walker.run(300, () -> {
                    walker.expectGrounded();
                    walker.expect(Math.abs(walker.y()) < MILLIMETRE, "to stay on the floor");
                    if (stage.world().ticks() > 20 && heading == 0) {
                        walker.expectStill();
                    }
                });
                assertThat(walker.z()).isCloseTo(25 * Math.sin(Math.toRadians(heading)), within(MILLIMETRE));
            }
        }
    }

    @InEveryVariation
    void aWallThatLeadsOnToASteepSlopeIsNoWayUp(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.prism(-30, 30, 0, 0, 10, 10 * tan(50), 10, 0);
        stage.column(0, 20, -10, -8, 10, 12, -10, 12);
        Walker walker = stage.spawn(-1, 0, -1).walk(0.2, 1).run(60);
        walker.input().jump(true);
        walker.runUntil(() -> walker.has(Event.Type.LANDED) || walker.y() > 1.226, 70);
        assertThat(walker.y()).isLessThan(MILLIMETRE);
    }

    @InEveryVariation
    void p12AGrooveOfSteepFacesIsGround(Variation variation) {
        var stage = new Stage(variation);
        stage.prism(-20, 20, 0, 0, 3, 3 * tan(60), 3, 0);
        stage.prism(-20, 20, 0, 0, -3, 3 * tan(60), -3, 0);
        Walker walker = stage.spawn(0.1, 1.8, 0).run(120);
        walker.run(180, () -> {
            walker.expectStill();
            walker.expectGrounded();
            walker.expect(walker.velocity().length() == 0, "no speed");
        });
        double rest = walker.y();
        double start = walker.z();

        walker.input().jump(true);
        assertThat(walker.tick().has(Event.Type.JUMPED)).isTrue();
        assertThat(walker.run(20).y() - rest).isCloseTo(1.225, within(MILLIMETRE));
        walker.runUntil(walker.hero()::isGrounded, 30);

        walker.walk(0, 1).run(60, walker::expectGrounded);
        assertThat(walker.z() - start).isCloseTo(5, within(MILLIMETRE));
        assertThat(walker.y()).isCloseTo(rest, within(MILLIMETRE));
    }

    private static Stage slope(Variation variation, double degrees) {
        var stage = new Stage(variation);
        stage.prism(-20, 20, -20, -20 * tan(degrees), 20, 20 * tan(degrees), 20, -20 * tan(degrees));
        return stage;
    }

    static double tan(double degrees) {
        return Math.tan(Math.toRadians(degrees));
    }
}
