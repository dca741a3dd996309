package dev.footwork.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.Setting;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collector;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Colliders;
import dev.footwork.motion.collision.CollisionWorld;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Region;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Surface;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** The examples of docs/motion*.md. */
class GuideTest {
    private static final Offset<Double> CLOSE = within(0.001);
    private static final Shape FLOOR = Shape.box(-50, -1, -50, 50, 0, 50);

    private final World3 world = World3.of(FLOOR);
    private final Character3 hero = world.spawn(Presets.modern(), 0, 0, 0);
    private final Input3 input = new Input3();

    /** Hovers while a button of the game's own is held, for at most 30 ticks. */
    static final class Hover implements Move {
        static final int BUTTON = Input3.FIRST_CUSTOM;
        private int ticksLeft;

        @Override
        public String name() {
            return "hover";
        }

        @Override
        public boolean start(Motor motor) {
            ticksLeft = 30;
            return motor.pressed(BUTTON) && !motor.mover().isGrounded();
        }

        @Override
        public boolean tick(Motor motor) {
            motor.wish(motor.mover().velocity()).scale(2);
            motor.coast(0); // Moves by the velocity, with no gravity.
            return --ticksLeft > 0 && motor.input().isHeld(BUTTON);
        }

        @Override
        public void writeState(Snapshot out) {
            out.putInt(ticksLeft);
        }

        @Override
        public void readState(Snapshot in, Colliders colliders) {
            ticksLeft = in.getInt();
        }
    }

    @Test
    void aPlatformIsMovedOnEachTick() {
        Collider ferry = world.add(Shape.box(-2, 0, -2, 2, 0.2, 2));
        hero.teleport(0, 0.2, 0);
        double frameSeconds = 1 / 24.0;

        Runnable beforeTick = () -> ferry.moveTo(0.05 * (world.ticks() + 1), 0, 0);

        for (int frame = 0; frame < 24; frame++) {
            world.advance(frameSeconds, beforeTick);
        }

        assertThat(hero.x()).isCloseTo(3, CLOSE);
        world.tick(beforeTick);
        assertThat(hero.x()).isCloseTo(3.05, CLOSE);
    }

    @Test
    void tuning() {
        MotionSettings settings = Presets.modern()
                .run(7, 0.15) // Top speed, and the seconds to reach it.
                .jump(1.5, 0.35) // Height, and the seconds to the peak.
                .with(MotionSettings.JUMP_AIR_JUMPS, 1);

        hero.setSettings(settings);
        input.move(0, 1);
        assertThat(run(8).speed()).isLessThan(7);
        assertThat(run(1).speed()).isCloseTo(7, CLOSE);
    }

    @Test
    void events() {
        var thuds = new ArrayList<Double>();
        hero.teleport(0, 3, 0);
        for (int frame = 0; frame < 10; frame++) {
            world.advance(0.1);
            Events events = hero.events();
            for (int i = 0; i < events.size(); i++) {
                Event event = events.get(i);
                if (event.type() == Event.Type.LANDED && !event.isRerun()) {
                    thuds.add(event.value());
                }
            }
        }
        assertThat(thuds).singleElement().matches(speed -> Math.abs(speed - 12) < 0.21);
    }

    @Test
    void thirdPerson() {
        double yaw = 0;
        double pitch = 0;
        double frameSeconds = 0.01;
        var camera = new FollowCamera(world, hero, 4, 0.2); // Its distance, and its clearance from walls.
        Vec3 position = camera.update(yaw, pitch, frameSeconds); // On every frame, after advance.
        assertThat(position.z).isCloseTo(4, CLOSE);
    }

    @Test
    void aMoveOfOnesOwnRunsAndIsSaved() {
        hero.addMove(new Hover());
        hero.teleport(0, 5, 0);
        input.move(1, 0).button(Hover.BUTTON, true);
        assertThat(run(10).state()).isEqualTo("hover");

        var saved = new Snapshot();
        world.save(saved);
        run(60);
        world.restore(saved);
        assertThat(run(20).events().has(Event.Type.MOVE_ENDED)).isTrue();
        assertThat(hero.y()).isEqualTo(5);
        assertThat(hero.x()).isCloseTo(1, CLOSE);
    }

    @Test
    void rollback() {
        List<Input3> correctedInputs = List.of(new Input3().move(1, 0), new Input3().jump(true));
        var confirmed = new Snapshot();
        world.save(confirmed);
        world.tick(); // A guess, which the server then corrects.
        world.restore(confirmed);
        for (Input3 corrected : correctedInputs) {
            world.step(corrected);
        }
        assertThat(world.ticks()).isEqualTo(2);
        assertThat(hero.x()).isPositive();
    }

