package dev.footwork.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs programs as a user would. */
public final class Shell {
    private static final int MOST_MINUTES = 15;

    private Shell() {}

    public static ProcessBuilder command(Path folder, Object... words) {
        var builder = new ProcessBuilder(Stream.of(words).map(String::valueOf).toList());
        builder.environment().remove("MAVEN_PROJECTBASEDIR"); // The build that runs this test sets it.
        return builder.directory(folder.toFile());
    }

    /** Runs a command in a folder, expects it to succeed, and returns its standard output. */
    public static String run(Path folder, Object... words) throws IOException, InterruptedException {
        return run(command(folder, words), 0);
    }

    public static String run(ProcessBuilder builder, int status) throws IOException, InterruptedException {
        Path out = Files.createTempFile("footwork", ".out");
        Path err = Files.createTempFile("footwork", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertTrue(process.waitFor(MOST_MINUTES, TimeUnit.MINUTES), "still running: " + builder.command());
            assertEquals(
                    status,
                    process.exitValue(),
                    builder.command() + "\n" + Files.readString(out) + Files.readString(err));
            return Files.readString(out);
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
