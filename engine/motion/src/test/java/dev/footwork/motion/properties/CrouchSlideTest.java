package dev.footwork.motion.properties;

import static dev.footwork.motion.MotionSettings.GRAVITY;
import static dev.footwork.motion.MotionSettings.SLIDE_AUTO;
import static dev.footwork.motion.MotionSettings.SLIDE_EASY;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME_MAX;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME_SCALE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Event;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.scenes.Arena;
import org.junit.jupiter.api.Test;

class CrouchSlideTest {
    private static final MotionSettings SLIDER = Presets.quake3();

    @Test
    void aLandingGivesTheBaseTimeAndAShareOfTheFall() {
        assertThat(slideTicks(fall(SLIDER.with(SLIDE_TIME_SCALE, 0), 35, 21, 21)))
                .isEqualTo(6);
        assertThat(slideTicks(fall(SLIDER.with(SLIDE_TIME, 0), 35, 21, 21))).isEqualTo(31);
        assertThat(slideTicks(fall(SLIDER, 35, 21, 21))).isEqualTo(6 + 31);
        assertThat(slideTicks(fall(Presets.quake1(), 35, 21, 21))).isZero();
    }

    @Test
    void theCapLimitsTheTimeUnlessItIsZero() {
        assertThat(slideTicks(fall(SLIDER, 35, 100, 1))).isEqualTo(105);
        assertThat(slideTicks(fall(SLIDER.with(SLIDE_TIME_MAX, 0), 35, 100, 1))).isEqualTo(156);
    }

    @Test
    void risingResetsTheFall() {
        Arena arena = new Arena(SLIDER.with(GRAVITY, 700)).at(0, 1000, 0).run(20);
        // Thrown up at 30, it rises for a tick and a half, and is 4 lower after four and a half more.
        arena.at(0, 4, 0).moving(0, 30, 0).crouching(true);
        assertThat(arena.land()).isEqualTo(6);
        assertThat(slideTicks(arena)).isEqualTo(6 + 7);
    }

    @Test
    void crouchingInTheAirCostsTimeUnlessSlidesAreEasy() {
        assertThat(slideTicks(fall(SLIDER.with(SLIDE_EASY, false), 35, 20, 1))).isEqualTo(36);
        assertThat(slideTicks(fall(SLIDER.with(SLIDE_EASY, false), 35, 20, 11))).isEqualTo(26);
        assertThat(slideTicks(fall(SLIDER, 35, 20, 11))).isEqualTo(36);
    }

    @Test
    void onlyAutoslideSlidesAgainWhileCrouchIsHeld() {
        for (boolean auto : new boolean[] {false, true}) {
            Arena arena = fall(SLIDER.with(SLIDE_AUTO, auto), 35, 20, 20);
            assertThat(slideTicks(arena)).isEqualTo(36);
            arena.at(0, height(SLIDER, 35, 20), 0).land();
            assertThat(slideTicks(arena)).isEqualTo(auto ? 36 : 0);
        }
    }

    @Test
    void standingUpLosesTheTime() {
        Arena arena = fall(SLIDER, 35, 20, 1);
        assertThat(arena.hero.events().first(Event.Type.SLID).value()).isCloseTo(36 / 35.0, within(1e-9));
        assertThat(slideTicks(arena.crouching(false).run(1).crouching(true).run(1)))
                .isZero();
    }

    @Test
    void quake4EarnsTwiceTheTimeOfAnUprightFallUpToTwoSeconds() {
        assertThat(slideTicks(fall(Presets.quake4(), 60, 31, 1))).isEqualTo(60);
        assertThat(slideTicks(fall(Presets.quake4(), 60, 31, 11))).isEqualTo(40);
        assertThat(slideTicks(fall(Presets.quake4(), 60, 31, 31))).isZero();
        assertThat(slideTicks(fall(Presets.quake4(), 60, 200, 1))).isEqualTo(120);
    }

    @Test
    void quake4SpendsItsTimeOnlyOnTheGroundAndWithAFrictionOfAHalf() {
        Arena arena = fall(Presets.quake4(), 60, 31, 1).moving(400, 0, 0).run(20);
        assertThat(arena.hero.speed()).isCloseTo(400 * Math.pow(1 - 0.5 / 60, 20), within(1e-6));
        arena.at(0, 500, 0).land();
        assertThat(slideTicks(arena)).isEqualTo(40);
    }

    @Test
    void quake4CannotJumpWhileCrouched() {
        assertThat(new Arena(Presets.quake4(), 60)
                        .crouching(true)
                        .jumping(true)
                        .run(1)
                        .hero
                        .isGrounded())
                .isTrue();
    }

    @Test
    void theEyesCrouchTwiceAsFastAsUnderDoomPhysics() {
        for (MotionSettings preset : new MotionSettings[] {Presets.quake1(), Presets.doom()}) {
            int ticks = preset.presetName().equals("doom") ? 6 : 3;
            var arena = new Arena(preset);
            assertThat(arena.crouching(true).run(1).hero.eyeY()).isCloseTo(41 - 20.5 / ticks, within(1e-9));
            assertThat(arena.run(ticks - 1).hero.eyeY()).isCloseTo(20.5, within(1e-9));
            assertThat(arena.crouching(false).run(ticks).hero.eyeY()).isCloseTo(41, within(1e-9));
        }
    }

    /** Lands during the last of {@code ticks}, with crouch held for the last {@code crouched} of them. */
    private static Arena fall(MotionSettings settings, double rate, int ticks, int crouched) {
        Arena arena = new Arena(settings, rate).at(0, height(settings, rate, ticks), 0);
        assertThat(arena.run(ticks - crouched).crouching(true).land()).isEqualTo(crouched);
        return arena;
    }

    private static double height(MotionSettings settings, double rate, int ticks) {
        return settings.get(GRAVITY) / 2 * Math.pow((ticks - 0.5) / rate, 2);
    }

    private static int slideTicks(Arena arena) {
        int ticks = 0;
        for (; arena.hero.state().equals("slide") && ticks < 1000; ticks++) {
            arena.run(1);
        }
        assertThat(arena.hero.state()).isEqualTo("crouch");
        return ticks;
    }
}
