package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Cluster;
import dev.footwork.search.strategy.Enumeration;
import dev.footwork.tas.deep.Deep;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.luck.Manipulation;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Exhaustive;
import dev.footwork.tas.search.Problem;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to search, and the search itself. */
final class Strategy {
    static final String EXHAUSTIVE = "exhaustive";

    private static final String DEEP = "deep";
    private static final String MANIPULATION = "manipulation";
    private static final String ON_TRIAL = "exhaustive if that proves feasible";

    /** So many sequences are always enumerated. */
    private static final BigInteger SURELY_FEASIBLE = BigInteger.valueOf(100_000_000);
    /** More are tried for this many tics, since bounds may rule nearly all of them out. */
    private static final long TRIAL_TICS = 8_000_000;
    /** The enumeration goes on if the trial suggests that it ends within this many: about a minute. */
    private static final double FEASIBLE_TICS = 2e9;

    private static final Map<String, Deep.Method> METHODS =
            Map.of("beam", Deep.Method.BEAM, "scattershot", Deep.Method.SCATTERSHOT, "climb", Deep.Method.CLIMB);

    /** @param manipulation the changes, if the demo was manipulated */
    record Result(String strategy, Answer answer, @Nullable Manipulation manipulation) {}

    @Option(names = "--count", description = "Counts all solutions instead of stopping at the first.")
    private boolean counts;

    @Option(names = "--whole-world", description = "No short cuts: every candidate runs in the whole game.")
    private boolean wholeWorld;

    @Option(
            names = "--strategy",
            paramLabel = "S",
            description =
                    "exhaustive, beam, scattershot, climb, or deep for the last three in turn. Default: exhaustive"
                            + " where that is feasible, and otherwise deep.")
    private @Nullable String name;

    @Option(names = "--seed", paramLabel = "N", description = "For the random choices of a deep search. Default: 1.")
    private long seed = 1;

    private @Nullable Cluster cluster;

    /** Sends what can be sent to a cluster, if there is one. */
    Strategy on(@Nullable Cluster machines) {
        cluster = machines;
        return this;
    }

    /** What a cluster's machine searches slices with. */
    Enumeration.Searcher searcher(Task task) {
        return Exhaustive.searcher(task.problem(), options());
    }

    /** The strategy for a task, as far as it can be told without searching. */
    String pick(Task task) {
        String asked = name == null ? null : name.strip().toLowerCase(Locale.ROOT);
        boolean mustEnumerate = counts || wholeWorld;
        if (asked != null && !asked.equals(EXHAUSTIVE) && !asked.equals(DEEP) && !METHODS.containsKey(asked)) {
            throw new BadInputException(
                    "--strategy",
                    "\"" + Printable.of(asked) + "\" is none of exhaustive, beam, scattershot, climb and deep");
        }
        if (task.manipulates()) {
            if (asked != null || mustEnumerate) {
                throw new BadInputException(
                        "a manipulation", "has a strategy of its own; leave out --strategy, --count and --whole-world");
            }
            return MANIPULATION;
        }
        if (asked != null && !asked.equals(EXHAUSTIVE)) {
            if (mustEnumerate) {
                throw new BadInputException(
                        "--strategy " + asked, "cannot go with --count or --whole-world, which enumerate");
            }
            return asked;
        }
        if (mustEnumerate || asked != null) {
            requireEnumerable(task);
            return EXHAUSTIVE;
        }
        if (task.timing() != Timing.AT_END || !Exhaustive.canNumber(task.problem())) {
            return DEEP;
        }
        return task.problem().candidates().compareTo(SURELY_FEASIBLE) <= 0 ? EXHAUSTIVE : ON_TRIAL;
    }

    /** @param announce told which strategy was picked, before it runs */
    Result search(Task task, Limits limits, Consumer<String> announce) {
        String picked = pick(task);
        return switch (picked) {
            case EXHAUSTIVE -> enumerate(task, limits, announce);
            case ON_TRIAL -> afterTrial(task, limits, announce);
            case MANIPULATION -> {
                announce.accept(picked);
                Manipulation manipulation = Manipulation.search(task.problem(), seed, limits);
                yield new Result(picked, manipulation.answer(), manipulation);
            }
            default -> deep(picked, task, 0, limits, announce);
        };
    }

    private Result afterTrial(Task task, Limits limits, Consumer<String> announce) {
        Problem problem = task.problem();
        Limits trial = limits.part(Math.max(1, Math.min(TRIAL_TICS, limits.budget() / 2)));
        Answer tried = Exhaustive.search(problem, Set.of(), trial);
        if (tried.complete() || limits.isStopped()) {
            announce.accept(EXHAUSTIVE);
            return new Result(EXHAUSTIVE, tried, null);
        }
        double projected = Math.min(problem.candidates().doubleValue(), tried.tics() / trial.progress());
        if (projected <= Math.min(FEASIBLE_TICS, (double) limits.budget() - tried.tics())) {
            return adding(tried.tics(), enumerate(task, limits.after(tried.tics()), announce));
        }
        return deep(DEEP, task, tried.tics(), limits, announce);
    }

    private static void requireEnumerable(Task task) {
        if (task.timing() != Timing.AT_END) {
            throw new BadInputException(
                    "an exhaustive search", "needs a fixed depth: give --depth or --ranges, and no --soonest");
        }
        if (!Exhaustive.canNumber(task.problem())) {
            throw new BadInputException("the ranges", "hold too many sequences to try them all; narrow them");
        }
    }

    private Result enumerate(Task task, Limits limits, Consumer<String> announce) {
        announce.accept(EXHAUSTIVE);
        return new Result(EXHAUSTIVE, Exhaustive.search(task.problem(), options(), limits, cluster), null);
    }

    private Set<Exhaustive.Option> options() {
        Set<Exhaustive.Option> options = EnumSet.noneOf(Exhaustive.Option.class);
        if (counts) {
            options.add(Exhaustive.Option.COUNT);
        }
        if (wholeWorld) {
            options.add(Exhaustive.Option.WHOLE_WORLD);
        }
        return options;
    }

    private Result deep(String picked, Task task, long spent, Limits limits, Consumer<String> announce) {
        Deep.Method only = METHODS.get(picked);
        announce.accept((only == null ? "deep: beam, scattershot and climb" : picked) + ", seed " + seed);
        Set<Deep.Method> methods = only == null ? EnumSet.allOf(Deep.Method.class) : EnumSet.of(only);
        return adding(
                spent,
                new Result(picked, Deep.search(task.quest().get(), methods, seed, limits.after(spent), cluster), null));
    }

    private static Result adding(long tics, Result result) {
        Answer it = result.answer();
        return new Result(
                result.strategy(),
                new Answer(it.found(), it.commands(), it.complete(), it.solutions(), it.tics() + tics),
                null);
    }
}
