package dev.footwork.motion;

import static dev.footwork.motion.MotionSettings.DASH_SPEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.Arena;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** What a game asks of a character, and what it can do to one. */
class CharacterTest {
    private static final Offset<Double> CLOSE = within(0.001);

    private final Arena arena = new Arena(Presets.plain(), 60);
    private final World3 world = arena.world;
    private final Character3 hero = arena.hero;

    @Test
    void yawZeroFacesMinusZAndGrowsToTheLeft() {
        assertThat(arena.holding(0, 1).run(1).hero.vz()).isEqualTo(-5);
        assertThat(arena.holding(1, 0).run(1).hero.vx()).isEqualTo(5);
        assertThat(arena.holding(1, 1).run(1).hero.speed()).isCloseTo(5, CLOSE);
        arena.input.yaw(90);
        assertThat(arena.holding(0, 0.5).run(1).hero.vx()).isCloseTo(-2.5, CLOSE);
    }

    @Test
    void aTapOnAFrameThatRunsNoTickIsNotLost() {
        hero.setInput(arena.input.jump(true));
        assertThat(world.advance(0.004)).isZero();
        hero.setInput(arena.input.jump(false));
        assertThat(world.advance(0.004)).isZero();
        assertThat(world.advance(0.01)).isOne();
        assertThat(hero.events().has(Event.Type.JUMPED)).isTrue();
        world.advance(0.001);
        assertThat(hero.events().size()).isZero();
    }

    @Test
    void theDrawnPositionMovesEvenlyAtAnyFrameRate() {
        hero.setInput(arena.input.move(1, 0));
        world.advance(0.1);
        for (double frame : new double[] {0.001, 1 / 144.0, 1 / 60.0, 0.031, 0.2}) {
            double before = hero.drawX();
            world.advance(frame);
            assertThat(hero.drawX() - before).isCloseTo(5 * frame, within(1e-9));
            assertThat(hero.eyeX()).isEqualTo(hero.drawX());
        }
        assertThat(world.advance(3600)).isEqualTo(15);
    }

    @Test
    void theEyesTakeAStepSmoothly() {
        arena.with(Shape.box(1, 0, -5, 20, 0.3, 5)).holding(1, 0);
        double steepest = 0;
        double stepped = 0;
        for (int tick = 0; tick < 60; tick++) {
            double before = hero.eyeY();
            steepest = Math.max(steepest, Math.abs(arena.run(1).hero.eyeY() - before));
            Event step = hero.events().first(Event.Type.STEPPED);
            stepped += step == null ? 0 : step.value();
        }
        assertThat(stepped).isCloseTo(0.3, CLOSE);
        assertThat(steepest).isLessThan(0.3 / 4);
        assertThat(hero.eyeY()).isCloseTo(0.3 + 0.92 * 1.8, CLOSE);
    }

    @Test
    void eventsCarryTheirSpeeds() {
        arena.with(Shape.box(1, 0, -5, 2, 9, 5)).holding(1, 0).jumping(true);
        List<Event.Type> types = new ArrayList<>();
        List<Double> values = new ArrayList<>();
        for (int tick = 0; tick < 90; tick++) {
            Events events = arena.run(1).hero.events();
            for (int i = 0; i < events.size(); i++) {
                types.add(events.get(i).type());
                values.add((double) Math.round(events.get(i).value()));
            }
        }
        assertThat(types)
                .containsExactly(Event.Type.JUMPED, Event.Type.LEFT_GROUND, Event.Type.HIT_WALL, Event.Type.LANDED);
        assertThat(values).containsExactly(7.0, 0.0, 5.0, 7.0);
    }

    @Test
    void aContactHasAPointANormalAndASpeed() {
        Collider crate = world.add(Shape.box(1, 0, -5, 2, 1, 5));
        Hit contact = arena.holding(0.6, 0.8).run(30).hero.contact(0, new Hit());
        assertThat(contact.collider()).isSameAs(crate);
        assertThat(contact.normal().x).isCloseTo(-1, CLOSE);
        assertThat(contact.point().x).isCloseTo(1, CLOSE);
        assertThat(contact.point().y).isBetween(0.299, 1.001);
        assertThat(hero.contactSpeed(0)).isCloseTo(3, CLOSE);
    }

    @Test
    void itSeesTheGroundAhead() {
        arena.at(0, 2, 0).with(Shape.box(-1, 0, -1, 1, 2, 1)).with(Shape.box(-1, 0, -4, 1, 2.25, -3));
        assertThat(hero.dropAhead(0.5, 5)).isCloseTo(0, CLOSE);
        assertThat(hero.dropAhead(2, 5)).isCloseTo(2, CLOSE);
        assertThat(hero.dropAhead(2, 1)).isCloseTo(1, CLOSE);
        assertThat(hero.dropAhead(3.5, 5)).isCloseTo(-0.25, CLOSE);
    }

