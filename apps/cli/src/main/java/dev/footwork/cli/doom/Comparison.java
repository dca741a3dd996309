package dev.footwork.cli.doom;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.text.InputList;
import dev.footwork.doom.text.StartLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where two runs part, and which is faster. Its components are the JSON. Differences are looked for on the tics that
 * both runs have.
 *
 * @param meeting only if no level was finished by both
 */
record Comparison(
        boolean same,
        int ticsA,
        int ticsB,
        @Nullable Difference start,
        @Nullable Difference inputs,
        @Nullable Difference position,
        @Nullable Difference state,
        List<LevelGain> levels,
        Course.@Nullable Meeting meeting) {

    /**
     * The first tic on which {@code what} is {@code a} in one run and {@code b} in the other. Each is a {@link Place}, a
     * value of the trace, or words.
     */
    record Difference(int tic, String what, Object a, Object b) {}

    /** Raw 16.16. */
    record Place(int x, int y, int z) {
        @Override
        public String toString() {
            return Units.point(x, y, z);
        }
    }

    /** A level that both finish; {@code gained} is how many tics fewer B takes. */
    record LevelGain(String map, int ticsA, int ticsB, int gained) {}

    static Comparison of(LoadedRun a, LoadedRun b) {
        var playA = new Playback(a);
        var playB = new Playback(b);
        var courseA = new Course(a);
        var courseB = new Course(b);
        Difference position = null;
        Difference state = null;
        boolean moreA = true;
        boolean moreB = true;
        while (moreA || moreB) {
            if (moreA && moreB) {
                position = position != null ? position : ofPositions(playA.game(), playB.game());
                state = state != null ? state : ofStates(playA.game(), playB.game());
            }
            moreA = moreA && courseA.noteAndAdvance(playA);
            moreB = moreB && courseB.noteAndAdvance(playB);
        }
        Difference start = startOf(a).equals(startOf(b)) ? null : new Difference(0, "start", startOf(a), startOf(b));
        Difference inputs = ofInputs(a.demo(), b.demo());
        int ticsA = a.demo().tics();
        int ticsB = b.demo().tics();
        boolean same = start == null && inputs == null && state == null && ticsA == ticsB;
        List<LevelGain> levels = gains(playA.finished(), playB.finished());
        Course.Meeting meeting = levels.isEmpty() && !same ? Course.meeting(courseA, courseB) : null;
        return new Comparison(same, ticsA, ticsB, start, inputs, position, state, levels, meeting);
    }

    private static String startOf(LoadedRun run) {
        return run.mapName() + ", " + StartLine.describe(run.setup()) + ", complevel "
                + run.setup().complevel();
    }

    private static @Nullable Difference ofInputs(Demo a, Demo b) {
        var inputA = new TicInput();
        var inputB = new TicInput();
        for (int index = 0; index < Math.min(a.tics(), b.tics()); index++) {
            a.input(index, inputA);
            b.input(index, inputB);
            if (IntStream.range(0, TicInput.SLOTS)
                    .anyMatch(slot -> !inputA.command(slot).equals(inputB.command(slot)))) {
                return new Difference(index + 1, "input", InputList.line(a, index), InputList.line(b, index));
            }
        }
        return null;
    }

    private static @Nullable Difference ofPositions(Game a, Game b) {
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (a.setup.hasPlayer(slot) && b.setup.hasPlayer(slot)) {
                Thing one = a.player(slot).body();
                Thing other = b.player(slot).body();
                if (one.x() != other.x() || one.y() != other.y() || one.z() != other.z()) {
                    return new Difference(
                            a.tic(),
                            "player " + (slot + 1),
                            new Place(one.x(), one.y(), one.z()),
                            new Place(other.x(), other.y(), other.z()));
                }
            }
        }
        return null;
    }

    private static @Nullable Difference ofStates(Game a, Game b) {
        List<List<Object>> rowsA = Trace.rows(a);
        List<List<Object>> rowsB = Trace.rows(b);
        for (int row = 0; row < Math.min(rowsA.size(), rowsB.size()); row++) {
            for (int column = 0; column < Trace.COLUMNS.size(); column++) {
                Object one = rowsA.get(row).get(column);
                Object other = rowsB.get(row).get(column);
                if (!one.equals(other)) {
                    return new Difference(a.tic(), Trace.COLUMNS.get(column), one, other);
                }
            }
        }
        return null;
    }

    /** Pairs levels by name, so that a run that visits a secret level still compares on the others. */
    private static List<LevelGain> gains(List<LevelResult> levelsA, List<LevelResult> levelsB) {
        List<LevelResult> unpaired = new ArrayList<>(levelsB);
        List<LevelGain> gains = new ArrayList<>();
        for (LevelResult a : levelsA) {
            unpaired.stream().filter(b -> b.map().equals(a.map())).findFirst().ifPresent(b -> {
                unpaired.remove(b);
                gains.add(new LevelGain(a.map(), a.tics(), b.tics(), a.tics() - b.tics()));
            });
        }
        return gains;
    }
}
