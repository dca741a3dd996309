package dev.footwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.footwork.testkit.Page;
import dev.footwork.testkit.Shell;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.VirtualScreen;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Does what the manual says, in a fresh clone of the last commit. {@code -Dfootwork.page=NAME.md} types one page alone. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CloneTest {
    private static final String VERSION = System.getProperty("footwork.version");
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    @TempDir
    static Path temp;

    private static Path clone;
    private static VirtualScreen screen;
    private static Map<String, String> environment;

    @BeforeAll
    static void cloneTheProject() throws IOException, InterruptedException {
        assumeTrue(Files.exists(TestData.project(".git")), "needs a git checkout");
        screen = new VirtualScreen("1280x720");
        clone = temp.resolve("my clone");
        Shell.run(temp, "git", "clone", "-q", TestData.project("").toUri(), clone);

        // Spark's own script comes to this.
        Path submit = Files.writeString(temp.resolve("spark-submit"), """
                #!/bin/sh
                exec java -cp "apps/cluster/target/spark/jars/*" org.apache.spark.deploy.SparkSubmit "$@"
                """);
        Files.setPosixFilePermissions(submit, PosixFilePermissions.fromString("rwx------"));
        environment = Map.of(
                "PATH", temp + File.pathSeparator + System.getenv("PATH"),
                "SPARK_LOCAL_IP", "127.0.0.1",
                // What is installed stays out of the user's own repository, which is only read.
                "MAVEN_ARGS",
                        "-Dmaven.repo.local=" + installed() + " -Dmaven.repo.local.tail="
                                + System.getProperty("localRepository"));
    }

    @AfterAll
    static void stopWhatIsLeft() throws IOException, InterruptedException {
        if (clone != null) {
            screen.close();
            Shell.run(clone, "apps/cluster/local-cluster", "stop");
        }
    }

    static Stream<Page> pages() throws IOException {
        return Page.chosen().filter(page -> !page.blocks("sh").isEmpty());
    }

    @ParameterizedTest
    @MethodSource("pages")
    @Order(1) // The first page meets the clone untouched, and the other tests reuse what the pages built.
    void theShellCommandsOfAPageWork(Page page) throws IOException, InterruptedException {
        TestData.freedoom("freedoom2.wad");
        for (String block : page.blocks("sh")) {
            for (String line : block.replace("\\\n", " ")
                    .lines()
                    .filter(line -> !line.isBlank())
                    .toList()) {
                // One module stands for all, since the whole of it would run this test again.
                String command = line.replaceFirst("^\\./verify", "./verify -pl engine/core -am");
                String printed = in(clone).type(command, line.contains("# Saved"));
                if (line.startsWith("./footwork")) {
                    assertThat(printed).as(line).doesNotContain("[INFO]");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"motion", "tiles"})
    void aGameNeedsOnlyOneLibrary(String library) throws IOException, InterruptedException {
        Path repository = clone.resolve("target/release/repository");
        if (!Files.exists(repository)) {
            in(clone).type("./release", false);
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
        assertThat(Shell.run(game, JAVA, "-p", "target/classes:target/lib", "-m", "game/game.Game"))
                .contains("on the ground: true");
    }

    @Test
    void theReadmesMavenSnippetGivesTheLevelReaders() throws IOException, InterruptedException {
        Path game = gameOfTheReadme("maven");
        Files.writeString(
                game.resolve("pom.xml"), """
                <project xmlns="http://maven.apache.org/POM/4.0.0">
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>example</groupId>
                  <artifactId>game</artifactId>
                  <version>1</version>
                  <properties><maven.compiler.release>17</maven.compiler.release></properties>
                  <dependencies>%s</dependencies>
                </project>
                """.formatted(readme().blocks("xml").get(0)));

        in(game).type("'" + clone + "/mvnw' -B -q compile", false);

        assertThat(game.resolve("target/classes/Game.class")).exists();
        assertThat(installed().resolve("dev/footwork/footwork-motion/" + VERSION))
                .isDirectoryContaining("glob:**-sources.jar");
    }

    @Test
    void theReadmesGradleSnippetGivesTheLevelReaders() throws IOException, InterruptedException {
        TestData.onPath("gradle", "install Gradle 7.3 or later");
        Path game = gameOfTheReadme("gradle");
        Files.writeString(
                game.resolve("build.gradle.kts"),
                "plugins { java }\n" + readme().blocks("kotlin").get(0));

        in(game).type("gradle --no-daemon -q -Dmaven.repo.local=" + installed() + " compileJava", false);

        assertThat(game.resolve("build/classes/java/main/Game.class")).exists();
    }

    /** A project's source, with the libraries installed as the README says. */
    private static Path gameOfTheReadme(String name) throws IOException, InterruptedException {
        if (!Files.exists(installed().resolve("dev/footwork"))) {
            in(clone)
                    .type(
                            readme().blocks("sh").stream()
                                    .filter(block -> block.startsWith("./mvnw"))
                                    .findFirst()
                                    .orElseThrow(),
                            false);
        }
        Path sources = Files.createDirectories(temp.resolve(name + "/src/main/java"));
        Files.writeString(sources.resolve("Game.java"), """
                class Game {
                    Object world = dev.footwork.levels.Levels.read(java.nio.file.Path.of("level.glb")).world();
                }
                """);
        return temp.resolve(name);
    }

    private static Page readme() {
        return Page.of(TestData.project("README.md"));
    }

    private static Path installed() {
        return temp.resolve("installed");
    }

    private static Terminal in(Path folder) {
        return new Terminal(folder, environment, screen, temp.resolve("terminal.log"));
    }
}
