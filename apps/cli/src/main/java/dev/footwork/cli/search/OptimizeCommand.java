package dev.footwork.cli.search;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.doom.DemoFile;
import dev.footwork.cli.doom.GameOptions;
import dev.footwork.cli.doom.Units;
import dev.footwork.cli.doom.Viewer;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.Run;
import dev.footwork.search.Limits;
import dev.footwork.tas.optimize.Optimizer;
import dev.footwork.tas.optimize.Shortening;
import dev.footwork.tas.optimize.Waypoint;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.GoalText;
import dev.footwork.tas.search.Start;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork optimize}. */
@Command(
        description =
                "Takes a Doom demo to the same place or exit in fewer tics, or makes a fast run through waypoints.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  footwork optimize run.lmp -o faster.lmp --plot faster.png",
            "  footwork optimize run.lmp --tic 200 --to-tic 350 --time 60 -o faster.lmp",
            "  footwork optimize --iwad freedoom2 --map MAP01 --nomonsters --via 400,-200 --via line:12 -o run.lmp"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class OptimizeCommand implements Callable<Integer> {
    private static final Pattern DEED = Pattern.compile("(line|thing)\\s*:\\s*(\\d{1,9})", Pattern.CASE_INSENSITIVE);
    private static final double PASSING = 32;
    private static final double FARTHEST = 1024;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "DEMO", description = GameOptions.DEMO_HELP + " Not needed with --via.")
    private @Nullable String demoName;

    @Option(names = "--tic", paramLabel = "N", description = "Keeps the first N tics. Default: none; with --via, all.")
    private @Nullable Integer tic;

    @Option(names = "--to-tic", paramLabel = "N", description = "Ends where tic N does. Default: at the level's exit.")
    private @Nullable Integer toTic;

    @Option(
            names = "--via",
            paramLabel = "W",
            description = "A waypoint, in place of the demo's own route: X,Y, or line:N to cross or press a line, or"
                    + " thing:N to take an item. Repeat it; the last is the end.")
    private List<String> via = new ArrayList<>();

    @Option(
            names = "--tolerance",
            paramLabel = "D",
            description = "How near to the last place is there, in map units. Default: 8.")
    private double tolerance = 8;

    @Option(names = "--goal", paramLabel = "G", description = "What must hold at the end too, such as \"health>=80\".")
    private List<String> conditions = new ArrayList<>();

    @Option(names = "--by-hand", description = "Only inputs that a person can give: no turn with a strafe above 40.")
    private boolean byHand;

    @Mixin
    private StartOptions whose;

    @Option(names = "--seed", paramLabel = "N", description = "For the search's random choices. Default: 1.")
    private long seed = 1;

    @Mixin
    private LimitOptions limitOptions;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.lmp",
            description = "Writes the faster demo.")
    private @Nullable Path output;

    @Option(names = "--plot", paramLabel = "F", description = "Draws the new path over the old, as .png or .svg.")
    private @Nullable Path plot;

    @Option(names = "--watch", description = "Opens the new run in dsda-doom, just before its first new tic.")
    private boolean watch;

    @Option(names = "--json", description = "Prints one object for scripts.")
    private boolean json;

    @Mixin
    private GameOptions game;

    public OptimizeCommand() {}

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        PrintWriter people = json ? new PrintWriter(Writer.nullWriter()) : out;
        checkOptions();
        LoadedRun run = demoName == null ? game.loadStart(err) : game.load(demoName, err);
        DemoFile demoFile = output == null ? null : DemoFile.of(output, run.inputs());
        PlotFile plotFile = plot == null ? null : PlotFile.of(plot, run.inputs());
        Viewer viewer = watch ? Viewer.find() : null;
        OptimizeReport report = optimize(run, people);
        if (json) {
            report.printJson(out);
        } else {
            report.print(out);
        }
        Shortening result = report.result();
        if (result == null || !report.isFound()) {
            return Footwork.NEGATIVE;
        }
        if (demoFile != null) {
            demoFile.write(Run.of(run).withFilesNamed(result.demo()));
            people.println(Units.labelled("Wrote", Printable.of(String.valueOf(output))));
        }
        if (plotFile != null) {
            plotFile.write(report.picture(result).figure(), err);
            people.println(Units.labelled("Wrote", Printable.of(String.valueOf(plot))));
        }
        if (viewer != null) {
            out.flush();
            viewer.show(run.withDemo(result.demo()), result.start().tic(), err);
        }
        return Footwork.DONE;
    }

    private void checkOptions() {
        if (demoName == null && via.isEmpty()) {
            throw new BadInputException("optimize", "needs a demo, or waypoints after --via");
        }
        if (toTic != null && !via.isEmpty()) {
            throw new BadInputException("--to-tic", "cannot go with --via, whose last waypoint is the end");
        }
        if (!(tolerance > 0 && tolerance <= FARTHEST)) {
            throw new BadInputException("--tolerance", "must be above 0 and at most " + (int) FARTHEST);
        }
    }

    @SuppressWarnings("try") // The vigil works by being open.
    private OptimizeReport optimize(LoadedRun run, PrintWriter people) {
        int firstTics = StartOptions.tic(
                run, "--tic", tic, via.isEmpty() ? 0 : run.demo().tics());
        int lastTic = StartOptions.tic(run, "--to-tic", toTic, run.demo().tics());
        if (via.isEmpty() && lastTic <= firstTics) {
            throw new BadInputException(
                    run.source(), "there are no tics after tic " + firstTics + " up to tic " + lastTic);
        }
        Start start = Start.after(run, firstTics, whose.slot(run));
        var text = new GoalText(start, false);
        Goal goal = Goal.ANYTHING;
        for (String condition : conditions) {
            goal = text.addTo(goal, "--goal", condition);
        }
        if (goal.objective().isPresent()) {
            throw new BadInputException("--goal", "takes only conditions here; the objective is the fewest tics");
        }
        List<Waypoint> waypoints = IntStream.range(0, via.size())
                .mapToObj(i -> waypoint(i, start, text))
                .toList();
        run.report().forEach(people::println);
        people.flush();
        Limits limits = limitOptions.start();
        try (var kept = limitOptions.keeping(limits, spec, run.inputs());
                var vigil = new Vigil(limits)) {
            var clock = new CpuClock();
            var optimizer = new Optimizer(start, goal.conditions(), seed, limits);
            if (byHand) {
                optimizer.byHand();
            }
            Shortening result = via.isEmpty()
                    ? optimizer.shorten(lastTic, tolerance)
                    : optimizer.follow(waypoints).orElse(null);
            String unreached = result == null ? via.get(optimizer.waypointsReached()) : "";
            return new OptimizeReport(result, !via.isEmpty(), unreached, optimizer.tics(), clock.seconds());
        }
    }

    private Waypoint waypoint(int index, Start start, GoalText text) {
        String given = via.get(index).strip();
        Matcher deed = DEED.matcher(given);
        if (!deed.matches()) {
            return new Waypoint.Point(
                    NamedGoalOptions.point("--via", given, text), index + 1 < via.size() ? PASSING : tolerance);
        }
        int number = Integer.parseInt(deed.group(2));
        Waypoint waypoint =
                deed.group(1).equalsIgnoreCase("line") ? new Waypoint.Trigger(number) : new Waypoint.Item(number);
        try {
            waypoint.from(start);
        } catch (IllegalArgumentException fault) {
            throw new BadInputException("--via " + given, String.valueOf(fault.getMessage()));
        }
        return waypoint;
    }
}