    @Test
    void colliders() {
        Shape slab = Shape.box(-2, -0.5, -2, 2, 0, 2);
        Collider lift = world.add(slab).place(10, 0, 0).setVelocity(0, 1, 0);
        world.add(slab).place(20, 0.1, 0).setSurface(Surface.NORMAL.withConveyor(2, 0));
        world.add(Shape.box(30, 0, -5, 40, 3, 5)).setRole(Role.WATER);
        world.add(Shape.box(-1, 0, -9, 1, 2, -8)).setRole(Role.TRIGGER).setUserData("exit");

        hero.teleport(10, 0, 0);
        assertThat(run(60).y()).isCloseTo(1, CLOSE).isCloseTo(lift.y(), CLOSE);
        hero.teleport(0, 0, -8.5);
        assertThat(run(1).events().first(Event.Type.ENTERED).collider().userData())
                .isEqualTo("exit");
    }

    @Test
    void queries() {
        var hit = new Hit();
        Probe probe = world.probe();
        boolean blocked = probe.ray(5, 2, 0, 0, -10, 0, hit); // From a point, by a vector.
        boolean room = probe.fits(Body.capsule(0.6, 1.8), 5, 0, 0);

        assertThat(blocked && room).isTrue();
        assertThat(hit.fraction()).isCloseTo(0.2, CLOSE);
    }

    @Test
    void theBareMover() {
        Shape level = Shape.builder()
                .addBox(-9, -1, -9, 9, 0, 9)
                .addBox(1, 0, -9, 9, 0.3, 9)
                .addBox(3, 0, -9, 9, 5, 9)
                .build();
        double dt = 1 / 60.0;
        var colliders = new Colliders(dt);
        colliders.add(level);
        var mover = new Mover(new Probe(colliders), Body.capsule(0.6, 1.8)).setStepHeight(0.35);
        mover.place(0, 1, 0);

        Vec3 velocity = mover.velocity();
        for (int tick = 0; tick < 120; tick++) {
            colliders.advance();
            mover.followPlatforms();
            velocity.set(3, velocity.y - 20 * dt, 0);
            mover.move(velocity.x * dt, velocity.y * dt, velocity.z * dt);
        }

        assertThat(List.of(mover.isGrounded(), mover.contactCount())).containsExactly(true, 1);
        assertThat(mover.x()).isCloseTo(2.7, CLOSE);
        assertThat(mover.y()).isCloseTo(0.3, CLOSE);
    }

    @Test
    void anotherEnginesWorld() {
        // A wall at z = -3, in twenty triangles that the other engine keeps.
        var triangles = new ArrayList<double[]>();
        for (int x = -1; x < 9; x++) {
            triangles.add(new double[] {x, 0, -3, x + 1, 0, -3, x + 1, 3, -3});
            triangles.add(new double[] {x, 0, -3, x + 1, 3, -3, x, 3, -3});
        }
        Collider standIn = world.add(Shape.none());
        world.colliders().include(new CollisionWorld() {
            @Override
            public void collect(Region region, int mask, Collector out) {
                for (int i = 0; i < triangles.size(); i++) { // A real engine asks its index for the region.
                    out.addTriangle(standIn, i, triangles.get(i));
                }
            }

            @Override
            public long revision() {
                return 0; // They never change.
            }
        });

        input.move(0.6, 0.8);
        assertThat(run(90).z()).isCloseTo(-2.7, CLOSE);
        assertThat(hero.vx()).isCloseTo(3.6, CLOSE);
        assertThat(hero.contact(0, new Hit()).collider()).isSameAs(standIn);
    }

    @Test
    void switchingPhysics() {
        Character3 marine = world.spawn(Presets.quake1().scaled(1 / 32.0), 5, 0, 0);
        marine.setPhysics(Physics.DOOM);

        marine.setInput(new Input3().move(0, 1));
        run(120);
        assertThat(marine.speed() * 32).isCloseTo(583, within(1.0));
    }

    @Test
    void theReferenceListsEverySettingAsItIs() throws IOException {
        List<Setting> all = Presets.modern().all();
        String rows = all.subList(0, all.indexOf(MotionSettings.DOOM_CROUCH_TIME) + 1).stream()
                .filter(setting -> !setting.name().matches("\\w+\\.(forward|backward|side|up)_scale"))
                .map(setting -> "| `%s` | %s | %s | %s | %s | %s |\n"
                        .formatted(
                                setting.name(),
                                setting instanceof Setting.Quantity quantity ? quantity.unit() : "",
                                shown(Presets.modern(), setting),
                                shown(Presets.plain(), setting),
                                shown(Presets.quake1(), setting),
                                setting.doc()
                                        + (setting instanceof Setting.Choice<?> choice
                                                ? " One of " + String.join(", ", choice.words()) + "."
                                                : "")))
                .collect(Collectors.joining());
        assertThat(Files.readString(TestData.project("docs/motion-settings.md")))
                .contains(rows);
    }

    private static String shown(MotionSettings preset, Setting setting) {
        if (preset.plainValue(setting) instanceof Double number) {
            return number.isInfinite()
                    ? "inf"
                    : BigDecimal.valueOf(number)
                            .round(new MathContext(6))
                            .stripTrailingZeros()
                            .toPlainString();
        }
        return preset.plainValue(setting).toString();
    }

    private Character3 run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step(input);
        }
        return hero;
    }
}
