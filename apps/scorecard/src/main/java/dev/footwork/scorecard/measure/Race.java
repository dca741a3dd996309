package dev.footwork.scorecard.measure;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times contenders in this thread's CPU time. They take turns within each run, so that whatever else the machine does
 * slows them alike.
 */
public final class Race {
    /** Long enough that refilling the caches after another contender's turn does not count for much. */
    private static final int TICKS_PER_TURN = 100;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final List<Lane> lanes = new ArrayList<>();
    private final RaceOptions options;

    private static final class Lane {
        final String name;
        final Contender contender;
        final List<Double> stepsPerSecond = new ArrayList<>();
        long nanoseconds;
        long bytes;
        long fewestBytes = Long.MAX_VALUE;

        Lane(String name, Contender contender) {
            this.name = name;
            this.contender = contender;
        }

        double median() {
            List<Double> sorted = stepsPerSecond.stream().sorted().toList();
            return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
        }
    }

    public Race(RaceOptions options) {
        this.options = options;
    }

    /** The first to be added is the one that the others are compared with. */
    public void add(String name, Contender contender) {
        lanes.add(new Lane(name, contender));
    }

    /** Runs the race. {@code workColumns} name the figures of {@link Contender#work}. */
    public Table run(int warmUps, List<String> workColumns) {
        double steps = (double) options.characters() * options.ticks();
        for (int run = -warmUps; run < options.runs(); run++) {
            runOnce();
            for (int i = 0; run >= 0 && i < lanes.size(); i++) {
                Lane lane = lanes.get(i);
                lane.stepsPerSecond.add(steps * 1e9 / Math.max(1, lane.nanoseconds));
                // The JVM itself allocates on this thread when it hands a method to the compiler.
                lane.fewestBytes = Math.min(lane.fewestBytes, lane.bytes);
            }
        }
        var table = new Table(joined(
                List.of("Engine", "Steps per CPU second", "Range", "Cost of a step", "Heap bytes a step"),
                workColumns));
        for (Lane lane : lanes) {
            table.add(joined(figures(lane, steps), lane.contender.work()));
        }
        return table;
    }

    public static String format(String pattern, double number) {
        return String.format(Locale.ROOT, pattern, number);
    }

    private void runOnce() {
        for (Lane lane : lanes) {
            lane.contender.prepare();
            lane.nanoseconds = 0;
            lane.bytes = 0;
        }
        for (int done = 0; done < options.ticks(); done += TICKS_PER_TURN) {
            for (Lane lane : lanes) {
                takeTurn(lane, Math.min(TICKS_PER_TURN, options.ticks() - done));
            }
        }
    }

    private void takeTurn(Lane lane, int ticks) {
        long began = threads.getCurrentThreadCpuTime();
        long allocated = threads.getCurrentThreadAllocatedBytes();
        for (int tick = 0; tick < ticks; tick++) {
            lane.contender.tick();
        }
        lane.bytes += threads.getCurrentThreadAllocatedBytes() - allocated;
        lane.nanoseconds += threads.getCurrentThreadCpuTime() - began;
    }

    private List<String> figures(Lane lane, double steps) {
        return List.of(
                lane.name,
                format("%,.0f", lane.median()),
                format("%,.0f to ", Collections.min(lane.stepsPerSecond))
                        + format("%,.0f", Collections.max(lane.stepsPerSecond)),
                format("%.2f", lanes.get(0).median() / lane.median()),
                lane.fewestBytes == 0 ? "0" : format("%.3g", lane.fewestBytes / steps));
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
