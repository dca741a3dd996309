package dev.footwork.playground.panel;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.utils.Disposable;
import com.kotcrab.vis.ui.VisUI;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisTextButton;

/** The fonts, colours and backgrounds that the read-outs and the panel share. */
final class Theme implements Disposable {
    static final Color TEXT = Color.valueOf("f2f5fa");
    static final Color DIM = Color.valueOf("a9b4c6");
    static final Color ACCENT = Color.valueOf("5cc8ff");
    static final Color FAULT = Color.valueOf("ff9a8c");
    static final Color CARD = Color.valueOf("1b2230d8");
    static final Color PANEL = Color.valueOf("1e2431");

    private final BitmapFont large;

    Theme() {
        VisUI.setSkipGdxVersionCheck(true);
        VisUI.load();
        large = new BitmapFont(Gdx.files.classpath("com/kotcrab/vis/ui/skin/x2/default.fnt"), largeGlyphs());
    }

    static Drawable fill(Color colour) {
        Drawable fill = VisUI.getSkin().newDrawable("white", colour);
        fill.setMinWidth(0);
        fill.setMinHeight(0);
        return fill;
    }

    /** A dark box for text over the scene. */
    static Table card() {
        var card = new Table();
        card.setBackground(fill(CARD));
        return card.pad(5, 10, 6, 10);
    }

    static Label label(String text, Color colour) {
        return new VisLabel(text, colour);
    }

    static Label small(String text, Color colour) {
        var label = new VisLabel(text, "small");
        label.setColor(colour);
        return label;
    }

    static void rect(Batch batch, Color colour, float x, float y, float width, float height) {
        batch.setColor(colour);
        VisUI.getSkin().getDrawable("white").draw(batch, x, y, width, height);
    }

    /** Calls {@code action} when the user, not the program, changes a widget. */
    static <T extends Actor> T onChange(T widget, Runnable action) {
        widget.addListener(new ChangeListener() {
            @Override
            public void changed(ChangeEvent event, Actor actor) {
                action.run();
            }
        });
        return widget;
    }

    static VisTextButton button(String text, Runnable action) {
        var button = new VisTextButton(text);
        button.setName(text);
        button.setFocusBorderEnabled(false);
        return onChange(button, action);
    }

    Label large() {
        return new Label("", new Label.LabelStyle(large, TEXT));
    }

    @Override
    public void dispose() {
        large.getRegion().getTexture().dispose();
        VisUI.dispose();
    }

    private static TextureRegion largeGlyphs() {
        return new TextureAtlas(Gdx.files.classpath("com/kotcrab/vis/ui/skin/x2/uiskin.atlas")).findRegion("default");
    }
}
