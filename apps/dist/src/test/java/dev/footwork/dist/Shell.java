package dev.footwork.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs programs as a user would. */
final class Shell {
    private static final int MOST_MINUTES = 15;

    private Shell() {}

    static ProcessBuilder command(Path folder, Object... words) {
        var builder = new ProcessBuilder(Stream.of(words).map(String::valueOf).toList());
        builder.environment().remove("MAVEN_PROJECTBASEDIR"); // The build that runs this test sets it.
        return builder.directory(folder.toFile());
    }

    /** Runs a command in a folder, expects it to succeed, and returns its standard output. */
    static String run(Path folder, Object... words) throws IOException, InterruptedException {
        return run(command(folder, words), 0);
    }

    static String run(ProcessBuilder builder, int status) throws IOException, InterruptedException {
        Path out = Files.createTempFile("footwork", ".out");
        Path err = Files.createTempFile("footwork", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue())
                    .as("%s%n%s%s", builder.command(), Files.readString(out), Files.readString(err))
                    .isEqualTo(status);
            return Files.readString(out);
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
