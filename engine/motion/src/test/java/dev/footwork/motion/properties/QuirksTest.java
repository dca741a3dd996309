package dev.footwork.motion.properties;

import static dev.footwork.motion.MotionSettings.AIR;
import static dev.footwork.motion.MotionSettings.AIR_FLAWED_MOVE;
import static dev.footwork.motion.MotionSettings.GROUND;
import static dev.footwork.motion.MotionSettings.GROUND_LEDGE_FRICTION;
import static dev.footwork.motion.MotionSettings.NONE;
import static dev.footwork.motion.MotionSettings.VIEW_ROLL_MAX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.scenes.Arena;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Ledge friction, the dead, the flawed air move and view roll. */
class QuirksTest {
    private static final Offset<Double> EXACT = within(1e-6);
    private static final MotionSettings QUAKE = Presets.quake1();

    @Test
    void nearADropTheHalfTimeIsDividedByOnePlusTheLedgeFriction() {
        assertThat(nearEdge(QUAKE, 39, 25).run(1).hero.speed()).isCloseTo(200 * kept(0.168746 / 2.5), EXACT);
        assertThat(nearEdge(QUAKE.with(GROUND_LEDGE_FRICTION, 1), 39, 25)
                        .run(1)
                        .hero
                        .speed())
                .isCloseTo(200 * kept(0.168746 / 2), EXACT);
    }

    @Test
    void ledgeFrictionNeedsANearDropDeeperThanAStepAndNoInputTowardsIt() {
        double ordinary = 200 * kept(0.168746);
        assertThat(nearEdge(QUAKE, 41, 25).run(1).hero.speed()).isCloseTo(ordinary, EXACT);
        assertThat(nearEdge(QUAKE, 39, 24).run(1).hero.speed()).isCloseTo(ordinary, EXACT);
        assertThat(nearEdge(QUAKE.with(GROUND.acceleration(), 0), 39, 25)
                        .holding(1, 0)
                        .run(1)
                        .hero
                        .speed())
                .isCloseTo(ordinary, EXACT);
    }

    @Test
    void theDeadIgnoreInputAndKeepTheirFriction() {
        Arena arena = new Arena(QUAKE).moving(1000, 0, 0).holding(1, 1).jumping(true);
        arena.hero.setDead(true);
        assertThat(arena.run(5).hero.vx()).isCloseTo(1000 * Math.pow(kept(0.168746), 5), EXACT);
        assertThat(arena.hero.vz()).isZero();
        assertThat(arena.hero.isGrounded()).isTrue();
    }

    @Test
    void aFlawedAirMoveSpendsPartOfTheInputOnTheHeldJump() {
        MotionSettings flawed = Presets.quake3().with(AIR_FLAWED_MOVE, true);
        assertThat(airThrust(Presets.quake3(), true)).isCloseTo(440 / 35.0, EXACT);
        assertThat(airThrust(flawed, false)).isCloseTo(440 / 35.0, EXACT);
        assertThat(airThrust(flawed, true)).isCloseTo(440 / 35.0 / Math.sqrt(2), EXACT);
        // The up input is 2 against a forward of 1, and their sum is cut to a length of 2.
        assertThat(airThrust(flawed.with(AIR.scales().up(), 2), true)).isCloseTo(440 / 35.0 * 2 / Math.sqrt(5), EXACT);
    }

    @Test
    void theViewRollsWithSidewaysSpeedAtALimitedRateUpToALimit() {
        MotionSettings slick = QUAKE.with(GROUND.friction(), NONE);
        Arena arena = new Arena(slick).moving(16 * 35, 0, 0);
        assertThat(arena.run(2).hero.roll()).isCloseTo(2 * 22.5 / 35, EXACT);
        assertThat(arena.run(10).hero.roll()).isCloseTo(16 * 0.125, EXACT);
        assertThat(arena.moving(-80 * 35, 0, 0).run(35).hero.roll()).isCloseTo(-5, EXACT);
        assertThat(new Arena(slick.with(VIEW_ROLL_MAX, 0))
                        .moving(80 * 35, 0, 0)
                        .run(35)
                        .hero
                        .roll())
                .isCloseTo(10, EXACT);
    }

    private static Arena nearEdge(MotionSettings settings, double distance, double drop) {
        return new Arena(settings)
                .at(0, drop, 0)
                .with(Shape.box(-500, 0, -500, distance, drop, 500))
                .at(0, drop, 0)
                .moving(200, 0, 0);
    }

    private static double airThrust(MotionSettings settings, boolean jumpHeld) {
        return new Arena(settings)
                .at(0, 500, 0)
                .holding(0, 1)
                .jumping(jumpHeld)
                .run(1)
                .hero
                .speed();
    }

    private static double kept(double halfTime) {
        return Math.pow(0.5, 1 / (35 * halfTime));
    }
}
