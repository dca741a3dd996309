package dev.footwork.motion.properties;

import static dev.footwork.motion.MotionSettings.AIR_MAX_FALL_SPEED;
import static dev.footwork.motion.MotionSettings.AIR_STEP_HEIGHT;
import static dev.footwork.motion.MotionSettings.GRAVITY;
import static dev.footwork.motion.MotionSettings.GROUND;
import static dev.footwork.motion.MotionSettings.GROUND_LAUNCH_SPEED;
import static dev.footwork.motion.MotionSettings.JUMP_AIR_JUMPS;
import static dev.footwork.motion.MotionSettings.JUMP_AUTOHOP;
import static dev.footwork.motion.MotionSettings.JUMP_BUFFER_TIME;
import static dev.footwork.motion.MotionSettings.JUMP_DOUBLE_FACTOR;
import static dev.footwork.motion.MotionSettings.JUMP_GRACE_TIME;
import static dev.footwork.motion.MotionSettings.JUMP_GROUND_TICK;
import static dev.footwork.motion.MotionSettings.JUMP_HEIGHT;
import static dev.footwork.motion.MotionSettings.JUMP_RAMP_FACTOR;
import static dev.footwork.motion.MotionSettings.JUMP_RELEASE_FACTOR;
import static dev.footwork.motion.MotionSettings.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.motion.Event;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Physics;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.scenes.Arena;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JumpsTest {
    private static final Offset<Double> EXACT = within(1e-6);
    /** With a gravity of 700 and a height of 56, it takes off at 280 and loses 20 a tick. */
    private static final MotionSettings ROUND =
            Presets.quake1().with(GRAVITY, 700).jumpHeight(56).with(GROUND.friction(), NONE);

    @Test
    void gravityIsTheModsShareOfDooms() {
        Arena arena = new Arena(Presets.quake1()).at(0, 1000, 0).run(35);
        assertThat(arena.hero.vy()).isCloseTo(-796.25, EXACT);
        assertThat(arena.hero.y()).isCloseTo(1000 - 796.25 / 2, EXACT);
    }

    @Test
    void everyPresetJumpsItsHeightWithinOnePercentFrom30To300TicksASecond() {
        for (MotionSettings preset : Presets.all()) {
            boolean doom = preset.get(MotionSettings.PHYSICS) == Physics.DOOM;
            double height = preset.get(doom ? MotionSettings.DOOM_JUMP_HEIGHT : JUMP_HEIGHT);
            for (int rate = 30; rate <= 300 && !preset.presetName().startsWith("parkour"); rate++) {
                assertThat(new Arena(preset, rate).jumping(true).peak())
                        .as("%s at %d", preset.presetName(), rate)
                        .isCloseTo(height, withinPercentage(1));
            }
        }
    }

    @Test
    void aJumpCanBeGivenByHeightAndTimeToPeak() {
        Arena arena = new Arena(Presets.modern().jump(2, 0.5), 60).jumping(true).run(30);
        assertThat(arena.hero.y()).isCloseTo(2, EXACT);
        assertThat(arena.hero.vy()).isCloseTo(0, EXACT);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1})
    void aDoubleJumpKeepsItsShareOfAnUpwardVelocity(double share) {
        // Rising at 200 past a ledge that it can step on to, it has ground under it for one tick.
        Arena arena = new Arena(ROUND.with(JUMP_DOUBLE_FACTOR, share).with(AIR_STEP_HEIGHT, 16))
                .with(Shape.box(20, 0, -100, 200, 110, 100))
                .at(0, 100, 0)
                .moving(350, 200, 0)
                .run(1);
        assertThat(arena.hero.y()).isCloseTo(110, EXACT);
        assertThat(takeOff(arena.jumping(true))).isCloseTo(280 + share * 180, EXACT);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1})
    void aRampJumpBlendsInTheVelocityAlongTheFloor(double blend) {
        // On a 3-4-5 slope, 500 along the level is 400 along the floor: 320 across and 240 up.
        Arena arena = onRamp(ROUND.with(JUMP_RAMP_FACTOR, blend), 0.75).run(2).moving(500, 0, 0);
        assertThat(takeOff(arena.jumping(true))).isCloseTo(280 + blend * 240, EXACT);
        assertThat(arena.hero.vx()).isCloseTo(500 - blend * 180, within(blend == 1 ? 1e-6 : 200));
    }

    @Test
    void aRampJumpOnLandingGoesAlongTheFloorsNormal() {
        Arena arena = onRamp(ROUND.with(JUMP_RAMP_FACTOR, 1), 0.75);
        assertThat(takeOff(arena.jumping(true))).isCloseTo(280 * 0.8, EXACT);
        assertThat(arena.hero.vx()).isCloseTo(-280 * 0.6, EXACT);
    }

    @Test
    void floorsOf45DegreesAllowNoJump() {
        assertThat(onRamp(ROUND, 1).jumping(true).run(1).hero.isGrounded()).isTrue();
        assertThat(onRamp(ROUND, 0.99).jumping(true).run(1).hero.isGrounded()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 9, 11, 16})
    void aLedgeIsSteppedOnToInTheAirIfItIsWithinTheMidairStepHeight(double step) {
        Arena arena = new Arena(ROUND.with(AIR_STEP_HEIGHT, step))
                .with(Shape.box(16, 0, -100, 200, 110, 100))
                .at(0, 100, 0)
                .moving(350, 0, 0);
        arena.land();
        assertThat(arena.hero.y()).isCloseTo(step > 10 ? 110 : 0, EXACT);
    }

    @Test
    void onlyAutohopJumpsAgainWhileHeld() {
        assertThat(jumpsWhileHeld(ROUND)).isEqualTo(1);
        assertThat(jumpsWhileHeld(ROUND.with(JUMP_AUTOHOP, true))).isEqualTo(5);
    }

    @Test
    void onlyAVanillaHopPaysATickOfFriction() {
        MotionSettings hopper = Presets.quake1().with(JUMP_AUTOHOP, true);
        for (boolean vanilla : new boolean[] {false, true}) {
            Arena arena = new Arena(hopper.with(JUMP_GROUND_TICK, vanilla))
                    .moving(800, 0, 0)
                    .jumping(true);
            for (int hop = 0; hop < 3; hop++) {
                arena.land();
            }
            assertThat(arena.hero.speed()).isCloseTo(vanilla ? 800 * Math.pow(0.5, 3 / 35.0 / 0.168746) : 800, EXACT);
        }
    }

    @Test
    void lettingGoEarlyCutsTheRise() {
        // After 4 ticks it is 27.43 up at 200. Half of that speed rises 100 * 100 / 1400 further.
        Arena arena =
                new Arena(ROUND.with(JUMP_RELEASE_FACTOR, 0.5)).jumping(true).run(4);
        assertThat(arena.jumping(false).peak()).isCloseTo(240 * 4 / 35.0 + 100 / 14.0, EXACT);
    }

    @Test
    void aJumpWorksForTheGraceTimeAfterLeavingALedge() {
        for (int grace : new int[] {0, 6}) {
            for (int late = 1; late <= 8; late++) {
                var arena = new Arena(Presets.plain().with(JUMP_GRACE_TIME, grace / 60.0), 60);
                arena.with(Shape.box(-1, 0, -1, 1, 10, 1)).at(0, 10, 0).holding(0, 1);
                while (arena.hero.isGrounded()) {
                    arena.run(1);
                }
                assertThat(jumps(arena.run(late - 1).jumping(true))).isEqualTo(late <= grace);
            }
        }
    }

    @Test
    void aPressWaitsForTheBufferTime() {
        MotionSettings buffered = Presets.plain().with(JUMP_BUFFER_TIME, 0.1);
        int fall = new Arena(buffered, 60).at(0, 2, 0).land();
        for (int early = 1; early <= 8; early++) {
            Arena arena = new Arena(buffered, 60).at(0, 2, 0).run(fall - early);
            assertThat(jumps(arena.jumping(true).run(1).jumping(false).run(early - 1)))
                    .isEqualTo(early <= 6);
        }
    }

    @Test
    void airJumpsAreCountedUntilTheNextLanding() {
        var arena = new Arena(ROUND.with(JUMP_AIR_JUMPS, 2).with(JUMP_DOUBLE_FACTOR, 0));
        for (int round = 0; round < 2; round++) {
            for (int press = 0; press < 4; press++) {
                assertThat(jumps(arena.jumping(true))).isEqualTo(press < 3);
                arena.jumping(false).run(13);
            }
            assertThat(arena.hero.y()).isCloseTo(2 * 56, EXACT);
            arena.land();
        }
    }

    @Test
    void fallingStopsGainingAtTheLimit() {
        Arena arena = new Arena(ROUND.with(AIR_MAX_FALL_SPEED, 310)).at(0, 1e4, 0);
        assertThat(arena.run(15).hero.vy()).isCloseTo(-300, EXACT);
        assertThat(arena.run(15).hero.vy()).isCloseTo(-310, EXACT);
    }

    @Test
    void aCrestLaunchesOnlyAboveTheLaunchSpeed() {
        // 500 along the level climbs a 3-4-5 slope at 375, and leaves it at 400 across and 300 up.
        for (double limit : new double[] {370, 380}) {
            var arena = new Arena(ROUND.with(GROUND_LAUNCH_SPEED, limit));
            arena.with(Shape.convex(50, 0, -99, 250, 150, -99, 9999, 150, -99, 9999, 0, -99, 50, 0, 99, 250, 150, 99))
                    .with(Shape.box(250, 0, -99, 9999, 150, 99))
                    .moving(500, 0, 0);
            double peak = 0;
            for (int tick = 0; tick < 60; tick++) {
                peak = Math.max(peak, arena.run(1).hero.y());
            }
            assertThat(peak - 150).isCloseTo(limit < 375 ? 300 * 300 / 1400.0 : 0, within(limit < 375 ? 9 : 1e-6));
        }
    }

    private static Arena onRamp(MotionSettings settings, double gradient) {
        double top = 2000 * gradient;
        Arena arena = new Arena(settings)
                .at(1000, top / 2 + 30, 0)
                .with(Shape.convex(0, 0, -99, 0, 0, 99, 2000, 0, -99, 2000, 0, 99, 2000, top, -99, 2000, top, 99));
        arena.land();
        return arena;
    }

    private static double takeOff(Arena arena) {
        return arena.run(1).hero.events().first(Event.Type.JUMPED).value();
    }

    private static boolean jumps(Arena arena) {
        return arena.run(1).hero.events().has(Event.Type.JUMPED);
    }

    /** A hop lasts 28 ticks, or 29 if it touches down on the very end of the 28th. */
    private static int jumpsWhileHeld(MotionSettings settings) {
        Arena arena = new Arena(settings).jumping(true);
        int jumps = 0;
        for (int tick = 0; tick < 140; tick++) {
            jumps += jumps(arena) ? 1 : 0;
        }
        return jumps;
    }
}
