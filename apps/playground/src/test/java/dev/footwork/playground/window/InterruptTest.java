package dev.footwork.playground.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.playground.Commands;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterruptTest {
    @Test
    void ctrlCSavesTheRecordingThatIsRunning(@TempDir Path folder) throws Exception {
        try (var desktop = new Desktop(folder)) {
            desktop.value("level");
            desktop.send("mousemove 250 250 key r keydown w");
            desktop.await("z", z -> z < -32);

            desktop.interrupt();

            Commands.assertReplays(desktop.result());
            assertThat(folder.resolve("errors.txt")).isEmptyFile();
        }
    }
}
