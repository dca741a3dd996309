package dev.footwork.tas.deep;

import dev.footwork.doom.Command;
import dev.footwork.doom.play.Game;
import dev.footwork.search.Limits;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.search.Exhaustive;
import dev.footwork.tas.search.Measure.Sees;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Start;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches the last tics of a run exactly: coarse cells lose the fractions that tricks need. */
final class Ending {
    /** One tic with every command, with the player alone. */
    private static final long MOST_SEQUENCES = 3_000_000;

    private static final long MOST_IN_THE_WHOLE_GAME = 100_000;
    private static final int MOST_TICS = 8;

    private final Problem problem;

    Ending(Problem problem) {
        this.problem = problem;
    }

    /** How many of the first {@code length} tics, counted from their end, can be searched. Perhaps none. */
    int ticsOf(List<Command> commands, int length) {
        double sequences = 1;
        long most = problem.goal().sees() == Sees.WORLD ? MOST_IN_THE_WHOLE_GAME : MOST_SEQUENCES;
        int tics = 0;
        for (; tics < Math.min(length, MOST_TICS); tics++) {
            int tic = length - 1 - tics;
            most = commands.get(tic).buttons() == 0 ? most : MOST_IN_THE_WHOLE_GAME;
            sequences *= (double) choicesAt(commands, tic).size();
            if (sequences > most) {
                break;
            }
        }
        return tics;
    }

    boolean canSearch(List<Command> commands, int from, int to) {
        return Exhaustive.canNumber(new Problem(problem.start(), choicesOf(commands, from, to), problem.goal()));
    }

    /** Keeps the commands before {@code from}, and tries all sequences from there to {@code to}, with their buttons. */
    Answer search(List<Command> commands, int from, int to, Limits limits) {
        Start start = problem.start();
        List<Command> kept = commands.subList(0, from);
        Game game = start.game().copy();
        for (int tic = 0; tic < from; tic++) {
            game.step(start.inputAt(tic).set(start.slot(), kept.get(tic)));
        }
        var later = new Start(start.run().withDemo(start.demoWith(kept)), start.tic() + from, start.slot(), game);
        List<Choices> tics = choicesOf(commands, from, to);
        Answer last = Exhaustive.search(new Problem(later, tics, problem.goal()), Set.of(), limits);
        List<Command> all =
                Stream.concat(kept.stream(), last.commands().stream()).toList();
        return new Answer(
                last.found(), last.commands().isEmpty() ? List.of() : all, false, OptionalLong.empty(), last.tics());
    }

    private List<Choices> choicesOf(List<Command> commands, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(tic -> choicesAt(commands, tic))
                .toList();
    }

    private Choices choicesAt(List<Command> commands, int tic) {
        return problem.tics().get(tic).withButtons(commands.get(tic).buttons());
    }
}
