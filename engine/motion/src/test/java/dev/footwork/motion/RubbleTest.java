package dev.footwork.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Layers;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.Overlaps;
import dev.footwork.motion.scenes.Rubble;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What must hold for any input among any shapes. */
class RubbleTest {
    private static final int ROOMS = Boolean.getBoolean("footwork.all") ? 200 : 3;
    private static final List<MotionSettings> PRESETS = List.of(
            Presets.plain(),
            Presets.modern(),
            Presets.quake3().scaled(0.6 / 32).with(MotionSettings.CROUCH_HEIGHT, 0.7));

    @ParameterizedTest
    @EnumSource
    void aWandererIsNeverInsideAnythingAndNeverHangsInTheAir(Body.Form form) {
        for (int seed = 0; seed < ROOMS; seed++) {
            Shape room = Rubble.room(seed);
            for (MotionSettings preset : PRESETS) {
                wander(room, preset.with(MotionSettings.BODY_FORM, form), seed);
            }
        }
    }

    @Test
    void platformsAndOtherCharactersNeverPressItIntoTheLevel() {
        for (int seed = 0; seed < ROOMS / 3; seed++) {
            var random = new Random(seed);
            var world = new World3();
            Collider room = world.add(Rubble.room(seed));
            var platforms = new ArrayList<Collider>();
            var inputs = new ArrayList<Input3>();
            for (int i = 0; i < 4; i++) {
                platforms.add(world.add(Shape.box(-2, 0, -1, 1, 0.1 + 0.5 * i, 0.5))
                        .setSpin(i == 0 ? 30 : 0, 120 * random.nextDouble(), 0));
                world.spawn(PRESETS.get(1 + i % 2), i - 2, 5, 0);
                inputs.add(new Input3());
            }
            var overlaps = new Overlaps();
            for (int tick = 0; tick < 2000; tick++) {
                for (int i = 0; i < 4; i++) {
                    if (tick % 50 == 0) {
                        drift(platforms.get(i), random);
                    }
                    world.characters().get(i).setInput(Rubble.stir(inputs.get(i), random));
                }
                world.tick();
                for (Character3 hero : world.characters()) {
                    if (hero.isStuck() || overlaps.deeperThan(0.001, room, hero.body(), hero.x(), hero.y(), hero.z())) {
                        fail("%s is in room %d's faces on tick %d", hero.collider(), seed, tick);
                    }
                }
            }
        }
    }

    /** A power of two changes no rounding, so the path must scale exactly if nothing depends on the unit. */
    @Test
    void theUnitOfLengthChangesNothing() {
        for (MotionSettings preset : PRESETS) {
            Vec3 wanted = endOfWalk(preset, 1);
            for (double unit : new double[] {0x1p-10, 0x1p10}) {
                assertThat(endOfWalk(preset, unit).addScaled(wanted, -1).length())
                        .as("%s times %s", preset.presetName(), unit)
                        .isLessThan(1e-9);
            }
        }
    }

    private static void drift(Collider platform, Random random) {
        platform.setVelocity(
                4 * random.nextDouble() - 2 - platform.x() / 2,
                2 * random.nextDouble() - 0.3 - platform.y(),
                4 * random.nextDouble() - 2 - platform.z() / 2);
    }

    private static Vec3 endOfWalk(MotionSettings preset, double unit) {
        var scaled = Shape.builder().transform(unit, 0, 0, 0, 0, unit, 0, 0, 0, 0, unit, 0, 0, 0, 0, 1);
        Rubble.room(2).forEachTriangle((a, b, c) -> scaled.addTriangle(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z));
        World3 world = World3.of(scaled.build());
        Character3 hero = world.spawn(preset.scaled(unit), 0, 5 * unit, 0);
        var random = new Random(2);
        var input = new Input3();
        for (int tick = 0; tick < 1500; tick++) {
            world.step(Rubble.stir(input, random));
        }
        return new Vec3().set(hero.x(), hero.y(), hero.z()).scale(1 / unit);
    }

    private static void wander(Shape shape, MotionSettings settings, int seed) {
        var world = new World3(List.of(35, 60, 144).get(seed % 3));
        Collider room = world.add(shape);
        Character3 hero = world.spawn(settings, 0, 5, 0);
        var random = new Random(seed);
        var input = new Input3();
        var overlaps = new Overlaps();
        var middle = new Vec3();
        var hit = new Hit();
        world.probe().setMask(Layers.LEVEL);
        for (int tick = 0; tick < 1500; tick++) {
            middle.set(hero.x(), hero.y() + 0.35, hero.z());
            world.step(Rubble.stir(input, random));
            double dy = hero.y() + 0.35 - middle.y;
            if (hero.isStuck()
                    || overlaps.deeperThan(0.001, room, hero.body(), hero.x(), hero.y(), hero.z())
                    || world.probe()
                            .ray(middle.x, middle.y, middle.z, hero.x() - middle.x, dy, hero.z() - middle.z, hit)) {
                fail("%s in room %d is in or through a face on tick %d", settings.presetName(), seed, tick);
            }
        }
        input.set(new Input3());
        for (int tick = 0; tick < 5 * world.tickRate() && !hero.isGrounded(); tick++) {
            world.step(input);
        }
        assertThat(hero.isGrounded())
                .as("%s comes to stand in room %d", settings.presetName(), seed)
                .isTrue();
    }
}
