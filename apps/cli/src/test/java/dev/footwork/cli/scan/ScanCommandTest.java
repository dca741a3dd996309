package dev.footwork.cli.scan;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScanCommandTest {
    private static Invocation onTricks(String words, Object... more) {
        Stream<Object> files = Stream.of(
                "--iwad", TestData.freedoom("freedoom2.wad"), "--file", TestData.project("examples/tricks/tricks.wad"));
        return footwork(Stream.of(Stream.of(words.split(" ")), files, Stream.of(more))
                .flatMap(part -> part)
                .toArray());
    }

    @Test
    void withoutAMapEveryMapOfThePwadIsScanned() {
        Invocation scan = onTricks("scan --tsv --kind gap,switch");

        assertThat(scan.status()).isZero();
        assertThat(scan.out().lines())
                .startsWith("map\tkind\tdirection\tx\ty\tlength\trun_up\tline\tthing\tdetail")
                .allMatch(line -> line.split("\t").length == 10)
                .anyMatch(line -> line.startsWith("MAP01\tgap\teast\t240\t0\t48\t"))
                .anyMatch(line -> line.startsWith("MAP24\tswitch\t"))
                .noneMatch(line -> line.startsWith("MAP28"));
    }

    @Test
    void aPwadNeedsNoOptionAndATrickNamesItsPlace() {
        Invocation scan = footwork(
                "scan",
                TestData.project("examples/tricks/tricks.wad"),
                "--iwad",
                TestData.freedoom("freedoom2.wad"),
                "--kind=glide,side_switch");

        assertThat(scan.out())
                .contains("MAP27")
                .isEqualTo(onTricks("scan --kind gap,switch").out());
    }

    @Test
    void aPlaceNamesItsTricks() {
        Invocation tricks = onTricks("tricks --only gap --tsv", TestData.project("examples/tricks/glide_east.lmp"));

        assertThat(tricks.out().lines().skip(1)).containsExactly("glide_guideless\t25\t27\teast");
    }

    @Test
    void sharedCuesNameTheirDirections() {
        assertThat(onTricks("glide --attempts 20").out()).contains("Pixel cues at 320x200, going east");
    }

    @Test
    void bothCommandsDraw(@TempDir Path folder) {
        onTricks("scan --map MAP19", "--plot=" + folder.resolve("scan.svg"));
        onTricks("glide --map MAP05 --attempts 20", "--plot=" + folder.resolve("glide.svg"));

        assertThat(folder.resolve("scan.svg")).content().contains("item bump");
        assertThat(folder.resolve("glide.svg")).content().contains("aimed into the guide");
    }

    @Test
    void aPracticeGapNeedsNoIwad() {
        Invocation glide = footwork("glide", "--practice=bars", "--direction=south", "--attempts=20", "--tsv");

        assertThat(glide.out().lines()).contains("south\todds\tMF2\t100.0", "south\tdrift\tMF50\t299");
    }

    @Test
    void anAttemptThatGetsNoNearerIsGivenUp() {
        Path iwad = TestData.freedoom("freedoom2.wad");

        Invocation glide = footwork("glide", "--iwad", iwad, "--map=MAP12", "--at=288,2672", "--attempts=200");

        assertThat(glide.out()).containsPattern("in \\d\\d?\\.\\d s an attempt").contains("no room to stand");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        scan --plot all.png                  | pick it with --map
        scan --kind door                     | is none of gap, bump, skip
        glide --map MAP26                    | has no gap
        glide --at 900,900                   | the nearest is at (264, 0)
        glide --at NaN,1                     | must be X,Y
        glide --direction north              | no gap to glide through going north
        glide --attempts 0                   | must be from 1
        glide --practice slot --at 0,0       | takes no --map or --at
        """)
    void badInputGetsOneLine(String words, String cause) {
        Invocation refused = onTricks(words);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).hasLineCount(1).contains(cause);
    }
}
