package dev.footwork.playground.window;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.footwork.cli.OutputFile;
import dev.footwork.core.BadInputException;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.panel.Overlay;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Studio;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/**
 * Opens the window, and returns when it is closed.
 *
 * @param fast whether to do without smooth edges and fine shadows, for a machine with no graphics card
 */
public record Display(int width, int height, boolean fast) {
    private static final int SAMPLES = 4;
    private static final int CLOSING_SECONDS = 5;

    /**
     * Lets a person play.
     *
     * @throws BadInputException if there can be no window
     */
    public void play(Studio studio, Viewing viewing) {
        var game = new Game(studio, viewing, fast);
        Lwjgl3ApplicationConfiguration window = configure(studio);
        window.setWindowListener(game.listener());
        var closed = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> closeWindow(closed)));
        try {
            open(game, window);
        } finally {
            studio.close();
            closed.countDown();
        }
    }

    /** Ctrl-C in the terminal ends the game as closing the window does, which saves a running recording. */
    private static void closeWindow(CountDownLatch closed) {
        Application running = Gdx.app;
        if (running == null) {
            return;
        }
        running.exit();
        try {
            closed.await(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Films the replay that the studio is playing, or its first seconds, as a GIF. */
    public void film(Studio studio, Viewing viewing, double seconds, OutputFile file) {
        var film = new Film(studio, viewing, fast, seconds);
        Lwjgl3ApplicationConfiguration window = configure(studio);
        window.setWindowedMode(Overlay.FILM_ZOOM * width, Overlay.FILM_ZOOM * height);
        window.setBackBufferConfig(8, 8, 8, 0, 24, 0, 0);
        window.setResizable(false);
        window.useVsync(false);
        open(film, window);
        file.write(out -> Gif.write(film.frames(), Film.FRAME_CENTISECONDS, out));
        studio.notices()
                .result("Saved %s: %d frames"
                        .formatted(file.path(), film.frames().size()));
    }

    static String titleOf(Arena arena) {
        return "footwork: " + arena.title();
    }

    private Lwjgl3ApplicationConfiguration configure(Studio studio) {
        var window = new Lwjgl3ApplicationConfiguration();
        window.setTitle(titleOf(studio.session().arena()));
        window.setWindowedMode(width, height);
        window.setBackBufferConfig(8, 8, 8, 0, 24, 0, fast ? 0 : SAMPLES);
        window.disableAudio(true);
        return window;
    }

    private static void open(ApplicationListener loop, Lwjgl3ApplicationConfiguration window) {
        if (Platform.get() == Platform.MACOSX) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async"); // Spares the JVM flag -XstartOnFirstThread.
        }
        requireDisplay();
        // GLFW reports its errors at length. The exception that follows one is enough.
        Lwjgl3ApplicationConfiguration.errorStream =
                new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        Gdx.gl = null;
        try {
            new Lwjgl3Application(loop, window);
        } catch (GdxRuntimeException fault) {
            if (Gdx.gl != null) {
                throw fault;
            }
            throw new BadInputException("play", "this display cannot show a window with OpenGL 2");
        }
    }

    /** Left to itself, GLFW tries Wayland first, whose library complains aloud where there is none. */
    private static boolean canAskForDisplay() {
        if (Platform.get() != Platform.LINUX) {
            return true;
        }
        if (!System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            return true;
        }
        return System.getenv("WAYLAND_DISPLAY") != null;
    }

    private static void requireDisplay() {
        try {
            if (!canAskForDisplay() || !GLFW.glfwInit()) {
                throw new BadInputException("play", "there is no display to open a window on");
            }
        } catch (LinkageError missing) {
            throw new BadInputException("play", "the window library does not load here: " + missing.getMessage());
        }
    }
}
