package dev.footwork.motion.pitfalls;

import static dev.footwork.motion.scenes.Walker.MILLIMETRE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import dev.footwork.motion.scenes.Walker;
import java.util.ArrayList;
import java.util.List;

class StepsTest {
    @InEveryVariation
    void p08AndP22StairsWorkAtEverySpeedAndRateAndFarAway(Variation variation) {
        for (double speed : new double[] {0.5, 5, 10}) {
            for (int rate : new int[] {30, 60, 144, 300}) {
                List<Vec3> path = climbAndReturn(new Stage(variation, rate), speed);
                SeamsTest.assertSamePath(
                        climbAndReturn(new Stage(variation, rate).at(586507, 5000, 586507), speed), path);
            }
        }
    }

    @InEveryVariation
    void p09TheStepHeightIsTheLimit(Variation variation) {
        for (double speed : new double[] {1, 10}) {
            for (double height : new double[] {0.34, 0.35, 0.352, 0.38}) {
                Stage stage = new Stage(variation).withFloor();
                stage.box(0, 0, -5, 40, height, 5);
                double reached = height <= 0.35 ? height : 0;
                Walker walker =
                        stage.spawn(Presets.plain().run(speed, 0), -1.03, 0, 0).walk(1, 0);
                walker.run(150, () -> {
                    walker.expectGrounded();
                    walker.expect(walker.y() < reached + MILLIMETRE, "no toss");
                });
                assertThat(walker.y()).isCloseTo(reached, within(MILLIMETRE));
                assertThat(walker.x()).isCloseTo(reached > 0 ? 2.5 * speed - 1.03 : -variation.reach(), within(0.003));
            }
        }
    }

    @InEveryVariation
    void p10SteppingDoesNotMakeTheBodyTaller(Variation variation) {
        assertThat(atDoorway(variation, 1.95).x()).isCloseTo(3, within(0.003));

        Walker stopped = atDoorway(variation, 1.85);
        stopped.run(60, stopped::expectStill).expectGrounded();
        assertThat(stopped.x()).isNegative();
    }

    private static Walker atDoorway(Variation variation, double lintel) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(0, 0, -2, 0.3, 0.1, 2);
        stage.box(0, lintel, -2, 0.3, 4, 2);
        Walker walker = stage.spawn(-2, 0, 0).walk(1, 0);
        return walker.run(60, walker::expectGrounded);
    }

    private static List<Vec3> climbAndReturn(Stage stage, double speed) {
        stage.withFloor();
        for (int step = 0; step < 10; step++) {
            stage.box(0.28 * step, 0, -3, step == 9 ? 6 : 0.28 * (step + 1), 0.18 * (step + 1), 3);
        }
        Walker walker = stage.spawn(Presets.plain().run(speed, 0), -0.6037, 0, 0);
        int onTheFlat = (int) Math.ceil(3.6 / speed * stage.world().tickRate());
        var path = new ArrayList<Vec3>();
        for (int way : new int[] {1, -1}) {
            walker.walk(way, 0).run(onTheFlat, () -> {
                walker.expectGrounded();
                path.add(walker.position());
            });
            walker.expect(
                    Math.abs(walker.y() - (way > 0 ? 1.8 : 0)) < MILLIMETRE, "to be there as soon as on the flat");
        }
        return path;
    }
}
