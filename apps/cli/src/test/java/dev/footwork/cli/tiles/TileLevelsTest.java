package dev.footwork.cli.tiles;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.footwork.cli.Invocation;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TileLevelsTest {
    private static final Path HILLS = TestData.project("examples/hills.tmx");

    @TempDir
    Path folder;

    @Test
    void theTraceIsInTheEditorsCoordinates() throws IOException {
        List<String> trace = run("plain", HILLS, "ticks\tside\tjump\n20\t1\t1\n")
                .out()
                .lines()
                .toList();

        assertThat(trace).startsWith("tick\tx\ty\tvx\tvy\tground\tstate\twall", "0\t40\t160\t0\t0\t1\tground\t0");
        // 300 px/s up against 900 px/s^2 peaks 50 px higher after 20 ticks, and up is less Y.
        assertThat(number(trace.get(2), 4)).isCloseTo(-285, within(1e-9));
        assertThat(number(trace.get(21), 1)).isCloseTo(80, within(1e-9));
        assertThat(number(trace.get(21), 2)).isCloseTo(110, within(1e-9));
    }

    @Test
    void aProfileAStartAndARateAreUsed() throws IOException {
        Path profile = Files.writeString(
                folder.resolve("slow.toml"), "version = 1\npreset = \"plain\"\n[ground]\nmax_speed = 2\n");
        Invocation run = run(profile, HILLS, "ticks,side\n30,-1\n", "--at", "90,160", "--rate", "30");

        assertThat(number(run.out().lines().toList().get(31), 1)).isCloseTo(90 - 32, within(1e-9));
    }

    @Test
    void theCourseEndsAtItsGoal() throws IOException {
        Path course = TestData.reference("levels/tiled/course/course-zstd.tmj");
        Invocation run = run("plain", course, "ticks\tside\n480\t1\n");

        String last = run.out().lines().toList().get(481);
        assertThat(number(last, 1)).isCloseTo(1000, within(1e-6));
        assertThat(number(last, 2)).isCloseTo(224, within(1e-6));
        assertThat(run.err()).contains("World/Collision");
    }

    @Test
    void aRecordingReplaysAndAPlotIsDrawn() throws IOException {
        Path recording = folder.resolve("run.fwr");
        Path plot = folder.resolve("run.svg");
        Invocation run = run("agile", HILLS, "ticks,side,dash\n90,1,0\n9,1,1\n", "--record", recording, "--plot", plot);

        assertThat(footwork("run", "--replay", recording, "--trace", "-").out())
                .isEqualTo(run.out())
                .contains("dash");
        assertThat(Files.readString(plot)).contains("one-way", "px/s");
    }

    @Test
    void aLevelWithNoStartIsEnteredOnItsLowestFloor() throws IOException {
        Path level = Files.writeString(
                folder.resolve("bare.tmx"), Files.readString(HILLS).replace("spawn", "tree"));
        Invocation run = run("plain", level, "side\n0\n");

        assertThat(run.err()).contains("has no start");
        assertThat(run.out()).contains("0\t648\t192\t");
    }

    @Test
    void levelSaysWhatCollides() {
        JsonObject facts = JsonParser.parseString(
                        footwork("level", HILLS, "--json", "--collide", "class:water,class:ladder=solid")
                                .out())
                .getAsJsonObject();

        assertThat(facts.get("convex_parts").toString()).isEqualTo("{\"solid\":6,\"water\":8}");
        assertThat(facts.get("min").toString()).isEqualTo("[544.0,64.0]");
        assertThat(facts.get("start").toString()).isEqualTo("[40.0,160.0]");
    }

    @Test
    void noOutputReplacesTheArtOfTheLevel() throws IOException {
        Path level = Files.copy(HILLS, folder.resolve("hills.tmx"));
        Path art = Files.writeString(folder.resolve("hills.png"), "art");

        assertThat(List.of(
                        footwork("level", level, "--plot", art),
                        run("plain", level, "side\n1\n", "--plot", art),
                        run("plain", level, "side\n1\n", "--record", art),
                        footwork("reach", "--preset", "plain", "--level", level, "--plot", art)))
                .allSatisfy(done -> assertThat(done.err()).contains("is an input"));
        assertThat(art).hasContent("art");
    }

    @Test
    void aFallOutOfTheLevelIsPointedOut() throws IOException {
        assertThat(run("plain", HILLS, "ticks\n90\n", "--at", "-50,0").err()).containsPattern("fell|fall|below");
    }

    @Test
    void badChoicesGetOneLine() throws IOException {
        assertRefused("deep in a solid", "--at", "168,185");
        assertRefused("must be X,Y", "--at", "1,2,3");
        assertRefused("its layers are Collision, Markers", "--collide", "Walls");
        assertRefused("after the = must come", "--collide", "Collision=soft");
        assertRefused("is for 3D levels", "--unit", "1");
    }

    private void assertRefused(String cause, Object... more) throws IOException {
        Invocation run = run("plain", HILLS, "side\n1\n", more);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err().lines()).last().asString().contains(cause);
        assertThat(run.out()).isEmpty();
    }

    private Invocation run(Object preset, Path level, String inputs, Object... more) throws IOException {
        Path table = Files.writeString(folder.resolve("inputs.tsv"), inputs);
        Stream<Object> usual =
                Stream.of("run", "--preset", preset, "--level", level, "--inputs", table, "--trace", "-");
        return footwork(Stream.concat(usual, Stream.of(more)).toArray());
    }

    private static double number(String row, int column) {
        return Double.parseDouble(row.split("\t", -1)[column]);
    }
}
