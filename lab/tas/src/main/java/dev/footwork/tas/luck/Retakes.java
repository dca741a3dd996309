package dev.footwork.tas.luck;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.search.strategy.Space;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.search.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A space whose moves are changes to the demo, and whose state is how the searched tics then play. */
final class Retakes implements Space {
    /** More than any changes cost together. */
    private static final double PER_POINT = 1e4;

    private static final double UNSOLVED = 1e9;
    /** The tics that the single changes may take. A later round shares as many among several versions. */
    private static final long TICS_PER_ROUND = 250_000;

    /**
     * How one version plays.
     *
     * @param lag the miss, averaged over all tics: a kill that comes a shot sooner shows here first
     * @param fingerprint the same for versions that end alike
     */
    record Take(List<Command> commands, long miss, long objective, double lag, long fingerprint) {}

    private final Goal goal;
    private final Start start;
    private final TicInput[] inputs;
    private final boolean savesShots;
    private final long changesPerRound;
    private final List<Change> changes = new ArrayList<>();
    private final List<Command> original;
    private @Nullable Take take;

    Retakes(Problem problem, Start start, long budget) {
        changesPerRound = Math.max(Manipulation.WIDTH, Math.min(TICS_PER_ROUND, budget / 2) / problem.depth());
        goal = problem.goal();
        this.start = start;
        inputs = IntStream.range(0, problem.depth()).mapToObj(start::inputAt).toArray(TicInput[]::new);
        original =
                Arrays.stream(inputs).map(input -> input.command(start.slot())).toList();
        savesShots = goal.objective()
                .filter(it ->
                        it.kind() == Objective.Kind.LEAST && it.measure().name().equals("shots"))
                .isPresent();
    }

    @Override
    public void play(long move) {
        changes.add(Change.unpack(move));
        take = null;
    }

    @Override
    public void undo() {
        changes.remove(changes.size() - 1);
        take = null;
    }

    @Override
    public void propose(Random random, LongConsumer moves) {
        List<Command> run = changed();
        List<Change> all = new ArrayList<>();
        for (Change.Kind kind : Change.Kind.values()) {
            for (int amount : kind.amounts()) {
                for (int tic = 0; tic < run.size() && (kind != Change.Kind.WEAPON || canPick(amount)); tic++) {
                    all.add(new Change(kind, tic, amount));
                }
            }
        }
        all.removeIf(change -> !change.suits(run));
        Collections.shuffle(all, random);
        all.stream()
                .limit(changesPerRound / (changes.isEmpty() ? 1 : Manipulation.WIDTH))
                .mapToLong(Change::pack)
                .forEach(moves);
    }

    @Override
    public long vary(long move, Random random) {
        Change change = Change.unpack(move);
        var moved = new Change(change.kind(), random.nextInt(original.size()), change.amount());
        return moved.suits(changed()) ? moved.pack() : move;
    }

    @Override
    public long cell() {
        return take().fingerprint();
    }

    @Override
    public double score() {
        return take().objective() - take().lag() / UNIT / PER_POINT - cost() / UNSOLVED - take().miss();
    }

    @Override
    public boolean isSolved() {
        return take().miss() == 0;
    }

    @Override
    public double merit() {
        return take().objective() * PER_POINT - cost();
    }

    @Override
    public boolean isDeadEnd() {
        return false;
    }

    @Override
    public int ticksPerMove() {
        return original.size();
    }

    Take take() {
        Take known = take == null ? playThrough() : take;
        take = known;
        return known;
    }

    /** The first tic in which the trigger was let go because the conditions held, if there is one. */
    OptionalInt ceaseFire() {
        List<Command> asked = changed();
        return IntStream.range(0, asked.size())
                .filter(tic -> !asked.get(tic).equals(take().commands().get(tic)))
                .findFirst();
    }

    private boolean canPick(int weapon) {
        Player player = start.player();
        return player.owns(weapon) || (weapon == Weapon.SHOTGUN && player.owns(Weapon.SUPER_SHOTGUN));
    }

    private int cost() {
        return changes.stream().mapToInt(Change::cost).sum();
    }

    private List<Command> changed() {
        List<Command> run = new ArrayList<>(original);
        changes.forEach(change -> change.applyTo(run));
        return run;
    }

    /** Where shots are to be saved, the trigger is let go as soon as the conditions hold. */
    private Take playThrough() {
        List<Command> run = changed();
        Game game = start.game();
        var runner = new Runner().read(start.player());
        long miss = goal.miss(runner, game);
        double lag = 0;
        game.mark();
        for (int tic = 0; tic < run.size(); tic++) {
            if (savesShots && miss == 0) {
                run.set(tic, Change.firing(run.get(tic), false));
            }
            if (!game.tryStep(inputs[tic].set(start.slot(), run.get(tic)))) {
                game.undo();
                return new Take(run, Long.MAX_VALUE, 0, 0, 0);
            }
            miss = goal.miss(runner.read(start.player(), runner), game);
            lag += (double) miss / run.size();
        }
        long objective = goal.score(runner, game);
        long fingerprint = (Double.doubleToLongBits(lag) * 31 + objective) * 257 + game.randomIndex();
        game.undo();
        return new Take(run, miss, objective, lag, fingerprint);
    }
}
