package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisuseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replay a.lmp -iwad doom2.wad      | unknown option -iwad; did you mean --iwad?
            replay a.lmp --file a.wad b.wad   | one argument too many: b.wad; write --file before each PWAD
            replay a.lmp b.lmp                | one argument too many: b.lmp (see footwork replay --help)
            serch a.lmp                       | unknown command serch; did you mean search?
            run --rules q4                    | expected one of nq, qw, q2, q3, cpm, but was 'q4'
            run --trace a.png --plot ./a.png  | is named for two outputs
            """)
    void aSlipIsNamedInOneLine(String words, String cause) {
        Invocation run = Invocation.footwork((Object[]) words.split(" +", -1));

        assertThat(run.status()).isEqualTo(Footwork.BAD_INPUT);
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }
}
