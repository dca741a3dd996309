package dev.footwork.cli.run;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import dev.footwork.files.InputFile;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactRunTest {
    private static final Path FIXTURES = TestData.project("engine/quake/src/test/resources");
    private static final Path ARENA = TestData.project("examples/arena.map");

    @TempDir
    Path folder;

    private Invocation run(String table, Object... options) throws IOException {
        var words = new ArrayList<Object>(
                List.of("run", "--level", ARENA, "--inputs", Files.writeString(folder.resolve("in.tsv"), table)));
        words.addAll(List.of(options));
        return footwork(words.toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "nq, water-jump, pool.bsp, walk",
        "qw, water-jump, pool.bsp, walk",
        "q2, ladder, special.map, walk",
        "cpm, water-jump, pool.tsv, walk",
        "q3, fly, steps.tsv, fly",
        "nq, noclip, steps.bsp, noclip"
    })
    void theTraceIsThatOfTheOriginalCodeByteForByte(String game, String scenario, String world, String mode) {
        Path trace = FIXTURES.resolve("traces/" + game + "/" + scenario + ".tsv.gz");

        Invocation run = footwork(
                "run",
                "--rules",
                game,
                "--level",
                FIXTURES.resolve("worlds/" + world),
                "--mode",
                mode,
                "--inputs",
                trace,
                "--trace",
                "-");

        assertThat(run).isEqualTo(new Invocation(0, InputFile.text(trace), ""));
    }

    @Test
    void aShortTableStartsAtTheLevelsStartWithTheUsualFrame() throws IOException {
        Invocation run = run("ticks forward\n125 127\n", "--rules", "q3");

        assertThat(run.out())
                .startsWith("125 ticks in 1 s, top speed 320.00 units/s, ends at -1")
                .contains(", -384, 24.");
    }

    @Test
    void stateColumnsAfterRowZeroAreIgnoredAndAMisspeltOneIsNamed() throws IOException {
        Invocation run = run("msec,x,y,z,foward\n0,1,2,24.125,0\n8,wrong,,900,127\n", "--rules", "q3");

        assertThat(run.out()).contains("ends at 1, 2, 24.125");
        assertThat(run.err()).contains("the column \"foward\" is not used");
    }

    @Test
    void thePictureAndTheTraceAreWritten() throws IOException {
        Path picture = folder.resolve("run.svg");
        Path trace = folder.resolve("run.tsv");

        Invocation run = run(
                Files.readString(TestData.project("examples/strafe.tsv")),
                "--rules",
                "q3",
                "--plot",
                picture,
                "--trace",
                trace,
                "--strafe");

        assertThat(run.out()).contains("420 ticks", "strafing gained");
        assertThat(Files.readString(picture)).contains("arena.map, q3", "units/s");
        assertThat(Files.readAllLines(trace)).hasSize(422);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "forward/400|--rules q3|line 2: forward must be from -128 to 127, but is \"400\"",
                "msec/8/0|--rules q2|line 3: msec must be from 1 to 1000",
                "yaw/22.5|--rules qw|yaw must be a whole number",
                "ticks/9000000/9000000|--rules nq|line 3: the run is longer than the limit",
                "ticks/1|--rules qw --mode fly|qw has no fly mode",
                "ticks/1|--rules q3 --rate 60|--rate goes with --preset",
                "ticks/1|--rules q3 --at 1,NaN,3|--at: must be X,Y or X,Y,Z",
                "ticks/1|--rules q3 --map dm1|is one level",
                "ticks/1|--rules q3 --preset plain|give either --rules or --preset"
            })
    void badInputGetsOneLineAndNoTrace(String table, String options, String message) throws IOException {
        Invocation run = run(table.replace('/', '\n'), (Object[]) (options + " --trace -").split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).hasLineCount(1);
    }

    @Test
    void theTraceNeverReplacesTheInputs() throws IOException {
        Invocation run = run("ticks\n1\n", "--rules", "q3", "--trace", folder.resolve("in.tsv"));

        assertThat(run.err()).contains("is an input");
        assertThat(folder.resolve("in.tsv")).hasContent("ticks\n1\n");
    }

    @Test
    void inputsMeantForAPresetGetAWarning() {
        Path examples = TestData.project("examples");
        assertThat(footwork(
                                "run",
                                "--rules",
                                "q3",
                                "--level",
                                examples.resolve("arena.map"),
                                "--inputs",
                                examples.resolve("walk.tsv"))
                        .err())
                .contains("a full forward is 127");
    }
}
