package dev.footwork.playground.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowListener;
import dev.footwork.playground.panel.Overlay;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Studio;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The window's loop while a person plays. */
@SuppressWarnings("NullAway.Init") // What needs OpenGL is made in create.
final class Game extends ApplicationAdapter {
    private static final int MOST_FRAMES = 240;
    private static final int FAST_FRAMES = 30;
    private static final int IDLE_FRAMES = 8;
    private static final float SECONDS_TO_IDLE = 2;

    private final Studio studio;
    private final Viewing viewing;
    private final boolean fast;
    private final Gamepad gamepad;
    private Picture picture;
    private Keyboard keyboard;
    private float idleSeconds;

    Game(Studio studio, Viewing viewing, boolean fast) {
        this.studio = studio;
        this.viewing = viewing;
        this.fast = fast;
        gamepad = new Gamepad(studio, viewing);
    }

    /** Takes what happens to the window itself. */
    Lwjgl3WindowListener listener() {
        return new Lwjgl3WindowAdapter() {
            @Override
            public void filesDropped(String[] files) {
                for (String file : files) {
                    try {
                        studio.notices().attempt(() -> studio.open(Path.of(file)));
                    } catch (InvalidPathException unnameable) {
                        studio.notices().fault(file + ": has a name that this system's character set cannot hold");
                    }
                }
            }

            @Override
            public void focusLost() {
                Gdx.app.postRunnable(() -> keyboard.releaseAll());
            }

            @Override
            public void iconified(boolean isIconified) {
                if (isIconified) {
                    studio.session().setPaused(true);
                }
            }
        };
    }

    Studio studio() {
        return studio;
    }

    Overlay overlay() {
        return picture.overlay();
    }

    @Override
    public void create() {
        picture = new Picture(studio, viewing, fast, false);
        keyboard = new Keyboard(studio, viewing, picture.overlay());
        Gdx.input.setInputProcessor(keyboard);
    }

    @Override
    public void render() {
        float seconds = Gdx.graphics.getDeltaTime();
        gamepad.poll(seconds);
        studio.advance(seconds);
        picture.draw(seconds);
        boolean still = studio.session().isPaused() && !studio.session().isRewinding();
        idleSeconds = keyboard.wasTouched() || !still ? 0 : idleSeconds + seconds;
        Gdx.graphics.setForegroundFPS(idleSeconds > SECONDS_TO_IDLE ? IDLE_FRAMES : fast ? FAST_FRAMES : MOST_FRAMES);
    }

    @Override
    public void dispose() {
        picture.dispose();
    }
}
