package dev.footwork.quake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.brushes.BrushLevel;
import dev.footwork.core.Snapshot;
import dev.footwork.quake.StrafeHelper.Turn;
import dev.footwork.quake.world.QuakeLevel;
import dev.footwork.testkit.Allocation;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StrafeHelperTest {
    private static final int STATES = Boolean.getBoolean("footwork.all") ? 300 : 6;

    private static QuakePlayer falling(Rules rules, float vx, float vy) {
        var player = new QuakePlayer(rules, QuakeLevel.of(BrushLevel.of()));
        player.setVelocity(vx, vy, 0);
        return player;
    }

    private static float speedAfter(QuakePlayer player, Snapshot from, QuakeInput input) {
        player.restore(from);
        player.step(input);
        return player.speed();
    }

    @ParameterizedTest
    @EnumSource
    void noneOfAllYawsGainsNoticeablyMore(Rules rules) {
        var random = new SplittableRandom(3);
        var state = new Snapshot();
        for (int i = 0; i < STATES; i++) {
            QuakePlayer player = falling(rules, random.nextInt(-900, 900), random.nextInt(-900, 900));
            QuakeInput input = new QuakeInput(random.nextInt(3, 17))
                    .move(rules.fullForward() * random.nextInt(2), rules.fullSide(), 0);
            player.save(state);
            int advice = new StrafeHelper(player).bestYaw(input, Turn.EITHER);
            float best = 0;
            for (int yaw = 0; yaw < QuakeInput.TURN; yaw++) {
                best = Math.max(best, speedAfter(player, state, input.yaw(yaw)));
            }

            assertThat(speedAfter(player, state, input.yaw(advice)))
                    .as("state %d", i)
                    .isCloseTo(best, within(0.01f));
        }
    }

    @Test
    void quakeWorldGainsWhatTheFormulaSays() {
        // A push of 30 at a right angle to the velocity adds 30 * 30 to the square of the speed.
        QuakePlayer player = falling(Rules.QW, 400, 0);
        var helper = new StrafeHelper(player);
        QuakeInput input = new QuakeInput(13).move(0, 508, 0);
        for (int frame = 0; frame < 100; frame++) {
            player.step(input.yaw(helper.bestYaw(input, Turn.RIGHT)));
        }

        assertThat(player.speed()).isCloseTo(500, within(0.05f));
    }

    @Test
    void theTurnSaysWhichWayThePathBends() {
        for (Turn turn : new Turn[] {Turn.LEFT, Turn.RIGHT}) {
            QuakePlayer player = falling(Rules.Q3, 500, 0);
            QuakeInput input = new QuakeInput(8).move(127, 127, 0);
            player.step(input.yaw(new StrafeHelper(player).bestYaw(input, turn)));

            assertThat(Math.signum(player.vy())).isEqualTo(turn == Turn.LEFT ? 1 : -1);
        }
    }

    @Test
    void followingTheAdviceScoresOneAndRunningStraightNothing() {
        assertThat(efficiency(true)).isCloseTo(1, within(1e-3));
        assertThat(efficiency(false)).isZero();
    }

    private static double efficiency(boolean advised) {
        QuakePlayer player = falling(Rules.Q2, 400, 0);
        var helper = new StrafeHelper(player);
        QuakeInput input = new QuakeInput(12).move(400, 0, 0);
        for (int frame = 0; frame < 50; frame++) {
            helper.score(input.yaw(advised ? helper.bestYaw(input, Turn.EITHER) : 0));
            player.step(input);
        }
        return helper.efficiency();
    }

    @Test
    void adviceAllocatesNothingAndLeavesThePlayerAlone() {
        QuakePlayer player = falling(Rules.CPM, 400, 100);
        var helper = new StrafeHelper(player);
        QuakeInput input = new QuakeInput(8).move(127, 127, 0);

        assertThat(Allocation.bytesOf(() -> helper.score(input))).isZero();
        assertThat(new float[] {player.x(), player.vx(), player.vy(), player.vz()})
                .containsExactly(0, 400, 100, 0);
    }
}
