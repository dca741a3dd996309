package dev.footwork.search.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Enumeration.Result;
import dev.footwork.search.strategy.Enumeration.Searcher;
import dev.footwork.search.strategy.Enumeration.Until;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnumerationTest {
    /** Large enough for all threads to start at once. Only every {@link #STRIDE}th candidate is looked at. */
    private static final long SIZE = 1L << 36;

    private static final long STRIDE = 1 << 20;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void countsAndRanksLikeAPlainLoop(int threads) {
        assertThat(summary(run(Until.END, new Limits(threads, Limits.UNLIMITED))))
                .isEqualTo(summary(new Result(plainLoop(SIZE / STRIDE), true)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void aBudgetEndsAtTheSameCandidateOnAnyNumberOfThreads(int threads) {
        for (long budget : List.of(1L, 16L, 12_345L, SIZE / STRIDE - 1)) {
            assertThat(summary(run(Until.END, new Limits(threads, budget))))
                    .isEqualTo(summary(new Result(plainLoop(budget), false)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void stopsAfterTheSliceOfTheFirstSolution(int threads) {
        Result result = run(Until.FIRST_SOLUTION, new Limits(threads, Limits.UNLIMITED));
        assertThat(result.complete()).isTrue();
        assertThat(result.tally().best()).isEqualTo(999 * STRIDE);
        assertThat(result.tally().ticks()).isEqualTo(1008);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aStopKeepsTheBestSoFar(int threads) {
        var limits = new Limits(threads, Limits.UNLIMITED);
        Result result = Enumeration.run(SIZE, Until.END, limits, () -> slice -> {
            search(slice);
            if (slice.tally().found()) {
                limits.stop();
            }
        });
        assertThat(result.complete()).isFalse();
        assertThat(result.tally().found()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void usesEveryThread(int threads) {
        Set<Thread> seen = ConcurrentHashMap.newKeySet();
        var allThere = new CountDownLatch(threads);
        Enumeration.run(SIZE, Until.END, new Limits(threads, Limits.UNLIMITED), () -> slice -> {
            if (seen.add(Thread.currentThread())) {
                allThere.countDown();
                await(allThere);
            }
        });
        assertThat(seen).hasSize(threads);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aFaultOnAnyThreadReachesTheCaller(int threads) {
        Searcher failing = slice -> {
            if (slice.from() > SIZE / 2) {
                throw new IllegalStateException("broken");
            }
        };
        assertThatThrownBy(() -> Enumeration.run(SIZE, Until.END, new Limits(threads, 9), () -> failing))
                .hasMessage("broken");
    }

    @ParameterizedTest
    @ValueSource(longs = {Limits.UNLIMITED, 300})
    void goesOnFromAnyCheckpointToTheSameAnswer(long budget) {
        List<byte[]> stored = new ArrayList<>();
        Result straight = run(Until.END, new Limits(2, budget).keeping(checkpoint(stored::add)));
        assertThat(stored).hasSizeGreaterThan(2);
        for (byte[] bytes : List.of(stored.get(0), stored.get(stored.size() / 2), stored.get(stored.size() - 1))) {
            Checkpoint resumed = checkpoint(unused -> {});
            resumed.resume("kept", bytes);
            assertThat(summary(run(Until.END, new Limits(3, budget).keeping(resumed))))
                    .isEqualTo(summary(straight));
        }
    }

    @Test
    void refusesACheckpointThatIsDamagedOrOfAnotherSearch() {
        List<byte[]> stored = new ArrayList<>();
        run(Until.END, new Limits(1, 40).keeping(checkpoint(stored::add)));
        byte[] whole = stored.get(0);
        assertThatThrownBy(() -> new Checkpoint(new byte[] {2}, Duration.ZERO, unused -> {}).resume("kept", whole))
                .hasMessage("kept: is the checkpoint of another search: its files or its options differ");
        for (int at = 0; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 1;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                assertThatThrownBy(() -> checkpoint(unused -> {}).resume("kept", damaged))
                        .isInstanceOf(BadInputException.class);
            }
        }
    }

    private static Checkpoint checkpoint(Consumer<byte[]> store) {
        return new Checkpoint(new byte[] {1}, Duration.ZERO, store);
    }

    private static Result run(Until until, Limits limits) {
        return Enumeration.run(SIZE, until, limits, () -> EnumerationTest::search);
    }

    private static void search(Slice slice) {
        for (long candidate = slice.from(); candidate < slice.to() && slice.takeTick(); candidate += STRIDE) {
            judge(candidate, slice.tally());
        }
    }

    private static Tally plainLoop(long count) {
        var tally = new Tally();
        for (long i = 0; i < count; i++) {
            judge(i * STRIDE, tally);
        }
        tally.addTicks(count);
        return tally;
    }

    private static void judge(long candidate, Tally tally) {
        long number = candidate / STRIDE;
        if (number % 1000 == 999) {
            tally.addSolutions(candidate, number % 7, 1);
        } else {
            tally.addMiss(candidate, 999 - number % 1000);
        }
    }

    private static List<Object> summary(Result result) {
        Tally tally = result.tally();
        return List.of(result.complete(), tally.solutions(), tally.best(), tally.nearest(), tally.ticks());
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(1, TimeUnit.MINUTES)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
