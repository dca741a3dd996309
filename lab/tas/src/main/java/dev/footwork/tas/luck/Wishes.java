package dev.footwork.tas.luck;

import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.Things;
import dev.footwork.doom.rules.Flags;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Measure.Sees;
import dev.footwork.tas.search.Measures;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.search.Start;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;

/** Outcomes that runners manipulate for, beyond what plain conditions can say. */
public final class Wishes {
    /** A changed fight may take a little longer. */
    private static final int SPARE_TICS = 20;

    private Wishes() {}

    /** An outcome, and the tics within which it should come: as long as the demo takes for such a thing. */
    public record Wish(Goal goal, int tics) {}

    /** The thing of an entry of THINGS is dead, after the fewest shots, and the player is alive. */
    public static Wish kill(Start start, int spot) {
        var measures = new Measures(start);
        Measure health = measures.ofThing("health of thing " + spot, spot, "health");
        Thing victim = Objects.requireNonNull(start.game().world().things.fromSpot(spot));
        if (!victim.has(Flags.SHOOTABLE)) {
            throw new IllegalArgumentException("thing " + spot + " is dead already, or cannot be hurt");
        }
        Condition dead = Condition.atMost("thing " + spot + " dead", health, 0);
        Goal goal = Goal.ANYTHING
                .and(List.of(dead, Condition.atLeast("alive", measures.named("health"), 1)))
                .preferring(Objective.least(measures.named("shots")));
        return new Wish(goal, ticsUntil(start, dead));
    }

    /** A monster of a type appears, by its number in editors, as when the final boss's cube lands. */
    public static Wish spawn(Start start, int editorNumber) {
        IntPredicate wanted = number -> number == editorNumber;
        if (start.game().rules.things().stream().noneMatch(type -> type.mapNumber() == editorNumber)) {
            throw new IllegalArgumentException("no kind of thing has the number " + editorNumber);
        }
        Goal goal = Goal.ANYTHING.and(List.of(newcomer(start, "a new thing of type " + editorNumber, wanted)));
        return new Wish(goal, ticsUntil(start, newcomer(start, "any", number -> true)));
    }

    private static Condition newcomer(Start start, String name, IntPredicate editorNumber) {
        Measure.Reader count = (runner, game) -> {
            Things things = game.world().things;
            int monsters = 0;
            for (Thing it = things.first(); it != null; it = things.after(it)) {
                monsters +=
                        it.has(Flags.COUNTKILL) && editorNumber.test(it.info().mapNumber()) ? 1 : 0;
            }
            return monsters;
        };
        long before = count.read(new Runner(), start.game());
        return Condition.atLeast(name, new Measure(name, Sees.WORLD, false, count), before + 1);
    }

    private static int ticsUntil(Start start, Condition event) {
        Game game = start.game().copy();
        int most = Math.max(1, Math.min(Problem.MOST_TICS, start.run().demo().tics() - start.tic()));
        var runner = new Runner();
        int tics = 0;
        while (tics < most && event.shortfall(runner.read(game.player(start.slot())), game) != 0) {
            game.step(start.inputAt(tics++));
        }
        return Math.min(most, tics + SPARE_TICS);
    }
}
