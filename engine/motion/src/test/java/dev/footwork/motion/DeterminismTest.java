package dev.footwork.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Recorder;
import dev.footwork.core.Recording;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.scenes.Arena;
import dev.footwork.motion.scenes.Fairground;
import dev.footwork.motion.scenes.Rubble;
import dev.footwork.testkit.Allocation;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    /** Changes when movement or the saved state does. Old recordings then no longer replay, so say so in the release. */
    private static final String PINNED = "b9e7c2aae214d58f";

    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

    @Test
    void theHashIsTheSameOnSeparateThreads() {
        assertThat(IntStream.range(0, 3).parallel().mapToObj(i -> new Fairground().run(Fairground.TICKS)))
                .extracting(Long::toHexString)
                .containsOnly(PINNED);
    }

    @Test
    void theHashIsTheSameInterpreted() throws Exception {
        assertThat(hashOn(JAVA_HOME, "-Xint")).isEqualTo(PINNED);
    }

    @Test
    void theHashIsTheSameFromTheOptimisingCompiler() throws Exception {
        assertThat(hashOn(JAVA_HOME, "-Xbatch", "-XX:-TieredCompilation", "-XX:CompileThreshold=3000"))
                .isEqualTo(PINNED);
    }

    @Test
    void theHashIsTheSameOnANewerJdk() throws Exception {
        Optional<Path> newer = newerJdk();
        String skipped = "Skipped, since no newer JDK is installed beside " + JAVA_HOME;
        if (newer.isEmpty()) {
            System.err.println(skipped);
        }
        assumeTrue(newer.isPresent(), skipped);
        assertThat(hashOn(newer.get(), "-XX:TieredStopAtLevel=1")).isEqualTo(PINNED);
    }

    @Test
    void aStateFromAnyTickReplaysInAnotherWorld() {
        var first = new Fairground();
        var second = new Fairground();
        var saved = new Snapshot();
        for (int round = 0; round < 100; round++) {
            first.world.save(saved);
            second.run(round % 5);
            second.world.restore(saved);
            assertThat(second.run(11)).as("round %d", round).isEqualTo(first.run(11));
        }
    }

    @Test
    void steppingSavingAndRestoringAllocateNothing() {
        var scene = new Fairground();
        var start = new Snapshot();
        scene.world.save(start);
        assertThat(Allocation.bytesOf(() -> {
                    scene.world.restore(start);
                    scene.run(Fairground.TICKS);
                }))
                .isZero();
    }

    @Test
    void oneCharacterIsRunAgainAloneAndItsEventsSaySo() {
        var arena = new Arena(Presets.modern(), 60);
        Character3 other = arena.world.spawn(Presets.modern(), 5, 9, 5);
        var saved = new Snapshot();
        arena.hero.save(saved);
        assertThat(arena.jumping(true).run(1).hero.events().get(0).isRerun()).isFalse();
        double height = arena.run(9).hero.y();
        double otherHeight = other.y();

        arena.hero.restore(saved);
        arena.hero.step(arena.input);
        assertThat(arena.hero.events().get(0).isRerun()).isTrue();
        for (int tick = 0; tick < 9; tick++) {
            arena.hero.step(arena.input);
        }
        assertThat(List.of(arena.hero.y(), other.y())).containsExactly(height, otherHeight);
        arena.land();
        assertThat(arena.hero.events().first(Event.Type.LANDED).isRerun()).isFalse();
    }

    @Test
    void aRecordingReplaysAndFindsTheTickOfADesync() {
        var recorder = new Recorder<>(room(Presets.modern()), Input3.CODEC, "rubble", 1);
        var random = new Random(4);
        var input = new Input3();
        for (int tick = 0; tick < 200; tick++) {
            recorder.step(Rubble.stir(input, random));
        }
        Recording recording = Recording.fromBytes("run", recorder.recording().toBytes());

        assertThat(recording.replay(room(Presets.modern()), Input3.CODEC)).isEmpty();
        assertThat(recording.replay(room(Presets.modern().with(MotionSettings.GRAVITY, 25)), Input3.CODEC))
                .contains(new Recording.Desync(0, 1));
    }

    @Test
    void aStateFromAWorldWithOtherCollidersIsRefused() {
        World3 world = room(Presets.modern());
        var saved = new Snapshot();
        world.save(saved);
        world.add(Shape.box(0, 0, 0, 1, 1, 1));
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> world.restore(saved))
                .withMessageContaining("other colliders");
    }

    private static World3 room(MotionSettings settings) {
        World3 world = World3.of(Rubble.room(1));
        world.spawn(settings, 0, 5, 0);
        return world;
    }

    private static String hashOn(Path javaHome, String... flags) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(javaHome.resolve("bin/java").toString(), "-XX:+UseSerialGC"));
        command.addAll(List.of(flags));
        List<String> classPath = Stream.of(Fairground.class, World3.class, Snapshot.class)
                .map(type -> new File(URI.create(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toString()))
                        .getPath())
                .toList();
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), Fairground.class.getName()));
        Process java = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor()).isZero();
        return output.strip();
    }

    private static Optional<Path> newerJdk() throws IOException {
        try (Stream<Path> homes = Files.list(JAVA_HOME.getParent())) {
            for (Path home : homes.sorted().toList()) {
                Path release = home.resolve("release");
                var version = Pattern.compile("JAVA_VERSION=\"(\\d+)")
                        .matcher(Files.isRegularFile(release) ? Files.readString(release) : "");
                if (version.find()
                        && Integer.parseInt(version.group(1))
                                > Runtime.version().feature()) {
                    return Optional.of(home);
                }
            }
        }
        return Optional.empty();
    }
}
