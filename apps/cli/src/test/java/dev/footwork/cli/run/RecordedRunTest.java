package dev.footwork.cli.run;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.classic.ClassicLevels;
import dev.footwork.cli.Invocation;
import dev.footwork.core.Recorder;
import dev.footwork.core.Snapshot;
import dev.footwork.levels.Level3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.profiles.Profiles;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedRunTest {
    private static final Path EXAMPLES = TestData.project("examples");
    private static final Path ARENA = EXAMPLES.resolve("arena.map");

    @TempDir
    Path folder;

    private Invocation record(String option, String controller, Path level, String inputs) {
        return footwork(
                "run",
                option,
                controller,
                "--level",
                level,
                "--inputs",
                EXAMPLES.resolve(inputs),
                "--record",
                folder.resolve("run.fwr"),
                "--trace",
                "-");
    }

    @ParameterizedTest
    @CsvSource({
        "--rules, q3, arena.map, strafe.tsv",
        "--rules, q2, arena.map, strafe.tsv",
        "--preset, modern, arena.map, walk.tsv",
        "--preset, quake3, arena.map, walk.tsv",
        "--preset, plain, hills.tmx, hills.tsv"
    })
    void aReplayGivesTheSameTraceAndHash(String option, String controller, String level, String inputs) {
        Invocation first = record(option, controller, EXAMPLES.resolve(level), inputs);

        assertThat(first.err()).containsPattern("state hash [0-9a-f]{16}\\R");
        assertThat(footwork("run", "--replay", folder.resolve("run.fwr"), "--trace", "-"))
                .isEqualTo(first);
    }

    @Test
    void aProgramsOwnRecordingReplaysToItsHash() throws IOException {
        MotionSettings settings = Presets.modern().jumpHeight(2);
        Level3 level = ClassicLevels.read(ARENA);
        World3 world = level.world();
        level.spawn(world, settings);
        var setup = new RunSetup(
                new LevelKind.Choice(ARENA, "", List.of(), OptionalDouble.empty(), warning -> {}),
                List.of(),
                new RunSetup.Tunable(Profiles.formatInFull(settings), world.tickRate()));
        var recorder = new Recorder<>(world, Input3.CODEC, setup.description(), 60);
        for (int tick = 0; tick < 100; tick++) {
            recorder.step(new Input3().move(0, 1).yaw(-tick).jump(tick > 50));
        }
        var state = new Snapshot();
        world.save(state);
        Path file = Files.write(folder.resolve("own.fwr"), recorder.recording().toBytes());

        assertThat(footwork("run", "--replay", file).out()).contains("state hash %016x".formatted(state.hash()));
    }

    @Test
    void aChangedLevelIsFoundAtTheTickThatDiffers() throws IOException {
        Path level = Files.copy(ARENA, folder.resolve("arena.map"));
        record("--rules", "q3", level, "strafe.tsv");
        Files.writeString(level, Files.readString(level).replace("stone", "slick"));

        Invocation replay = footwork("run", "--replay", folder.resolve("run.fwr"));

        assertThat(replay.status()).isOne();
        assertThat(replay.out()).contains("differs from the recording at tick");
        assertThat(footwork("run", "--replay", folder.resolve("run.fwr"), "--level", ARENA)
                        .status())
                .isZero();
    }

    @Test
    void whatCannotBeReplayedIsRefused() throws IOException {
        var world = ClassicLevels.read(ARENA).world();
        Path bare = Files.write(
                folder.resolve("bare.fwr"),
                new Recorder<>(world, Input3.CODEC, "my game", 1).recording().toBytes());

        assertThat(footwork("run", "--replay", ARENA).err()).contains("not a footwork recording");
        assertThat(footwork("run", "--replay", bare).err()).contains("does not say how its run was set up");
        assertThat(footwork("run", "--replay", bare, "--level", ARENA, "--rules", "q3")
                        .err())
                .contains("bare.fwr: its inputs are motion/1");
    }
}
