package dev.footwork.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Layers;
import dev.footwork.motion.collision.Lines;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Surface;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.Arena;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import dev.footwork.motion.scenes.Walker;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a world can hold, as a character meets it. */
class WorldTest {
    private static final Offset<Double> CLOSE = within(0.001);

    private final Arena arena = new Arena(Presets.plain(), 60);
    private final World3 world = arena.world;
    private final Character3 hero = arena.hero;

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void theHookRunsBeforeEachTickAndSeesTheLastOne(int framesPerSecond) {
        World3 slow = World3.of(Shape.mesh(new float[] {-50, 0, 50, 50, 0, 50, 0, 0, -50}, new int[] {0, 1, 2}), 50);
        Character3 runner = slow.spawn(Presets.plain(), 0, 0, 0);
        var seen = new ArrayList<Double>();
        for (int frame = 0; frame < framesPerSecond; frame++) {
            slow.advance(1.0 / framesPerSecond, () -> {
                seen.add(runner.drawX());
                runner.setInput(new Input3().move(1, 0));
            });
        }

        assertThat(seen).hasSize(50);
        for (int tick = 0; tick < 50; tick++) {
            assertThat(seen.get(tick)).isCloseTo(tick * 5 / 50.0, CLOSE);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1 / 32.0, 0.9, 32})
    void theEyesFollowAChangeOfSizeWithinTheTimeOfACrouch(double factor) {
        assertThat(hero.setSettings(Presets.plain().scaled(factor))).isTrue();
        arena.run(8);

        assertThat(hero.eyeY()).isCloseTo(0.92 * 1.8 * factor, CLOSE);
    }

    @Test
    void aCharacterTellsHowItLooksAndWhetherItFliesOrIsDead() {
        world.step(new Input3().yaw(30).pitch(-10));
        assertThat(List.of(hero.yaw(), hero.pitch())).containsExactly(30.0, -10.0);
        hero.setFlying(true);
        assertThat(List.of(hero.isFlying(), hero.isDead())).containsExactly(true, false);
        hero.setFlying(false);
        hero.setDead(true);
        assertThat(List.of(hero.isFlying(), hero.isDead())).containsExactly(false, true);
    }

    @Test
    void collidersAreAddedSwitchedOffAndRemovedWhileRunning() {
        Collider near = world.add(Shape.box(-5, 0, -3, 5, 3, -2));
        Collider far = world.add(Shape.box(-5, 0, -6, 5, 3, -5));
        assertThat(arena.holding(0, 1).run(60).hero.z()).isCloseTo(-1.7, CLOSE);
        near.setLayers(Layers.NONE);
        assertThat(arena.run(60).hero.z()).isCloseTo(-4.7, CLOSE);
        world.remove(far);
        assertThat(arena.run(60).hero.z()).isCloseTo(-9.7, CLOSE);

        world.remove(world.colliders().all().get(0));
        assertThat(arena.holding(0, 0).run(2).hero.y()).isNegative();
    }

    @Test
    void aMaskLetsOneCharacterThrough() {
        world.add(Shape.box(-5, 0, -3, 5, 3, -2)).setLayers(8);
        hero.setMask(~8);
        assertThat(arena.holding(0, 1).run(60).hero.z()).isCloseTo(-5, CLOSE);
    }

    @Test
    void aSolidThatAppearsRoundItPushesItOutOrBuriesIt() {
        world.add(Shape.box(-0.4, 0, -5, 3, 5, 5));
        assertThat(arena.run(1).hero.x()).isCloseTo(-0.7, CLOSE);

        Collider block = world.add(Shape.box(-9, -9, -9, 9, 9, 9));
        assertThat(arena.run(1).hero.events().has(Event.Type.STUCK)).isTrue();
        world.remove(block);
        assertThat(arena.run(1).hero.isStuck()).isFalse();
    }

    @Test
    void aTriggerReportsEntryAndExitEvenToABodyThatCrossesItWithinATick() {
        Collider gate = world.add(Shape.box(-5, 0, -2.01, 5, 3, -2)).setRole(Role.TRIGGER);
        var seen = new ArrayList<String>();
        for (int tick = 0; tick < 60; tick++) {
            Events events = arena.holding(0, 1).run(1).hero.events();
            for (int i = 0; i < events.size(); i++) {
                assertThat(events.get(i).collider()).isSameAs(gate);
                seen.add(events.get(i).tick() + " " + events.get(i).type());
            }
        }
        assertThat(seen).containsExactly("21 ENTERED", "28 EXITED");

        Events events =
                arena.holding(0, 0).at(0, 1, 9).moving(0, 0, -3000).run(1).hero.events();
        assertThat(events.has(Event.Type.ENTERED) && events.has(Event.Type.EXITED))
                .isTrue();
    }

