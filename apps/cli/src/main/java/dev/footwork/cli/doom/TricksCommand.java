package dev.footwork.cli.doom;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.cli.plot.RunPicture;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.plot.Figure;
import dev.footwork.tas.tricks.Trick;
import dev.footwork.tas.tricks.Tricks;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork tricks}. */
@Command(
        description =
                "Names the movement tricks in a Doom demo: when and where each happened, why it worked and what it"
                        + " gained.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  footwork tricks --iwad freedoom2.wad lump:DEMO1",
            "  footwork tricks --iwad doom2.wad run.lmp --attempts --only glide_guideless --plot glide.png"
        })
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class TricksCommand implements Callable<Integer> {
    /** A picture shows this many tics before and after its trick. */
    private static final int CONTEXT_TICS = 35;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DEMO", description = GameOptions.DEMO_HELP)
    private String name;

    @Option(names = "--attempts", description = "Also list the tricks that nearly worked, and by how much they failed.")
    private boolean attempts;

    @Option(
            names = "--only",
            paramLabel = "TRICK",
            split = ",",
            completionCandidates = TrickNames.class,
            description =
                    "List these alone: ${COMPLETION-CANDIDATES}. The kinds of scan work too, and glide for any glide.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--player", paramLabel = "N", description = "Whom to watch, 1 to 4. Default: the viewer.")
    private @Nullable Integer player;

    @Option(
            names = "--plot",
            paramLabel = "F.png|F.svg",
            description = "Draw the first trick listed. Strafe runs and damage boosts come last.")
    private @Nullable Path plot;

    @Option(names = "--tsv", description = "Print the columns trick, first_tic, last_tic and detail, and nothing else.")
    private boolean tsv;

    @Option(names = "--json", description = "Print one object with all that is known, and nothing else.")
    private boolean json;

    @Mixin
    private GameOptions options;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        if (tsv && json) {
            throw new BadInputException("--tsv", "cannot be combined with --json");
        }
        List<Trick.Kind> wanted = only.isEmpty() ? List.of(Trick.Kind.values()) : TrickNames.tricks("--only", only);
        LoadedRun run = options.load(name, err);
        int slot = player == null ? run.demo().viewSlot() : player - 1;
        if (!run.demo().hasPlayer(slot)) {
            throw new BadInputException(run.source(), "has no player " + (slot + 1) + "; choose one with --player");
        }
        PlotFile picture = plot == null ? null : PlotFile.of(plot, run.inputs());
        TricksReport report = select(Tricks.in(run, slot), wanted);
        if (json) {
            Json.print(report, out);
        } else if (tsv) {
            report.table().forEach(row -> out.print(row + "\n"));
        } else {
            run.report().forEach(out::println);
            out.println();
            report.lines(only.isEmpty(), attempts).forEach(line -> out.println(Printable.of(line)));
        }
        if (picture != null) {
            picture.write(figure(run, slot, report), err);
        }
        return Footwork.DONE;
    }

    private TricksReport select(Tricks all, List<Trick.Kind> wanted) {
        return new TricksReport(
                all.found().stream()
                        .filter(trick -> wanted.contains(trick.kind()))
                        .map(TricksReport.Success::of)
                        .toList(),
                all.attempts().stream()
                        .filter(attempt -> attempts && wanted.contains(attempt.kind()))
                        .map(TricksReport.Failure::of)
                        .toList());
    }

    private static Figure figure(LoadedRun run, int slot, TricksReport report) {
        RunPicture picture = new RunPicture(run).player(slot);
        report.entries().stream()
                .min(Comparator.comparing(TricksReport.Entry::isCommon))
                .ifPresent(entry -> picture.tics(entry.shownTic() - CONTEXT_TICS, entry.lastTic() + CONTEXT_TICS)
                        .focus(entry.shownTic())
                        .title(entry.heading())
                        .detail(entry.why()));
        return picture.figure();
    }
}
