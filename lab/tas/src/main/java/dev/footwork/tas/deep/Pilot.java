package dev.footwork.tas.deep;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.Command;
import dev.footwork.doom.Phase;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Terrain;
import dev.footwork.search.strategy.Space;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure.Sees;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Sign;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A quest as a space to search: one thread's whole game, which follows one plan and is undone tic by tic. */
final class Pilot implements Space {
    /** Outweighs any objective, and leaves a double exact. */
    private static final double PER_TIC = 1e12;

    private static final double LOST = 1e9;
    /** Makes the nearest miss a run that lasts until the goal is tested. */
    private static final double FULL_LENGTH = 1e8;

    private static final double GAP_AHEAD = 256;
    private static final double DOOR_AHEAD = 128;
    /** What it costs to have use held, so that the next tic cannot press it. */
    private static final double UNREADY = 6;

    /** A rocket leaves this many tics after the trigger, and its blast is no use after the second figure. */
    private static final int LAUNCH = 8;

    private static final int TOO_LATE = 24;
    private static final int AIMS = 16;

    /** What is known after some tics, beyond the game's own state. */
    private static final class Moment {
        final Runner runner = new Runner();
        Command command = Command.WAIT;
        int stage;
        /** The tics since fire was pressed in this stage, that one included; or 0. */
        int sinceTrigger;

        int launchAngle;
        boolean crashed;
    }

    private final Quest quest;
    private final Goal goal;
    private final List<Choices> tics;
    private final List<Stage> stages;
    private final double[] rewards;
    private final Game game;
    private final Player player;
    private final TicInput[] inputs;
    private final Moment[] moments;
    private final int grain;
    private int played;

    /** @param grain a cell spans two to this power in momentum, and four times as much in place */
    Pilot(Quest quest, List<Stage> stages, Start start, int grain) {
        this.quest = quest;
        this.stages = stages;
        this.grain = grain;
        goal = quest.problem().goal();
        tics = quest.problem().tics();
        game = start.game();
        player = start.player();
        inputs = IntStream.range(0, tics.size()).mapToObj(start::inputAt).toArray(TicInput[]::new);
        moments = Stream.generate(Moment::new).limit(tics.size() + 1L).toArray(Moment[]::new);
        moments[0].runner.read(player);
        rewards = new double[stages.size()];
        for (int i = 1; i < rewards.length; i++) {
            rewards[i] = rewards[i - 1] + stages.get(i - 1).reward;
        }
    }

    @Override
    public void play(long move) {
        Moment before = moments[played];
        Moment after = moments[played + 1];
        after.command = Move.unpack(move).within(tics.get(played), before.runner.angle());
        game.mark();
        after.crashed = !game.tryStep(inputs[played++].set(player.slot, after.command)) || before.crashed;
        after.runner.read(player, before.runner);
        Stage stage = stages.get(before.stage);
        boolean advances = before.stage + 1 < stages.size() && stage.done.holds(after.runner, game);
        boolean hasFired = before.sinceTrigger > 0 || (after.command.buttons() & Command.FIRE) != 0;
        after.stage = before.stage + (advances ? 1 : 0);
        after.sinceTrigger = stage.fires && hasFired && !advances ? before.sinceTrigger + 1 : 0;
        after.launchAngle = before.sinceTrigger < LAUNCH
                ? 0
                : before.sinceTrigger == LAUNCH ? after.runner.angle() : before.launchAngle;
    }

    @Override
    public void undo() {
        game.undo();
        played--;
    }

    @Override
    public void propose(Random random, LongConsumer moves) {
        Stage stage = stage();
        Runner runner = runner();
        Vector heading = stage.way == null ? Vector.ZERO : stage.way.heading(runner);
        Consumer<Move> into = move ->
                moves.accept(move.pressing(move.buttons() | stage.buttons).pack());
        var ideas = new Ideas(runner, tics.get(played), heading, random, into);
        if (ideas.all()) {
            return;
        }
        ideas.keepOn(moments[played].command);
        ideas.any(stage.guessesButtons);
        if (runner.z() <= runner.floor()) {
            ideas.runs();
            rails().forEach(ideas::landOn);
        }
        Line toUse = stage.toUse != null && Stage.canStart(stage.toUse, game) ? stage.toUse : null;
        Stream.of(toUse, shutDoor()).filter(Objects::nonNull).forEach(ideas::use);
        if (stage.fires && moments[played].sinceTrigger % LAUNCH == 0) {
            boolean isLoaded = moments[played].sinceTrigger == 0;
            ideas.aim(isLoaded ? Command.FIRE : 0, isLoaded ? 2 : AIMS);
        }
    }

    @Override
    public long vary(long packed, Random random) {
        Move move = Move.unpack(packed);
        int reach = 1 << random.nextInt(7);
        int change = random.nextInt(2 * reach + 1) - reach;
        Move varied = switch (random.nextInt(6)) {
            case 0 -> new Move(speed(move.forward() + change), move.strafe(), move.facing(), 0);
            case 1 -> new Move(move.forward(), speed(move.strafe() + change), move.facing(), 0);
            default -> new Move(move.forward(), move.strafe(), move.facing() + change * Command.TURN_STEP, 0);
        };
        return varied.pressing(move.buttons()).pack();
    }

