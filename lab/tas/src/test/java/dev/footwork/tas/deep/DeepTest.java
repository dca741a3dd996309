package dev.footwork.tas.deep;

import static dev.footwork.doom.space.Fixed.UNIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Physics;
import dev.footwork.search.Limits;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.GoalText;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.search.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeepTest {
    private static final String ANY = "-50:50/-50:50/-128:127";

    @Test
    void everyMethodKeepsToTheRangesAndIgnoresTheThreads() {
        Start start = Runs.standing("freedoom2.wad", "MAP07", Runs.TRICKS);
        List<Choices> tics = Runs.problem(start, "10:50/-45,0,45/-3:3*20;keep;25/0/@64", Goal.ANYTHING).tics().stream()
                .map(Choices::byHand)
                .toList();
        Quest quest =
                Quest.of(new Problem(start, tics, Goal.ANYTHING.preferring(Objective.most(Measure.Y))), Timing.AT_END);
        for (Deep.Method method : Deep.Method.values()) {
            Answer alone = Deep.search(quest, Set.of(method), 5, new Limits(1, 40_000));
            assertThat(Deep.search(quest, Set.of(method), 5, new Limits(3, 40_000)))
                    .isEqualTo(alone);
            assertThat(alone.tics()).isLessThanOrEqualTo(40_000);
            assertThat(alone.complete()).isFalse();
            assertThat(alone.commands().subList(0, 20))
                    .allMatch(it -> it.forward() >= 10
                            && Math.abs(it.turn()) <= 3 * Command.TURN_STEP
                            && (it.strafe() == 0 || (Math.abs(it.strafe()) == 45 && it.turn() == 0)));
            assertThat(alone.commands().get(20)).isEqualTo(Command.WAIT);
            Runner end = Outcome.confirm(quest.problem(), alone).end();
            assertThat(end.angle()).isEqualTo(Angles.DEG_90);
            assertThat(end.y())
                    .as("%s, against 220 for running straight", method)
                    .isGreaterThan(200 * UNIT);
        }
    }

    @Test
    void theExactEndingFindsAPointThatCellsWouldLose() {
        Start start = Runs.standing("freedoom2.wad", "MAP01", Runs.TRICKS);
        String goal = "x>=100,x<100.01,y>=30,y<30.01";
        Problem problem =
                Runs.problem(start, ANY + "*20", new GoalText(start, false).addTo(Goal.ANYTHING, "goal", goal));

        Answer answer =
                Deep.search(Quest.of(problem, Timing.AT_END), Set.of(Deep.Method.BEAM), 1, new Limits(1, 2_000_000));

        assertThat(answer.found()).isTrue();
        assertThat(Outcome.confirm(problem, answer).end().x()).isBetween(100 * UNIT, 100 * UNIT + 655);
    }

    @Test
    void landingsAreExactAndMostThrustsHaveOne() {
        Choices any = Runs.problem(Runs.standing("freedoom2.wad", "MAP01", Runs.TRICKS), ANY, Goal.ANYTHING)
                .tics()
                .get(0);
        var random = new Random(3);
        int solved = 0;
        for (int trial = 0; trial < 200; trial++) {
            int wanted = random.nextInt(2 * UNIT) - UNIT;
            int angle = random.nextInt(256) << 24;
            List<Move> moves = new ArrayList<>();
            Landings.solve(any, angle, false, wanted, 4, random, moves::add);
            assertThat(moves).allMatch(it -> Physics.thrustY(it.facing() << 16, it.forward(), it.strafe()) == wanted);
            solved += Math.min(1, moves.size());
        }
        assertThat(solved).isGreaterThan(180);
    }

    @Test
    void theNearestChoiceIsTheOneThatAPlainScanFinds() {
        var random = new Random(4);
        for (int trial = 0; trial < 2000; trial++) {
            int[] turns = random.ints(1 + random.nextInt(5), -128, 128)
                    .map(it -> it * Command.TURN_STEP)
                    .toArray();
            Choices relative = Choices.of(new int[1], new int[1], turns);
            Choices choices = random.nextBoolean() ? relative : relative.facing(false);
            int angle = random.nextInt();
            var wanted = new Command(0, 0, (short) random.nextInt(), 0);
            IntUnaryOperator off =
                    number -> Math.abs((short) (choices.command(number, angle).turn() - wanted.turn()));
            assertThat(off.applyAsInt((int) choices.nearest(wanted, angle)))
                    .isEqualTo(IntStream.range(0, (int) choices.size())
                            .map(off)
                            .min()
                            .orElseThrow());
        }
    }
}
