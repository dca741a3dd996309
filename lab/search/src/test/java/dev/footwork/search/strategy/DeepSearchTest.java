package dev.footwork.search.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.search.Limits;
import dev.footwork.search.strategy.DeepSearch.Find;
import dev.footwork.search.strategy.Enumeration.Until;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DeepSearchTest {
    private static final Trail IDLE =
            Trail.of(LongStream.generate(() -> 4).limit(40).toArray());
    private static final List<Supplier<DeepSearch>> STRATEGIES =
            List.of(() -> new Beam(60, 7), () -> new Scattershot(300, 16, 12, 7), () -> new Climb(IDLE, 7));

    @Test
    void aBeamWithRoomForEveryCellFindsTheShortestRun() {
        Find find = run(new Beam(100_000, 1), 2, Until.FIRST_SOLUTION, Limits.UNLIMITED);
        assertSolves(find);
        assertThat(find.trail().length()).isEqualTo(Racetrack.fewestMoves());
    }

    @Test
    void nichesLeadANarrowBeamAroundTheWall() {
        assertSolves(run(new Beam(200, 1), 1, Until.FIRST_SOLUTION, Limits.UNLIMITED));
    }

    @Test
    void climbingShortensWhatScattershotFinds() {
        Find found = run(new Scattershot(10_000, 16, 12, 3), 2, Until.FIRST_SOLUTION, 2_000_000);
        assertSolves(found);
        long[] dawdling = new long[found.trail().length() + 5];
        Arrays.fill(dawdling, 4);
        System.arraycopy(found.trail().moves(), 0, dawdling, 5, found.trail().length());
        Find polished = run(new Climb(Trail.of(dawdling), 3), 2, Until.END, 100_000);
        assertSolves(polished);
        assertThat(polished.trail().length()).isLessThanOrEqualTo(found.trail().length());
    }

    @Test
    void theThreadsChangeNothingAndTheBudgetHolds() {
        for (Supplier<DeepSearch> strategy : STRATEGIES) {
            DeepSearch alone = strategy.get();
            DeepSearch together = strategy.get();
            run(alone, 1, Until.END, 20_000);
            run(together, 5, Until.END, 20_000);
            assertThat(stateOf(together)).isEqualTo(stateOf(alone));
            assertThat(alone.ticks()).isBetween(15_000L, 20_000L);
        }
    }

    @Test
    void aSavedSearchGoesOnAsIfItHadNeverPaused() {
        for (Supplier<DeepSearch> strategy : STRATEGIES) {
            DeepSearch straight = strategy.get();
            run(straight, 1, Until.END, 20_000);
            DeepSearch paused = strategy.get();
            run(paused, 2, Until.END, 8_000);
            DeepSearch resumed = strategy.get();
            resumed.readState(Snapshot.fromBytes(stateOf(paused)));
            run(resumed, 2, Until.END, 20_000);
            assertThat(stateOf(resumed)).isEqualTo(stateOf(straight));
        }
    }

    @Test
    void aDamagedStateIsBadInput() {
        var random = new Random(5);
        for (Supplier<DeepSearch> strategy : STRATEGIES) {
            DeepSearch search = strategy.get();
            run(search, 1, Until.END, 3_000);
            int refused = 0;
            for (int trial = 0; trial < 200; trial++) {
                byte[] bytes = stateOf(search);
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
                try {
                    strategy.get().readState(Snapshot.fromBytes(bytes));
                } catch (BadInputException expected) {
                    refused++;
                }
            }
            assertThat(refused).isPositive();
        }
        assertThatThrownBy(() -> new Beam(1, 1).readState(Snapshot.fromBytes(stateOf(new Climb(IDLE, 1)))))
                .hasMessageContaining("another strategy");
    }

    @Test
    void shotsThatAreSentAwayGiveTheSameRounds() throws IOException, ClassNotFoundException {
        var here = new Scattershot(300, 16, 12, 7);
        var away = new Scattershot(300, 16, 12, 7);
        run(here, 2, Until.END, 10_000);
        while (away.rounds() < here.rounds()) {
            List<Shot.Hits> hits = new ArrayList<>();
            for (Shot shot : away.aim()) {
                hits.add((Shot.Hits) sent(((Shot) sent(shot)).fire(new Racetrack())));
            }
            away.file(hits, Limits.none());
        }
        assertThat(stateOf(away)).isEqualTo(stateOf(here));
        assertThat(here.trails()).hasSizeBetween(100, 300);
    }

    @Test
    void aStoppedSearchPlaysNoRound() {
        Limits limits = Limits.none();
        limits.stop();
        try (var crew = new Crew(2, Racetrack::new)) {
            for (Supplier<DeepSearch> strategy : STRATEGIES) {
                assertThat(strategy.get().run(crew, Until.END, limits.part(1_000)))
                        .isEmpty();
            }
        }
    }

    private static Find run(DeepSearch search, int threads, Until until, long budget) {
        try (var crew = new Crew(threads, Racetrack::new)) {
            return search.run(crew, until, new Limits(threads, budget)).orElseThrow();
        }
    }

    private static void assertSolves(Find find) {
        var track = new Racetrack();
        for (long move : find.trail().moves()) {
            assertThat(track.isDeadEnd()).isFalse();
            track.play(move);
        }
        assertThat(track.isSolved()).isTrue();
        assertThat(find.solved()).isTrue();
    }

    private static byte[] stateOf(DeepSearch search) {
        var state = new Snapshot();
        search.writeState(state);
        return state.toBytes();
    }

    private static Object sent(Object value) throws IOException, ClassNotFoundException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }
}
