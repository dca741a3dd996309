package dev.footwork.cli.search;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.footwork.cli.Invocation;
import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.Tsv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Deep search, goals by name and {@code optimize}, as they are typed. */
class DeepCommandsTest {
    private static final Path TRICKS = TestData.project("examples/tricks/tricks.wad");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"t42, exhaustive", "t43, deep", "t44, deep"})
    void theDefaultSolvesTheTasksThatAreTooLargeToCount(String id, String strategy) {
        Map<String, String> task = Tsv.read(TasksTest.FOLDER.resolve("tasks.tsv")).stream()
                .filter(row -> row.get("id").equals(id))
                .findFirst()
                .orElseThrow();
        Path demo = folder.resolve("found.lmp");
        JsonObject answer = json(run(
                "search",
                TasksTest.FOLDER.resolve(task.get("prefix")),
                "--ranges=" + task.get("ranges"),
                "--goal=" + task.get("goal"),
                "--raw",
                "--json",
                "--budget=5000000",
                "-o",
                demo));
        assertThat(answer.get("found").getAsBoolean()).isTrue();
        assertThat(answer.get("strategy").getAsString()).isEqualTo(strategy);
        DsdaDoom.Position end = DsdaDoom.with(TestData.freedoom("freedoom2.wad"), TRICKS)
                .play(demo)
                .end();
        assertThat(List.of(end.x(), end.y()))
                .containsExactly(
                        answer.get("end_x").getAsInt(), answer.get("end_y").getAsInt());
    }

    @ParameterizedTest
    @CsvSource({"east, 24, '256,0'", "south, 24, '0,-256'"})
    void aGlideByNameComesOutAtTheFarEnd(String direction, int tic, String gap) {
        Path demo = folder.resolve("glide.lmp");
        run("search", example("glide_" + direction + "_miss"), "--tic=" + tic, "--through=" + gap, "-o", demo);
        assertThat(run("tricks", demo, "--tsv").out().lines())
                .anyMatch(row -> row.startsWith("glide_guideless\t") && row.endsWith(direction));
    }

    @Test
    void withADepthAGapIsOnlyEnteredAndTheFirstSolutionWins() {
        JsonObject answer =
                json(run("search", example("glide_east_miss"), "--tic=24", "--through=256,0", "--depth=1", "--json"));
        assertThat(answer.get("complete").getAsBoolean()).isTrue();
        assertThat(answer.get("solution").getAsString()).isEqualTo("-50/49/95");
    }

    @Test
    void aPictureIsTitledAfterTheGoal() {
        Path plot = folder.resolve("glide.svg");
        run(
                "search",
                example("glide_east_miss"),
                "--tic=24",
                "--through=256,0",
                "--depth=1",
                "--max=x",
                "--plot",
                plot);
        assertThat(plot).content().contains("MAP01: a glide at (256,0), most x");
    }

    @Test
    void aRunFromWaypointsSpeaksOfNoDemo() {
        assertThat(run("optimize", "--map=MAP01", "--via=0,0", "--budget=50000").out())
                .startsWith("IWAD ")
                .contains("Found ");
    }

    @Test
    void aGoalByNameTakesRangesLikeAnyOther() {
        JsonObject answer = json(run(
                "search",
                example("line_skip_west"),
                "--tic=30",
                "--skip=2",
                "--ranges=44:50/44:50/-4:4*2",
                "--count",
                "--json"));
        JsonObject plain = json(run(
                "search",
                example("line_skip_west"),
                "--tic=30",
                "--goal=noact:2,x<-512",
                "--ranges=44:50/44:50/-4:4*2",
                "--count",
                "--json"));
        assertThat(answer.get("solutions")).isEqualTo(plain.get("solutions"));
        assertThat(answer.get("solutions").getAsInt()).isPositive();
    }

    @Test
    void nothingFoundIsNeverCalledImpossibleAndWritesNothing() {
        Path demo = folder.resolve("none.lmp");
        Invocation search = run(
                "search", example("glide_east"), "--tic=0", "--depth=8", "--goal=x>200", "--budget=20000", "-o", demo);
        assertThat(search.status()).isEqualTo(1);
        assertThat(search.out()).contains("one may still exist", "Misses");
        Invocation optimize =
                run("optimize", example("sr50"), "--to-tic=12", "--tolerance=1", "--budget=20000", "-o", demo);
        assertThat(optimize.status()).isEqualTo(1);
        assertThat(optimize.out()).contains("nothing faster than 12 tics");
        assertThat(demo).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            search --through=5            | a point is X,Y
            search --through=0,0          | has no gap
            search --flush=99             | has no line 99
            search --flush=-1             | has no line -1
            search --take=9               | has no thing 9
            search --thingrun=7           | has no thing 7
            search --skip=1               | is not set off by walking
            search --press=1              | is no switch
            search --boost=1              | is not the edge of a door
            search --rocket-boost=0       | no loaded rocket launcher
            search --spawn=99999          | no kind of thing
            search --flush=1 --leave-map  | one goal by name
            search --flush=1 --count      | needs a fixed depth
            search --strategy=guess       | is none of
            search --strategy=beam --count | cannot go with
            search --manipulate --turn=1  | takes only --depth
            optimize --to-tic=999             | has tics 0 to 32
            optimize --tic=9 --to-tic=9       | no tics after tic 9
            optimize --via=line:1         | is no switch
            optimize --via=1,2 --to-tic=9     | cannot go with --via
            optimize --tolerance=NaN         | must be above 0
            optimize --goal=max:x         | only conditions
            """)
    void refusesInOneLine(String words, String cause) {
        Invocation refusal = run(Stream.concat(Stream.of(words.split(" ")), Stream.of(example("glide_east")))
                .toArray());
        assertThat(refusal.status()).isEqualTo(2);
        assertThat(refusal.err().lines()).singleElement().asString().contains(cause);
    }

    @Test
    void aChangeThatWouldCrashTheGameIsDroppedAndTheSearchGoesOn(@TempDir Path scratch) throws IOException {
        // The pistol's first firing frame loops for ever, and the demo never fires.
        Path patch = Files.writeString(
                scratch.resolve("loop.deh"),
                "Patch File for DeHackEd v3.0\n\nFrame 13\nDuration = 0\nNext frame = 13\n");

        Invocation search =
                run("search", example("sr40"), "--deh", patch, "--tic=20", "--manipulate", "--depth=10", "--max=x");

        assertThat(search.status()).as(search.err()).isZero();
        assertThat(search.out()).contains("Best");
    }

    private static Path example(String name) {
        return TestData.project("examples/tricks/" + name + ".lmp");
    }

    private static Invocation run(Object... words) {
        Stream<Object> files = Stream.of("--iwad", TestData.freedoom("freedoom2.wad"), "--file", TRICKS);
        return footwork(Stream.concat(Stream.of(words), files).toArray());
    }

    private static JsonObject json(Invocation invocation) {
        return JsonParser.parseString(invocation.out()).getAsJsonObject();
    }
}
