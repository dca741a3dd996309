package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.goals.NamedGoal;
import dev.footwork.tas.goals.NamedGoals;
import dev.footwork.tas.luck.Wishes;
import dev.footwork.tas.search.GoalText;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Vector;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a goal. */
final class NamedGoalOptions {
    /** A goal, and what a picture of it is called. */
    record Titled(NamedGoal goal, String title) {}

    @Option(
            names = "--through",
            paramLabel = "X,Y",
            description = "Through the 32-unit gap at or near a point. With a depth or ranges: into it.")
    private @Nullable String through;

    @Option(names = "--flush", paramLabel = "LINE", description = "Exactly on a wall, as for the .000000 trick.")
    private @Nullable Integer flush;

    @Option(names = "--approach", paramLabel = "LINE", description = "To within 0.01 of a wall.")
    private @Nullable Integer approach;

    @Option(names = "--wallrun", paramLabel = "LINE", description = "A wallrun north or east along a wall.")
    private @Nullable Integer wallrun;

    @Option(names = "--thingrun", paramLabel = "THING", description = "A thingrun along the row that a thing is in.")
    private @Nullable Integer thingrun;

    @Option(names = "--boost", paramLabel = "LINE", description = "A boost at a door, or at a rising lift's edge.")
    private @Nullable Integer boost;

    @Option(names = "--take", paramLabel = "THING", description = "Takes an item, by a bump if need be.")
    private @Nullable Integer take;

    @Option(names = "--skip", paramLabel = "LINE", description = "Passes a walk-over line without setting it off.")
    private @Nullable Integer skip;

    @Option(names = "--press", paramLabel = "LINE", description = "Presses a switch, from its side if need be.")
    private @Nullable Integer press;

    @Option(names = "--leave-map", description = "Gets out into the void.")
    private boolean leavesMap;

    @Option(names = "--lose-speed", paramLabel = "LINE", description = "Hits a wall and loses the most speed.")
    private @Nullable Integer loseSpeed;

    @Option(names = "--keep-speed", paramLabel = "LINE", description = "Hits a wall and keeps the most speed.")
    private @Nullable Integer keepSpeed;

    @Option(names = "--rocket-jump", paramLabel = "X,Y", description = "A rocket jump that lands at a point.")
    private @Nullable String rocketJump;

    @Option(
            names = "--rocket-boost",
            paramLabel = "HEALTH",
            description = "The most speed for at most this much health.")
    private @Nullable Integer rocketBoost;

    @Option(names = "--kill", paramLabel = "THING", description = "Manipulates a fight for the fewest shots to a kill.")
    private @Nullable Integer kill;

    @Option(
            names = "--spawn",
            paramLabel = "TYPE",
            description = "Manipulates what the final boss spawns next, by editor number: 3001 is an imp.")
    private @Nullable Integer spawn;

    /** Whether the goal is one for RNG manipulation. */
    boolean isWish() {
        return kill != null || spawn != null;
    }

    Optional<Titled> read(Start start, GoalText text, boolean isOpenEnded) {
        Map<String, Supplier<Titled>> given = new LinkedHashMap<>();
        var goals = new NamedGoals(start, isOpenEnded);
        offer(given, "--through", through, "a glide at (%s)", it -> goals.through(point("--through", it, text)));
        offer(given, "--flush", flush, "flush with line %s", goals::flush);
        offer(given, "--approach", approach, "an approach to line %s", goals::approach);
        offer(given, "--wallrun", wallrun, "a wallrun along line %s", goals::wallrun);
        offer(given, "--thingrun", thingrun, "a thingrun along thing %s", goals::thingrun);
        offer(given, "--boost", boost, "a boost at line %s", goals::boost);
        offer(given, "--take", take, "taking thing %s", goals::take);
        offer(given, "--skip", skip, "a skip of line %s", goals::skip);
        offer(given, "--press", press, "a press of line %s", goals::press);
        offer(given, "--leave-map", leavesMap ? "" : null, "a way into the void", it -> goals.leaveMap());
        offer(given, "--lose-speed", loseSpeed, "the most speed lost at line %s", goals::loseSpeed);
        offer(given, "--keep-speed", keepSpeed, "the most speed kept at line %s", goals::keepSpeed);
        offer(
                given,
                "--rocket-jump",
                rocketJump,
                "a rocket jump to (%s)",
                it -> goals.rocketJump(point("--rocket-jump", it, text)));
        offer(given, "--rocket-boost", rocketBoost, "a rocket boost for %s health", goals::rocketBoost);
        offer(given, "--kill", kill, "a kill of thing %s", it -> wished(Wishes.kill(start, it)));
        offer(given, "--spawn", spawn, "a spawn of type %s", it -> wished(Wishes.spawn(start, it)));
        if (given.size() > 1) {
            throw new BadInputException(String.join(" and ", given.keySet()), "a search has one goal by name");
        }
        return given.entrySet().stream().findFirst().map(option -> {
            try {
                return option.getValue().get();
            } catch (IllegalArgumentException fault) {
                throw new BadInputException(option.getKey(), String.valueOf(fault.getMessage()));
            }
        });
    }

    static Vector point(String option, String text, GoalText numbers) {
        String[] parts = text.replaceAll("[()]", "").split(",", -1);
        if (parts.length != 2) {
            throw new BadInputException(option, "\"" + Printable.of(text) + "\"", "a point is X,Y, as in 952,0");
        }
        return Vector.ofRaw(numbers.length(option, parts[0]), numbers.length(option, parts[1]));
    }

    private static NamedGoal wished(Wishes.Wish wish) {
        return new NamedGoal(wish.goal(), Timing.AT_END, wish::tics, "", List::of);
    }

    private static <T> void offer(
            Map<String, Supplier<Titled>> given,
            String option,
            @Nullable T value,
            String title,
            Function<T, NamedGoal> goal) {
        if (value != null) {
            String shown = Printable.of(value);
            given.put(
                    (option + " " + shown).strip(),
                    () -> new Titled(goal.apply(value), title.replace("%s", shown.replaceAll("[()]", ""))));
        }
    }
}
