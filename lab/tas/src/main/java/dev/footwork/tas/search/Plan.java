package dev.footwork.tas.search;

import dev.footwork.doom.Command;
import dev.footwork.doom.play.Calm;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Vicinity;
import dev.footwork.tas.search.Exhaustive.Option;
import dev.footwork.tas.search.Measure.Sees;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What all threads of one exhaustive search share: how its sequences are numbered, and which short cuts apply. */
final class Plan {
    final Choices[] tics;
    final int depth;
    final Goal goal;
    final boolean counts;
    /** For each depth, the number of sequences that share their commands up to there. */
    final long[] spans;

    final Calm.Scope scope;
    /** Null if the player must never be moved alone. */
    final @Nullable Vicinity vicinity;
    /** From this tic on, no choice does anything but move. */
    final int firstPlainTic;

    final boolean allowsAll;

    Plan(Problem problem, Set<Option> options) {
        tics = problem.tics().toArray(new Choices[0]);
        depth = tics.length;
        goal = problem.goal();
        counts = options.contains(Option.COUNT);
        spans = new long[depth + 1];
        spans[depth] = 1;
        boolean all = true;
        for (int tic = depth - 1; tic >= 0; tic--) {
            spans[tic] = Math.multiplyExact(spans[tic + 1], tics[tic].size());
            all &= tics[tic].allowsAll();
        }
        allowsAll = all;
        Sees sees = goal.sees();
        scope = sees == Sees.POSITION
                ? Calm.Scope.POSITION
                : sees == Sees.MOVEMENT ? Calm.Scope.MOVEMENT : Calm.Scope.POSSESSIONS;
        int plain = depth;
        while (plain > 0 && tics[plain - 1].onlyMoves()) {
            plain--;
        }
        firstPlainTic = plain;
        boolean alone = !options.contains(Option.WHOLE_WORLD) && sees != Sees.WORLD && plain < depth;
        vicinity = alone ? vicinityOf(problem.start()) : null;
    }

    boolean stopsAtFirst() {
        return !counts && !goal.hasObjective();
    }

    /** The commands of a sequence. Absolute angles depend on what happens on the way, so it is played to find them. */
    List<Command> commandsOf(long sequence, Start start) {
        var path = new Path(this, start);
        Command[] commands = new Command[depth];
        for (int tic = 0; tic < depth; tic++) {
            long number = sequence % spans[tic] / spans[tic + 1];
            commands[tic] = tics[tic].command(number, path.runners[tic].angle);
            path.choose(tic, number);
            if (hasAbsoluteAfter(tic)) {
                path.play(tic);
            }
        }
        path.rewindTo(0);
        return List.of(commands);
    }

    private boolean hasAbsoluteAfter(int tic) {
        for (int later = tic + 1; later < depth; later++) {
            if (tics[later].isAbsolute()) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Vicinity vicinityOf(Start start) {
        Game game = start.game();
        var runner = new Runner().read(start.player());
        Area area = Reach.likely(tics, 0, runner, new Area());
        return area.isWithinMap() ? new Vicinity(game.world().terrain, area) : null;
    }
}
