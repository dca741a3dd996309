package dev.footwork.motion.parkour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import java.util.Arrays;

/** Walls stand at x = 2 and face -X. The first four tests are pitfall P25. */
class MantleTest {
    @InEveryVariation
    void underOpenSkyItEndsStandingOnTheLedge(Variation variation) {
        Traceur runner = tryToMantle(ledge(variation, 1.4));
        assertThat(runner.log).containsExactly("mantle");
        assertThat(runner.body.y()).isCloseTo(1.4, within(0.001));
        assertThat(runner.hero.state()).isEqualTo("ground");
    }

    @InEveryVariation
    void aCeilingTooLowToCrouchUnderRefuses(Variation variation) {
        Stage stage = ledge(variation, 1.4);
        stage.box(-20, 2.2, -20, 20, 2.4, 20);
        expectRefusal(tryToMantle(stage), Refusal.NO_ROOM);
    }

    @InEveryVariation
    void underALowCeilingItEndsCrouched(Variation variation) {
        Stage stage = ledge(variation, 1.4);
        stage.box(-20, 2.6, -20, 20, 2.8, 20);
        Traceur runner = tryToMantle(stage);
        assertThat(runner.body.y()).isCloseTo(1.4, within(0.001));
        assertThat(runner.hero.state()).isEqualTo("crouch");
    }

    @InEveryVariation
    void aPaneInFrontOfTheLedgeRefuses(Variation variation) {
        Stage stage = ledge(variation, 1.4);
        stage.world()
                .add(stage.shape()
                        .addMesh(
                                new double[] {1.95, 0, -20, 1.95, 0, 20, 1.95, 9, 20, 1.95, 9, -20},
                                new int[] {0, 1, 2, 0, 2, 3})
                        .build());
        expectRefusal(tryToMantle(stage), Refusal.TOO_HIGH);
    }

    @InEveryVariation
    void lettingGoOfForwardDropsIt(Variation variation) {
        for (double height : new double[] {1.8, 3.5}) {
            Traceur runner = atWall(ledge(variation, height)).tapJump();
            runner.until(() -> runner.body.y() > 0.8).move(0, 0).untilLanded();
            assertThat(runner.log).containsExactly(height < 2 ? "mantle" : "climb");
            assertThat(runner.highest).isLessThan(0.9);
        }
    }

    @InEveryVariation
    void itClimbsToALedgeWithinTheClimbHeightOfTheGroundAndNoHigher(Variation variation) {
        Traceur runner = tryToMantle(ledge(variation, 3.95));
        assertThat(runner.log).containsExactly("climb");
        assertThat(runner.body.y()).isCloseTo(3.95, within(0.001));

        Traceur jumper = atWall(ledge(variation, 4.05)).jump(true).run(100);
        assertThat(jumper.highest).isLessThan(1);
    }

    @InEveryVariation
    void itGetsOverAFenceOfNoThickness(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.world()
                .add(stage.shape()
                        .addMesh(
                                new double[] {2, 0, -20, 2, 0, 20, 2, 1.7, 20, 2, 1.7, -20},
                                new int[] {0, 1, 2, 0, 2, 3})
                        .build());
        assertThat(atWall(stage).tapJump().run(120).body.x()).isGreaterThan(3);
    }

    @InEveryVariation
    void itCopesWithRailsCornicesBevelsRoofsAndLeaningWalls(Variation variation) {
        double[][][] scenes = {
            {{2, 0.5, 2.1, 0.5, 2.1, 0.6, 2, 0.6}, {2, 1, 2.1, 1, 2.1, 1.1, 2, 1.1}, {2, 1.5, 9, 1.5, 9, 1.6, 2, 1.6}},
            {{2.15, 0, 9, 0, 9, 1.7, 2.15, 1.7}, {2, 1.7, 9, 1.7, 9, 1.85, 2, 1.85}},
            {{2, 0, 9, 0, 9, 1.6, 2.08, 1.6, 2, 1.5}},
            {{2, 0, 9, 0, 9, 5, 2, 1.5}},
            {{2, 0, 9, 0, 9, 1.7, 2.6, 1.7}},
            {{2, 0, 9, 0, 9, 3.2, 2.5, 3.2}},
        };
        for (double[][] scene : scenes) {
            Stage stage = new Stage(variation).withFloor();
            for (double[] outline : scene) {
                stage.prism(-20, 20, outline);
            }
            Traceur runner = tryToMantle(stage);
            runner.body.expect(
                    runner.body.y() > 1.5 && runner.hero.isGrounded(), "to be on " + Arrays.deepToString(scene));
        }
    }

    @InEveryVariation
    void aLedgeThatMovesAndTurnsTakesTheMantleAlong(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        Collider block = stage.box(2, 0.01, -3, 8, 1.7, 3);
        Traceur runner = atWall(stage).tapJump();
        block.setVelocity(2, 0.5, 1).setSpin(0, 60, 0);
        runner.untilLanded();
        assertThat(runner.body.y()).isCloseTo(1.7 + block.y(), within(0.001));
    }

    @InEveryVariation
    void aWayThatClosesEndsTheMove(Variation variation) {
        Stage stage = ledge(variation, 1.8);
        Traceur runner = atWall(stage).tapJump();
        stage.box(-5, 2.6, -5, 5, 2.7, 5);
        assertThat(runner.untilLanded().body.y()).isCloseTo(0, within(0.001));
    }

    @InEveryVariation
    void anotherCharacterIsNoLedge(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.spawn(Presets.parkour(), 2.3, 0, 0);
        Traceur runner = new Traceur(stage, 1.3, 0, 0).go(1, 0).run(1);
        assertThat(runner.check(Action.MANTLE)).isEqualTo(Refusal.NOTHING_THERE);
    }

    private static Stage ledge(Variation variation, double height) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(2, 0, -20, 20, height, 20);
        return stage;
    }

    private static Traceur atWall(Stage stage) {
        return new Traceur(stage, 1, 0, 0).go(1, 0).run(20);
    }

    private static Traceur tryToMantle(Stage stage) {
        return atWall(stage).tapJump().untilLanded().move(0, 0).run(20);
    }

    private static void expectRefusal(Traceur runner, Refusal reason) {
        assertThat(runner.log).containsExactly("refused");
        assertThat(runner.hero.parkour().refusal()).isEqualTo(reason);
        assertThat(runner.check(Action.MANTLE)).isEqualTo(reason);
        assertThat(runner.body.y()).isCloseTo(0, within(0.001));
        assertThat(runner.body.x()).isLessThan(1.71);
    }
}
