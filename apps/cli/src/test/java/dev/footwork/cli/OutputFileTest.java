package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.testkit.VirtualScreen;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void anInputIsRefusedUnderAnyName() throws IOException {
        Path input = Files.writeString(folder.resolve("run.lmp"), "tics");
        Path alias = Files.createSymbolicLink(folder.resolve("alias.lmp"), input);

        assertThatThrownBy(() -> OutputFile.of(alias, List.of(input))).hasMessageContaining("is an input");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsPermissions() throws IOException {
        Path path = Files.writeString(folder.resolve("out.txt"), "old");
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-rw----"));

        OutputFile.of(path, List.of()).writeText(out -> out.write("new"));

        assertThat(path).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-rw----");
    }

    /** Writes half of a file, says so, and waits to be stopped. */
    static final class SlowWriter {
        private SlowWriter() {}

        public static void main(String[] args) {
            OutputFile.of(Path.of(args[0]), List.of()).writeText(out -> {
                out.append("half").flush();
                System.out.println("half way");
                System.in.read();
            });
        }
    }

    @Test
    void anInterruptedWriteLeavesTheOldFileAndNothingElse() throws IOException, InterruptedException {
        Path path = Files.writeString(folder.resolve("out.txt"), "old");
        Process writer = VirtualScreen.java(SlowWriter.class, path.toString()).start();
        assertThat(writer.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("half way");

        writer.toHandle().destroy(); // The JVM treats this signal as it does Ctrl-C.
        writer.waitFor();

        assertThat(path).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path path = Files.writeString(folder.resolve("out.txt"), "old");
        OutputFile file = OutputFile.of(path, List.of());

        assertThatThrownBy(() -> file.writeText(out -> {
                    out.write("half");
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");

        assertThat(path).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }
}
