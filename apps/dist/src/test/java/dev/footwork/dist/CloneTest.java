package dev.footwork.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts from a fresh clone of the last commit. */
@EnabledIfSystemProperty(named = "footwork.all", matches = "true", disabledReason = "builds twice more: ./verify --all")
class CloneTest {
    private static final String VERSION = System.getProperty("footwork.version");

    @TempDir
    static Path temp;

    private static Path clone;

    @BeforeAll
    static void cloneTheProject() throws IOException, InterruptedException {
        clone = temp.resolve("my clone");
        Shell.run(temp, "git", "clone", "-q", TestData.project("").toUri(), clone);
    }

    @Test
    void theReadmesTwoCommandsWork() throws IOException, InterruptedException {
        assertThat(Shell.run(clone, "./footwork", "tour"))
                .contains("footwork-tour")
                .doesNotContain("[INFO]");
        // One module stands for all, since the whole of it would run this test again.
        assertThat(Shell.run(clone, "./verify", "-pl", "engine/core", "-am")).contains("BUILD SUCCESS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"motion", "tiles"})
    void aGameNeedsOnlyOneLibrary(String library) throws IOException, InterruptedException {
        Path repository = clone.resolve("target/release/repository");
        if (!Files.exists(repository)) {
            Shell.run(clone, "./release");
        }
        Path published = repository.resolve("dev/footwork/footwork-" + library + "/" + VERSION);
        assertThat(published).isDirectoryContaining("glob:**-sources.jar").isDirectoryContaining("glob:**-javadoc.jar");

        Path game = temp.resolve(library + " game");
        Shell.run(temp, "cp", "-r", TestData.project("examples/games/" + library), game);
        Shell.run(
                game,
                clone.resolve("mvnw"),
                "-B",
                "-q",
                "-Dfootwork.repository=" + repository.toUri(),
                "-Dmaven.repo.local=" + temp.resolve("downloads"),
                "-Dmaven.repo.local.tail=" + System.getProperty("localRepository"),
                "package");
        try (var jars = Files.list(game.resolve("target/lib"))) {
            assertThat(jars.map(jar -> jar.getFileName().toString().replace("-" + VERSION + ".jar", "")))
                    .containsExactlyInAnyOrderElementsOf(List.of("footwork-core", "footwork-" + library));
        }
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        assertThat(Shell.run(game, java, "-cp", "target/classes:target/lib/*", "Game"))
                .contains("on the ground: true");
    }
}
