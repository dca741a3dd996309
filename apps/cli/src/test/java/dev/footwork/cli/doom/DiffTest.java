package dev.footwork.cli.doom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
    @TempDir
    Path folder;

    private Invocation againstEdited(String demo, String option, String value) {
        Path edited = folder.resolve("edited.lmp");
        Yard.footwork("edit", Yard.file(demo), option, value, "-o", edited);
        return Yard.footwork("diff", Yard.file(demo), edited);
    }

    @Test
    void oneRunInTwoFormsIsTheSame() {
        Invocation diff = Yard.footwork("diff", Yard.file("demo.zip"), Yard.file("flag-bytes.lmp"), "--json");

        assertThat(diff.status()).isZero();
        assertThat(diff.out()).contains("\"same\": true");
    }

    @Test
    void theFirstDifferenceIsFound() {
        Invocation diff = Yard.footwork("diff", Yard.file("clean.lmp"), Yard.file("longtics.lmp"));

        assertThat(diff.status()).isEqualTo(1);
        assertThat(diff.out()).contains("tic 5: input is MF50 in A and MF50 TL37 in B", "tic 5: y is 6553819 in A");
    }

    @Test
    void scriptsGetRawNumbers() {
        Invocation diff = Yard.footwork("diff", Yard.file("clean.lmp"), Yard.file("longtics.lmp"), "--json");

        assertThat(diff.out()).contains("\"y\": 6553819,", "\"a\": 6553819,");
    }

    @Test
    void aGainIsTakenAtTheExit() {
        assertThat(againstEdited("clean.lmp", "--delete", "1").out()).contains("0:04.66 and B 0:04.63: B gains 1 tic");
    }

    @Test
    void withNoExitItIsTakenWhereOneRunEnds() {
        assertThat(againstEdited("teleport.lmp", "--insert", "1-3=WT").out())
                .contains("A on tic 57 and B on tic 60 are 0.000000 units apart: B loses 3 tics");
    }

    @Test
    void aShorterRunDiffers() {
        Invocation diff = againstEdited("clean.lmp", "--delete", "101-");

        assertThat(diff.status()).isEqualTo(1);
        assertThat(diff.out()).contains("the same up to tic 100", "a tie");
    }

    @Test
    void anotherStartIsShown() {
        assertThat(againstEdited("clean.lmp", "--header", "nomonsters=off").out())
                .contains("A: MAP01, skill 4, nomonsters, complevel 2", "B: MAP01, skill 4, complevel 2");
    }
}
