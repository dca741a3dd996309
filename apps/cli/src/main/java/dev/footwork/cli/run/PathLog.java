package dev.footwork.cli.run;

import dev.footwork.plot.Chart;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.plot.Panel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** The path and the speed of a run. A long run is thinned out, to more points than a picture can show. */
final class PathLog {
    private static final int MAX_POINTS = 20_000;

    private record Entry(double seconds, PresetRun.Sample sample) {}

    private final List<Entry> entries = new ArrayList<>();
    private Entry last = new Entry(0, new PresetRun.Sample(0, 0, 0));
    private int stride = 1;
    private int ticks = -1;
    private double topSpeed;

    void add(double seconds, PresetRun.Sample sample) {
        last = new Entry(seconds, sample);
        topSpeed = Math.max(topSpeed, sample.speed());
        if (++ticks % stride == 0) {
            entries.add(last);
        }
        if (entries.size() == MAX_POINTS) {
            for (int i = 0; i < MAX_POINTS / 2; i++) {
                entries.set(i, entries.get(2 * i));
            }
            entries.subList(MAX_POINTS / 2, MAX_POINTS).clear();
            stride *= 2;
        }
    }

    String summary(String unit) {
        return String.format(
                Locale.ROOT,
                "%d ticks in %s s, top speed %.2f %s/s",
                ticks,
                Numerals.rounded(last.seconds()),
                topSpeed,
                unit);
    }

    Panel drawOn(MapPlot map, String unit) {
        double[] x = column(entry -> entry.sample().x());
        double[] y = column(entry -> entry.sample().y());
        double[] speed = column(entry -> entry.sample().speed());
        int end = x.length - 1;
        map.path(x, y, speed, unit + "/s")
                .dot(Palette.GREEN, x[0], y[0])
                .label(Palette.TEXT, x[0], y[0], "start")
                .dot(Palette.RED, x[end], y[end])
                .label(Palette.TEXT, x[end], y[end], "end");
        Chart chart = new Chart("seconds", unit + "/s").series("speed", column(Entry::seconds), speed);
        return extent(x) > 2 * extent(y) ? map.above(0.62, chart) : map.beside(0.6, chart);
    }

    private static double extent(double[] values) {
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        return range.getMax() - range.getMin();
    }

    private double[] column(ToDoubleFunction<Entry> value) {
        var all = new ArrayList<Entry>(entries);
        if (ticks % stride != 0) {
            all.add(last);
        }
        return all.stream().mapToDouble(value).toArray();
    }
}
