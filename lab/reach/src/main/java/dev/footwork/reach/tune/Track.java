package dev.footwork.reach.tune;

import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.DoubleSupplier;

/** Measures a character that stands on a long level floor, which runs along +X with Y up. */
final class Track<I> {
    /** The inputs of the trials. */
    record Keys<I>(I rest, I run, I runAndJump) {}

    private static final double LONGEST_SECONDS = 20;
    private static final double SETTLED = 1e-9;
    private static final double FULL = 0.99;

    private final Simulation<I> world;
    private final Keys<I> keys;
    private final double rate;
    private final int longest;
    private final DoubleSupplier x;
    private final DoubleSupplier y;
    private final DoubleSupplier vx;
    private final DoubleSupplier vy;
    private final DoubleSupplier ground;
    private final Map<Measure, Double> figures = new EnumMap<>(Measure.class);

    private Track(Simulation<I> world, Keys<I> keys, double rate) {
        this.world = world;
        this.keys = keys;
        this.rate = rate;
        longest = (int) (LONGEST_SECONDS * rate);
        x = world.value("x");
        y = world.value("y");
        vx = world.value("vx");
        vy = world.value("vy");
        ground = world.value("ground");
    }

    static <I> Map<Measure, Double> measure(Simulation<I> world, Keys<I> keys, double rate) {
        var track = new Track<>(world, keys, rate);
        world.step(keys.rest());
        track.runUp();
        var running = new Snapshot();
        world.save(running);
        track.stop();
        world.restore(running);
        track.jump();
        return track.figures;
    }

    private void runUp() {
        double[] speeds = new double[longest + 1];
        int ticks = 0;
        do {
            world.step(keys.run());
            speeds[++ticks] = vx.getAsDouble();
        } while (ticks < longest && speeds[ticks] - speeds[ticks - 1] > SETTLED * speeds[ticks]);
        double top = speeds[ticks];
        int full = 1;
        while (full < ticks && speeds[full] < FULL * top) {
            full++;
        }
        // The tick that meets a cap gains only what is left, so the one before it gives the slope.
        int sloped = full > 1 && speeds[full] >= top * (1 - SETTLED) ? full - 1 : full;
        double share = (FULL * top - speeds[full - 1]) / (speeds[sloped] - speeds[sloped - 1]);
        figures.put(Measure.SPEED, top);
        figures.put(Measure.TIME_TO_SPEED, top > 0 ? (full - 1 + Math.min(1, share)) / FULL / rate : 0);
    }

    private void stop() {
        double from = x.getAsDouble();
        double still = SETTLED * vx.getAsDouble();
        for (int tick = 0; tick < longest && vx.getAsDouble() > still; tick++) {
            world.step(keys.rest());
        }
        figures.put(Measure.STOPPING_DISTANCE, x.getAsDouble() - from);
    }

    /** The peak and the landing are placed between ticks, so that the figures change smoothly with the settings. */
    private void jump() {
        double fromX = x.getAsDouble();
        double floor = y.getAsDouble();
        double height = 0;
        double peakTicks = 0;
        double distance = 0;
        double rising = 0;
        for (int tick = 0; tick < longest; tick++) {
            world.step(keys.runAndJump());
            if (ground.getAsDouble() != 0) {
                break;
            }
            double above = y.getAsDouble() - floor;
            double up = vy.getAsDouble();
            double gravity = tick == 0 ? 0 : (rising - up) * rate;
            height = Math.max(height, above);
            if (rising > 0 && up <= 0) {
                peakTicks = tick + rising / (rising - up);
                height = Math.max(height, above + up * up / (2 * gravity));
            }
            double seconds = up < 0 ? 2 * above / (Math.sqrt(Math.max(0, up * up + 2 * gravity * above)) - up) : 0;
            distance = x.getAsDouble() - fromX + vx.getAsDouble() * seconds;
            rising = up;
        }
        figures.put(Measure.JUMP_HEIGHT, height);
        figures.put(Measure.TIME_TO_PEAK, peakTicks / rate);
        figures.put(Measure.JUMP_DISTANCE, distance);
    }
}
