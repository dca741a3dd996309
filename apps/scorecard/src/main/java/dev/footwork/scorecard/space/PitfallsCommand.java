package dev.footwork.scorecard.space;

import dev.footwork.scorecard.measure.Table;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Scores the 3D controllers. */
@Command(
        name = "pitfalls",
        description = "Runs faults that users have reported against 3D controllers on footwork, Jolt and Bullet.",
        footer = {"%nExample:", "  footwork scorecard pitfalls --engines footwork,jolt --details"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class PitfallsCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private EngineOptions options;

    @Option(names = "--details", description = "List every fault under the table, which shows only the first.")
    private boolean details;

    /** For picocli. */
    public PitfallsCommand() {}

    @Override
    public void run() {
        List<Engine> engines = options.chosen(spec.commandLine().getErr());
        List<String> header = new ArrayList<>(List.of("Pitfall"));
        engines.forEach(engine -> header.add(engine.title));
        var table = new Table(header);
        int[] passed = new int[engines.size()];
        List<String> notes = new ArrayList<>();
        for (Pitfall pitfall : Pitfall.ALL) {
            List<String> row = new ArrayList<>(List.of(pitfall.id() + " " + pitfall.title()));
            for (int i = 0; i < engines.size(); i++) {
                Engine engine = engines.get(i);
                List<String> faults = pitfall.faultsOf(engine);
                passed[i] += faults.isEmpty() ? 1 : 0;
                row.add(summary(faults));
                faults.forEach(fault -> notes.add(pitfall.id() + ", " + engine.title + ": " + fault));
            }
            table.add(row);
        }
        List<String> totals = new ArrayList<>(List.of("Passed, of " + Pitfall.ALL.size()));
        for (int count : passed) {
            totals.add(String.valueOf(count));
        }
        table.add(totals);

        PrintWriter out = spec.commandLine().getOut();
        out.printf("Pitfalls: capsules on triangles, each engine untuned%n%n");
        table.print(out);
        out.printf("%n* Jolt leaves this to the game's own code, so the row shows what a first-time user gets.%n");
        out.println("** The peers are their single-precision builds. Both have double-precision builds for this.");
        if (details) {
            notes.forEach(out::println);
        }
    }

    private static String summary(List<String> faults) {
        if (faults.isEmpty()) {
            return "pass";
        }
        return faults.get(0) + (faults.size() == 1 ? "" : " (+" + (faults.size() - 1) + ")");
    }
}
