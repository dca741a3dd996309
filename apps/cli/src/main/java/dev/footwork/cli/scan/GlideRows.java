package dev.footwork.cli.scan;

import static dev.footwork.cli.scan.GlideReport.percent;

import dev.footwork.tas.glide.Advice;
import dev.footwork.tas.glide.Attempts;
import dev.footwork.tas.glide.Cue;
import java.io.PrintWriter;
import java.util.List;

/** What {@code glide} tells scripts: one figure a row. */
final class GlideRows {
    private final Advice way;
    private final PrintWriter out;

    private GlideRows(Advice way, PrintWriter out) {
        this.way = way;
        this.out = out;
    }

    static void print(List<Advice> ways, PrintWriter out) {
        out.println("direction\tmeasure\tof\tvalue");
        ways.forEach(way -> new GlideRows(way, out).printAll());
    }

    private void printAll() {
        way.odds().forEach((input, odds) -> row("odds", input, percent(odds)));
        way.guided().ifPresent(odds -> row("guided_odds", Attempts.GUIDED_INPUT, percent(odds)));
        way.drift().forEach((input, raw) -> row("drift", input, raw));
        way.safe().ifPresent(safe -> {
            row("safe_odds", safe.input(), percent(safe.odds()));
            row("safe_tics", safe.input(), safe.mostTics());
        });
        way.fast().ifPresent(fast -> {
            row("fast_odds", fast.input(), percent(fast.odds()));
            row("fast_tics", fast.input(), Math.round(fast.odds().meanTics()));
            row("return_odds", fast.input(), percent(fast.returnTrip()));
            row("return_tics", fast.input(), Math.round(fast.returnTrip().meanTics()));
        });
        for (Cue cue : way.cues()) {
            row("cue_columns", cue.edge(), cue.column());
            row("cue_right", cue.edge(), cue.running().right());
            row("cue_left", cue.edge(), cue.running().left());
        }
    }

    private void row(String measure, Object of, Object value) {
        out.println(way.gap().direction() + "\t" + measure + "\t" + of + "\t" + value);
    }
}
