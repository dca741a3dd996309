package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** These runs do not go through {@code main}, which also resets the locale, so they hold the libraries to the same. */
class LocaleTest {
    private static final String GLIDE = "tricks/glide_east.lmp --iwad tricks/tricks.wad";
    private static final List<String> COMMANDS = List.of(
            "info tricks/tricks.wad",
            "replay " + GLIDE + " --tic 25 --explain",
            "replay " + GLIDE + " --levelstat -",
            "tricks " + GLIDE,
            "edit tricks/sr50.lmp --insert 1=mf50",
            "scan --iwad tricks/tricks.wad --map MAP01 --kind SKIP",
            "glide --practice PILLARS --attempts 20 --direction east",
            "level arena.map",
            "level hills.tmx --collide COLLISION=ICE",
            "run --rules q3 --mode NOCLIP --level arena.map --inputs strafe.tsv --strafe",
            "run --preset PLAIN --level hills.tmx --inputs hills.tsv --trace -",
            "reach --preset modern --level hills.tmx --to goal --budget 5000",
            "tune --jump-height 1.5",
            "profile AGILE",
            "friction --quake 4 --rate 72");

    /** Turkish has a dotless i and a decimal comma, and Arabic other digits. */
    @Test
    void theLocaleChangesNoOutput() throws IOException {
        List<Invocation> english = runIn("en", "US");

        assertThat(english)
                .allSatisfy(run -> assertThat(run.status()).as(run.err()).isLessThan(Footwork.BAD_INPUT));
        assertThat(runIn("tr", "TR")).containsExactlyElementsOf(english);
        assertThat(runIn("ar", "EG")).containsExactlyElementsOf(english);
    }

    private static List<Invocation> runIn(String language, String country) throws IOException {
        return Batch.run(
                TestData.project("examples"),
                List.of("-Duser.language=" + language, "-Duser.country=" + country),
                COMMANDS);
    }
}
