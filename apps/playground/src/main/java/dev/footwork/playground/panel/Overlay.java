package dev.footwork.playground.panel;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import com.kotcrab.vis.ui.FocusManager;
import com.kotcrab.vis.ui.widget.VisScrollPane;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.scene.Scene;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Studio;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that lies over and beside the scene. */
public final class Overlay implements Disposable {
    /** A film is drawn this many times as large and then shrunk, which smooths its edges with any driver. */
    public static final int FILM_ZOOM = 2;

    private static final int PANEL_WIDTH = 340;
    /** In a narrower window the panel starts closed. */
    private static final int ROOMY_WIDTH = 900;

    private final Theme theme = new Theme();
    private final ScreenViewport viewport = new ScreenViewport();
    private final Stage stage = new Stage(viewport);
    private final Hud hud;
    private final SidePanel panel;

    /**
     * Builds the widgets.
     *
     * @param keys what each key does, for the help
     * @param forFilm whether to show only the speed, at {@link #FILM_ZOOM}
     */
    public Overlay(Studio studio, Viewing viewing, Supplier<Scene> scene, Map<String, String> keys, boolean forFilm) {
        hud = new Hud(studio, theme, new Sights(studio, viewing, scene), forFilm);
        panel = new SidePanel(studio, keys);
        panel.setVisible(!forFilm && Gdx.graphics.getWidth() >= ROOMY_WIDTH);
        viewport.setUnitsPerPixel(forFilm ? 1f / FILM_ZOOM : 1);
        stage.addActor(hud);
        stage.addActor(panel);
    }

    public Stage stage() {
        return stage;
    }

    /** The width that the panel leaves to the scene. */
    public int sceneWidth() {
        return Math.max(1, Gdx.graphics.getWidth() - (panel.isVisible() ? PANEL_WIDTH : 0));
    }

    public boolean isPanelOpen() {
        return panel.isVisible();
    }

    public void togglePanel() {
        panel.setVisible(!panel.isVisible());
        stopTyping();
    }

    public void toggleKeys() {
        boolean shown = panel.isVisible() && panel.isOpen("Keys");
        panel.open(shown ? "Movement" : "Keys");
        panel.setVisible(true);
    }

    /** Whether a text field has the keyboard. */
    public boolean isTyping() {
        return stage.getKeyboardFocus() instanceof TextField;
    }

    public void stopTyping() {
        FocusManager.resetFocus(stage);
        stage.setKeyboardFocus(null);
    }

    public void draw(float seconds) {
        int height = Gdx.graphics.getHeight();
        viewport.update(Gdx.graphics.getWidth(), height, true);
        hud.setBounds(0, 0, sceneWidth() * viewport.getUnitsPerPixel(), height * viewport.getUnitsPerPixel());
        panel.setBounds(sceneWidth(), 0, PANEL_WIDTH, height);
        hud.update(Gdx.input.isCursorCatched(), seconds);
        stage.act(seconds);
        stage.draw();
    }

    @Override
    public void dispose() {
        stage.dispose();
        theme.dispose();
    }

    static String nameOf(Feel feel) {
        return feel.name() + (feel instanceof Feel.Tuned<?> tuned && tuned.isChanged() ? " (changed)" : "");
    }

    /** A list that the wheel scrolls while the mouse is over it. */
    static VisScrollPane scrolling(Actor content) {
        var pane = new VisScrollPane(content);
        pane.setScrollingDisabled(true, false);
        pane.setFadeScrollBars(false);
        pane.setFlickScroll(false);
        pane.setSmoothScrolling(false);
        pane.addListener(new InputListener() {
            @Override
            public void enter(InputEvent event, float x, float y, int pointer, @Nullable Actor from) {
                event.getStage().setScrollFocus(pane);
            }
        });
        return pane;
    }
}
