package dev.footwork.motion.pitfalls;

import static dev.footwork.motion.scenes.Walker.MILLIMETRE;

import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import dev.footwork.motion.scenes.Walker;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Steps and slopes of seeded sizes, met at any angle, speed and tick rate. */
class AnyApproachTest {
    private Random random;
    private Stage stage;
    private double speed;
    private double heading;

    static IntStream seeds() {
        return IntStream.range(0, Boolean.getBoolean("footwork.all") ? 300 : 13);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void stairsCostNoSpeedUpOrDown(int seed) {
        begin(seed);
        double rise = between(0.02, 0.35);
        double run = between(0.16, 0.5);
        double nose = seed % 3 == 0 ? 0.03 : 0;
        for (int step = 0; step < 5; step++) {
            stage.box(run * step - nose, rise * (step + 1) - (nose > 0 ? 0.02 : rise), -50, 9, rise * (step + 1), 50);
        }
        crossAndReturn(4 * run, 5 * rise);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aKerbAtTheFootOrTheTopOfARampCostsNoSpeed(int seed) {
        begin(seed);
        double top = between(0, 0.3);
        double foot = between(0.01, 0.15);
        double rise = 1.5 * SlopesTest.tan(between(0, 30));
        stage.prism(-50, 50, 0, 0, 0, foot, 1.5, foot + rise, 1.5, 0);
        stage.box(1.5, 0, -50, 9, foot + rise + top / 2, 50);
        crossAndReturn(1.5, foot + rise + top / 2);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theLowSideOfARampIsSteppedOnToWhicheverWayItSlopes(int seed) {
        begin(seed);
        heading = between(-45, 45);
        double meeting = 0.3 * Math.tan(Math.toRadians(heading));
        double gradient = between(-0.15, 0.15);
        double left = 0.2 - 9 * gradient;
        double right = 0.2 + 9 * gradient;
        stage.convex(0, left, -9, 0, right, 9, 9, left, -9, 9, right, 9, 0, -9, -9, 0, -9, 9, 9, -9, -9, 9, -9, 9);
        Walker walker =
                stage.spawn(Presets.plain().run(speed, 0), -0.6, 0, -meeting).walkAt(heading);
        int ticks = ticksFor(1);
        double far = -0.6
                + ticks
                        * speed
                        * Math.cos(Math.toRadians(heading))
                        / stage.world().tickRate();
        walker.run(ticks, walker::expectGrounded).expect(Math.abs(walker.x() - far) < 0.02, "x = " + far);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRidgeOfFloorsCostsNoSpeed(int seed) {
        begin(seed);
        double height = between(0.05, 1);
        double peak = height / SlopesTest.tan(between(25, 45));
        double end = peak + height / SlopesTest.tan(between(25, 45));
        stage.prism(-50, 50, 0, 0, peak, height, end, 0);
        crossAndReturn(end, 0);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLedgeTooHighOrASlopeTooSteepIsSlidAlong(int seed) {
        begin(seed);
        double height = seed % 2 == 0 ? between(0.353, 0.6) : 3;
        stage.prism(-50, 50, 0, 0, seed % 2 == 0 ? 0 : 3 / SlopesTest.tan(between(45.5, 89)), height, 9, height, 9, 0);
        Walker walker = stage.spawn(Presets.plain().run(speed, 0), -0.6, 0, 0).walkAt(heading);
        double along = speed * Math.sin(Math.toRadians(heading)) / stage.world().tickRate();
        walker.run(ticksFor(1), () -> {
            walker.expectGrounded();
            walker.expect(Math.abs(walker.y()) < MILLIMETRE, "to stay on the floor");
            walker.expect(Math.abs(walker.moved().z - along) < 1e-6, "its speed along the foot");
        });
    }

    private void begin(int seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        var variation = new Variation(
                random.nextBoolean() ? Body.Form.BOX : Body.Form.CAPSULE, random.nextBoolean(), between(0, 90));
        stage = new Stage(variation, List.of(30, 60, 144, 300).get(random.nextInt(4))).withFloor();
        speed = 0.5 * Math.pow(24, random.nextDouble());
        heading = between(-80, 80);
    }

    private void crossAndReturn(double length, double height) {
        Walker walker = stage.spawn(Presets.plain().run(speed, 0), -0.6, 0, 0);
        int ticks = ticksFor(length + 1.2);
        double far = -0.6
                + ticks
                        * speed
                        * Math.cos(Math.toRadians(heading))
                        / stage.world().tickRate();
        walker.walkAt(heading).run(ticks, walker::expectGrounded);
        walker.expect(Math.abs(walker.x() - far) < 0.02 && Math.abs(walker.y() - height) < MILLIMETRE, "x = " + far);
        walker.walkAt(heading + 180).run(ticks, walker::expectGrounded);
        walker.expect(Math.abs(walker.x() + 0.6) < 0.02 && Math.abs(walker.y()) < MILLIMETRE, "to be back");
    }

    private int ticksFor(double distance) {
        return (int) Math.ceil(distance
                / speed
                / Math.cos(Math.toRadians(heading))
                * stage.world().tickRate());
    }

    private double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }
}
