package dev.footwork.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.editor.model.Runs;
import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.VirtualScreen;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real window, worked by real key and mouse events. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowTest {
    private static final int GLIDE_TIC = 25;
    private static final int MOUTH_X = 256;

    @TempDir
    Path folder;

    private VirtualScreen screen;
    private Process editor;
    private BufferedReader output;

    @AfterEach
    void close() {
        if (editor != null) {
            editor.destroyForcibly().onExit().join();
        }
        if (screen != null) {
            screen.close();
        }
    }

    @Test
    void aTicIsEditedAGlideIsFoundAndTheSavedDemoPlaysInDsdaDoom() throws Exception {
        DsdaDoom dsda = DsdaDoom.with(Runs.iwad(), Runs.tricksWad());
        Path original = Files.copy(Runs.trickFile("glide_east_miss"), folder.resolve("run.lmp"));
        Path saved = folder.resolve("saved.lmp");
        screen = new VirtualScreen("1280x720");
        open(original, saved);

        screen.send("key End Left Left shift+d m");
        await("Marker on tic 32");
        screen.send("type last");
        screen.send("key Return");
        Path work = folder.resolve("run.lmp.footwork");
        while (!Files.exists(work) || !Files.readString(work).contains("\"last\"")) {
            await("not saved");
        }

        editor.destroyForcibly().waitFor();
        Matcher centre = open(original, saved);

        // The map opens centred on the player, at a pixel for each unit.
        DsdaDoom.Position before = dsda.play(original).at(GLIDE_TIC);
        String pointAtTheGap = "mousemove " + (Integer.parseInt(centre.group(1)) + MOUTH_X - (before.x() >> 16)) + " "
                + centre.group(2);
        do {
            screen.send("key Escape " + pointAtTheGap + " click 3");
        } while (await("Search: (Glide)?").group(1) == null); // Gaps are found in the background.
        screen.send("key Down Return");
        await("Found");
        screen.send("key F6 ctrl+s");
        await("Saved ");
        screen.send("key ctrl+q");

        assertThat(editor.waitFor()).isZero();
        assertThat(folder.resolve("errors.txt")).isEmptyFile();
        assertThat(original).hasSameBinaryContentAs(Runs.trickFile("glide_east_miss"));
        DsdaDoom.Playback played = dsda.play(saved);
        assertThat(before.y()).isNotZero();
        assertThat(played.at(GLIDE_TIC).y()).isZero();
        assertThat(played.at(GLIDE_TIC).x()).isGreaterThan(240 << 16);
        assertThat(played.at(32).angle() - played.at(31).angle()).isEqualTo(2 << 24);
        assertThat(Demo.read("saved", Files.readAllBytes(saved), warning -> {}).command(31, 0))
                .isEqualTo(Command.move(50, 40, 2));
    }

    private Matcher open(Path demo, Path saved) throws Exception {
        editor = screen.showing(VirtualScreen.java(
                        Watched.class,
                        demo.toString(),
                        "--iwad=" + Runs.iwad(),
                        "--file=" + Runs.tricksWad(),
                        "--tic=" + GLIDE_TIC,
                        "--output=" + saved))
                .redirectError(folder.resolve("errors.txt").toFile())
                .start();
        output = editor.inputReader(StandardCharsets.UTF_8);
        Matcher centre = await("map centre (\\d+) (\\d+).*Tic " + GLIDE_TIC + ".*sequences");
        // With no window manager, only a click brings the keyboard.
        screen.send("mousemove " + centre.group(1) + " 60 click 1");
        return centre;
    }

    private Matcher await(String wanted) throws Exception {
        String shown = "";
        for (int tries = 0; tries < 600; tries++) {
            Thread.sleep(100);
            editor.getOutputStream().write('\n');
            editor.getOutputStream().flush();
            do {
                shown = output.readLine();
                assertThat(shown)
                        .as(Files.readString(folder.resolve("errors.txt")))
                        .isNotNull();
            } while (!shown.startsWith(Watched.ANSWER));
            Matcher match = Pattern.compile(wanted).matcher(shown);
            if (match.find()) {
                return match;
            }
        }
        throw new AssertionError("The window never showed " + wanted + ", but " + shown);
    }
}
