package dev.footwork.tas.search;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.tas.search.Measure.Sees;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Small searches of every shape, with goals that some of their sequences meet. */
final class RandomProblems {
    private static final Measure[] BOUNDED = {Measure.X, Measure.Y, Measure.MOM_X, Measure.MOM_Y};

    private RandomProblems() {}

    static Problem near(Start start, Command usual, Random random) {
        List<Choices> tics = ranges(usual, random, start.run().demo().longtics());
        return new Problem(start, tics, goal(start, someEnd(start, tics, random), random));
    }

    private static List<Choices> ranges(Command usual, Random random, boolean longtics) {
        List<Choices> tics = new ArrayList<>();
        switch (random.nextInt(5)) {
            case 0 -> tics.add(quarterTurns(random));
            case 1 -> tics.addAll(List.of(around(usual, random, 1), quarterTurns(random)));
            case 2 -> {
                tics.add(around(usual, random, 4));
                for (int kept = random.nextInt(14); kept > 0; kept--) {
                    tics.add(Choices.only(usual.withButtons(0)));
                }
            }
            case 3 -> tics.addAll(List.of(around(usual, random, 2), around(usual, random, 3)));
            default ->
                tics.addAll(List.of(around(usual, random, 1), around(usual, random, 1), around(usual, random, 2)));
        }
        int odd = random.nextInt(tics.size());
        Choices plain = tics.get(odd);
        switch (random.nextInt(16)) {
            case 0 -> tics.set(odd, plain.withButtons(0, Command.USE));
            case 1 -> tics.set(odd, plain.withButtons(Command.FIRE));
            case 2 -> tics.set(odd, plain.withButtons(0, Command.CHANGE_WEAPON));
            case 3 -> tics.set(odd, plain.facing(longtics));
            case 4 -> tics.set(odd, plain.byHand());
            default -> {}
        }
        return tics;
    }

    private static Choices around(Command usual, Random random, int extra) {
        int gap = random.nextBoolean() ? 1 : 1 + random.nextInt(20);
        return Choices.of(
                spread(usual.forward(), gap, 1 + extra, random),
                spread(usual.strafe(), gap, extra, random),
                IntStream.of(spread(0, gap, 1 + extra / 2, random))
                        .map(turn -> turn * Command.TURN_STEP)
                        .toArray());
    }

    /** Speeds and turns that have twins, around the angles at which the sine table is not symmetric too. */
    private static Choices quarterTurns(Random random) {
        int speed = random.nextBoolean() ? 1 : random.nextInt(1, 51);
        int offset = random.nextBoolean() ? 37 : random.nextInt(64);
        int[] speeds = {-50, -speed, 0, speed, random.nextInt(4) == 0 ? 49 : 50};
        return Choices.of(
                speeds,
                speeds,
                IntStream.range(-2, random.nextInt(4) == 0 ? 1 : 2)
                        .map(quarter -> (quarter * 64 + offset) * Command.TURN_STEP)
                        .toArray());
    }

    private static int[] spread(int middle, int gap, int count, Random random) {
        int first = middle - gap * random.nextInt(count);
        return IntStream.range(0, count)
                .map(i -> Math.max(-50, Math.min(50, first + i * gap)))
                .toArray();
    }

    private static Runner someEnd(Start start, List<Choices> tics, Random random) {
        Game game = start.game();
        var runner = new Runner().read(start.player());
        game.mark();
        for (int tic = 0; tic < tics.size(); tic++) {
            TicInput input = start.inputAt(tic);
            game.step(input.set(
                    start.slot(),
                    tics.get(tic).command(random.nextLong(tics.get(tic).size()), runner.angle())));
            runner.read(start.player(), runner);
        }
        game.undo();
        return runner;
    }

    private static Goal goal(Start start, Runner end, Random random) {
        Measure scrambled = scrambled(List.of(Sees.values()).get(random.nextInt(4)), start.slot());
        if (random.nextBoolean()) {
            // Any sequence that ends wrong is likely to change the count or the best.
            return Goal.ANYTHING
                    .and(List.of(Condition.atLeast("half", scrambled, 0)))
                    .preferring(Objective.most(scrambled));
        }
        List<Condition> conditions = new ArrayList<>();
        int kind = random.nextInt(4);
        for (Measure measure : BOUNDED) {
            long value = measure.of(end, start.game()) + (random.nextInt(12) == 0 ? 1 : 0);
            int width = kind == 0 ? 0 : random.nextInt(1 << random.nextInt(18));
            if (kind != 3 && random.nextInt(3) > 0) {
                conditions.add(Condition.between(measure.name(), measure, value - width, value + width));
            }
        }
        Goal goal = Goal.ANYTHING.and(conditions);
        Measure measure = BOUNDED[random.nextInt(BOUNDED.length)];
        return switch (random.nextInt(4)) {
            case 0 -> goal;
            case 1 -> goal.preferring(Objective.most(measure));
            case 2 -> goal.preferring(Objective.least(measure));
            default -> goal.preferring(Objective.closest(measure, measure.of(end, start.game()) + 1000));
        };
    }

    /** A hash of all that a measure may see at one level. */
    private static Measure scrambled(Sees sees, int slot) {
        return new Measure("hash of " + sees, sees, false, (runner, game) -> {
            long hash = mix(mix(mix(runner.x(), runner.y()), runner.fromX), runner.fromY);
            if (sees != Sees.POSITION) {
                hash = mix(mix(mix(mix(hash, runner.z()), runner.momX()), runner.momY()), runner.momZ());
            }
            if (sees == Sees.POSSESSIONS || sees == Sees.FACING) {
                var player = game.player(slot);
                hash = mix(mix(mix(mix(hash, player.health()), player.armor()), player.items()), player.secrets());
                hash = mix(
                        mix(mix(mix(hash, player.ammo(0)), player.ammo(1)), player.keys()),
                        game.phase().name().length());
            }
            return (int) mix(hash, sees == Sees.FACING ? runner.angle() : 0) >> 8;
        });
    }

    private static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }
}
