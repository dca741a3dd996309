package dev.footwork.cli.search;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.footwork.cli.doom.Json;
import dev.footwork.cli.doom.Units;
import dev.footwork.doom.Command;
import dev.footwork.doom.text.Notation;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Ranges;
import dev.footwork.tas.search.Runner;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A search's answer, for people and for scripts.
 *
 * @param outcome the replay of the solution or the nearest miss; null if the search ended before it had either
 */
record Report(
        Task task,
        Ranges notation,
        Strategy.Result result,
        @Nullable Outcome outcome,
        double cpuSeconds) {
    Problem problem() {
        return task.problem();
    }

    Answer answer() {
        return result.answer();
    }

    /** Where the solution came from, for a picture's caption. */
    String origin() {
        return result.strategy().equals(Strategy.EXHAUSTIVE)
                ? "out of " + Units.count(problem().candidates(), "sequence")
                : "found with the " + result.strategy() + " strategy";
    }

    void printJson(PrintWriter out) {
        Outcome hit = answer().found() ? outcome : null;
        Objective objective = problem().goal().objective().orElse(null);
        var json = new JsonObject();
        json.addProperty("found", answer().found());
        json.addProperty("complete", answer().complete());
        json.addProperty("strategy", result.strategy());
        json.addProperty("candidates", problem().candidates());
        json.addProperty("tics", answer().tics());
        answer().solutions().ifPresent(count -> json.addProperty("solutions", count));
        json.addProperty("best", hit == null || objective == null ? null : valueOf(objective.measure(), hit));
        json.addProperty("solution", hit == null ? null : notation.format(answer().commands()));
        json.addProperty("end_x", hit == null ? null : hit.end().x());
        json.addProperty("end_y", hit == null ? null : hit.end().y());
        if (hit != null) {
            OptionalInt changed = hit.firstChangedTic();
            json.addProperty("later_tics", hit.laterTics());
            json.addProperty("first_changed_tic", changed.isPresent() ? changed.getAsInt() : null);
        } else if (outcome != null) {
            json.addProperty("nearest_miss", notation.format(answer().commands()));
        }
        if (result.manipulation() != null) {
            json.add("changes", new Gson().toJsonTree(result.manipulation().changes()));
            result.manipulation().before().ifPresent(value -> json.addProperty("best_before", value));
        }
        json.addProperty("search_cpu_s", cpuSeconds);
        Json.print(json, out);
    }

    void print(PrintWriter out) {
        out.println(Units.labelled(answer().found() ? "Found" : "Not found", verdict()));
        if (outcome != null) {
            if (result.manipulation() == null) {
                printCommands(out);
            } else {
                List<String> changes = result.manipulation().changes();
                (changes.isEmpty() ? List.of("no change") : changes)
                        .forEach(change -> out.println(Units.labelled("", change)));
            }
            printEnd(outcome, out);
        }
        out.println(work(answer().tics(), cpuSeconds));
    }

    static String work(long tics, double cpuSeconds) {
        return Units.labelled(
                "Work",
                Units.count(tics, "tic") + String.format(Locale.ROOT, " simulated in %.2f CPU seconds", cpuSeconds));
    }

    static String later(int tics, OptionalInt firstChanged) {
        String fate = firstChanged.isEmpty()
                ? "played as before"
                : "NOT played as before, from tic " + firstChanged.getAsInt();
        return Units.labelled("Later", Units.count(tics, "tic") + " kept, and " + fate);
    }

    /** The commands, or as many as fit under a picture's title. */
    String commandsInBrief() {
        List<Command> commands = answer().commands();
        int shown = Math.min(3, commands.size());
        List<String> last = commands.subList(commands.size() - shown, commands.size()).stream()
                .map(this::inWords)
                .toList();
        return (shown < commands.size() ? "... " : "") + String.join(", ", last);
    }

    private String verdict() {
        if (!answer().found()) {
            return (answer().complete()
                            ? "no sequence in these ranges meets the goal"
                            : "stopped early: one may still exist")
                    + (outcome == null ? "" : ". The nearest miss:");
        }
        String which = problem().goal().objective().isPresent() ? "the best" : "the first";
        if (answer().solutions().isPresent()) {
            String solutions = Units.count(answer().solutions().getAsLong(), "solution");
            return answer().complete()
                    ? solutions + "; " + which + ":"
                    : solutions + " before it stopped; " + which + " of them:";
        }
        if (answer().complete()) {
            return which + " solution:";
        }
        return problem().goal().objective().isPresent() ? "the best so far; a better one may exist:" : "a solution:";
    }

    private void printCommands(PrintWriter out) {
        List<Command> commands = answer().commands();
        int firstTic = problem().start().tic() + 1;
        int from = 0;
        while (from < commands.size()) {
            int to = from;
            while (to + 1 < commands.size() && commands.get(to + 1).equals(commands.get(from))) {
                to++;
            }
            String tics = to == from ? "tic " + (firstTic + from) : "tics " + (firstTic + from) + "-" + (firstTic + to);
            out.println(Units.labelled("", String.format(Locale.ROOT, "%-14s %s", tics, inWords(commands.get(from)))));
            from = to + 1;
        }
    }

    private void printEnd(Outcome replayed, PrintWriter out) {
        Runner end = replayed.end();
        out.println(Units.labelled(
                "Ends at",
                point(end.x(), end.y()) + ", z " + Units.units(end.z()) + ", momentum "
                        + point(end.momX(), end.momY())));
        if (!answer().found()) {
            out.println(Units.labelled("Misses", String.join("; ", misses(replayed))));
            return;
        }
        problem().goal().objective().map(Objective::measure).ifPresent(measure -> {
            OptionalLong before = result.manipulation() == null
                    ? OptionalLong.empty()
                    : result.manipulation().before();
            String unchanged = before.isPresent() ? "; unchanged, " + measure.format(before.getAsLong()) : "";
            out.println(Units.labelled(
                    "Best", measure.name() + " = " + measure.format(valueOf(measure, replayed)) + unchanged));
        });
        if (replayed.laterTics() > 0) {
            out.println(later(replayed.laterTics(), replayed.firstChangedTic()));
        }
    }

    private List<String> misses(Outcome replayed) {
        List<String> misses = new ArrayList<>();
        for (Condition condition : problem().goal().conditions()) {
            long shortfall = condition.shortfall(replayed.end(), replayed.game());
            Measure measure = condition.measure();
            if (shortfall != 0) {
                boolean hasMargin = !condition.negated() && !measure.name().equals(condition.text());
                misses.add(condition.text() + (hasMargin ? " by " + measure.format(shortfall) : ""));
            }
        }
        return misses;
    }

    private String inWords(Command command) {
        return Notation.format(command, problem().start().run().demo().longtics());
    }

    private static long valueOf(Measure measure, Outcome replayed) {
        return measure.of(replayed.end(), replayed.game());
    }

    private static String point(int x, int y) {
        return "(" + Units.units(x) + ", " + Units.units(y) + ")";
    }
}
