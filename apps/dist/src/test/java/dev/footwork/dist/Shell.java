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

    /** Runs a command in a folder, expects it to succeed, and returns its standard output. */
    static String run(Path folder, Object... command) throws IOException, InterruptedException {
        Path out = Files.createTempFile("footwork", ".out");
        Path err = Files.createTempFile("footwork", ".err");
        var builder = new ProcessBuilder(Stream.of(command).map(String::valueOf).toList());
        builder.environment().remove("MAVEN_PROJECTBASEDIR"); // The build that runs this test sets it.
        Process process = builder.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue())
                    .as("%s%n%s%s", builder.command(), Files.readString(out), Files.readString(err))
                    .isZero();
            return Files.readString(out);
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
