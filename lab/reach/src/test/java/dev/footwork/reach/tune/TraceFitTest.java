package dev.footwork.reach.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.core.Setting.Quantity;
import dev.footwork.core.Settings;
import dev.footwork.core.Simulation;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.reach.Place;
import dev.footwork.reach.tune.TraceFit.Sample;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.Tiles;
import dev.footwork.tiles.World2;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TraceFitTest {
    private static final int PROFILES = Boolean.getBoolean("footwork.all") ? 10 : 1;
    private static final Shape YARD = Shape.builder()
            .addBox(-50, -1, -50, 50, 0, 50)
            .addBox(-5, 0, -12, 5, 0.6, -9)
            .build();
    private static final TileMap HALL = TileMap.builder(16)
            .fill(-60, -1, 120, 1, Tiles.SOLID)
            .fill(12, 0, 3, 1, Tiles.SOLID)
            .build();

    /** Runs, stops, jumps high, turns in the air, jumps low and stops. */
    private static final List<Input3> WALK = IntStream.range(0, 260)
            .mapToObj(tick -> new Input3()
                    .move(0, isMoving(tick) ? 1 : 0)
                    .yaw(tick < 105 ? 0 : 100)
                    .jump(isJumping(tick)))
            .toList();

    private static boolean isMoving(int tick) {
        return tick < 40 || (tick >= 70 && tick < 230);
    }

    private static boolean isJumping(int tick) {
        return (tick >= 95 && tick < 150) || (tick >= 170 && tick < 175);
    }

    private static Simulation<Input3> yard(MotionSettings settings) {
        World3 world = World3.of(YARD);
        world.spawn(settings, 0, 0, 0);
        return world;
    }

    private static Simulation<Input2> hall(TileSettings settings) {
        World2 world = World2.of(HALL);
        world.spawn(settings, 0, 0);
        return world;
    }

    @Test
    void recoversRandom3dProfilesFromTheirTraces() {
        for (int seed = 0; seed < PROFILES; seed++) {
            assertRecovers(Tuner.of(Presets.modern(), 60), seed, TraceFitTest::yard, WALK);
        }
    }

    @Test
    void recoversRandom2dProfilesFromTheirTraces() {
        List<Input2> inputs = IntStream.range(0, 260)
                .mapToObj(tick -> new Input2()
                        .move(isMoving(tick) ? (tick < 105 ? 1 : -1) : 0, 0)
                        .jump(isJumping(tick)))
                .toList();
        for (int seed = 0; seed < PROFILES; seed++) {
            assertRecovers(Tuner.of(TilePresets.modern(), 60), seed, TraceFitTest::hall, inputs);
        }
    }

    @Test
    void aNoisyTraceLeavesItsNoiseAsTheError() {
        MotionSettings truth = Presets.modern().with(MotionSettings.GRAVITY, 19).jumpHeight(1.4);
        var random = new Random(1);
        List<Sample> noisy = traceOf(yard(truth), WALK).stream()
                .filter(sample -> sample.tick() % 4 == 0)
                .map(sample -> new Sample(
                        sample.tick(),
                        new Place(
                                sample.place().x(),
                                sample.place().y() + 0.01 * random.nextGaussian(),
                                sample.place().z())))
                .toList();
        List<Quantity> varied = List.of(MotionSettings.GRAVITY, MotionSettings.JUMP_HEIGHT, MotionSettings.DASH_TIME);

        var fit = TraceFit.of(Presets.modern(), varied, TraceFitTest::yard, WALK, noisy);

        assertThat(fit.meanMiss()).isBetween(0.007, 0.013);
        assertThat(fit.settings().get(MotionSettings.GRAVITY)).isCloseTo(19, withinPercentage(2));
        assertThat(fit.loose()).containsExactly(MotionSettings.DASH_TIME);
    }

    private static <S extends Settings<S>, I> void assertRecovers(
            Tuner<S> tuner, int seed, Function<S, Simulation<I>> worlds, List<I> inputs) {
        var random = new Random(seed * 7919L);
        S truth = tuner.start();
        for (Quantity knob : tuner.usualSettings()) {
            truth = truth.with(knob, Math.min(knob.max(), truth.get(knob) * (0.6 + 0.9 * random.nextDouble())));
        }

        var fit =
                TraceFit.of(tuner.start(), tuner.usualSettings(), worlds, inputs, traceOf(worlds.apply(truth), inputs));

        assertThat(fit.meanMiss()).as("seed %d", seed).isLessThan(1e-4);
        assertThat(fit.loose()).as("seed %d", seed).hasSizeLessThanOrEqualTo(2);
        for (Quantity knob : tuner.usualSettings()) {
            if (!fit.loose().contains(knob)) {
                assertThat(fit.settings().get(knob))
                        .as("%s, seed %d", knob, seed)
                        .isCloseTo(truth.get(knob), withinPercentage(0.1));
            }
        }
    }

    private static <I> List<Sample> traceOf(Simulation<I> world, List<I> inputs) {
        List<Sample> trace = new ArrayList<>();
        for (I input : inputs) {
            world.step(input);
            double z = world.valueNames().contains("z") ? world.value("z").getAsDouble() : 0;
            trace.add(new Sample(
                    trace.size() + 1,
                    new Place(world.value("x").getAsDouble(), world.value("y").getAsDouble(), z)));
        }
        return trace;
    }
}
