package dev.footwork.playground.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.playground.Commands;
import dev.footwork.playground.Playground;
import dev.footwork.playground.level.Arenas;
import dev.footwork.profiles.Profiles;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.VirtualScreen;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real window. Software rendering is slow, so all tests share one, and it is paused while they do not need it. */
class WindowTest {
    private static final String OVER_THE_SCENE = "mousemove 250 250";
    private static final double METRE = 32;

    @TempDir
    static Path folder;

    private static Desktop desktop;

    @BeforeAll
    static void open() throws Exception {
        desktop = new Desktop(folder);
        desktop.value("level");
    }

    @AfterAll
    static void close() {
        if (desktop != null) {
            desktop.close();
        }
    }

    @AfterEach
    void nothingHasCrashed() throws Exception {
        assertThat(Files.readAllLines(folder.resolve("errors.txt"))).allMatch(line -> line.startsWith("footwork: "));
        pause();
    }

    @Test
    void aRunAndVaultReplaysOnTheCommandLine() throws Exception {
        begin(Arenas.COURSE);
        desktop.send("key r keydown w");
        desktop.step(60); // By single ticks, so that the jump is in time however slow the frames are.
        desktop.send("key p key space");
        desktop.await("z", z -> z < -11 * METRE);
        desktop.send("keyup w key r");
        Path take = Commands.assertReplays(desktop.result());
        assertThat(Commands.footwork("run", "--replay", take, "--trace", "-")).contains("\tvault\t");
    }

    @Test
    void aSlopeIsClimbedIn2DAndRewound() throws Exception {
        begin(Arenas.TILES);
        double floor = Double.parseDouble(desktop.value("y"));
        desktop.send("key r keydown Right key p");
        desktop.await("x", x -> x > 12 * 16);
        desktop.send("keyup Right key r");
        String trace = Commands.footwork("run", "--replay", Commands.assertReplays(desktop.result()), "--trace", "-");
        assertThat(trace.lines().skip(1).map(row -> row.split("\t", -1)))
                .allMatch(row -> row[6].equals("ground"))
                .anyMatch(row -> Math.abs(Double.parseDouble(row[2]) - (-floor - 2 * 16)) < 0.01);
        desktop.send("key p keydown z");
        desktop.await("x", x -> x < 5 * 16);
        desktop.send("keyup z");
    }

    @Test
    void aDraggedSliderAndATypedNumberAreSavedInAProfile() throws Exception {
        begin(Arenas.COURSE);
        desktop.click("Movement");
        desktop.click("search");
        desktop.send("type --delay 1 jump.height");
        String slider = desktop.ask("where jump.height");
        desktop.drag(slider, desktop.ask("where jump.height text")); // Past its end.
        desktop.click("doom.jump_height text");
        desktop.send("key 2 period 5 Return");
        desktop.click("Save profile");
        Path profile = Path.of(desktop.result().substring("Saved ".length()));
        assertThat(Profiles.read(profile, Presets.all()))
                .isEqualTo(Presets.parkour().jumpHeight(2.7).with(MotionSettings.DOOM_JUMP_HEIGHT, 2.5));
        desktop.click("Reset to preset");
    }

    @Test
    void tapsDuringOneSlowFrameAllCount() throws Exception {
        begin(Arenas.COURSE);
        desktop.send("key p");
        Path signal = folder.resolve("go on");
        desktop.ask("stall " + signal);
        desktop.sendOnly("key --delay 30 space space space space space");
        Files.createFile(signal);
        int tick = Integer.parseInt(desktop.value("tick"));
        desktop.await("tick", now -> now > tick + 10);
        assertThat(desktop.value("jumps")).isEqualTo("5");
    }

    @Test
    void theMouseTurnsTheViewAndDragsAMount() throws Exception {
        begin(Arenas.COURSE);
        desktop.send("click 1");
        desktop.send("mousemove_relative 1 0");
        desktop.send("mousemove_relative 100 0");
        desktop.step(1);
        assertThat(Double.parseDouble(desktop.value("yaw"))).isCloseTo(-11, within(0.2));
        desktop.send("key Escape");
        desktop.click("Gear");
        desktop.drag(desktop.ask("where rifle"), desktop.ask("where body.hand"));
        assertThat(desktop.value("held")).isEqualTo("rifle");
    }

    @Test
    void aDroppedLevelOpensAndABadOneOnlyShowsAMessage() throws Exception {
        assertThat(desktop.ask("drop " + TestData.project("examples/tricks/tricks.wad")))
                .isEqualTo("tricks.wad MAP01");
        Path bad = Files.writeString(folder.resolve("bad.glb"), "no model");
        assertThat(desktop.ask("drop " + bad)).isEqualTo("tricks.wad MAP01");
        assertThat(desktop.value("notice")).startsWith(bad.toString());
    }

    @Test
    void aFilmShowsTheFigureInMovingFrames() throws Exception {
        Path gif = folder.resolve("course.gif");
        Process film = desktop.onScreen(VirtualScreen.java(
                        Playground.class, "--film", gif.toString(), "--fast", "--size", "400x280", "--seconds", "0.2"))
                .redirectErrorStream(true)
                .start();
        assertThat(film.inputReader(StandardCharsets.UTF_8).lines()).containsExactly("Saved " + gif + ": 3 frames");
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(3);
            assertThat(pixelsOf(reader.read(2))).isNotEqualTo(pixelsOf(reader.read(0)));
            assertThat(Arrays.stream(pixelsOf(reader.read(2)))
                            .filter(rgb -> ((rgb >> 16) & 0xff) > 2 * ((rgb >> 8) & 0xff))
                            .count())
                    .as("pixels of the red shirt")
                    .isGreaterThan(300);
        }
    }

    /** Opens a built-in level anew, and pauses at its start. */
    private static void begin(String level) throws Exception {
        desktop.send(OVER_THE_SCENE + " key F2");
        if (!desktop.value("level").equals(level)) {
            desktop.send("key F2");
        }
        desktop.send("key p BackSpace");
    }

    private static void pause() throws Exception {
        if (desktop.value("paused").equals("false")) {
            desktop.send(OVER_THE_SCENE + " key p");
        }
    }

    private static int[] pixelsOf(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
