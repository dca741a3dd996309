package dev.footwork.reach.tune;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.core.Settings;
import dev.footwork.core.Simulation;
import dev.footwork.reach.Place;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Settings under which given inputs follow a recorded trace as closely as was found.
 *
 * @param misses for each sample, how far from it the fitted run is
 * @param loose the varied settings that the trace does not pin down: 5% more, or 5% less, fits as well
 * @param <S> the controller's settings
 */
public record TraceFit<S extends Settings<S>>(S settings, List<Double> misses, List<Quantity> loose) {
    /** As a share of the trace's size. */
    private static final double EXACT = 1e-8;

    private static final int LOOK_AHEAD = 12;

    /** Where the feet were after some ticks. */
    public record Sample(int tick, Place place) {}

    public TraceFit {
        misses = List.copyOf(misses);
        loose = List.copyOf(loose);
    }

    /**
     * Fits some settings. It fits the beginning of the trace first and then ever more of it, because a run that has
     * missed one ledge says nothing about what comes after.
     *
     * @param worlds makes a new simulation with the values {@code x}, {@code y} and perhaps {@code z}
     * @param trace at least one sample, in the order of their ticks, and none after the last input
     */
    public static <S extends Settings<S>, I> TraceFit<S> of(
            S start, List<Quantity> varied, Function<S, Simulation<I>> worlds, List<I> inputs, List<Sample> trace) {
        check(varied, inputs.size(), trace);
        double size = trace.stream()
                .mapToDouble(sample -> sample.place().distanceTo(trace.get(0).place()))
                .max()
                .orElseThrow();
        double tolerance = EXACT * Math.max(size, 1e-3);
        Function<List<Sample>, Fitter<S>> fitters = part ->
                new Fitter<>(start, varied, tolerance, settings -> errors(worlds.apply(settings), inputs, part));
        S best = start;
        for (int known = 0; known < trace.size(); ) {
            List<Double> misses = misses(errors(worlds.apply(best), inputs, trace));
            int followed = 0;
            while (followed < misses.size() && misses.get(followed) <= 100 * tolerance) {
                followed++;
            }
            known = Math.min(trace.size(), Math.max(followed, known + known / 3) + LOOK_AHEAD);
            best = fitters.apply(trace.subList(0, known)).improve(best);
        }
        Fitter<S> whole = fitters.apply(trace);
        S fitted = whole.tidy(best);
        return new TraceFit<>(
                fitted,
                misses(errors(worlds.apply(fitted), inputs, trace)),
                varied.stream().filter(knob -> whole.isLoose(fitted, knob)).toList());
    }

    /** The root mean square of the misses. */
    public double meanMiss() {
        return Math.sqrt(misses.stream().mapToDouble(miss -> miss * miss).sum() / misses.size());
    }

    private static void check(List<Quantity> varied, int ticks, List<Sample> trace) {
        if (trace.isEmpty()) {
            throw new IllegalArgumentException("the trace has no sample");
        }
        int earlier = -1;
        for (Sample sample : trace) {
            if (sample.tick() <= earlier || sample.tick() > ticks) {
                throw new IllegalArgumentException("the trace's ticks must grow, from 0 to " + ticks + " at most, but "
                        + sample.tick() + " follows " + earlier);
            }
            earlier = sample.tick();
        }
        for (Quantity knob : varied) {
            if (knob.isWhole()) {
                throw new IllegalArgumentException(knob + " is a count, which cannot be fitted");
            }
        }
    }

    /** Three for each sample. */
    private static <I> double[] errors(Simulation<I> world, List<I> inputs, List<Sample> trace) {
        DoubleSupplier x = world.value("x");
        DoubleSupplier y = world.value("y");
        DoubleSupplier z = world.valueNames().contains("z") ? world.value("z") : () -> 0;
        double[] errors = new double[3 * trace.size()];
        int tick = 0;
        int at = 0;
        for (Sample sample : trace) {
            while (tick < sample.tick()) {
                world.step(inputs.get(tick++));
            }
            errors[at++] = x.getAsDouble() - sample.place().x();
            errors[at++] = y.getAsDouble() - sample.place().y();
            errors[at++] = z.getAsDouble() - sample.place().z();
        }
        return errors;
    }

    private static List<Double> misses(double[] errors) {
        return IntStream.range(0, errors.length / 3)
                .mapToObj(i -> PortableMath.length(errors[3 * i], errors[3 * i + 1], errors[3 * i + 2]))
                .toList();
    }
}
