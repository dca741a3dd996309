package dev.footwork.doom.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The game against traces that it did not make, in every column on every tic. */
class SyncTest {
    @Test
    void theSampleOfTheCorpusPlaysExactly() {
        assertInSync(Recorded.sample());
    }

    @Test
    void theTrickDemosPlayExactly() {
        assertThat(Recorded.tricks()).hasSize(67);
        assertInSync(Recorded.tricks());
    }

    /** Every tenth demo, or all of them with {@code footwork.all}. */
    @Test
    void theCorpusPlaysExactly() {
        List<Recorded> corpus = Recorded.corpus();
        int stride = Boolean.getBoolean("footwork.all") ? 1 : 10;

        assertInSync(IntStream.iterate(0, index -> index < corpus.size(), index -> index + stride)
                .mapToObj(corpus::get)
                .toList());
    }

    private static void assertInSync(List<Recorded> demos) {
        assertThat(demos.stream().map(demo -> demo.firstDifference(UnaryOperator.identity())))
                .containsOnly("");
    }
}
