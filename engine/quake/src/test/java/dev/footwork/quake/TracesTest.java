package dev.footwork.quake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.footwork.core.Snapshot;
import dev.footwork.quake.Corpus.Trace;
import dev.footwork.quake.world.QuakeLevel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every column of every frame must equal what the game's own code computed. */
class TracesTest {
    private static final int FIRST_STATE_COLUMN = 8;

    @TestFactory
    Stream<DynamicTest> bundledTracesMatch() {
        return all(Corpus.bundled());
    }

    @TestFactory
    Stream<DynamicTest> referenceTracesMatch() {
        Corpus corpus = Corpus.reference();
        assertThat(corpus.traces()).hasSize(384);
        return all(corpus);
    }

    @Test
    void mapSourcesPlayLikeTheirPlaneTables() {
        Corpus corpus = Corpus.bundled();
        for (Trace trace : corpus.traces()) {
            if (!trace.usesHulls()) {
                replay(trace, corpus.level(trace.world(), ".map"), false, 0);
            }
        }
    }

    @Test
    void brushesStandInForHullsToAnEighthOfAUnit() {
        Corpus corpus = Corpus.bundled();
        for (Trace trace : corpus.traces()) {
            if (trace.usesHulls() && !trace.world().equals("yard")) {
                replay(trace, corpus.level(trace.world(), ".map"), false, 0.125f);
            }
        }
    }

    @Test
    void aSnapshotHoldsAllThatTheNextFrameNeeds() {
        Corpus corpus = Corpus.bundled();
        corpus.traces().forEach(trace -> replay(trace, ownLevel(corpus, trace), true, 0));
    }

    private static Stream<DynamicTest> all(Corpus corpus) {
        return corpus.traces().stream()
                .map(trace -> dynamicTest(trace.toString(), () -> replay(trace, ownLevel(corpus, trace), false, 0)));
    }

    private static QuakeLevel ownLevel(Corpus corpus, Trace trace) {
        return corpus.level(trace.world(), trace.usesHulls() ? ".bsp" : ".tsv");
    }

    /** With a tolerance, only the position is compared. */
    private static void replay(Trace trace, QuakeLevel level, boolean newPlayerEachFrame, float tolerance) {
        List<String[]> rows = Corpus.rows(trace.file());
        String[] columns = rows.get(0);
        String[] start = rows.get(1);
        var player = new QuakePlayer(trace.rules(), level);
        player.setMode(trace.mode());
        player.setPosition(Float.parseFloat(start[8]), Float.parseFloat(start[9]), Float.parseFloat(start[10]));
        player.setVelocity(Float.parseFloat(start[11]), Float.parseFloat(start[12]), Float.parseFloat(start[13]));
        var state = new Snapshot();
        for (String[] row : rows.subList(2, rows.size())) {
            if (newPlayerEachFrame) {
                player.save(state);
                player = new QuakePlayer(trace.rules(), level);
                player.restore(state);
            }
            int[] keys = Arrays.stream(row, 0, FIRST_STATE_COLUMN)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            player.step(new QuakeInput(keys[1])
                    .move(keys[2], keys[3], keys[4])
                    .jump(keys[5] == 1)
                    .pitch(keys[6])
                    .yaw(keys[7]));
            for (int column = FIRST_STATE_COLUMN;
                    column < (tolerance > 0 ? FIRST_STATE_COLUMN + 3 : row.length);
                    column++) {
                float actual = (float) player.value(columns[column]).getAsDouble();
                if (!(Math.abs(actual - Float.parseFloat(row[column])) <= tolerance)) {
                    fail(
                            "%s, frame %s: %s is %s, but the game has %s",
                            trace, row[0], columns[column], actual, row[column]);
                }
            }
        }
    }
}
