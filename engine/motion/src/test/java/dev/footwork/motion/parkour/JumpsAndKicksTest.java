package dev.footwork.motion.parkour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Presets;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Walls stand at x = 0 and face -X. */
class JumpsAndKicksTest {
    private static final Variation PLAIN = Variation.all().get(0);

    /** Under gravity 20 a jump of height h lasts sqrt(0.4 h), at a speed from 6 to 7.5. */
    @ParameterizedTest
    @CsvSource({
        "1, 0, 0.917, 3.66",
        "18, 0, 1.2, 4.68",
        "36, 0, 1.5, 5.81",
        "200, 20, 1.5, 5.81",
        "36, 80, 1.5, 1.45",
        "36, -80, 1.5, 1.45"
    })
    void aChargedJumpGrowsWithTheHoldAndShrinksWithASteepView(int ticks, double pitch, double height, double distance) {
        var runner = new Traceur(new Stage(PLAIN).withFloor(), Presets.parkourKeys(), 0, 0, 0);
        runner.input.pitch(pitch);
        runner.jump(true).run(ticks).move(1, 0).jump(false).untilLanded();
        assertThat(runner.highest).isCloseTo(height, within(0.005));
        assertThat(runner.body.x()).isCloseTo(distance, within(0.13));
        assertThat(runner.body.z()).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource
    void withNoDirectionOneSchemeJumpsStraightUpAndTheOtherNotAtAll(Scheme scheme) {
        var runner = new Traceur(new Stage(PLAIN).withFloor(), scheme.applyTo(Presets.parkour()), 0, 0, 0);
        runner.jump(true).run(40).jump(false).run(60);
        assertThat(runner.highest).isCloseTo(scheme == Scheme.KEYS ? 0 : 1.5, within(0.005));
    }

    @Test
    void withoutTheChargeTheKeysSchemeStillVaults() {
        Stage stage = new Stage(PLAIN).withFloor();
        stage.box(0, 0, -9, 0.2, 1, 9);
        var settings = Presets.parkourKeys().with(ParkourSettings.enabled(Action.CHARGED_JUMP), false);
        assertThat(new Traceur(stage, settings, -5, 0, 0)
                        .go(1, 0)
                        .run(10)
                        .tapJump()
                        .untilLanded()
                        .log)
                .contains("vault");
    }

    @InEveryVariation
    void theKeyThatPointsAtTheWallKicksIt(Variation variation) {
        Traceur side = inAirFacing(variation, 0, -1).move(-1, 0).run(1);
        assertThat(side.log).isEmpty();
        side.move(1, 0).run(1);
        assertThat(side.log).containsExactly("side_tic_tac");
        assertThat(side.body.velocity().x).isCloseTo(-4.5, within(1e-6));
        assertThat(side.untilLanded().highest).isCloseTo(4, within(0.02));

        Traceur forward = inAirFacing(variation, 1, 0).move(0, 1).run(1);
        assertThat(forward.log).containsExactly("forward_tic_tac");
        assertThat(forward.hero.speed()).isCloseTo(0, within(1e-9));
        assertThat(forward.untilLanded().highest).isCloseTo(4.6, within(0.02));

        Traceur back = inAirFacing(variation, -1, 0).move(0, -1).run(1);
        assertThat(back.log).containsExactly("back_tic_tac");
        assertThat(back.body.velocity().x).isCloseTo(-3.5, within(1e-6));
        assertThat(back.untilLanded().highest).isCloseTo(3.3, within(0.02));
    }

    @InEveryVariation
    void aWallRunGoesFarEndsAndCannotBeRepeated(Variation variation) {
        Traceur runner = new Traceur(wall(variation), -0.6, 12, 0).go(0, 1);
        runner.body.launch(0, 0, 6);
        runner.until(() -> runner.hero.vy() < -1).input.jump(true);
        runner.hero.setSettings(runner.hero.settings().with(ParkourSettings.enabled(Action.SIDE_TIC_TAC), false));
        runner.until("wall_run").until("air");
        assertThat(runner.body.z()).isBetween(7.0, 8.0);
        assertThat(runner.body.y()).isBetween(11.0, 11.5);
        assertThat(runner.check(Action.WALL_RUN)).isEqualTo(Refusal.SAME_WALL);
        assertThat(runner.untilLanded().log).containsExactly("wall_run");
    }

    @InEveryVariation
    void aWallRunEndsInAKickOrWhenForwardIsLetGo(Variation variation) {
        Traceur kicker = wallRun(variation).jump(false).run(10).tapJump();
        assertThat(kicker.log).containsExactly("wall_run", "side_tic_tac");
        assertThat(kicker.body.velocity().z).isCloseTo(6, within(0.01));
        assertThat(wallRun(variation).move(0, 0).run(1).hero.state()).isEqualTo("air");
    }

    /** A full charge, a wall run and a forward kick give 1.5 + 0.58 + 1.6. */
    @ParameterizedTest
    @EnumSource
    void noInputClimbsOneWallWithoutEnd(Scheme scheme) {
        var runner = new Traceur(wall(PLAIN), scheme.applyTo(Presets.parkour()), -1, 0, 0);
        var random = new Random(1);
        for (int tick = 0; tick < 6000; tick++) {
            if (random.nextInt(6) == 0) {
                runner.move(random.nextInt(3) - 1, random.nextInt(3) - 1).input.yaw(45 * random.nextInt(8));
            }
            runner.jump(random.nextInt(6) == 0);
            if (runner.body.x() < -1 && runner.hero.isGrounded()) {
                runner.hero.teleport(-0.5, 0, 0);
            }
            runner.run(1);
        }
        assertThat(runner.log).contains("forward_tic_tac", "side_tic_tac", "back_tic_tac");
        assertThat(runner.highest).isLessThan(3.7);
    }

    @InEveryVariation
    void aChimneyGivesOnlySoManyKicks(Variation variation) {
        Stage stage = wall(variation);
        stage.box(-3, 0, -40, -2, 40, 40);
        Traceur runner = new Traceur(stage, -0.5, 1, 0).go(0, 1).move(0, 0).run(1);
        for (int kick = 0; kick < 4; kick++) {
            runner.until(() -> runner.check(Action.SIDE_TIC_TAC) == Refusal.NONE)
                    .tapJump();
        }
        runner.until(() -> runner.check(Action.SIDE_TIC_TAC) == Refusal.CHAIN_SPENT);
        assertThat(runner.log).containsExactly("side_tic_tac", "side_tic_tac", "side_tic_tac", "side_tic_tac");
    }

    private static Stage wall(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(0, 0, -40, 1, 40, 40);
        return stage;
    }

    private static Traceur inAirFacing(Variation variation, double x, double z) {
        return new Traceur(wall(variation), Presets.parkourKeys(), -0.6, 3, 0)
                .go(x, z)
                .move(0, 0)
                .run(1);
    }

    private static Traceur wallRun(Variation variation) {
        return new Traceur(wall(variation), -0.6, 0, 0)
                .go(0, 1)
                .run(20)
                .jump(true)
                .until("wall_run");
    }
}
