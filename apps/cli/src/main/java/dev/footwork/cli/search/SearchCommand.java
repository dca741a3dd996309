package dev.footwork.cli.search;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.Warnings;
import dev.footwork.cli.doom.DemoFile;
import dev.footwork.cli.doom.GameOptions;
import dev.footwork.cli.doom.Units;
import dev.footwork.cli.doom.Viewer;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.cli.plot.RunPicture;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.Run;
import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Cluster;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Ranges;
import dev.footwork.tas.search.Start;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork search}. */
@Command(
        description = "Plays a Doom demo up to a tic, and searches for the inputs that reach a goal from there.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  footwork search run.lmp --tic 254 --through 952,0 -o glide.lmp --plot glide.png",
            "  footwork search run.lmp --ranges=\"40:50/40:50/-2:2*3\" --goal \"noact:15\" --min y",
            "  footwork search run.lmp --tic 900 --depth 2 --around 1 --buttons \"fire?\" --after 10 --max damage"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class SearchCommand implements Callable<Integer> {
    private static final int TICS_SHOWN_BEFORE = 70;
    private static final int TICS_SHOWN_AFTER = 35;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DEMO", description = GameOptions.DEMO_HELP)
    private String demoName;

    @Option(names = "--tic", paramLabel = "N", description = "Plays N tics, then searches. Default: all of them.")
    private @Nullable Integer tic;

    @Mixin
    private StartOptions whose;

    @Mixin
    private RangeOptions ranges;

    @Mixin
    private GoalOptions goal;

    @Mixin
    private Strategy strategy;

    @Mixin
    private LimitOptions limitOptions;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Enumerates, or plays scattershot rounds, on Apache Spark: local[4], spark://HOST:7077, or"
                    + " submit under spark-submit.")
    private @Nullable String spark;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.lmp",
            description = "Writes the demo with the solution in it; as text to a .txt.")
    private @Nullable Path output;

    @Option(
            names = "--plot",
            paramLabel = "F",
            description = "Draws the solution or the nearest miss, as .png or .svg.")
    private @Nullable Path plot;

    @Option(names = "--watch", description = "Opens the solution in dsda-doom, just before the searched tic.")
    private boolean watch;

    @Option(names = "--json", description = "Prints one object for scripts.")
    private boolean json;

    @Mixin
    private GameOptions game;

    public SearchCommand() {}

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        PrintWriter people = json ? new PrintWriter(Writer.nullWriter()) : out;
        LoadedRun run = game.load(demoName, err);
        DemoFile demoFile = output == null ? null : DemoFile.of(output, run.inputs());
        PlotFile plotFile = plot == null ? null : PlotFile.of(plot, run.inputs());
        Viewer viewer = watch ? Viewer.find() : null;
        Report report = search(run, people);
        if (json) {
            report.printJson(out);
        } else {
            report.print(out);
        }
        Outcome outcome = report.outcome();
        boolean found = report.answer().found();
        if (outcome != null && found && demoFile != null) {
            demoFile.write(Run.of(run).withFilesNamed(outcome.demo()));
            people.println(Units.labelled("Wrote", Printable.of(String.valueOf(output))));
        }
        if (outcome != null && plotFile != null) {
            plotFile.write(picture(report, outcome).figure(), err);
            people.println(Units.labelled("Wrote", Printable.of(String.valueOf(plot))));
        }
        if (outcome != null && found && viewer != null) {
            out.flush();
            viewer.show(run.withDemo(outcome.demo()), outcome.start().tic(), err);
        }
        return found ? Footwork.DONE : Footwork.NEGATIVE;
    }

    @SuppressWarnings("try") // The vigil and the checkpoint work by being open.
    private Report search(LoadedRun run, PrintWriter people) {
        Ranges notation = notationIn(run);
        run.report().forEach(people::println);
        Task task;
        Strategy.Result result;
        double cpuSeconds;
        try (Cluster cluster = spark == null ? null : new SearchJob(run, ownArguments()).sendTo(spark)) {
            Limits limits = limitOptions.start();
            try (var kept = limitOptions.keeping(limits, spec, run.inputs());
                    var vigil = new Vigil(limits)) {
                Start start = startIn(run);
                warnIfStuck(start);
                var clock = new CpuClock();
                task = goal.read(start, ranges, notation);
                result = strategy.on(cluster).search(task, limits, picked -> announce(task, picked, people));
                cpuSeconds = clock.seconds();
            }
        }
        Answer answer = result.answer();
        Outcome outcome = answer.commands().isEmpty() ? null : Outcome.confirm(task.problem(), answer);
        return new Report(task, notation, result, outcome, cpuSeconds);
    }

    /** This search as a machine of a cluster runs it. */
    Cluster.Site siteIn(LoadedRun run) {
        Task task = goal.read(startIn(run), ranges, notationIn(run));
        return new SearchJob.Site(task, () -> strategy.searcher(task));
    }

    private List<String> ownArguments() {
        List<String> all = spec.root().commandLine().getParseResult().originalArgs();
        return all.subList(all.indexOf(spec.name()) + 1, all.size());
    }

    /** Without --tic, a search of a finished run begins past its exit, and its answer would look like any other. */
    private void warnIfStuck(Start start) {
        String state = "";
        if (start.game().phase() != Phase.LEVEL) {
            state = "the game is between levels";
        } else if (start.game().isPaused()) {
            state = "the game is paused";
        } else if (!start.player().isAlive()) {
            state = "the player is dead";
        }
        if (!state.isEmpty()) {
            Warnings.print(
                    spec.commandLine().getErr(),
                    "after tic " + start.tic() + " " + state
                            + ", so no input moves the player; --tic picks another start");
        }
    }

    private Start startIn(LoadedRun run) {
        return Start.after(run, ticIn(run), whose.slot(run));
    }

    private Ranges notationIn(LoadedRun run) {
        return new Ranges(run.demo(), ticIn(run), whose.slot(run), ranges.allowsTurbo());
    }

    private int ticIn(LoadedRun run) {
        return StartOptions.tic(run, "--tic", tic, run.demo().tics());
    }

    private void announce(Task task, String picked, PrintWriter people) {
        if (json) {
            return;
        }
        people.println(Units.labelled(
                "Search", task.size() + " after tic " + task.problem().start().tic() + ", " + picked));
        people.flush();
    }

    private static RunPicture picture(Report report, Outcome outcome) {
        Start start = outcome.start();
        int last = start.tic() + report.answer().commands().size();
        var picture = new RunPicture(start.run().withDemo(outcome.demo()))
                .player(start.slot())
                .tics(
                        Math.max(0, start.tic() - TICS_SHOWN_BEFORE),
                        Math.min(outcome.demo().tics(), last + TICS_SHOWN_AFTER))
                .focus(last)
                .title(start.game().world().map().name() + ": "
                        + (report.answer().found() ? "" : "the nearest miss of ")
                        + report.task().title())
                .detail("Tic " + last + ": " + report.commandsInBrief() + ", " + report.origin());
        return start.tic() < start.run().demo().tics()
                ? picture.comparedWith(start.run().demo())
                : picture;
    }
}
