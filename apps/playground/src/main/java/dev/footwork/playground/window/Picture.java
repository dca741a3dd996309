package dev.footwork.playground.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Disposable;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.panel.Overlay;
import dev.footwork.playground.scene.Scene;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Studio;

/** What a window shows of a studio: the scene of its level, and the overlay. */
final class Picture implements Disposable {
    private final Studio studio;
    private final Viewing viewing;
    private final boolean fast;
    private final Overlay overlay;
    private Scene scene;

    Picture(Studio studio, Viewing viewing, boolean fast, boolean forFilm) {
        this.studio = studio;
        this.viewing = viewing;
        this.fast = fast;
        scene = Scene.of(studio.session().arena(), viewing, fast);
        overlay = new Overlay(studio, viewing, () -> scene, Keyboard.help(), forFilm);
    }

    Overlay overlay() {
        return overlay;
    }

    void draw(float seconds) {
        Arena arena = studio.session().arena();
        if (!arena.equals(scene.arena())) {
            scene.dispose();
            scene = Scene.of(arena, viewing, fast);
            Gdx.graphics.setTitle(Display.titleOf(arena));
        }
        if (Gdx.graphics.getHeight() > 0) { // A minimised window has no size.
            scene.draw(studio, overlay.sceneWidth(), Gdx.graphics.getHeight(), seconds);
            overlay.draw(seconds);
        }
    }

    @Override
    public void dispose() {
        overlay.dispose();
        scene.dispose();
    }
}
