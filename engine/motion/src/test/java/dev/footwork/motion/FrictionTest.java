package dev.footwork.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.scenes.Arena;
import org.junit.jupiter.api.Test;

class FrictionTest {
    private static final int[] RATES = {60, 72, 77, 85, 125};
    /** The quakemovement mod's half-times for Quake frictions 1 to 6. */
    private static final double[][] HALF_TIMES = {
        {0.687355, 0.688322, 0.688636, 0.689062, 0.690371},
        {0.340765, 0.341737, 0.342053, 0.342480, 0.343794},
        {0.225223, 0.226201, 0.226518, 0.226947, 0.228265},
        {0.167444, 0.168427, 0.168746, 0.169177, 0.170499},
        {0.132769, 0.133758, 0.134078, 0.134511, 0.135838},
        {0.109647, 0.110641, 0.110963, 0.111397, 0.112729}
    };

    @Test
    void theModsTableIsReproducedAndACharacterSlowsByIt() {
        for (int friction = 1; friction <= 6; friction++) {
            for (int column = 0; column < RATES.length; column++) {
                double rate = RATES[column];
                double halfTime = HALF_TIMES[friction - 1][column];
                assertThat(Friction.halfTimeFromQuake(friction, rate)).isCloseTo(halfTime, within(5e-7));
                assertThat(Friction.quakeFromHalfTime(halfTime, rate)).isCloseTo(friction, within(3e-5));

                var arena = new Arena(Presets.quake1().with(MotionSettings.GROUND.friction(), halfTime), rate);
                assertThat(arena.moving(1000, 0, 0).run(1).hero.speed())
                        .isCloseTo(1000 * (1 - friction / rate), within(1e-3));
            }
        }
    }

    @Test
    void doomsFiguresConvertBothWays() {
        assertThat(Friction.halfTimeFromKept(0.90625, 35)).isCloseTo(0.201180, within(5e-7));
        assertThat(Friction.keptFromHalfTime(0.201180, 35)).isCloseTo(0.90625, within(5e-7));
        assertThat(Friction.acceleration(280, 0.90625, 35)).isCloseTo(918.75, within(1e-9));
        assertThat(Friction.keptFromTopSpeed(280, 918.75, 35)).isCloseTo(0.90625, within(1e-12));
    }

    @Test
    void noFrictionAndADeadStopAreTheEnds() {
        assertThat(Friction.halfTimeFromQuake(0, 60)).isInfinite();
        assertThat(Friction.halfTimeFromQuake(60, 60)).isZero();
        assertThat(Friction.keptFromHalfTime(-1, 60)).isOne();
        assertThat(Friction.keptFromHalfTime(Double.POSITIVE_INFINITY, 60)).isOne();
        assertThat(Friction.keptFromHalfTime(0, 60)).isZero();
        assertThat(Friction.topSpeed(100, 1, 60)).isInfinite();
    }

    @Test
    void impossibleFiguresAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Friction.keptFromQuake(61, 60));
        assertThatIllegalArgumentException().isThrownBy(() -> Friction.halfTimeFromKept(1.1, 60));
        assertThatIllegalArgumentException().isThrownBy(() -> Friction.keptFromHalfTime(Double.NaN, 60));
        assertThatIllegalArgumentException().isThrownBy(() -> Friction.keptFromHalfTime(1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Friction.keptFromTopSpeed(1, 600, 60));
    }
}