    @Override
    public long cell() {
        Runner runner = runner();
        Moment now = moments[played];
        long cell = hash(niche(), runner.x() >> (Fixed.BITS + grain + 2), runner.y() >> (Fixed.BITS + grain + 2));
        cell = hash(cell, runner.momX() >> (Fixed.BITS + grain), runner.momY() >> (Fixed.BITS + grain));
        cell = hash(cell, runner.z() >> (Fixed.BITS + 3), now.command.buttons());
        cell = hash(cell, player.health(), goal.sees() == Sees.WORLD ? game.randomIndex() : 0);
        cell = hash(cell, quest.timing() == Timing.AT_END ? played / 4 : 0, now.launchAngle >>> 28);
        boolean facingLasts = played < tics.size() && tics.get(played).allowedCount() < Landings.ALL_COMMANDS;
        return hash(cell, facingLasts ? runner.angle() >>> (24 + grain) : 0, player.weaponState());
    }

    @Override
    public long niche() {
        Runner runner = runner();
        int onRails = 0;
        for (Rail rail : rails()) {
            onRails = 3 * onRails + (!rail.carries(runner) ? 0 : Math.abs(rail.momentumOf(runner)) < UNIT / 8 ? 1 : 2);
        }
        long niche = hash(moments[played].stage, onRails, moments[played].sinceTrigger);
        niche = hash(niche, runner.x() >> (Fixed.BITS + 5), runner.y() >> (Fixed.BITS + 5));
        return hash(niche, runner.momX() >> (Fixed.BITS + 3), runner.momY() >> (Fixed.BITS + 3));
    }

    @Override
    public double score() {
        Stage stage = stage();
        Runner runner = runner();
        double cost = stage.cost.of(runner, game) + (isLost() || !player.isAlive() ? LOST : 0);
        if (stage.way != null) {
            Sign.Gap gap = gapAhead();
            cost += stage.way.cost(runner, game.world().terrain) + (gap == null ? 0 : gap.cost(runner));
        }
        cost += (moments[played].command.buttons() & Command.USE) == 0 ? 0 : UNREADY;
        boolean isJudged = quest.timing() == Timing.AT_END && played == tics.size();
        return rewards[moments[played].stage] - cost + (isJudged ? FULL_LENGTH : 0);
    }

    @Override
    public boolean isSolved() {
        return (quest.timing() != Timing.AT_END || played == tics.size())
                && !hasCrashed()
                && isInLastStage()
                && goal.miss(runner(), game) == 0;
    }

    @Override
    public double merit() {
        return goal.score(runner(), game) - (quest.timing() == Timing.SOONEST ? played * PER_TIC : 0);
    }

    @Override
    public boolean isDeadEnd() {
        return played == tics.size() || (played > 0 && (isLost() || (quest.timing() == Timing.SOONEST && isSolved())));
    }

    boolean hasCrashed() {
        return moments[played].crashed;
    }

    boolean isInLastStage() {
        return moments[played].stage == stages.size() - 1;
    }

    long miss() {
        return goal.miss(runner(), game);
    }

    Runner runner() {
        return moments[played].runner;
    }

    /** The commands that the moves so far came to. */
    List<Command> commands() {
        return Arrays.stream(moments, 1, played + 1)
                .map(moment -> moment.command)
                .toList();
    }

    private Stage stage() {
        return stages.get(moments[played].stage);
    }

    private boolean isLost() {
        boolean isOver = quest.timing() != Timing.AT_END && (!player.isAlive() || game.phase() != Phase.LEVEL);
        return isOver
                || hasCrashed()
                || moments[played].sinceTrigger > TOO_LATE
                || stage().lost.holds(runner(), game);
    }

    private List<Rail> rails() {
        Sign.Gap gap = gapAhead();
        Line door = shutDoor();
        if (gap == null && door == null) {
            Sign sign = sign();
            return sign == null || !stage().rails.isEmpty() ? stage().rails : sign.wallrun();
        }
        List<Rail> rails = new ArrayList<>(stage().rails);
        if (gap != null && !rails.contains(gap.centre())) {
            rails.add(gap.centre());
        }
        if (door != null && rails.isEmpty()) {
            rails.addAll(Rail.jambsOf(door, runner().radius()));
        }
        return rails;
    }

    private Sign.@Nullable Gap gapAhead() {
        Sign sign = sign();
        Sign.Gap onTheWay = sign == null ? null : sign.gapWithin(GAP_AHEAD);
        Sign.Gap last = stage().gap;
        return onTheWay != null || last == null || Vector.placeOf(runner()).distanceTo(last.mouth()) > GAP_AHEAD
                ? onTheWay
                : last;
    }

    private @Nullable Line shutDoor() {
        Sign sign = sign();
        Line door = sign == null || game.phase() != Phase.LEVEL ? null : sign.door();
        if (door == null || Vector.placeOf(runner()).distanceTo(door) > DOOR_AHEAD) {
            return null;
        }
        Terrain terrain = game.world().terrain;
        boolean isHere = door.index < terrain.level.lines.length && terrain.level.lines[door.index] == door;
        return isHere && terrain.openingTop(door) - terrain.openingBottom(door) < runner().height() ? door : null;
    }

    private @Nullable Sign sign() {
        Way way = stage().way;
        return way == null ? null : way.signAt(Vector.placeOf(runner()));
    }

    private static int speed(int wanted) {
        return Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, wanted));
    }

    private static long hash(long hash, int one, int other) {
        long mixed = (hash * 31 + ((long) one << 32 ^ Integer.toUnsignedLong(other))) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 31;
    }
}
