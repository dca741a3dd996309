package dev.footwork.cli.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.Invocation;
import dev.footwork.testkit.TestData;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchCommandTest {
    private static final Path MISS = TestData.project("examples/tricks/glide_east_miss.lmp");
    private static final Path GLIDE = TestData.project("examples/tricks/glide_east.lmp");
    private static final int HEADER_BYTES = 13;
    private static final int TIC_BYTES = 4;

    @TempDir
    Path folder;

    @Test
    void changesOnlyTheSearchedTicAndSaysWhatBecameOfTheRest() throws IOException {
        Path out = folder.resolve("out.lmp");
        Invocation search = search(MISS, "--tic=24 --ranges=40:50/30:50/29:33 --goal=y==0,x>240 -o " + out);
        assertThat(search.out()).contains("1,155 sequences", "MF49 SR50 TL31", "NOT played as before, from tic 26");
        byte[] expected = Files.readAllBytes(MISS);
        System.arraycopy(new byte[] {49, 50, 31}, 0, expected, HEADER_BYTES + 24 * TIC_BYTES, 3);
        assertThat(Files.readAllBytes(out)).startsWith(expected);
        assertThat(Invocation.footwork("info", out).out())
                .contains("-iwad freedoom2.wad -file tricks.wad -complevel 2");
        assertThat(Invocation.footwork("tricks", out).err()).contains("was recorded with tricks.wad");
    }

    @ParameterizedTest
    @CsvSource({"weapon==1, 0", "weapon==pistol, 0", "weapon==2, 1", "weapon!=ssg, 0", "weapon==laser, 2"})
    void weaponsAreNumberedAsInTheTraceOrNamed(String goal, int status) {
        assertThat(search(GLIDE, "--ranges=0/0/0 --goal=" + goal).status()).isEqualTo(status);
    }

    @Test
    void searchesAroundTheDemosOwnTicsAndTestsTheGoalLater() {
        Invocation search = search(GLIDE, "--tic=24 --around=1 --after=3 --goal=x>260");
        assertThat(search.out()).contains("18 sequences of 4 tics", "MF49 SR50 TL31", "and played as before");
    }

    @ParameterizedTest
    @CsvSource({"-o, --plot", "-o, --checkpoint", "--checkpoint, --plot"})
    void refusesOneFileForTwoOutputs(String first, String second) {
        Path out = folder.resolve("out.png");
        Invocation search =
                search(GLIDE, "--max=x " + first + " " + out + " " + second + " " + folder.resolve("./out.png"));
        assertThat(search.status()).isEqualTo(Footwork.BAD_INPUT);
        assertThat(search.err()).contains("is named for two outputs");
        assertThat(out).doesNotExist();
    }

    @Test
    void writesTextToATextFile() {
        Path out = folder.resolve("out.txt");
        search(MISS, "--tic=24 --ranges=40:50/30:50/29:33 --goal=y==0,x>240 -o " + out);
        assertThat(out).content().startsWith("# footwork inputs: 1").contains("MF49 SR50 TL31");
    }

    @ParameterizedTest
    @CsvSource({"levels-secret, 140, between levels", "rebirth-arena, 230, dead"})
    void warnsThatThePlayerCannotMove(String name, int tic, String state) {
        Path corpus = TestData.project("testing/fixtures/doom/corpus");
        Invocation search = Invocation.footwork(
                "search",
                corpus.resolve("demos/" + name + ".lmp"),
                "--iwad=" + TestData.freedoom("freedoom2.wad"),
                "--file=" + corpus.resolve("wads/" + name + ".wad"),
                "--tic=" + tic,
                "--ranges=50/0/0");
        assertThat(search.err()).contains("warning: after tic " + tic, state);
    }

    @Test
    void showsTheNearestMissAndWritesNoDemo() {
        Path out = folder.resolve("out.lmp");
        Invocation search = search(GLIDE, "--tic=3 --goal=x==-5000 -o " + out);
        assertThat(search.status()).isEqualTo(Footwork.NEGATIVE);
        assertThat(search.out()).contains("no sequence in these ranges", "x==-5000 by ");
        assertThat(out).doesNotExist();
    }

    @Test
    void neverCallsASearchThatWasCutShortAProof() {
        assertThat(search(GLIDE, "--tic=24 --goal=y==0,x>240 --budget=100").out())
                .contains("stopped early");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--tic=999 --max=x                | the demo has tics 0 to",
                "--player=2 --max=x               | no such player",
                "--ranges=0/0/0 --depth=2         | --ranges",
                "--threads=0 --max=x              | --threads",
                "--time=NaN --max=x               | --time",
                "--max=x --min=y                  | one objective",
                "--ranges=0/50/1 --by-hand        | no command",
                "--depth=9 --count --max=x        | too many"
            })
    void refusesInOneLine(String options, String cause) {
        Invocation search = search(GLIDE, options);
        assertThat(search.status()).isEqualTo(Footwork.BAD_INPUT);
        assertThat(search.err().lines()).singleElement().asString().contains(cause);
    }

    @Test
    void neverOverwritesItsInput() throws IOException {
        Path demo = Files.copy(GLIDE, folder.resolve("mine.lmp"));
        assertThat(search(demo, "--max=x -o " + demo).err()).contains("is an input");
        assertThat(demo).hasSameBinaryContentAs(GLIDE);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ctrlCGivesTheBestSoFar() throws IOException, InterruptedException {
        Path out = folder.resolve("out.lmp");
        Process search = process(GLIDE, "--tic=23 --depth=2 --max=x --whole-world --threads=1 -o " + out)
                .start();
        try (BufferedReader lines = search.inputReader()) {
            assertThat(lines.lines().anyMatch(line -> line.startsWith("Search ")))
                    .isTrue();
            Thread.sleep(1500);
            new ProcessBuilder("sh", "-c", "kill -INT " + search.pid()).start().waitFor();
            assertThat(lines.lines().collect(Collectors.joining("\n"))).contains("the best so far");
            assertThat(search.waitFor()).isZero();
            assertThat(out).exists();
        } finally {
            search.destroyForcibly();
        }
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({"search, --ranges=50/50/0 --max=x", "replay, --json"})
    void watchStartsTheGameJustBeforeTheTic(String command, String options) throws IOException, InterruptedException {
        Path game = Files.writeString(folder.resolve("dsda-doom"), "#!/bin/sh\necho \"$@\" > \"$0.txt\"\n");
        Files.setPosixFilePermissions(game, PosixFilePermissions.fromString("rwx------"));
        ProcessBuilder search =
                process(TestData.project("examples/tricks/door_boost.lmp"), "--tic=143 --watch " + options);
        search.command().replaceAll(word -> word.equals("search") ? command : word);
        search.environment().put("PATH", folder.toString());
        assertThat(search.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        assertThat(folder.resolve("dsda-doom.txt"))
                .content()
                .contains("freedoom2.wad -file ", "-complevel 2 -playdemo ", "-skiptic 73");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({
        "--tic=23 --ranges=45:50/45:50/24:39*2 --goal=y<0 --max=x --count --whole-world",
        "--tic=1 --depth=26 --goal=x>288 --budget=400000"
    })
    void aSearchThatIsKilledGoesOnToTheSameAnswer(String options) throws IOException, InterruptedException {
        Path checkpoint = folder.resolve("search.fwc");
        String kept = options + " --json --checkpoint-every=0.05 --checkpoint=" + checkpoint;
        Process search = process(GLIDE, kept + " --threads=1")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        while (search.isAlive() && !Files.exists(checkpoint)) {
            Thread.sleep(10);
        }
        assertThat(search.destroyForcibly().waitFor())
                .as("killed before its end")
                .isNotZero();
        assertThat(answerOf(search(GLIDE, kept))).isEqualTo(answerOf(search(GLIDE, options + " --json")));
        assertThat(search(MISS, kept).err()).contains("is the checkpoint of another search");
        assertThat(search(GLIDE, kept + " --after=1").err()).contains("is the checkpoint of another search");
    }

    @Test
    void aCheckpointOfVersion1StillOpens() throws IOException {
        Path checkpoint =
                Files.copy(TestData.project("testing/fixtures/stored/search-v1.fwc"), folder.resolve("old.fwc"));
        Invocation search = Invocation.footwork(
                "search",
                GLIDE,
                "--iwad=" + TestData.project("examples/tricks/tricks.wad"),
                "--tic=24",
                "--goal=y==0,x>240",
                "--count",
                "--checkpoint=" + checkpoint);
        assertThat(search.out()).contains("20 solutions", "MB50 SR49 TL95");
    }

    @Test
    void aCheckpointGoesWithItsDemoWhereverThatIsMovedTo() throws IOException {
        String options = "--tic=24 --goal=y==0,x>240 --count --checkpoint=" + folder.resolve("kept.fwc");
        assertThat(search(GLIDE, options).out()).contains("20 solutions");

        List<String> words = arguments(Files.copy(GLIDE, folder.resolve("moved.lmp")), options);
        words.set(1, folder + "//moved.lmp");
        assertThat(Invocation.footwork(words.toArray()).out()).contains("20 solutions");
    }

    private static String answerOf(Invocation search) {
        assertThat(search.out()).contains("found");
        return search.out().replaceAll("\"search_cpu_s.*", "");
    }

    private static Invocation search(Path demo, String options) {
        return Invocation.footwork(arguments(demo, options).toArray());
    }

    /** A shell starts background jobs with Ctrl-C ignored, and Java would keep it so. */
    private static ProcessBuilder process(Path demo, String options) {
        List<String> words = new ArrayList<>(List.of("/usr/bin/env", "--default-signal=INT"));
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
        words.add(Footwork.class.getName());
        words.addAll(arguments(demo, options));
        return new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    private static List<String> arguments(Path demo, String options) {
        List<String> words = new ArrayList<>(List.of("search", demo.toString()));
        words.add("--iwad=" + TestData.freedoom("freedoom2.wad"));
        words.add("--file=" + TestData.project("examples/tricks/tricks.wad"));
        words.addAll(Arrays.asList(options.split(" ", -1)));
        return words;
    }
}
