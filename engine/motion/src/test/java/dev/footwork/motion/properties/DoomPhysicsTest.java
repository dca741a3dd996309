package dev.footwork.motion.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Friction;
import dev.footwork.motion.Physics;
import dev.footwork.motion.Presets;
import dev.footwork.motion.scenes.Arena;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoomPhysicsTest {
    /** Doom's inputs, as shares of forward 50 and side 40, with their acceleration and top speed. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            forward run,    0,    1,   1914.0625, 583.333
            forward walk,   0,    0.5, 957.03125, 291.667
            sideways run,   1,    0,   1531.25,   466.667
            sideways walk,  0.6,  0,   918.75,    280
            sideways mouse, 1.25, 0,   1914.0625, 583.333
            SR40,           1,    1,   2451.196,  747.031
            SR50,           1.25, 1,   2706.8931, 824.958
            """)
    void doomsSpeedTableIsReproduced(String name, double side, double forward, double acceleration, double top) {
        Arena arena = new Arena(Presets.doom()).holding(side, forward);
        assertThat(arena.run(1).hero.speed() * 35).as(name).isCloseTo(acceleration, within(0.0005));
        assertThat(arena.run(350).hero.speed()).isCloseTo(top, within(0.0005));
        assertThat(new Arena(Presets.doom(), 144)
                        .holding(side, forward)
                        .run(1440)
                        .hero
                        .speed())
                .isCloseTo(top, within(0.0005));
        assertThat(Friction.topSpeed(acceleration, 0.90625, 35)).isCloseTo(top, within(0.0005));
    }

    @Test
    void aCoastingPlayerKeeps29ThirtySecondsAndThenStopsDead() {
        Arena arena = new Arena(Presets.doom()).moving(350, 0, 0);
        assertThat(arena.run(10).hero.speed()).isCloseTo(350 * Math.pow(29 / 32.0, 10), within(1e-6));
        // 10 units a tick fall below a sixteenth on the 52nd tick.
        assertThat(arena.run(42).hero.speed()).isPositive();
        assertThat(arena.run(1).hero.speed()).isZero();
    }

    @Test
    void thePhysicsSwitchWhileRunningAndKeepTheVelocity() {
        Arena arena = new Arena(Presets.quake1()).holding(0, 1).run(35);
        assertThat(arena.hero.speed()).isCloseTo(440, within(1e-6));

        arena.hero.setPhysics(Physics.DOOM);
        assertThat(arena.run(1).hero.speed()).isCloseTo(440 * 0.90625 + 1.5625 * 35, within(1e-6));
        assertThat(arena.run(350).hero.speed()).isCloseTo(583.333, within(0.001));
        assertThat(arena.at(0, 500, 0).run(7).hero.vy()).isCloseTo(-7 * 35, within(1e-6));

        arena.hero.setPhysics(Physics.QUAKE);
        assertThat(arena.run(1).hero.vy()).isCloseTo(-7.65 * 35, within(1e-6));
        assertThat(arena.run(105).hero.speed()).isCloseTo(440, within(1e-6));
    }
}
