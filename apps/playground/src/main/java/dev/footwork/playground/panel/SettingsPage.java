package dev.footwork.playground.panel;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.utils.Align;
import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.session.Prompts;
import dev.footwork.playground.session.Studio;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Every setting of one kind, with a search field, the meaning of the one under the mouse, and saving. */
final class SettingsPage extends Table {
    private static final String USAGE =
            "Point at a setting to read what it does. Type a number to go beyond a slider's end.";

    private final Studio studio;
    private final Supplier<Feel> source;
    private final Table list = new Table().top().padRight(8);
    private final TextField search = Theme.field();
    private final Label meaning = Theme.small(USAGE, Theme.DIM);
    private final List<SettingRow> rows = new ArrayList<>();
    private @Nullable Feel shown;
    private @Nullable Settings<?> preset;

    SettingsPage(Studio studio, Supplier<Feel> source) {
        this.studio = studio;
        this.source = source;
        search.setName("search");
        search.setMessageText("Find a setting");
        meaning.setWrap(true);
        meaning.setAlignment(Align.topLeft);
        add(Theme.onChange(search, this::listRows))
                .colspan(2)
                .growX()
                .height(26)
                .padBottom(4)
                .row();
        add(Overlay.scrolling(list)).colspan(2).grow().row();
        add(meaning).colspan(2).growX().height(52).padTop(6).row();
        add(Theme.button("Save profile", () -> studio.notices().attempt(() -> studio.saveProfile(source.get()))))
                .growX()
                .padRight(4);
        add(Theme.button("Reset to preset", this::resetToPreset)).growX();
    }

    @Override
    public void act(float seconds) {
        Feel feel = source.get();
        if (shown == null || !feel.equals(shown) || !feel.name().equals(shown.name())) {
            show(feel);
        }
        super.act(seconds);
    }

    private void show(Feel feel) {
        shown = feel;
        if (!(feel instanceof Feel.Tuned<?> tuned)) {
            preset = null;
            rows.clear();
            listRows();
            return;
        }
        Settings<?> base = tuned.preset();
        if (!base.equals(preset)) {
            preset = base;
            rows.clear();
            base.all().forEach(setting -> rows.add(rowFor(setting, base)));
            listRows();
        }
        rows.forEach(row -> row.show(tuned.settings(), base));
    }

    private SettingRow rowFor(Setting setting, Settings<?> base) {
        var row = new SettingRow(setting, base, value -> change(setting, value));
        String unit =
                setting instanceof Setting.Quantity quantity && !quantity.unit().isEmpty()
                        ? " (" + quantity.unit() + ")"
                        : "";
        row.addListener(new InputListener() {
            @Override
            public void enter(InputEvent event, float x, float y, int pointer, @Nullable Actor from) {
                meaning.setText(setting.name() + unit + "\n" + setting.doc());
            }
        });
        return row;
    }

    private void listRows() {
        list.clearChildren();
        String wanted = Prompts.words(search.getText().strip().toLowerCase(Locale.ROOT));
        Map<String, List<SettingRow>> groups = new LinkedHashMap<>();
        for (SettingRow row : rows) {
            String name = Prompts.words(row.setting().name());
            if (name.replace('.', ' ').contains(wanted.replace('.', ' '))) {
                String group = name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : "general";
                groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(row);
            }
        }
        groups.forEach((group, members) -> {
            list.add(Theme.small(group.replace(".", " / ").toUpperCase(Locale.ROOT), Theme.ACCENT))
                    .left()
                    .padTop(8)
                    .row();
            members.forEach(row -> list.add(row).growX().row());
        });
        if (groups.isEmpty()) {
            Label none = Theme.label(
                    rows.isEmpty()
                            ? "The exact rules have no settings: they are the game's own. Choose a preset to tune."
                            : "No setting has that in its name.",
                    Theme.DIM);
            none.setWrap(true);
            list.add(none).growX().padTop(8);
        }
    }

    private void change(Setting setting, Supplier<Object> value) {
        if (source.get() instanceof Feel.Tuned<?> tuned) {
            try {
                Feel.Tuned<?> changed = tuned.with(setting, value.get());
                studio.notices().attempt(() -> studio.tune(changed));
            } catch (IllegalArgumentException refusal) {
                studio.notices().hint(String.valueOf(refusal.getMessage()));
            }
            shown = null; // A refused value must spring back.
        }
    }

    private void resetToPreset() {
        if (source.get() instanceof Feel.Tuned<?> tuned) {
            studio.notices().attempt(() -> studio.tune(tuned.reset()));
        }
    }
}
