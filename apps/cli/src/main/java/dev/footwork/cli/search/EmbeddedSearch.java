package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.Demo;
import dev.footwork.search.Limits;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Ranges;
import dev.footwork.tas.search.Start;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;

/** {@code footwork search} inside another program: the same options and the same report, with no files. */
public final class EmbeddedSearch {
    /**
     * What a search came to.
     *
     * @param demo holds the solution, or the nearest miss; empty if the search ended before it had either
     * @param tics how many tics of it were searched
     */
    public record Result(boolean found, Optional<Demo> demo, int tics, List<String> report) {}

    private static final class Options {
        @Mixin
        RangeOptions ranges = new RangeOptions();

        @Mixin
        GoalOptions goal = new GoalOptions();

        @Mixin
        Strategy strategy = new Strategy();
    }

    private final Options options;
    private final Ranges notation;
    private final Task task;
    private final String picked;

    private EmbeddedSearch(Start start, Options options) {
        this.options = options;
        notation = new Ranges(start.run().demo(), start.tic(), start.slot(), options.ranges.allowsTurbo());
        task = options.goal.read(start, options.ranges, notation);
        picked = options.strategy.pick(task);
    }

    /**
     * Reads the options for ranges, goals and the strategy.
     *
     * @throws BadInputException if they make no search
     */
    public static EmbeddedSearch of(Start start, List<String> arguments) {
        var options = new Options();
        try {
            new CommandLine(options)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            throw new BadInputException("search", String.valueOf(e.getMessage()));
        }
        return new EmbeddedSearch(start, options);
    }

    /** How much there is to search, and how it will be searched. */
    public String size() {
        return task.size() + ", " + picked;
    }

    /** Searches, and replays the answer from the demo's first tic. */
    public Result run(Limits limits) {
        var clock = new CpuClock();
        Problem problem = task.problem();
        Strategy.Result result = options.strategy.search(task, limits, unused -> {});
        Answer answer = result.answer();
        double cpuSeconds = clock.seconds();
        Outcome outcome = answer.commands().isEmpty() ? null : Outcome.confirm(problem, answer);
        var text = new StringWriter();
        new Report(task, notation, result, outcome, cpuSeconds).print(new PrintWriter(text));
        return new Result(
                answer.found(),
                Optional.ofNullable(outcome).map(Outcome::demo),
                answer.commands().size(),
                text.toString().lines().toList());
    }
}
