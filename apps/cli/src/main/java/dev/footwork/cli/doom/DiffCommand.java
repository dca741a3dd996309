package dev.footwork.cli.doom;

import static dev.footwork.cli.doom.Units.count;
import static dev.footwork.cli.doom.Units.labelled;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.doom.Comparison.Difference;
import dev.footwork.cli.doom.Comparison.LevelGain;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.Run;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork diff}. */
@Command(
        description = "Finds the first tic on which two Doom runs differ, and the tics that the second gains."
                + " The exit status is 1 if they differ.",
        sortOptions = false,
        footer = {"%nExample:", "  footwork diff --iwad doom2.wad old.lmp new.lmp"})
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class DiffCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "A", description = GameOptions.DEMO_HELP)
    private String nameA;

    @Parameters(index = "1", paramLabel = "B", description = "The run to compare with it.")
    private String nameB;

    @Option(names = "--json", description = "Print one object, and nothing else.")
    private boolean json;

    @Mixin
    private GameOptions options;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        LoadedRun a = options.load(nameA, spec.commandLine().getErr());
        LoadedRun b = options.load(nameB, spec.commandLine().getErr());
        Comparison comparison = Comparison.of(a, b);
        if (json) {
            Json.print(comparison, out);
        } else {
            out.println(heading("A", a));
            out.println(heading("B", b));
            lines(comparison).forEach(out::println);
        }
        return comparison.same() ? Footwork.DONE : Footwork.NEGATIVE;
    }

    private static String heading(String label, LoadedRun run) {
        String files =
                Run.of(run).files().all().stream().map(file -> file.name()).collect(Collectors.joining(" + "));
        return Printable.of(
                labelled(label, run.source() + ", " + count(run.demo().tics(), "tic") + ", on " + files));
    }

    static List<String> lines(Comparison comparison) {
        if (comparison.same()) {
            return List.of("The runs are the same on every tic.");
        }
        List<String> lines = new ArrayList<>();
        Difference start = comparison.start();
        if (start != null) {
            lines.add(labelled("Start", "A: " + start.a()));
            lines.add(labelled("", "B: " + start.b()));
        }
        int shared = Math.min(comparison.ticsA(), comparison.ticsB());
        String same = comparison.ticsA() == comparison.ticsB()
                ? "the same on every tic"
                : "the same up to tic " + shared + ", where one run ends";
        lines.add(labelled("Inputs", describe(comparison.inputs(), same)));
        lines.add(labelled("Position", describe(comparison.position(), same)));
        lines.add(labelled("State", describe(comparison.state(), same)));
        for (LevelGain level : comparison.levels()) {
            String times = "A takes " + Units.time(level.ticsA()) + " and B " + Units.time(level.ticsB());
            lines.add(labelled(level.map(), times + ": " + gain(level.gained())));
        }
        Course.Meeting meeting = comparison.meeting();
        if (comparison.levels().size() > 1) {
            lines.add(labelled(
                    "In all",
                    gain(comparison.levels().stream()
                            .mapToInt(LevelGain::gained)
                            .sum())));
        } else if (meeting != null) {
            lines.add(labelled(
                    "Gain",
                    "A on tic " + meeting.ticA() + " and B on tic " + meeting.ticB() + " are "
                            + Units.units(meeting.apart()) + " units apart: " + gain(meeting.gained())));
        } else if (comparison.levels().isEmpty()) {
            lines.add(labelled("Gain", "unknown: no level is finished by both, and neither passes the other's end"));
        }
        return lines;
    }

    private static String describe(@Nullable Difference difference, String same) {
        return difference == null
                ? same
                : "first different on tic " + difference.tic() + ": " + difference.what() + " is " + difference.a()
                        + " in A and " + difference.b() + " in B";
    }

    private static String gain(int tics) {
        return tics == 0 ? "a tie" : (tics > 0 ? "B gains " : "B loses ") + count(Math.abs(tics), "tic");
    }
}