    @Test
    void aLaunchPadSetsTheVelocity() {
        world.add(Shape.box(-1, 0, -1, 1, 0.1, 1)).setLaunch(3, 20, 0);
        assertThat(arena.run(1).peak()).isCloseTo(10, CLOSE);
        assertThat(hero.x()).isCloseTo(6, within(0.06));
    }

    @Test
    void aConveyorCarriesAlongItsOwnAxes() {
        world.colliders()
                .all()
                .get(0)
                .setSurface(Surface.NORMAL.withConveyor(2, 0))
                .orient(90);
        assertThat(arena.run(60).hero.z()).isCloseTo(-2, CLOSE);
        assertThat(arena.holding(0, 1).run(60).hero.z()).isCloseTo(-9, CLOSE);
        assertThat(arena.holding(0, 0).run(1).jumping(true).run(1).hero.vz()).isCloseTo(-2, CLOSE);
    }

    @Test
    void gripScalesFriction() {
        MotionSettings settings = Presets.modern().with(MotionSettings.GROUND.stopSpeed(), 0);
        for (double grip : new double[] {0, 0.1, 1, 2}) {
            Arena rink = new Arena(settings, 60).moving(4, 0, 0);
            rink.world.colliders().all().get(0).setSurface(Surface.NORMAL.withGrip(grip));
            assertThat(rink.run(6).hero.speed()).isCloseTo(4 * Math.pow(0.5, 2 * grip), within(1e-9));
        }
    }

    @InEveryVariation
    void aLadderIsClimbedAndLeftAtTheTop(Variation variation) {
        Walker walker = atLadder(variation).run(30);
        double height = walker.y();
        assertThat(walker.hero().state()).isEqualTo("ladder");
        assertThat(walker.run(20).y() - height).isCloseTo(1, CLOSE);
        assertThat(walker.stop().run(20).y() - height).isCloseTo(1, CLOSE);

        walker.walk(1, 0).run(120).expectGrounded();
        assertThat(walker.y()).isCloseTo(5, CLOSE);
        assertThat(walker.x()).isGreaterThan(2);
    }

    @InEveryVariation
    void aLadderIsLeftByClimbingDownOrByJumpingOff(Variation variation) {
        Walker down = atLadder(variation).run(60);
        down.input().move(0, -1);
        down.run(80).expectGrounded();
        assertThat(down.x()).isNegative();

        Walker off = atLadder(variation).run(60).stop();
        off.input().jump(true);
        off.runUntil(off.hero()::isGrounded, 120);
        assertThat(off.x()).isLessThan(-1);
    }

    @ParameterizedTest
    @EnumSource
    void charactersBlockEachOtherAndCanBeStoodOn(Body.Form form) {
        MotionSettings settings = Presets.plain().with(MotionSettings.BODY_FORM, form);
        assertThat(hero.setSettings(settings)).isTrue();
        Character3 other = world.spawn(settings, 0, 0, -3);
        assertThat(arena.holding(0, 1).run(60).hero.z()).isCloseTo(-2.4, CLOSE);
        assertThat(other.z()).isEqualTo(-3);
        assertThat(hero.contact(0, new Hit()).collider()).isSameAs(other.collider());

        arena.holding(0, 0).at(0, 3, -3).moving(0, 0, 0).land();
        assertThat(hero.y()).isCloseTo(1.8, CLOSE);
        world.remove(other);
        assertThat(arena.run(60).hero.y()).isCloseTo(0, CLOSE);
    }

    @Test
    void aCharacterThatBlocksNobodyIsWalkedThroughUntilItIsSwitchedOn() {
        Character3 ghost = world.spawn(Presets.plain().with(MotionSettings.BODY_BLOCKS, false), 0, 0, -1);
        ghost.setMask(Layers.LEVEL);
        ghost.setInput(new Input3().move(0, 0.5));
        assertThat(arena.holding(0, 1).run(60).hero.z()).isCloseTo(-5, CLOSE);
        assertThat(ghost.collider().z()).isCloseTo(-3.5, CLOSE);

        ghost.setInput(new Input3());
        ghost.collider().setLayers(Layers.CHARACTERS);
        assertThat(arena.holding(0, -1).run(60).hero.z()).isCloseTo(-4.1, CLOSE);
    }

