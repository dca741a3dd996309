package dev.footwork.cli.doom;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.OutputFile;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.cli.plot.RunPicture;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.LoadedRun;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork replay}. */
@Command(
        description = "Plays a Doom demo, and prints what it loaded and the times and counts of each level.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  footwork replay --iwad freedoom2.wad lump:DEMO1 --html demo1.html",
            "  footwork replay --iwad doom2.wad --file map.zip run.lmp --tic 1496 --explain"
        })
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class ReplayCommand implements Callable<Integer> {
    private static final Path STANDARD_OUTPUT = Path.of("-");

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DEMO", description = GameOptions.DEMO_HELP)
    private String name;

    @Option(names = "--trace", paramLabel = "FILE|-", description = "Write the state after every tic as a TSV table.")
    private @Nullable Path trace;

    @Option(names = "--levelstat", paramLabel = "FILE|-", description = "Write what dsda-doom's -levelstat writes.")
    private @Nullable Path levelstat;

    @Option(names = "--plot", paramLabel = "F.png|F.svg", description = "Draw the path, the speed and a close-up.")
    private @Nullable Path plot;

    @Option(
            names = "--html",
            paramLabel = "F",
            description = "Write a page with the map, the tricks and a time slider.")
    private @Nullable Path html;

    @Option(
            names = "--tic",
            paramLabel = "N",
            description = "Show the state after tic N, in the plot and the page too.")
    private @Nullable Integer tic;

    @Option(names = "--explain", description = "Tell that tic's thrust, each try, what refused it, and the result.")
    private boolean explain;

    @Option(names = "--player", paramLabel = "N", description = "Whom to draw or explain, 1 to 4. Default: the viewer.")
    private @Nullable Integer player;

    @Option(names = "--watch", description = "Then open the demo in dsda-doom; with --tic, just before that tic.")
    private boolean watch;

    @Option(names = "--json", description = "Print one object with the files, the levels and the state.")
    private boolean json;

    @Mixin
    private GameOptions options;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        LoadedRun run = options.load(name, spec.commandLine().getErr());
        boolean forPeople = checkOutputs(run);
        LoadedRun viewed = checkChoices(run);
        Viewer viewer = watch ? Viewer.find() : null;
        List<String> explanation = explain && tic != null ? Explain.lines(viewed, tic) : List.of();
        if (forPeople) {
            run.report().forEach(out::println);
            out.flush(); // If the run cannot be played, this is what the user needs to see first.
        }
        var playback = new Playback(run);
        write(trace, run, text -> Trace.write(playback, text));
        List<LevelResult> levels = playback.advanceTo(run.demo().tics()).finished();
        List<String> times = Levelstat.lines(levels);
        write(levelstat, run, text -> text.write(times.isEmpty() ? "" : String.join("\r\n", times) + "\r\n"));
        draw(viewed, run);
        Readout state = Readout.of((tic == null ? playback : new Playback(run).advanceTo(tic)).game());
        if (json) {
            Json.print(ReplayFacts.of(run, levels, state), out);
        } else if (forPeople) {
            out.println();
            (times.isEmpty() ? List.of("No level was finished.") : times).forEach(out::println);
            out.println();
            (explain ? explanation : state.lines(run.demo().longtics())).forEach(out::println);
            outputs().forEach(path -> out.println(Printable.of(Units.labelled("Wrote", path.toString()))));
        }
        if (viewer != null) {
            out.flush();
            viewer.show(viewed, tic == null ? 0 : tic, spec.commandLine().getErr());
        }
        return Footwork.DONE;
    }

    private void draw(LoadedRun viewed, LoadedRun run) throws IOException {
        if (plot != null) {
            RunPicture picture = tic == null ? new RunPicture(viewed) : new RunPicture(viewed).focus(tic);
            PlotFile.of(plot, run.inputs())
                    .write(picture.figure(), spec.commandLine().getErr());
        }
        write(html, run, text -> Page.write(PageData.of(viewed, run.report(), tic == null ? -1 : tic), text));
    }

    /** Refuses a tic or a player that the demo lacks, and returns the run as the chosen player sees it. */
    private LoadedRun checkChoices(LoadedRun run) {
        if (explain && tic == null) {
            throw new BadInputException("--explain", "needs a tic, as in --tic 25 --explain");
        }
        if (tic != null && (tic < 0 || tic > run.demo().tics())) {
            throw new BadInputException(
                    "--tic " + tic,
                    run.source() + " has tics 0 to " + run.demo().tics());
        }
        if (player != null && !run.demo().hasPlayer(player - 1)) {
            throw new BadInputException("--player " + player, run.source() + " has no such player");
        }
        return player == null ? run : run.withDemo(run.demo().withViewSlot(player - 1));
    }

    /** Refuses outputs that cannot be written before any is, and returns whether standard output is for people. */
    private boolean checkOutputs(LoadedRun run) {
        if (plot != null) {
            PlotFile.of(plot, run.inputs());
        }
        if (html != null) {
            Page.checkLength(run);
        }
        int forScripts = json ? 1 : 0;
        for (Path path : outputs()) {
            if (path.equals(STANDARD_OUTPUT)) {
                forScripts++;
            } else {
                OutputFile.of(path, run.inputs());
            }
        }
        if (forScripts + (explain ? 1 : 0) > 1) {
            throw new BadInputException("standard output", "holds only one of --json, --explain and a file named -");
        }
        return forScripts == 0;
    }

    private List<Path> outputs() {
        return Stream.of(trace, levelstat, plot, html)
                .flatMap(Stream::ofNullable)
                .toList();
    }

    private void write(@Nullable Path path, LoadedRun run, OutputFile.Content<Writer> content) throws IOException {
        if (STANDARD_OUTPUT.equals(path)) {
            content.writeTo(spec.commandLine().getOut());
        } else if (path != null) {
            OutputFile.of(path, run.inputs()).writeText(content);
        }
    }
}
