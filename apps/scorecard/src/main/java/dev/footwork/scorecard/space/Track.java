package dev.footwork.scorecard.space;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/** Where a walker was before some ticks, and after each. */
record Track(List<Sample> samples) {
    record Sample(double x, double y, double z, boolean grounded) {
        double across(Sample other) {
            return Math.hypot(x - other.x, z - other.z);
        }

        double distance(Sample other) {
            return Math.hypot(across(other), y - other.y);
        }
    }

    Sample start() {
        return samples.get(0);
    }

    Sample end() {
        return samples.get(samples.size() - 1);
    }

    Track after(int ticks) {
        return new Track(samples.subList(ticks, samples.size()));
    }

    long ticksInAir() {
        return samples.stream().skip(1).filter(sample -> !sample.grounded()).count();
    }

    /** Heights above the start. */
    DoubleSummaryStatistics rises() {
        return samples.stream().mapToDouble(sample -> sample.y() - start().y()).summaryStatistics();
    }

    /** A figure of each tick, from the samples before and after it. */
    DoubleSummaryStatistics perTick(ToDoubleBiFunction<Sample, Sample> figure) {
        return IntStream.range(1, samples.size())
                .mapToDouble(i -> figure.applyAsDouble(samples.get(i - 1), samples.get(i)))
                .summaryStatistics();
    }

    double longestStride() {
        return perTick(Sample::distance).getMax();
    }

    /** The number of ticks until something holds, or -1. */
    int ticksUntil(Predicate<Sample> test) {
        return IntStream.range(1, samples.size())
                .filter(i -> test.test(samples.get(i)))
                .findFirst()
                .orElse(-1);
    }

    /** The furthest that two tracks of one length are apart, each taken from its own start. */
    double strayFrom(Track other) {
        return IntStream.range(0, samples.size())
                .mapToDouble(i -> fromStart(i).distance(other.fromStart(i)))
                .max()
                .orElse(0);
    }

    private Sample fromStart(int index) {
        Sample sample = samples.get(index);
        return new Sample(
                sample.x() - start().x(), sample.y() - start().y(), sample.z() - start().z(), sample.grounded());
    }
}
