package dev.footwork.scorecard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ScorecardTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void theYardIsRunOnEachEngineThatIsAskedFor() {
        assertThat(run("yard --engines footwork --no-scaling --characters 20 --ticks 200 --runs 1"))
                .isZero();
        assertThat(out.toString())
                .contains("25,904 triangles")
                .containsPattern("\\| footwork .* [5-9]\\d% .* [34]\\.\\d m/s +\\| 0 ");
    }

    @Test
    void floorsGivesTheSameWorkOnTheLargerMap() {
        assertThat(run("floors --characters 20 --ticks 200 --runs 1")).isZero();
        var work = out.toString()
                .lines()
                .filter(line -> line.contains("%"))
                .map(line -> line.substring(line.indexOf('%') - 2))
                .toList();
        assertThat(work).hasSize(4);
        assertThat(work.subList(0, 3)).containsOnly(work.get(0));
    }

    @Test
    void aBadOptionGetsOneLine() {
        assertThat(run("floors --runs 0")).isEqualTo(2);
        assertThat(err.toString().lines()).containsExactly("footwork: --runs: must be from 1 to 1000, but is 0");
    }

    @Test
    void roundsHaveALimitLikeTheOtherCounts() {
        assertThat(run("quake --rounds 2147483647 --pk3 missing.pk3")).isEqualTo(2);
        assertThat(err.toString().lines())
                .containsExactly("footwork: --rounds: must be from 1 to 1000000, but is 2147483647");
    }

    private int run(String line) {
        return Scorecard.run(new PrintWriter(out, true), new PrintWriter(err, true), line.split(" ", -1));
    }
}
