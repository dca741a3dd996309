package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.search.Limits;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Exhaustive;
import dev.footwork.tas.search.Problem;
import java.util.EnumSet;
import java.util.Set;
import picocli.CommandLine.Option;

/** The options that say how to search, and the search itself. */
final class Strategy {
    @Option(names = "--count", description = "Counts all solutions instead of stopping at the first.")
    private boolean counts;

    @Option(names = "--whole-world", description = "No short cuts: every candidate runs in the whole game.")
    private boolean wholeWorld;

    @Option(names = "--strategy", paramLabel = "S", description = "exhaustive.")
    private String name = "exhaustive";

    /** The name of the strategy that will search a problem. */
    String pick(Problem problem) {
        if (!name.equals("exhaustive")) {
            throw new BadInputException("--strategy", "\"" + name + "\" is not exhaustive");
        }
        if (!Exhaustive.canNumber(problem)) {
            throw new BadInputException("the ranges", "hold too many sequences to try them all; narrow them");
        }
        return name;
    }

    Answer search(Problem problem, Limits limits) {
        Set<Exhaustive.Option> options = EnumSet.noneOf(Exhaustive.Option.class);
        if (counts) {
            options.add(Exhaustive.Option.COUNT);
        }
        if (wholeWorld) {
            options.add(Exhaustive.Option.WHOLE_WORLD);
        }
        return Exhaustive.search(problem, options, limits);
    }
}
