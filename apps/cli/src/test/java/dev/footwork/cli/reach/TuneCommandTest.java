package dev.footwork.cli.reach;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import dev.footwork.core.BadInputException;
import dev.footwork.motion.Presets;
import dev.footwork.profiles.Profiles;
import dev.footwork.testkit.TestData;
import dev.footwork.tiles.TilePresets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
    @TempDir
    Path folder;

    @Test
    void recoversA3dProfileFromItsTrace() throws IOException {
        Path truth = Files.writeString(folder.resolve("truth.toml"), """
                version = 1
                preset = "modern"
                gravity = 17.5
                jump.height = 0.85
                ground.acceleration = 22
                ground.max_speed = 7.3
                crouch.max_speed = 2
                """);

        Path fitted = fit(truth, "modern", "examples/arena.map", "examples/walk.tsv");

        assertThat(Profiles.read(fitted, Presets.all())).isEqualTo(Profiles.read(truth, Presets.all()));
    }

    @Test
    void recoversA2dProfileFromItsTrace() throws IOException {
        Path truth = Files.writeString(
                folder.resolve("truth.toml"),
                "version = 1\npreset = \"plain\"\ngravity = 70\nground.max_speed = 7.6\nground.time_to_speed = 0.15\n");

        Path fitted = fit(truth, "plain", "examples/hills.tmx", "examples/hills.tsv");

        assertThat(Profiles.read(fitted, TilePresets.all())).isEqualTo(Profiles.read(truth, TilePresets.all()));
    }

    private Path fit(Path truth, String preset, String levelName, String inputsName) {
        Path level = TestData.project(levelName);
        Path inputs = TestData.project(inputsName);
        Path trace = folder.resolve("trace.tsv");
        Path fitted = folder.resolve("fitted.toml");
        footwork("run", "--preset", truth, "--level", level, "--inputs", inputs, "--trace", trace);

        Invocation done = footwork(
                "tune", "--preset", preset, "--level", level, "--inputs", inputs, "--trace", trace, "-o", fitted);

        assertThat(done.out()).as(done.err()).containsPattern("remaining error over \\d+ rows: 0\\.0000");
        return fitted;
    }

    @Test
    void saysSoWhenFiguresCannotAllBeMet() {
        Invocation done = footwork("tune", "--2d", "--speed=5", "--time-to-peak=0.5", "--jump-distance=12");

        assertThat(done.status()).isOne();
        assertThat(done.out()).contains("No settings were found");
        assertThat(footwork("tune", "--speed=-1").err()).contains("--speed").hasLineCount(1);
        assertThat(footwork("tune", "--fit=gravity").err()).contains("--fit goes with --trace");
    }

    @Test
    void aTraceWithYUpIsNotFollowed() throws IOException {
        Path level = TestData.project("examples/hills.tmx");
        Path inputs = Files.writeString(folder.resolve("in.tsv"), "ticks,jump\n20,1\n");
        Path trace = Files.writeString(folder.resolve("up.tsv"), "tick,x,y\n0,40,160\n10,40,197\n20,40,210\n");

        Invocation done = footwork("tune", "--level", level, "--inputs", inputs, "--trace", trace);

        assertThat(done.status()).isOne();
        assertThat(done.out()).contains("y grows down");
        assertThat(footwork("tune", "--level", level, "--inputs", inputs, "--trace", trace, "-o", trace)
                        .err())
                .contains("is an input");
        assertThat(footwork("tune", "--level", level, "--inputs", inputs, "--trace", inputs)
                        .err()
                        .strip())
                .endsWith("columns tick x y");
    }

    @Test
    void a2dPresetOrProfileIsMeasuredInTiles() throws IOException {
        Path profile = Files.writeString(
                folder.resolve("hero.toml"), "version = 1\ncontroller = \"tiles\"\npreset = \"modern\"\n");

        assertThat(footwork("tune", "--preset", "agile").out()).containsPattern("speed +tiles/s +11.000");
        assertThat(footwork("tune", "--preset", profile).out()).containsPattern("speed +tiles/s +8.000");
    }

    @Test
    void aTraceReadsAlikeHoweverItIsSaved() throws IOException {
        Path clean = Files.writeString(folder.resolve("a"), "tick\tx\ty\n0\t1\t2\n1\t1.5\t2\n");
        Path saved =
                Files.writeString(folder.resolve("b"), "\uFEFFMy run\r\nX;Y;State\r\n1;2;air\r\n\r\n1.5;2;air\r\n");

        assertThat(TraceFile.read(saved, Frame.EDITOR, 1)).isEqualTo(TraceFile.read(clean, Frame.EDITOR, 1));
    }

    @Test
    void aDamagedTraceIsReadOrRefused() throws IOException {
        var random = new Random(3);
        int refused = 0;
        for (int round = 0; round < 200; round++) {
            var text = new StringBuilder("tick,x,y,z\n0,1,2,3\n1,1.5,2,3\n3,2e0,2,-3\n");
            text.setCharAt(random.nextInt(text.length()), ",\n-.e9 x\"\0".charAt(random.nextInt(10)));
            try {
                assertThat(TraceFile.read(Files.writeString(folder.resolve("t"), text), Frame.Y_UP, 5))
                        .hasSizeBetween(2, 3);
            } catch (BadInputException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(50, 199);
    }
}
