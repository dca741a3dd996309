package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class StandardOutputTest {
    @Test
    void aFullDiskIsAnError() throws IOException, InterruptedException {
        var full = new File("/dev/full");
        assumeTrue(full.exists(), "this system has no /dev/full");

        Process footwork = help().redirectOutput(full).start();

        assertThat(errorsOf(footwork)).contains("footwork: standard output: cannot be written");
        assertThat(footwork.waitFor()).isEqualTo(Footwork.BAD_INPUT);
    }

    @Test
    void aClosedPipeIsNot() throws IOException, InterruptedException {
        Process footwork = help().start();
        footwork.getInputStream().close();

        assertThat(errorsOf(footwork)).doesNotContain("footwork");
        assertThat(footwork.waitFor()).isEqualTo(Footwork.DONE);
    }

    private static ProcessBuilder help() {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Footwork.class.getName(),
                "info",
                "--help");
    }

    private static String errorsOf(Process process) throws IOException {
        return new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
