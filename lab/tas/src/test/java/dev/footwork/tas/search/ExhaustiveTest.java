package dev.footwork.tas.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.play.Thing;
import dev.footwork.search.Limits;
import dev.footwork.tas.search.Exhaustive.Option;
import dev.footwork.testkit.Allocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExhaustiveTest {
    /** The reference here replays a whole demo for each candidate, with no undo at all. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "damage_boost | 60 | 0,50/0/-8,0,8/fire?*2;keep*12 | max:rng",
                "damage_boost | 30 | 0/0/-3:3/fire?;keep*9         | max:damage",
                "damage_boost | 60 | 0,50/-50,50/0/fire?;keep*20   | min:thing:1.x",
                "door_boost   | 140 | 0,50/0,50/@31:33/use?*2      | max:speed"
            })
    void equalsReplayingEverySequence(String demo, int tic, String ranges, String goal) {
        Problem problem = problem(Scenes.trick(demo, tic), ranges, goal);
        List<Command> best = List.of();
        long bestScore = Long.MIN_VALUE;
        for (List<Command> commands : sequences(problem, List.of())) {
            Outcome outcome = Outcome.of(problem.start(), commands);
            long score = problem.goal().score(outcome.end(), outcome.game());
            best = score > bestScore ? commands : best;
            bestScore = Math.max(score, bestScore);
        }
        assertThat(Exhaustive.search(problem, Set.of(), Limits.none()).commands())
                .isEqualTo(best);
    }

    @ParameterizedTest
    @CsvSource({"false, -50:50/-50:50/-8:8", "true, 0:50/-50:50/-8:8"})
    void aCandidateAllocatesNothing(boolean wholeWorld, String ranges) {
        Problem problem = problem(Scenes.trick("glide_east", 24), ranges, "y==0,x>240");
        Set<Option> options = wholeWorld ? Set.of(Option.COUNT, Option.WHOLE_WORLD) : Set.of(Option.COUNT);
        long bytes = Allocation.bytesOf(() -> Exhaustive.search(problem, options, new Limits(1, Limits.UNLIMITED)));
        assertThat(bytes).as("the set-up alone").isLessThan(problem.candidates().longValue());
    }

    @Test
    void aBudgetGivesTheSameAnswerOnAnyNumberOfThreads() {
        Problem problem = problem(Scenes.trick("glide_east", 23), "-50:50/-50:50/-128:127*2", "max:x");
        Answer one = Exhaustive.search(problem, Set.of(Option.COUNT), new Limits(1, 50_000));
        assertThat(one.complete()).isFalse();
        assertThat(one.tics()).isEqualTo(50_000);
        assertThat(Exhaustive.search(problem, Set.of(Option.COUNT), new Limits(3, 50_000)))
                .isEqualTo(one);
    }

    @Test
    void inOpenSpaceTheBestOfBillionsIsProvenAtOnce() {
        Problem problem = problem(Scenes.trick("sr50", 10), "0:50/0:50/-4:3;-50:50/-50:50/-128:127", "max:x");
        Answer answer = Exhaustive.search(problem, Set.of(), new Limits(1, 2_000_000));
        assertThat(answer.complete()).isTrue();
        Command sr50 = Command.move(50, 50, 0);
        assertThat(Outcome.of(problem.start(), answer.commands()).end().x())
                .isEqualTo(
                        Outcome.of(problem.start(), List.of(sr50, sr50)).end().x());
    }

    @Test
    void inTheAirEveryCommandIsCountedAndFewAreTried() {
        Start start = Scenes.trick("air_idle", 0);
        Thing body = start.player().body();
        while (body.z() <= body.floor()) {
            start.game().step(start.inputAt(start.game().tic()));
        }
        var inAir = new Start(start.run(), start.game().tic(), 0, start.game());
        Answer answer = Exhaustive.search(
                problem(inAir, "-50:50/-50:50/-128:127", "max:x"), Set.of(Option.COUNT), Limits.none());
        assertThat(answer.solutions()).hasValue(2_611_456);
        assertThat(answer.tics()).isLessThan(11_000);
    }

    private static Problem problem(Start start, String ranges, String goal) {
        return new Problem(
                start,
                new Ranges(start.run().demo(), start.tic(), 0, false).parse("ranges", ranges),
                new GoalText(start, false).addTo(Goal.ANYTHING, "goal", goal));
    }

    private static List<List<Command>> sequences(Problem problem, List<Command> begun) {
        if (begun.size() == problem.depth()) {
            return List.of(begun);
        }
        Choices choices = problem.tics().get(begun.size());
        int angle =
                choices.isAbsolute() ? Outcome.of(problem.start(), begun).end().angle() : 0;
        List<List<Command>> all = new ArrayList<>();
        for (long number = 0; number < choices.size(); number++) {
            List<Command> longer = new ArrayList<>(begun);
            longer.add(choices.command(number, angle));
            all.addAll(sequences(problem, longer));
        }
        return all;
    }
}