    @ParameterizedTest
    @EnumSource
    void charactersSpawnedAtOnePointComeApart(Body.Form form) {
        var crowd = new ArrayList<Character3>(List.of(hero));
        for (int i = 0; i < 6; i++) {
            crowd.add(world.spawn(Presets.plain().with(MotionSettings.BODY_FORM, form), 0, 0, 0));
        }
        arena.run(60);
        for (Character3 one : crowd) {
            assertThat(one.isStuck()).isFalse();
            assertThat(one.y()).isCloseTo(0, CLOSE);
            assertThat(crowd)
                    .filteredOn(other -> Math.hypot(one.x() - other.x(), one.z() - other.z()) < 0.599)
                    .containsExactly(one);
        }
    }

    @Test
    void aThinFastPlatformPushesItAndDoesNotPassThrough() {
        world.add(Shape.box(-9.01, 0, -2, -9, 3, 2)).setVelocity(300, 0, 0);
        assertThat(arena.run(4).hero.x()).isCloseTo(11.3, CLOSE);
    }

    @Test
    void aRisingPlatformPicksItUpFromTheFloor() {
        Collider lift = world.add(Shape.box(-2, -1.5, -2, 2, -0.5, 2)).setVelocity(0, 1, 0);
        var ground = new Hit();
        assertThat(arena.run(120).hero.ground(ground)).isTrue();
        assertThat(hero.y()).isCloseTo(1.5, CLOSE);
        assertThat(ground.collider().velocityAt(ground.point(), new Vec3()).y).isCloseTo(1, CLOSE);
        assertThat(ground.collider()).isSameAs(lift);
    }

    @Test
    void withAnotherUpItWalksOnAWall() {
        world.add(Shape.box(5, -50, -50, 6, 50, 50));
        arena.at(0, 9, 0).hero.setUp(-1, 0, 0);
        arena.land();
        assertThat(hero.x()).isCloseTo(5, CLOSE);
        assertThat(hero.eyeX()).isCloseTo(5 - 1.8 * 0.92, CLOSE);
        assertThat(arena.holding(0, 1).run(60).hero.z()).isCloseTo(-5, CLOSE);
        assertThat(arena.holding(0, 0).jumping(true).run(21).hero.x()).isCloseTo(5 - 1.225, CLOSE);
    }

    @Test
    void itWalksRoundAPlanet() {
        var points = new double[3 * 400];
        for (int i = 0; i < 400; i++) {
            double y = (i + 0.5) / 200 - 1;
            double ring = Math.sqrt(1 - y * y);
            points[3 * i] = 10 * ring * Math.cos(2.4 * i);
            points[3 * i + 1] = 10 * y;
            points[3 * i + 2] = 10 * ring * Math.sin(2.4 * i);
        }
        World3 space = World3.of(Shape.convex(points));
        Character3 prince = space.spawn(Presets.plain(), 0, 10, 0);
        prince.setInput(new Input3().move(0, 1));
        double lowest = 10;
        // Its middle, 10.9 from the centre, goes at 5 m/s.
        for (int tick = 0; tick < 2 * Math.PI * 10.9 / 5 * 60; tick++) {
            prince.setUp(prince.x(), prince.y(), prince.z());
            space.tick();
            assertThat(prince.isGrounded() || tick < 20).isTrue();
            lowest = Math.min(lowest, prince.y());
        }
        assertThat(lowest).isLessThan(-9.8);
        assertThat(prince.y()).isGreaterThan(9.7);
    }

    @Test
    void theDebugDrawingShowsEveryKindOfLine() {
        world.add(Shape.box(0, 0, 0, 1, 1, 1)).setRole(Role.WATER);
        var kinds = EnumSet.noneOf(Lines.Kind.class);
        world.draw((kind, from, to) -> {
            kinds.add(kind);
            if (kind == Lines.Kind.BODY) {
                assertThat(to.horizontalLength()).isLessThan(0.301);
                assertThat(to.y).isBetween(0.0, 1.8);
            }
        });
        assertThat(kinds).isEqualTo(EnumSet.allOf(Lines.Kind.class));
    }

    private static Walker atLadder(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(1, 0, -3, 20, 5, 3);
        stage.world().add(stage.shape().addBox(0.9, 0, -0.5, 1, 5, 0.5).build()).setRole(Role.LADDER);
        return stage.spawn(0, 0, 0).walk(1, 0).amongPlatforms();
    }
}
