package dev.footwork.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            missing.glb                   | missing.glb:
            notes.txt                     | is not named like a level
            --size 3x3                    | --size: must be like 1280x720
            --preset nimble               | nimble
            --preset plain --rules q3     | does not go with --preset
            --2d --rules q3               | is a 2D level
            --preset agile --film a.gif   | needs a recording
            --ghost nobody                | nobody
            --map MAP01                   | --map goes with a level file
            --out nowhere                 | nowhere: no such folder
            --film a.png                  | must end in .gif
            --film a.gif --2d             | needs a recording
            --film a.gif --seconds 999    | --seconds: must be
            --seconds 3                   | --seconds goes with --film
            --wrong                       | see footwork play --help
            """)
    void badArgumentsGetOneLineBeforeAnyWindow(String arguments, String message) {
        assertThat(Playground.run(new PrintWriter(out), new PrintWriter(err), arguments.split(" ", -1)))
                .isEqualTo(2);
        assertThat(err.toString().lines()).singleElement().asString().contains(message);
    }

    @Test
    void theHelpListsPlayAndPlayHasItsOwn() {
        assertThat(Commands.footwork("--help")).containsPattern("(?m)^  play +Opens the playground");
        assertThat(Playground.run(new PrintWriter(out), new PrintWriter(err), "--help"))
                .isZero();
        assertThat(out.toString()).contains("Usage: footwork play", "--preset");
    }
}
