package dev.footwork.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds files that tests read. A test whose outside data is missing is skipped, and says why. */
public final class TestData {
    private TestData() {}

    /** A file of this checkout. */
    public static Path project(String path) {
        return Path.of(System.getProperty("footwork.root", ".")).resolve(path).normalize();
    }

    /** A file of the reference corpus, which is too large, and partly not ours, to be kept in this repository. */
    public static Path reference(String path) {
        String folder = System.getenv("FOOTWORK_REFERENCE");
        Path file = (folder == null ? project("../shared") : Path.of(folder)).resolve(path);
        return orSkip(file, "set FOOTWORK_REFERENCE to the folder of the reference corpus");
    }

    /** A file that a Debian package installs. */
    public static Path installed(String debianPackage, String path) {
        return orSkip(Path.of(path), "install the Debian package " + debianPackage);
    }

    /** A program on the search path. */
    public static Path onPath(String program, String remedy) {
        return orSkip(
                Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, program))
                        .filter(Files::isExecutable)
                        .findFirst()
                        .orElse(Path.of(program)),
                remedy);
    }

    /** A file or folder that an environment variable names. */
    public static Path named(String variable, String what) {
        return orSkip(Path.of(System.getenv().getOrDefault(variable, "$" + variable)), "set it to " + what);
    }

    /** {@code freedoom1.wad} or {@code freedoom2.wad}. */
    public static Path freedoom(String name) {
        return installed("freedoom", "/usr/share/games/doom/" + name);
    }

    private static Path orSkip(Path file, String remedy) {
        String message = "Skipped, since " + file + " is missing: " + remedy;
        if (!Files.exists(file)) {
            System.err.println(message); // Maven counts skipped tests but does not print their reasons.
        }
        assumeTrue(Files.exists(file), message);
        return file;
    }
}
