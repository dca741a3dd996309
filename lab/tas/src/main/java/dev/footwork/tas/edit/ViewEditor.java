package dev.footwork.tas.edit;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Checksums;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Changes where one player looks, and nothing else. Every result has been played from the start and compared with the
 * original on each tic. Tics that do not exist are an {@link IllegalArgumentException} with a message for the user.
 */
public final class ViewEditor {
    /** How much a run turns: in all, and at most in one tic. */
    public record Turning(double totalDegrees, double mostDegrees) {}

    /** Tics on which the view could not be changed as asked. */
    public record Kept(TicRange tics, String reason) {}

    /** The new demo, with the number of its tics whose input is not the old one. */
    public record Result(Demo demo, int changedTics, Turning before, Turning after, List<Kept> kept) {}

    private static final int MOST_TICS = 35 * 60 * 60 * 4;
    private static final double DEGREES_A_TURN_UNIT = 360.0 / 65536;

    private final LoadedRun run;
    private final int slot;
    private final List<Command> commands;
    private final List<Facing> facings = new ArrayList<>();
    private final long[] fingerprints;

    /** Plays the run once, to learn what the facing of the player in {@code slot} does on each tic. */
    public ViewEditor(LoadedRun run, int slot) {
        if (run.demo().tics() > MOST_TICS) {
            throw new IllegalArgumentException("the demo is longer than the limit of 4 hours for a change of view");
        }
        this.run = run;
        this.slot = slot;
        commands = run.demo().commands(slot);
        fingerprints = new long[commands.size()];
        Game game = Games.start(run);
        var recorder = new FacingRecorder(game, slot);
        var input = new TicInput();
        for (int index = 0; index < commands.size(); index++) {
            run.demo().input(index, input);
            facings.add(recorder.step(input));
            fingerprints[index] = fingerprint(game);
        }
    }

    /** Turns the view left by {@code quarters} of a circle on these tics, and back after them. */
    public Result transpose(TicRange range, int quarters) {
        range.within(commands.size());
        return carryOut(plan -> plan.transpose(range, Math.floorMod(quarters, 4)));
    }

    /** Turns the view by whichever quarters make the sum of all turns least. */
    public Result turnLeast(TicRange range) {
        range.within(commands.size());
        return carryOut(plan -> plan.turnLeast(range));
    }

    /** Spreads turns evenly over the tics in the air, where the facing does not steer. */
    public Result smooth(TicRange range) {
        range.within(commands.size());
        return carryOut(plan -> plan.smooth(range, run.demo().longtics() ? 1 : Command.TURN_STEP));
    }

    /** A patch can make anything depend on the facing. A tic that proves to do so is pinned, and the plan made anew. */
    private Result carryOut(Consumer<ViewPlan> planner) {
        while (true) {
            var plan = new ViewPlan(commands, facings);
            planner.accept(plan);
            List<Command> changed = plan.toCommands();
            Demo demo = run.demo().withCommands(0, slot, changed);
            int wrong = firstDifference(demo);
            if (wrong < 0) {
                int count = (int) IntStream.range(0, changed.size())
                        .filter(index -> !changed.get(index).equals(commands.get(index)))
                        .count();
                return new Result(demo, count, turning(commands), turning(changed), merged(plan.kept()));
            }
            if (facings.get(wrong).aims()) {
                throw new IllegalArgumentException(
                        "this would change the run on tic " + (wrong + 1) + "; leave out the tics before it");
            }
            facings.set(wrong, facings.get(wrong).pinned());
        }
    }

    private int firstDifference(Demo demo) {
        Game game = Games.start(run);
        for (int index = 0; index < fingerprints.length; index++) {
            game.step(demo);
            if (fingerprint(game) != fingerprints[index]) {
                return index;
            }
        }
        return -1;
    }

    /** All things and sectors, but for where the players' bodies look. */
    private static long fingerprint(Game game) {
        World world = game.world();
        long hash = mix(game.randomIndex(), Checksums.ofSectors(world), world.time());
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            hash = mix(hash, thing.x(), thing.y(), thing.z(), thing.momX(), thing.momY(), thing.momZ());
            hash = mix(hash, thing.health(), thing.state(), thing.type() == Types.PLAYER ? 0 : thing.angle());
        }
        return hash;
    }

    private static long mix(long start, int... values) {
        long hash = start;
        for (int value : values) {
            hash = Long.rotateLeft((hash ^ value) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }

    private Turning turning(List<Command> track) {
        var turns = IntStream.range(0, track.size())
                .filter(index -> facings.get(index).turns())
                .map(index -> Math.abs(track.get(index).turn()))
                .summaryStatistics();
        return new Turning(turns.getSum() * DEGREES_A_TURN_UNIT, Math.max(0, turns.getMax()) * DEGREES_A_TURN_UNIT);
    }

    private static List<Kept> merged(Map<Integer, String> reasons) {
        List<Kept> kept = new ArrayList<>();
        reasons.forEach((tic, reason) -> {
            boolean goesOn = reason.equals(reasons.get(tic - 1));
            int first = goesOn ? kept.remove(kept.size() - 1).tics().first() : tic;
            kept.add(new Kept(new TicRange(first, tic), reason));
        });
        return kept;
    }
}
