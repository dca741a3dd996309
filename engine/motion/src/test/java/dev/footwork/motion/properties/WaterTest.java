package dev.footwork.motion.properties;

import static dev.footwork.motion.MotionSettings.GROUND;
import static dev.footwork.motion.MotionSettings.INPUT;
import static dev.footwork.motion.MotionSettings.NONE;
import static dev.footwork.motion.MotionSettings.WATER;
import static dev.footwork.motion.MotionSettings.WATER_GRAVITY_SCALE;
import static dev.footwork.motion.MotionSettings.WATER_INSTANT_VERTICAL;
import static dev.footwork.motion.MotionSettings.WATER_SURFACE_TENSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.scenes.Arena;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class WaterTest {
    private static final Offset<Double> EXACT = within(1e-6);
    private static final MotionSettings QUAKE = Presets.quake1();
    /** What the ground, and deep water, take in a tick. */
    private static final double LOSS = 1 - Math.pow(0.5, 1 / (35 * 0.168746));

    @Test
    void theLevelCountsFeetWaistAndEyes() {
        int[][] depthsAndLevels = {{0, 0}, {2, 1}, {27, 1}, {29, 2}, {40, 2}, {42, 3}};
        for (int[] row : depthsAndLevels) {
            assertThat(new Arena(QUAKE).flooded(row[0]).run(1).hero.waterLevel())
                    .isEqualTo(row[1]);
        }
    }

    @Test
    void wadingScalesAccelerationAndTopSpeed() {
        Arena arena = new Arena(QUAKE).flooded(10).holding(0, 1);
        assertThat(arena.run(1).hero.speed()).isCloseTo(0.666 * 4400 / 35, EXACT);
        assertThat(arena.run(35).hero.speed()).isCloseTo(0.666 * 440, EXACT);
    }

    @Test
    void waterFrictionGrowsWithTheLevelAndAddsToAWadersGroundFriction() {
        assertThat(coast(QUAKE, 10)).isCloseTo(1000 * (1 - LOSS) * (1 - LOSS / 3), EXACT);
        assertThat(coast(QUAKE.with(GROUND.friction(), NONE), 10)).isCloseTo(1000 * (1 - LOSS / 3), EXACT);
        assertThat(coast(QUAKE, 35)).isCloseTo(1000 * (1 - LOSS * 2 / 3), EXACT);
        assertThat(coast(QUAKE, 99)).isCloseTo(1000 * (1 - LOSS), EXACT);
    }

    @Test
    void instantVerticalSetsHalfTheTopSpeedTimesTheUpScales() {
        MotionSettings scaled = QUAKE.with(INPUT.up(), 1.5).with(WATER.scales().up(), 0.4);
        assertThat(dive(QUAKE).jumping(true).run(1).hero.vy()).isCloseTo(110, EXACT);
        assertThat(dive(scaled).crouching(true).run(1).hero.vy()).isCloseTo(-66, EXACT);
        assertThat(dive(QUAKE.with(WATER_INSTANT_VERTICAL, false))
                        .jumping(true)
                        .run(1)
                        .hero
                        .vy())
                .isCloseTo(2200 / 35.0, EXACT);
    }

    @Test
    void surfaceTensionCutsTheRiseOnSurfacing() {
        for (boolean tension : new boolean[] {false, true}) {
            Arena arena = dive(QUAKE.with(WATER_SURFACE_TENSION, tension)).jumping(true);
            while (arena.hero.waterLevel() >= 2) {
                arena.run(1);
            }
            assertThat(arena.hero.vy()).isCloseTo(tension ? 0 : 110, EXACT);
        }
    }

    @Test
    void anIdleSwimmerSinksWhereFrictionBalancesItsShareOfGravity() {
        assertThat(dive(QUAKE.with(WATER_GRAVITY_SCALE, 0.2)).run(140).hero.vy())
                .isCloseTo(-0.2 * 796.25 / 35 / LOSS, within(1e-3));
    }

    @Test
    void aSwimmerClimbsOutOnALowBankOnly() {
        for (MotionSettings preset : Presets.all()) {
            MotionSettings settings = preset.scaled(56 / preset.body().height());
            for (double bank : new double[] {8, 150}) {
                Arena arena = dive(settings).with(Shape.box(-500, 0, -9000, 500, 500 + bank, -100));
                arena.jumping(true).holding(0, 1).run(35 * 8).jumping(false).run(35);
                assertThat(arena.hero.z() < -100).as(preset.presetName()).isEqualTo(bank == 8);
            }
        }
    }

    private static Arena dive(MotionSettings settings) {
        return new Arena(settings).at(0, 300, 0).flooded(500);
    }

    private static double coast(MotionSettings settings, double depth) {
        return new Arena(settings).flooded(depth).moving(1000, 0, 0).run(1).hero.speed();
    }
}
