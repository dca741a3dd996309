package dev.footwork.playground.panel;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.SelectBox;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.Slider;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.utils.Disposable;
import com.kotcrab.vis.ui.VisUI;
import com.kotcrab.vis.ui.widget.VisCheckBox;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisTextButton;
import com.kotcrab.vis.ui.widget.VisTextField;
import java.util.List;

/** The fonts, colours and backgrounds that the read-outs and the panel share. */
final class Theme implements Disposable {
    static final Color TEXT = Color.valueOf("f2f5fa");
    static final Color DIM = Color.valueOf("a9b4c6");
    static final Color ACCENT = Color.valueOf("5cc8ff");
    static final Color FAULT = Color.valueOf("ff9a8c");
    static final Color CARD = Color.valueOf("1b2230d8");
    static final Color PANEL = Color.valueOf("1e2431");

    static final Color WIDGET = Color.valueOf("323c51");
    private static final Color HOVER = Color.valueOf("485673");
    private static final Color WELL = Color.valueOf("131822");

    private final BitmapFont large;

    Theme() {
        VisUI.setSkipGdxVersionCheck(true);
        VisUI.load();
        restyle(VisUI.getSkin());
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

    /** Calls {@code action} when a widget changes, and returns the widget. */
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

    /** VisUI's own text field calls a method that this libGDX no longer has. */
    static TextField field() {
        var field = new TextField("", VisUI.getSkin().get(VisTextField.VisTextFieldStyle.class));
        field.setFocusTraversal(false);
        return field;
    }

    Label large() {
        return new Label("", new Label.LabelStyle(large, TEXT));
    }

    @Override
    public void dispose() {
        large.getRegion().getTexture().dispose();
        VisUI.dispose();
    }

    /** The skin's own greys hardly stand out from the panel. */
    private static void restyle(Skin skin) {
        for (String name : List.of("default", "toggle")) {
            VisTextButton.VisTextButtonStyle button = skin.get(name, VisTextButton.VisTextButtonStyle.class);
            button.up = tinted(button.up, WIDGET);
            button.over = tinted(button.up, HOVER);
            button.disabled = tinted(button.up, CARD);
        }
        VisCheckBox.VisCheckBoxStyle box = skin.get(VisCheckBox.VisCheckBoxStyle.class);
        box.checkBackground = tinted(box.checkBackground, HOVER);
        box.checkBackgroundOver = box.checkBackground;
        VisTextField.VisTextFieldStyle field = skin.get(VisTextField.VisTextFieldStyle.class);
        field.background = tinted(field.background, WELL);
        field.background.setLeftWidth(5);
        field.background.setRightWidth(5);
        field.focusedBackground = tinted(field.background, WIDGET);
        Slider.SliderStyle slider = skin.get("default-horizontal", Slider.SliderStyle.class);
        slider.background = tinted(slider.background, HOVER);
        slider.knob = tinted(slider.knob, DIM);
        slider.knobOver = tinted(slider.knob, ACCENT);
        slider.knobDown = slider.knobOver;
        SelectBox.SelectBoxStyle chooser = skin.get(SelectBox.SelectBoxStyle.class);
        chooser.background = new BaseDrawable(chooser.background) {
            @Override
            public void draw(Batch batch, float x, float y, float width, float height) {
                rect(batch, WIDGET, x, y, width, height);
                for (int row = 0; row < 4; row++) { // The arrow.
                    rect(batch, DIM, x + width - 10 - row, y + height / 2 - 2 + row, 1 + 2 * row, 1);
                }
            }
        };
        ScrollPane.ScrollPaneStyle list = skin.get("list", ScrollPane.ScrollPaneStyle.class);
        list.vScroll = tinted(list.vScroll, WELL);
        list.vScrollKnob = tinted(list.vScrollKnob, HOVER);
    }

    /** A plain colour of the same size. */
    private static Drawable tinted(Drawable shape, Color colour) {
        Drawable plain = fill(colour);
        plain.setMinSize(shape.getMinWidth(), shape.getMinHeight());
        plain.setPadding(shape.getTopHeight(), shape.getLeftWidth(), shape.getBottomHeight(), shape.getRightWidth());
        return plain;
    }

    private static TextureRegion largeGlyphs() {
        return new TextureAtlas(Gdx.files.classpath("com/kotcrab/vis/ui/skin/x2/uiskin.atlas")).findRegion("default");
    }
}