    @Test
    void aTeleportIntoRockFailsAndChangesNothing() {
        arena.with(Shape.box(10, 0, -9, 30, 20, 9)).holding(0, 1).run(1);
        assertThat(hero.teleport(20, 9, 0)).isFalse();
        assertThat(List.of(hero.x(), hero.vz(), hero.isGrounded())).containsExactly(0.0, -5.0, true);
        assertThat(arena.run(1).hero.z()).isCloseTo(-10 / 60.0, CLOSE);

        assertThat(hero.teleport(9.9, 4, 0)).isTrue();
        assertThat(hero.x()).isCloseTo(9.7, CLOSE);
        world.advance(0.005);
        assertThat(hero.drawX()).isCloseTo(9.7, CLOSE);
    }

    @Test
    void aLargerBodyNeedsRoom() {
        arena.with(Shape.box(-1, 2, -1, 1, 3, 1));
        assertThat(hero.setSettings(Presets.plain().bodyHeight(2.1))).isFalse();
        assertThat(hero.body().height()).isEqualTo(1.8);
        assertThat(hero.setSettings(Presets.plain().bodyHeight(2))).isTrue();
        assertThat(hero.body().height()).isEqualTo(2);
    }

    @Test
    void anImpulseLiftsItAndAKnockBackTakesControlAway() {
        hero.impulse(0, 10, 0);
        assertThat(arena.peak()).isCloseTo(2.5, CLOSE);

        hero.knockBack(8, 0, 0, 0.5);
        assertThat(arena.holding(-1, 0).run(30).hero.x()).isCloseTo(4, CLOSE);
        assertThat(arena.run(2).hero.vx()).isCloseTo(-5, CLOSE);
    }

    @Test
    void aDashCoversItsDistanceAndThenMustCoolDown() {
        var dashing = new Arena(Presets.plain().with(DASH_SPEED, 20), 60);
        dashing.input.dash(true);
        assertThat(dashing.run(3).hero.state()).isEqualTo("dash");
        assertThat(dashing.hero.progress()).isCloseTo(1 / 3.0, CLOSE);
        dashing.input.dash(false);
        assertThat(dashing.run(17).hero.z()).isCloseTo(-3, CLOSE);
        dashing.input.dash(true);
        assertThat(dashing.run(25).hero.z()).isCloseTo(-3, CLOSE);
        dashing.input.dash(false);
        dashing.run(1).input.dash(true);
        assertThat(dashing.run(20).hero.z()).isCloseTo(-6, CLOSE);
    }

    @Test
    void rootMotionIsTakenAsItIsAndStillCollides() {
        arena.with(Shape.box(-9, 0, -9, -8, 3, 9)).input.rootMotion(0, 7.5).yaw(90);
        assertThat(arena.run(60).hero.x()).isCloseTo(-7.5, CLOSE);
        assertThat(arena.run(60).hero.x()).isCloseTo(-7.7, CLOSE);
    }

    @Test
    void theCameraJumpsInFrontOfAWallAndEasesBackOut() {
        var camera = new FollowCamera(world, hero, 4, 0.2);
        assertThat(camera.update(0, 0, 0.01).z).isCloseTo(4, CLOSE);

        Collider wall = world.add(Shape.box(-5, 0, 2, 5, 5, 3));
        assertThat(camera.update(0, 0, 0.01).z).isCloseTo(1.8, CLOSE);
        world.remove(wall);
        assertThat(camera.update(0, 0, 0.15).z).isCloseTo(2.9, CLOSE);

        Vec3 lookingUp = camera.update(0, 80, 0.01);
        assertThat(lookingUp.y).isCloseTo(0.2, CLOSE);
    }

    @Test
    void aFallOfAWeekEndsWithoutAnException() {
        var empty = new World3(1);
        Character3 lost = empty.spawn(Presets.plain(), 0, 0, 0);
        lost.setVelocity(0, -20 * 7 * 86_400, 0);
        for (int tick = 0; tick < 100_000; tick++) {
            empty.tick();
        }
        assertThat(lost.y()).isBetween(-2.5e11, -2.4e11);
    }

    @Test
    void numbersThatAreNotFiniteAreRefusedWhereTheyComeIn() {
        assertThatIllegalArgumentException().isThrownBy(() -> arena.input.yaw(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> hero.impulse(Double.NaN, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> hero.teleport(0, Double.POSITIVE_INFINITY, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> hero.setUp(0, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> world.spawn(Presets.plain(), Double.NaN, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> world.advance(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> new World3(0));
        var camera = new FollowCamera(world, hero, 4, 0.2);
        assertThatIllegalArgumentException().isThrownBy(() -> camera.update(0, 0, Double.NaN));
        assertThat(arena.run(1).hero.y()).isZero();
    }
}
