package dev.footwork.playground.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.footwork.playground.Playground;
import dev.footwork.testkit.VirtualScreen;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class NoDisplayTest {
    @Test
    void playSaysSoInOneLine() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "elsewhere there is always a display");
        Process play =
                VirtualScreen.java(Playground.class).redirectErrorStream(true).start();
        assertThat(play.inputReader(StandardCharsets.UTF_8).lines())
                .containsExactly("footwork: play: there is no display to open a window on");
        assertThat(play.waitFor()).isEqualTo(2);
    }
}
