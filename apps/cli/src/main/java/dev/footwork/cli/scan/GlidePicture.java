package dev.footwork.cli.scan;

import static dev.footwork.cli.plot.DoomMap.units;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.plot.Chart;
import dev.footwork.plot.Figure;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.plot.Panel;
import dev.footwork.plot.Style;
import dev.footwork.tas.glide.Advice;
import dev.footwork.tas.glide.Attempts;
import dev.footwork.tas.glide.Cue;
import dev.footwork.tas.glide.Gap;
import dev.footwork.tas.glide.Input;
import dev.footwork.tas.scan.Spot;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One way through a gap: the place, some attempts tic by tic, the odds by forward value, and the pixel cues. */
final class GlidePicture {
    private static final Style ENTERED = Style.stroke(Palette.GREEN, 1.8);
    private static final Style MISSED = Style.stroke(Palette.RED, 1.2).opacity(0.7);
    private static final int SHOWN_ATTEMPTS = 24;
    private static final int ATTEMPTS_FOR_A_VALUE = 300;
    private static final int[] FORWARD_VALUES = {1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50};
    private static final double MAP_MARGIN = 56;
    /** The range of the cues' chart, raw, on each side of the centre. */
    private static final int CUE_RANGE = 8000;

    private GlidePicture() {}

    static Figure of(Advice way, String name, long seed) {
        Panel left = way.cues().isEmpty() ? place(way.gap()) : place(way.gap()).above(0.55, cues(way));
        Chart attempts = attempts(way, seed);
        Panel right = way.drift().isEmpty() ? attempts : attempts.above(0.55, oddsByValue(way.gap(), seed));
        return new Figure(left.beside(0.46, right))
                .title(name + ", going " + way.gap().direction())
                .caption(GlideReport.recipes(way).entrySet().stream()
                        .map(recipe -> recipe.getKey() + ": " + recipe.getValue() + ".")
                        .collect(Collectors.joining(" ")));
    }

    private static MapPlot place(Gap gap) {
        Spot entry = gap.entry();
        Spot exit = entry.moved(gap.direction(), gap.length());
        MapPlot plot = DoomMap.plain(
                        gap.map().world(), gap.map().world().game.player(0).body())
                .heading("The gap, with the player at its mouth");
        DoomMap.box(
                plot,
                Style.tinted(Palette.YELLOW),
                entry.x(),
                entry.y(),
                gap.map().playerRadius());
        return plot.arrow(
                        Style.stroke(Palette.YELLOW, 2),
                        units(entry.x()),
                        units(entry.y()),
                        units(exit.x()),
                        units(exit.y()))
                .view(
                        units(Math.min(entry.x(), exit.x())) - MAP_MARGIN,
                        units(Math.min(entry.y(), exit.y())) - MAP_MARGIN,
                        units(Math.max(entry.x(), exit.x())) + MAP_MARGIN,
                        units(Math.max(entry.y(), exit.y())) + MAP_MARGIN);
    }

    private static Chart attempts(Advice way, long seed) {
        var attempts = new Attempts(way.gap(), SHOWN_ATTEMPTS, seed);
        Input input = way.fast().map(Advice.Fast::input).orElse(Input.MOUSE);
        var guide = way.gap().guide();
        List<Attempts.Trial> trials = guide.map(attempts::guidedTrials).orElseGet(() -> attempts.squareTrials(input));
        var chart = new Chart("tic", "right of the centre, in u (1/65536 of a map unit)")
                .heading(trials.size() + " attempts, " + (guide.isPresent() ? "aimed into the guide" : input))
                .markY(0, "");
        for (Attempts.Trial trial : trials) {
            double[] offsets =
                    trial.offsets().stream().mapToDouble(Integer::doubleValue).toArray();
            double[] tics = IntStream.range(0, offsets.length).asDoubleStream().toArray();
            chart.series(trial.entered() ? "enters" : "misses", trial.entered() ? ENTERED : MISSED, tics, offsets);
        }
        return chart;
    }

    private static Chart oddsByValue(Gap gap, long seed) {
        var attempts = new Attempts(gap, ATTEMPTS_FOR_A_VALUE, seed);
        double[] odds = IntStream.of(FORWARD_VALUES)
                .mapToDouble(forward -> attempts.square(Input.steady(forward)).percent())
                .toArray();
        return new Chart("forward value", "percent")
                .heading("Odds of a steady push")
                .series("", IntStream.of(FORWARD_VALUES).asDoubleStream().toArray(), odds);
    }

    private static Chart cues(Advice way) {
        var chart = new Chart("u left of the centre (the player drifts this way)", "columns from the centred picture")
                .heading("Pixel cues at 320x200, after a run at the wall")
                .markX(0, "centre");
        int[] lefts = IntStream.iterate(-CUE_RANGE, left -> left <= CUE_RANGE, left -> left + 16)
                .toArray();
        for (int i = 0; i < way.cues().size(); i++) {
            Cue cue = way.cues().get(i);
            double lift = 0.04 * i - 0.06; // Keeps level stretches from hiding each other.
            double[] columns = IntStream.of(lefts)
                    .mapToDouble(left -> cue.columnAt(way.gap(), -left) - cue.column() + lift)
                    .toArray();
            chart.series(
                    cue.edge() + " at " + cue.column(),
                    IntStream.of(lefts).asDoubleStream().toArray(),
                    columns);
        }
        return chart;
    }
}
