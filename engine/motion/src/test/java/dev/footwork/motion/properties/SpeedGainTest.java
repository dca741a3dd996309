package dev.footwork.motion.properties;

import static dev.footwork.motion.MotionSettings.JUMP_AUTOHOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.scenes.Arena;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * With a cap c and a thrust a per tick, the best input leaves exactly a of room under the cap. It adds 2ac - a^2 to the
 * square of the speed, or c^2 if a is the larger.
 */
class SpeedGainTest {
    @ParameterizedTest
    @ValueSource(doubles = {35, 77})
    void quake1StrafingAddsTheSquareOfTheAirCapOnEachTick(double rate) {
        Arena arena = new Arena(Presets.quake1(), rate).at(0, 1e5, 0).moving(440, 0, 0);
        strafe(arena, 0, 100);
        assertThat(arena.hero.speed()).isCloseTo(Math.sqrt(440 * 440 + 100 * 41.25 * 41.25), within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {35, 125})
    void quake3StrafingGainsAtTheBestAngle(double rate) {
        double thrust = 440 / rate;
        Arena arena = new Arena(Presets.quake3(), rate).at(0, 1e5, 0).moving(440, 0, 0);
        strafe(arena, 440 - thrust, 100);
        assertThat(arena.hero.speed())
                .isCloseTo(Math.sqrt(440 * 440 + 100 * thrust * (2 * 440 - thrust)), within(1e-6));
    }

    @Test
    void bunnyHoppingKeepsTheGainAcrossLandings() {
        Arena arena = new Arena(Presets.quake1().with(JUMP_AUTOHOP, true))
                .moving(440, 0, 0)
                .jumping(true);
        strafe(arena, 0, 350);
        assertThat(arena.hero.y()).isLessThanOrEqualTo(40);
        assertThat(arena.hero.speed()).isCloseTo(Math.sqrt(440 * 440 + 350 * 41.25 * 41.25), within(1e-6));
    }

    @Test
    void steeringGainsNothingByTheSameTricks() {
        MotionSettings hopper = Presets.modern().with(JUMP_AUTOHOP, true);
        for (double along = 0; along < 6; along += 0.5) {
            Arena arena = new Arena(hopper, 60).moving(6, 0, 0).jumping(true);
            strafe(arena, along, 300);
            assertThat(arena.hero.speed()).isLessThan(6 + 1e-6);
        }
    }

    @Test
    void surfingTurnsHeightIntoSpeed() {
        double top = 2000 * Math.sqrt(3);
        Arena arena = new Arena(Presets.quake1(), 125)
                .at(1500, top * 0.75 + 16 * Math.sqrt(3), 0)
                .with(Shape.convex(0, 0, -1e4, 0, 0, 1e4, 2000, 0, -1e4, 2000, 0, 1e4, 2000, top, -1e4, 2000, top, 1e4))
                .moving(0, 0, -600);
        double start = arena.hero.y();
        arena.run(250);
        // Down a 60 degree face, gravity acts with its sine.
        double downhill = 796.25 * Math.sqrt(0.75) * 2;
        assertThat(Math.hypot(arena.hero.vx(), arena.hero.vy())).isCloseTo(downhill, within(1.0));
        assertThat(arena.hero.vz()).isCloseTo(-600, within(1e-6));
        assertThat(start - arena.hero.y()).isCloseTo(downhill * downhill / (2 * 796.25), within(1.0));
        assertThat(arena.hero.isGrounded()).isFalse();

        // Strafing into the ramp stops the descent, and the turn keeps what was gained.
        strafe(arena, 0, 60);
        assertThat(-arena.hero.vz()).isGreaterThan(900);
    }

    /** On each tick, aims the input so far to the right of the velocity that its part of the speed is {@code along}. */
    private static void strafe(Arena arena, double along, int ticks) {
        arena.holding(0, 1);
        for (int tick = 0; tick < ticks; tick++) {
            double heading = Math.atan2(-arena.hero.vx(), -arena.hero.vz());
            arena.input.yaw(Math.toDegrees(heading - Math.acos(Math.min(1, along / arena.hero.speed()))));
            arena.run(1);
        }
    }
}
