package dev.footwork.playground.panel;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.FocusListener;
import com.badlogic.gdx.utils.Align;
import com.kotcrab.vis.ui.widget.VisCheckBox;
import com.kotcrab.vis.ui.widget.VisSelectBox;
import com.kotcrab.vis.ui.widget.VisSlider;
import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.playground.scene.Colours;
import dev.footwork.playground.session.Dial;
import dev.footwork.playground.session.Prompts;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The controls of one setting. */
final class SettingRow extends Table {
    private final Setting setting;
    private final Label name;
    private final Consumer<Object> show;
    /** While a value is being shown, the widgets' events are not the user's. */
    private boolean showing;

    /**
     * Makes the controls.
     *
     * @param change takes a supplier of the plain value, which throws an IllegalArgumentException if there is none
     */
    SettingRow(Setting setting, Settings<?> preset, Consumer<Supplier<Object>> change) {
        this.setting = setting;
        name = Theme.label(Prompts.words(setting.name().substring(setting.name().lastIndexOf('.') + 1)), Theme.TEXT);
        name.setEllipsis(true);
        setTouchable(Touchable.enabled);
        add(name).width(136).height(26);
        Consumer<Supplier<Object>> byUser = value -> {
            if (!showing) {
                change.accept(value);
            }
        };
        if (setting instanceof Setting.Quantity quantity) {
            show = addDial(new Dial(quantity, preset), byUser);
        } else if (setting instanceof Setting.Choice<?> choice) {
            var box = new VisSelectBox<String>();
            box.setItems(choice.words().toArray(String[]::new));
            box.setName(setting.name());
            add(Theme.onChange(box, () -> byUser.accept(box::getSelected)))
                    .growX()
                    .minWidth(0)
                    .height(23);
            show = value -> box.setSelected((String) value);
        } else {
            var box = new VisCheckBox("");
            box.setName(setting.name());
            add(Theme.onChange(box, () -> byUser.accept(box::isChecked)))
                    .expandX()
                    .left();
            show = value -> box.setChecked((Boolean) value);
        }
    }

    Setting setting() {
        return setting;
    }

    /** A value that differs from the preset's stands out. */
    void show(Settings<?> settings, Settings<?> preset) {
        Object value = settings.plainValue(setting);
        showing = true;
        show.accept(value);
        showing = false;
        name.setColor(value.equals(preset.plainValue(setting)) ? Theme.TEXT : Colours.HIGHLIGHT);
    }

    private Consumer<Object> addDial(Dial dial, Consumer<Supplier<Object>> change) {
        var slider = new VisSlider(0, 1, 0.002f, false);
        slider.setName(setting.name());
        Theme.onChange(slider, () -> change.accept(() -> dial.valueAt(slider.getValue())));
        slider.addListener(new InputListener() {
            @Override
            public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
                event.stop(); // Or the list would scroll with the drag.
                return false;
            }
        });
        TextField field = Theme.field();
        field.setName(setting.name() + " text");
        field.setAlignment(Align.right);
        field.addListener(new FocusListener() {
            private String before = "";

            @Override
            public void keyboardFocusChanged(FocusEvent event, Actor actor, boolean focused) {
                String typed = field.getText();
                if (focused) {
                    before = typed;
                    Gdx.app.postRunnable(field::selectAll);
                } else if (!typed.equals(before)) {
                    change.accept(() -> dial.parse(typed));
                }
            }
        });
        add(slider).growX().minWidth(0).prefWidth(0).padRight(8);
        add(field).size(60, 23);
        return value -> {
            double number = ((Number) value).doubleValue();
            field.setText(dial.text(number));
            if (!slider.isDragging()) {
                slider.setValue((float) dial.travelOf(number));
            }
        };
    }
}
