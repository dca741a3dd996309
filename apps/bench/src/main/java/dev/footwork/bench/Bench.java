package dev.footwork.bench;

import dev.footwork.cli.Footwork;
import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ./footwork bench}. */
@Command(
        name = "footwork bench",
        mixinStandardHelpOptions = true,
        usageHelpWidth = 110,
        description = {
            "Times footwork and dsda-doom on the same tasks, and prints candidates (for replay: tics) per CPU second.",
            "Needs Linux, with dsda-doom, freedoom, xvfb and xdotool. Exits with 1 if a target is missed."
        },
        footer = {"%nExample:", "  footwork bench t38 map01 replay"})
public final class Bench implements Callable<Integer> {
    /** Freedoom 2's MAP12 has 10,884 lines and its MAP01 has 1,069. */
    private static final double MOST_GROWTH_FOR_TENFOLD_MAP = 1.5;

    private static final String REPLAY = "replay";

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(paramLabel = "PART", description = "Run only the tasks whose names contain one of these.")
    private List<String> parts = new ArrayList<>();

    @Option(names = "--runs", paramLabel = "N", description = "Take the median of N fresh JVMs. Default: 1.")
    private int runs = 1;

    @Option(names = "--list", description = "Print the tasks' names and stop.")
    private boolean list;

    private Bench() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench())
                .setParameterExceptionHandler((fault, unused) -> {
                    fault.getCommandLine()
                            .getErr()
                            .println("footwork: " + fault.getMessage() + " (see footwork bench --help)");
                    return Footwork.BAD_INPUT;
                })
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (!(fault instanceof BadInputException)) {
                        throw fault;
                    }
                    command.getErr().println("footwork: " + fault.getMessage());
                    return Footwork.BAD_INPUT;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Task> tasks =
                Task.all().stream().filter(task -> isWanted(task.name())).toList();
        if (tasks.isEmpty() && !isWanted(REPLAY)) {
            throw new BadInputException(String.join(" ", parts), "names no task; see footwork bench --list");
        }
        if (runs < 1) {
            throw new BadInputException("--runs", "must be at least 1, but is " + runs);
        }
        if (list) {
            tasks.forEach(task -> spec.commandLine().getOut().println(task.name()));
            if (isWanted(REPLAY)) {
                spec.commandLine().getOut().println(REPLAY);
            }
            return Footwork.DONE;
        }
        var report = new Report(spec.commandLine().getOut());
        timeSearches(tasks, report);
        if (isWanted(REPLAY)) {
            var race = new ReplayRace(Task.freedoom("freedoom2.wad"));
            report.addSpeed(REPLAY, race.timeOurs(), race.timePeer(), 1);
        }
        return report.allMet() ? Footwork.DONE : Footwork.NEGATIVE;
    }

    private void timeSearches(List<Task> tasks, Report report) throws IOException, InterruptedException {
        Map<String, Timing> ours = new HashMap<>();
        Map<String, Timing> peer = new HashMap<>();
        for (Task task : tasks) {
            String peerJob = task.demo() + " " + task.peerRanges();
            Timing theirs = peer.containsKey(peerJob) ? peer.get(peerJob) : PeerSearch.time(task);
            Timing mine = OurSearch.time(task, runs);
            peer.put(peerJob, theirs);
            ours.put(task.name(), mine);
            report.addSpeed(task.name(), mine, theirs, task.target());
        }
        for (String shape : List.of("wide", "deep")) {
            Timing small = ours.get("map01-" + shape);
            Timing large = ours.get("map12-" + shape);
            if (small != null && large != null) {
                report.addGrowth("map12/map01 " + shape, small, large, MOST_GROWTH_FOR_TENFOLD_MAP);
            }
        }
    }

    private boolean isWanted(String name) {
        return parts.isEmpty() || parts.stream().anyMatch(name::contains);
    }
}
