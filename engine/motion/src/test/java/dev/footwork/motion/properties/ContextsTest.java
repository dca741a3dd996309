package dev.footwork.motion.properties;

import static dev.footwork.motion.MotionSettings.GRAVITY;
import static dev.footwork.motion.MotionSettings.INPUT;
import static dev.footwork.motion.MotionSettings.NONE;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME;
import static dev.footwork.motion.MotionSettings.WATER_GRAVITY_SCALE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.MotionSettings.Context;
import dev.footwork.motion.MotionSettings.Scales;
import dev.footwork.motion.Presets;
import dev.footwork.motion.scenes.Arena;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each of the six contexts obeys its own four figures and scales, at 35 ticks a second. */
class ContextsTest {
    private static final Offset<Double> EXACT = within(1e-9);

    enum Place {
        GROUND,
        CROUCH,
        AIR,
        FLY,
        WATER,
        SLIDE;

        Context context() {
            return switch (this) {
                case GROUND -> MotionSettings.GROUND;
                case CROUCH -> MotionSettings.CROUCH;
                case AIR -> MotionSettings.AIR;
                case FLY -> MotionSettings.FLY;
                case WATER -> MotionSettings.WATER;
                case SLIDE -> MotionSettings.SLIDE;
            };
        }

        MotionSettings tuned(double acceleration, double top, double halfTime, double stopSpeed) {
            return Presets.quake1()
                    .with(context().acceleration(), acceleration)
                    .with(context().maxSpeed(), top)
                    .with(context().friction(), halfTime)
                    .with(context().stopSpeed(), stopSpeed);
        }

        Arena enter(MotionSettings settings) {
            var arena = new Arena(settings.with(SLIDE_TIME, this == SLIDE ? 60 : 0)
                    .with(WATER_GRAVITY_SCALE, 0)
                    .with(GRAVITY, 700));
            switch (this) {
                case GROUND -> {}
                case CROUCH -> arena.crouching(true).run(1);
                case AIR -> arena.at(0, 1e5, 0);
                case FLY -> arena.at(0, 1e4, 0).hero.setFlying(true);
                case WATER -> arena.at(0, 1e4, 0).flooded(1e5);
                case SLIDE -> arena.at(0, 10, 0).crouching(true).land();
            }
            assertThat(arena.hero.state()).isEqualToIgnoringCase(name());
            return arena;
        }
    }

    @ParameterizedTest
    @EnumSource
    void accelerationAddsUpToTheTopSpeed(Place place) {
        Arena arena = place.enter(place.tuned(700, 230, NONE, 0)).holding(0, 1);
        assertThat(arena.run(5).hero.vz()).isCloseTo(-100, EXACT);
        assertThat(arena.run(20).hero.vz()).isCloseTo(-230, EXACT);
    }

    @ParameterizedTest
    @EnumSource
    void aNegativeTopSpeedIsNone(Place place) {
        Arena arena = place.enter(place.tuned(3500, NONE, NONE, 0)).holding(0, 1);
        assertThat(arena.run(70).hero.speed()).isCloseTo(7000, EXACT);
    }

    @ParameterizedTest
    @EnumSource
    void theTopSpeedLimitsOnlyTheSpeedAlongTheInput(Place place) {
        Arena arena =
                place.enter(place.tuned(700, 230, NONE, 0)).moving(500, 0, 0).holding(0, 1);
        assertThat(arena.run(20).hero.speed()).isCloseTo(Math.hypot(500, 230), EXACT);
    }

    @ParameterizedTest
    @EnumSource
    void frictionHalvesTheSpeedInEachHalfTime(Place place) {
        Arena arena = place.enter(place.tuned(700, 230, 0.4, 0)).moving(600, 0, 800);
        assertThat(arena.run(14).hero.speed()).isCloseTo(500, EXACT);
        assertThat(arena.run(14).hero.vx()).isCloseTo(150, EXACT);
    }

    @ParameterizedTest
    @EnumSource
    void aHalfTimeOfZeroStopsAtOnce(Place place) {
        assertThat(place.enter(place.tuned(700, 230, 0, 0))
                        .moving(600, 0, 0)
                        .run(1)
                        .hero
                        .speed())
                .isZero();
    }

    @ParameterizedTest
    @EnumSource
    void belowTheStopSpeedTheLossIsConstant(Place place) {
        Arena arena = place.enter(place.tuned(700, 230, 0.4, 200)).moving(100, 0, 0);
        double loss = 200 * (1 - Math.pow(0.5, 1 / 14.0));
        assertThat(arena.run(10).hero.speed()).isCloseTo(100 - 10 * loss, EXACT);
        assertThat(arena.run(1).hero.speed()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void theOverallAndTheContextsScalesMultiplyAccelerationAndTopSpeed(Place place) {
        Scales own = place.context().scales();
        MotionSettings scaled = place.tuned(700, 200, NONE, 0)
                .withAll(Map.of(INPUT.forward(), 1.2, INPUT.backward(), 0.5, INPUT.side(), 2))
                .withAll(Map.of(own.forward(), 1.25, own.backward(), 0.8, own.side(), 0.35));
        for (double[] sideForwardAndScale : new double[][] {{0, 1, 1.5}, {0, -1, 0.4}, {1, 0, 0.7}, {-1, 0, 0.7}}) {
            Arena arena = place.enter(scaled).holding(sideForwardAndScale[0], sideForwardAndScale[1]);
            assertThat(arena.run(1).hero.speed()).isCloseTo(20 * sideForwardAndScale[2], EXACT);
            assertThat(arena.run(20).hero.speed()).isCloseTo(200 * sideForwardAndScale[2], EXACT);
        }
        // Both keys give (0.7, 1.5), which is cut to the largest scale.
        Arena diagonal = place.enter(scaled).holding(1, 1).run(20);
        assertThat(diagonal.hero.speed()).isCloseTo(300, EXACT);
        assertThat(diagonal.hero.vx() / -diagonal.hero.vz()).isCloseTo(0.7 / 1.5, EXACT);
    }

    @ParameterizedTest
    @EnumSource(names = {"FLY", "WATER"})
    void theUpScalesActOnTheKeysAndNotOnTheView(Place place) {
        MotionSettings scaled = place.tuned(700, 200, NONE, 0)
                .with(MotionSettings.WATER_INSTANT_VERTICAL, false)
                .withAll(Map.of(INPUT.up(), 0.5, place.context().scales().up(), 0.6));
        assertThat(place.enter(scaled).jumping(true).run(20).hero.vy()).isCloseTo(60, EXACT);
        assertThat(place.enter(scaled).crouching(true).run(20).hero.vy()).isCloseTo(-60, EXACT);

        Arena looking = place.enter(scaled).holding(0, 1);
        looking.input.pitch(30);
        assertThat(looking.run(20).hero.vy()).isCloseTo(100, EXACT);
    }

    @ParameterizedTest
    @EnumSource(names = {"AIR", "FLY", "WATER"})
    void frictionIsVerticalTooOnlyWhenSwimmingOrFlying(Place place) {
        Arena arena = place.enter(place.tuned(700, 230, 0.4, 0)).moving(0, 1000, 0);
        assertThat(arena.run(14).hero.vy()).isCloseTo(place == Place.AIR ? 1000 - 0.4 * 700 : 500, EXACT);
    }
}
