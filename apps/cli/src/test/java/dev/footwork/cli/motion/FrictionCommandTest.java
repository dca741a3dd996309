package dev.footwork.cli.motion;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrictionCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --quake 4 --rate 77                                | 77 4.000000 0.948052 0.168746
            --kept 0.90625 --rate 35                           | 35 3.281250 0.906250 0.201180
            --half-time 1 --rate 2                             | 2 0.585786 0.707107 1.000000
            --half-time -1                                     | 60 0.000000 1.000000 inf
            --half-time 0                                      | 60 60.000000 0.000000 0.000000
            --kept 0.90625 --rate 35 --acceleration 918.75     | 35 3.281250 0.906250 0.201180 918.750000 280.000000
            --kept 0.90625 --rate 35 --top-speed 280           | 35 3.281250 0.906250 0.201180 918.750000 280.000000
            --top-speed 280 --acceleration 918.75 --rate 35    | 35 3.281250 0.906250 0.201180 918.750000 280.000000
            """)
    void itConvertsInEveryDirection(String arguments, String row) {
        assertThat(friction(arguments)
                        .out()
                        .lines()
                        .skip(1)
                        .map(line -> line.strip().replaceAll(" +", " ")))
                .containsExactly(row);
    }

    @Test
    void withNoFiguresItPrintsTheTableOfThirty() {
        assertThat(footwork("friction").out()).hasLineCount(31).contains("0.687355", "0.226947", "0.112729");
    }

    @Test
    void scriptsGetFullPrecision() {
        assertThat(friction("--kept 0.75 --rate 4 --tsv").out().lines())
                .first()
                .isEqualTo("rate\tquake\tkept\thalf_time");
        assertThat(friction("--kept 0.75 --rate 4 --tsv").out()).contains("4\t1.0\t0.75\t0.602355209913");
        assertThat(friction("--quake 0 --json").out().strip())
                .isEqualTo("[{\"rate\":60.0,\"quake\":0.0,\"kept\":1.0,\"half_time\":null}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --quake 70                       | from 0 to the rate
            --quake 4 --rate 0               | a rate must be
            --kept NaN                       | the share kept must be
            --kept 1 --top-speed 5           | needs friction
            --kept 0.5 --acceleration -1     | an acceleration must be
            --quake 4 --kept 0.9             | only one of
            --acceleration 10                | give a friction too
            --quake four                     | 'four'
            --quake 4 --tsv --json           | only one of
            """)
    void whatHasNoAnswerIsRefusedInOneLine(String arguments, String cause) {
        Invocation run = friction(arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }

    private static Invocation friction(String arguments) {
        return footwork((Object[]) ("friction " + arguments).split(" ", -1));
    }
}
