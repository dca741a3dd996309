package dev.footwork.cli.scan;

import dev.footwork.cli.doom.Units;
import dev.footwork.tas.glide.Advice;
import dev.footwork.tas.glide.Attempts;
import dev.footwork.tas.glide.Cue;
import dev.footwork.tas.glide.Input;
import dev.footwork.tas.glide.Odds;
import dev.footwork.tas.scan.Direction;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code glide} tells people: tables with a column for each direction, and then a recipe for each. */
final class GlideReport {

    private final List<Advice> ways;
    private final PrintWriter out;

    GlideReport(List<Advice> ways, PrintWriter out) {
        this.ways = ways;
        this.out = out;
    }

    void print(String name, int attempts) {
        out.println(name + ". Small distances are in u, 1/65536 of a map unit.");
        out.printf(
                Locale.ROOT,
                "%nOdds in percent, of %d attempts: from rest at the wall, facing it, just right of the centre%n",
                attempts);
        Table odds = table();
        for (Input input : Input.USUAL) {
            String from = input + ", from " + input.farthestStart() + " u";
            odds.add(row(from, way -> percent(way.odds().getOrDefault(input, Odds.NONE))));
        }
        if (ways.stream().anyMatch(way -> way.guided().isPresent())) {
            odds.add(row("aimed into the guide", way -> percent(way.guided().orElse(Odds.NONE))));
        }
        odds.print(out);
        List<Input> drifting = ways.stream()
                .flatMap(way -> way.drift().keySet().stream())
                .distinct()
                .toList();
        if (!drifting.isEmpty()) {
            out.printf("%nDrift to the left along the wall, in u a tic%n");
            Table drift = table();
            drifting.forEach(input -> drift.add(row(
                    input.toString(),
                    way -> way.drift().containsKey(input) ? way.drift().get(input) : "-")));
            drift.print(out);
        }
        ways.forEach(this::printRecipes);
        List<Advice> cued = ways.stream().filter(way -> !way.cues().isEmpty()).toList();
        boolean alike = cued.size() == ways.size()
                && cued.stream().map(GlideReport::cueRows).distinct().count() == 1;
        (alike ? cued.subList(0, 1) : cued).forEach(way -> printCues(way, alike ? ways : List.of(way)));
        if (cued.isEmpty()) {
            out.printf("%nNo pixel cues: no wall has an edge at eye height in this gap.%n");
        }
    }

    private static String safeWay(Advice way) {
        return way.safe()
                .map(safe -> "hold " + safe.input() + ": " + percent(safe.odds()) + "% from within " + Advice.SAFE_START
                        + " u, in up to " + seconds(safe.mostTics()))
                .orElse("none, since no steady input enters in most attempts");
    }

    private static String fastWay(Advice way) {
        return way.fast()
                .map(fast ->
                        fast.input() + " from within " + fast.input().farthestStart() + " u: " + percent(fast.odds())
                                + "% in " + seconds(fast.odds().meanTics()) + " an attempt, 90% in "
                                + fast.odds().attemptsForNineInTen() + " attempts")
                .orElse("none, since no square attempt entered");
    }

    private void printRecipes(Advice way) {
        out.printf(
                Locale.ROOT,
                "%nGoing %s, from %s%n",
                way.gap().direction(),
                Table.place(way.gap().entry()));
        recipes(way).forEach((name, recipe) -> out.printf("  %-12s %s%n", name, recipe));
    }

    /** The ways to do it, by name. */
    static Map<String, String> recipes(Advice way) {
        Map<String, String> recipes = new LinkedHashMap<>();
        if (way.allowsSquareAttempts()) {
            recipes.put("Safe way", safeWay(way));
            recipes.put("Fast way", fastWay(way));
        }
        way.fast().ifPresent(fast -> recipes.put("Return trip", returnTrip(fast.returnTrip())));
        way.guided()
                .ifPresent(odds ->
                        recipes.put("Guided", guidedWay(way.gap().guide().orElseThrow(), odds)));
        return recipes.isEmpty() ? Map.of("No way", "there is no room to stand beside the centre line") : recipes;
    }

    private static String returnTrip(Odds odds) {
        return "one step right and push on: " + seconds(odds.meanTics()) + ", " + percent(odds) + "% enter; ends "
                + odds.meanMiss() + " u right; turn back and line up with MF50";
    }

    private static String guidedWay(Direction guide, Odds odds) {
        return "aim 1 to " + Attempts.MOST_STEPS_INTO_GUIDE + " steps into the " + guide + " side, "
                + Attempts.GUIDED_INPUT + ": " + percent(odds) + "% within " + seconds(Attempts.GUIDED_TICS);
    }

    private void printCues(Advice way, List<Advice> sharing) {
        String which =
                sharing.stream().map(it -> it.gap().direction().toString()).collect(Collectors.joining(" or "));
        out.printf(
                Locale.ROOT,
                "%nPixel cues at 320x200, going %s: each edge has this many columns to its left over this range%n",
                which);
        var table = new Table(List.of("edge", "columns", "after a run at the wall", "touching the wall"));
        cueRows(way).forEach(table::add);
        table.print(out);
        if (way.allowsSquareAttempts()) {
            out.println(lineUp(way));
        }
    }

    private static String lineUp(Advice way) {
        return way.bestCue()
                .map(cue -> "Line up: run at the wall until " + arrivalOf(cue) + ". The centre is then "
                        + cue.running().right() + " u away at most.")
                .orElse("No edge moves on the way to the centre.");
    }

    private static String arrivalOf(Cue cue) {
        if (cue.column() == 1) {
            return "the left post's face comes into view";
        }
        return cue.column() == Cue.SCREEN_WIDTH
                ? "the right post's face leaves the screen"
                : "the " + cue.edge() + " edge has " + cue.column() + " columns to its left";
    }

    private static List<List<Object>> cueRows(Advice way) {
        return way.cues().stream()
                .map(cue -> List.<Object>of(cue.edge(), cue.column(), range(cue.running()), range(cue.touching())))
                .toList();
    }

    private static String range(Cue.Window window) {
        return side(window.right()) + " to " + side(-window.left());
    }

    private static String side(int right) {
        return (Math.abs(right) >= Cue.NO_LIMIT ? "far" : Math.abs(right) + " u") + (right < 0 ? " left" : " right");
    }

    private Table table() {
        return new Table(row("input", way -> way.gap().direction()));
    }

    private List<Object> row(String name, Function<Advice, Object> cell) {
        return Stream.concat(Stream.of(name), ways.stream().map(cell)).toList();
    }

    static String percent(Odds odds) {
        return odds.attempts() == 0 ? "-" : String.format(Locale.ROOT, "%.1f", odds.percent());
    }

    private static String seconds(double tics) {
        return String.format(Locale.ROOT, "%.1f s", tics / Units.TICS_A_SECOND);
    }
}
