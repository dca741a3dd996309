package dev.footwork.cli.run;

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
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetRunTest {
    private static final Path ARENA = TestData.project("examples/arena.map");

    @TempDir
    Path folder;

    private Path floor;

    @BeforeEach
    void writeAFloor() throws IOException {
        floor = Files.writeString(
                folder.resolve("floor.obj"),
                "o floor\nv -90 0 -90\nv -90 0 90\nv 90 0 90\nv 90 0 -90\nf 1 2 3 4\nf 1 2 2\n");
    }

    private Invocation run(Path level, String table, String options) throws IOException {
        Path inputs = Files.writeString(folder.resolve("in.tsv"), table.replace('/', '\n'));
        var words = new ArrayList<Object>(List.of("run", "--level", level, "--inputs", inputs));
        words.addAll(List.of(options.split(" ", -1)));
        return footwork(words.toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "ticks forward/30 1, ''",
        "ticks forward/2000 1, has fallen out of the level",
        "ticks forward, has no rows"
    })
    void aRunThatCannotBeMeantGetsAWarning(String table, String warning) throws IOException {
        Invocation run = run(floor, table, "--preset plain");

        assertThat(run.status()).isZero();
        assertThat(run.err()).hasLineCount(warning.isEmpty() ? 0 : 1).contains(warning);
    }

    private static double cell(Invocation run, int tick, String column) {
        List<List<String>> rows =
                run.out().lines().map(line -> List.of(line.split("\t", -1))).toList();
        return Double.parseDouble(rows.get(tick + 1).get(rows.get(0).indexOf(column)));
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0, 0, -5", "0, 1, 0, 5, 0", "1, 0, 90, -5, 0", "-1, 0, 0, 0, 5"})
    void plainMovesFiveMetresInASecondAlongTheStatedAxes(int forward, int side, int yaw, double x, double z)
            throws IOException {
        Invocation run = run(
                floor,
                "ticks forward side yaw/100 " + forward + " " + side + " " + yaw,
                "--preset plain --at 0,0,0 --rate 100 --trace -");

        assertThat(run.out())
                .startsWith("tick\tx\ty\tz\tvx\tvy\tvz\tground\tstate")
                .hasLineCount(102);
        assertThat(cell(run, 100, "x")).isCloseTo(x, within(1e-6));
        assertThat(cell(run, 100, "z")).isCloseTo(z, within(1e-6));
        assertThat(cell(run, 100, "ground")).isOne();
    }

    @Test
    void aPresetIsScaledToTheLevelsUnit() throws IOException {
        String table = "ticks forward yaw/60 1 -90";

        assertThat(run(ARENA, table, "--preset plain").out()).contains("top speed 160.00 units/s");
        assertThat(run(ARENA, table, "--preset quake3").out()).contains("top speed 440.00 units/s");
        assertThat(run(floor, table, "--preset quake3").out()).contains("top speed 13.75 m/s");
        assertThat(run(floor, table, "--preset plain --unit 0.5").out()).contains("top speed 10.00 units/s");
    }

    @Test
    void aProfileChangesTheRunAndThePictureIsDrawn() throws IOException {
        Path profile = Files.writeString(
                folder.resolve("slow.toml"), "version = 1\npreset = \"plain\"\n[ground]\nmax_speed = 2\n");
        Path picture = folder.resolve("run.svg");

        assertThat(run(floor, "ticks,forward/60,1", "--preset " + profile + " --plot " + picture)
                        .out())
                .contains("top speed 2.00 m/s");
        assertThat(Files.readString(picture)).contains("floor.obj", "m/s");
        assertThat(run(floor, "ticks/1", "--preset " + profile + " --trace " + profile)
                        .err())
                .contains("is an input");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "forward/2|--preset plain|line 2: forward must be from -1 to 1",
                "ticks/1|--preset plane|neither a .toml file nor a preset",
                "ticks/1|--preset plain --at 1,2|needs X,Y,Z",
                "ticks/1|--preset plain --rate 0|--rate: must be from 1 to 10000",
                "ticks/1|--preset plain --collide wall|has no layer \"wall\"; it has \"floor\"",
                "ticks/1|--preset plain --map one|is one level",
                "ticks/1|--preset plain --strafe|--strafe goes with --rules"
            })
    void badInputGetsOneLineAndNoTrace(String table, String options, String message) throws IOException {
        Invocation run = run(floor, table, options + " --trace -");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).hasLineCount(1);
    }

    @Test
    void levelTellsScriptsWhatCollides() {
        JsonObject facts =
                JsonParser.parseString(footwork("level", floor, "--json").out()).getAsJsonObject();

        assertThat(facts.get("triangles").getAsInt()).isEqualTo(3);
        assertThat(facts.get("zero_area").getAsInt()).isOne();
        assertThat(facts.get("min").toString()).isEqualTo("[-90.0,0.0,-90.0]");
        assertThat(facts.get("collides").toString()).isEqualTo("[\"floor\"]");
    }
}
