package dev.footwork.playground.panel;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.kotcrab.vis.ui.widget.VisSlider;
import com.kotcrab.vis.ui.widget.VisTextButton;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arenas;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import dev.footwork.playground.session.Timeline;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The panel at the right: what is played, the time controls, and the pages. */
final class SidePanel extends Table {
    private static final String NO_GHOST = "none";
    private static final String GHOST_AS_NOW = "the present settings";

    private final Studio studio;
    private final Map<String, Actor> pages = new LinkedHashMap<>();
    private final Map<String, VisTextButton> tabs = new LinkedHashMap<>();
    private final Container<Actor> page = new Container<>().fill();
    private final VisSlider time = new VisSlider(0, 1, 0.0001f, false);
    private final VisTextButton pause;
    private final VisTextButton record;
    private String openPage = "Movement";

    SidePanel(Studio studio, Map<String, String> keys) {
        this.studio = studio;
        setBackground(Theme.fill(Theme.PANEL));
        setTouchable(Touchable.enabled);
        pad(10);
        addChooser("Level", this::levels, this::level, this::openLevel);
        addChooser(
                "Moves",
                this::feelNames,
                () -> Overlay.nameOf(session().feel()),
                name -> session().choose(feelNamed(name)));
        addChooser(
                "Ghost",
                () -> Stream.concat(Stream.of(NO_GHOST, GHOST_AS_NOW), feelNames().stream())
                        .toList(),
                () -> session().ghostFeel().map(Overlay::nameOf).orElse(NO_GHOST),
                name -> session().setGhost(name.equals(NO_GHOST) ? null : feelNamed(name)));
        pause = Theme.button("Pause", () -> session().setPaused(!session().isPaused()));
        record = Theme.button("Record", studio::toggleRecording);
        addTimeControls();
        pages.put("Movement", new SettingsPage(studio, () -> session().feel()));
        pages.put("Aim", new SettingsPage(studio, studio::aim));
        pages.put("Gear", new GearPage(studio));
        pages.put("Keys", keysPage(keys));
        var strip = new Table();
        for (String name : pages.keySet()) {
            var tab = new VisTextButton(name, "toggle");
            tab.setName(name);
            tab.setFocusBorderEnabled(false);
            tab.setProgrammaticChangeEvents(false);
            tabs.put(name, tab);
            strip.add(Theme.onChange(tab, () -> open(name))).growX().space(2);
        }
        add(strip).colspan(2).growX().pad(8, 0, 6, 0).row();
        add(page).colspan(2).grow().minHeight(0).prefHeight(0);
    }

    void open(String name) {
        openPage = name;
    }

    boolean isOpen(String name) {
        return openPage.equals(name);
    }

    @Override
    public void act(float seconds) {
        Session session = session();
        pause.setText(session.isPaused() ? "Go on" : "Pause");
        record.setText(session.isRecording() ? "Save" : "Record");
        if (!time.isDragging()) {
            Timeline timeline = session.timeline();
            time.setValue(timeline.length() == 0 ? 1 : timeline.position() / (float) timeline.length());
        }
        tabs.forEach((name, tab) -> {
            tab.setDisabled(session.rig().gear() == null && (name.equals("Aim") || name.equals("Gear")));
            if (tab.isDisabled() && isOpen(name)) {
                open("Movement");
            }
            tab.setChecked(isOpen(name));
        });
        if (!Objects.equals(page.getActor(), pages.get(openPage))) {
            page.setActor(pages.get(openPage));
        }
        super.act(seconds);
    }

    private Session session() {
        return studio.session();
    }

    private void addChooser(
            String title, Supplier<List<String>> options, Supplier<String> current, Consumer<String> choose) {
        var chooser = new Chooser(options, current, name -> studio.notices().attempt(() -> choose.accept(name)));
        chooser.setName(title);
        add(Theme.label(title, Theme.DIM)).left().padRight(10);
        add(chooser).growX().minWidth(0).prefWidth(0).height(25).padBottom(3).row();
    }

    private void addTimeControls() {
        time.setName("Time");
        time.setProgrammaticChangeEvents(false);
        Theme.onChange(time, () -> {
            session().setPaused(true);
            session().seek(Math.round(time.getValue() * session().timeline().length()));
        });
        add(Theme.label("Time", Theme.DIM)).left();
        add(time).growX().height(26).row();
        var buttons = new Table();
        buttons.defaults().growX().space(2);
        buttons.add(Theme.button("-1", () -> session().stepBack())).width(36).expand(false, false);
        buttons.add(pause).uniformX();
        buttons.add(Theme.button("+1", () -> session().stepForward())).width(36).expand(false, false);
        buttons.add(Theme.button("Replay", () -> session().replay())).uniformX();
        buttons.add(record).uniformX();
        add(buttons).colspan(2).growX().padTop(2).row();
    }

    private static Actor keysPage(Map<String, String> keys) {
        Table list = new Table().top();
        keys.forEach((key, meaning) -> {
            Label text = Theme.small(meaning, Theme.TEXT);
            text.setWrap(true);
            list.add(Theme.small(key, Theme.ACCENT)).top().left().pad(1, 0, 1, 10);
            list.add(text).growX().pad(1, 0, 1, 0).row();
        });
        return Overlay.scrolling(list);
    }

    private List<String> levels() {
        return Stream.concat(Stream.of(Arenas.COURSE, Arenas.TILES), session().arena().maps().stream())
                .toList();
    }

    private String level() {
        Arena arena = session().arena();
        return arena.maps().isEmpty()
                ? arena.title()
                : arena.source().orElseThrow().map();
    }

    private void openLevel(String name) {
        switch (name) {
            case Arenas.COURSE -> studio.open(Arenas.course());
            case Arenas.TILES -> studio.open(Arenas.tiles());
            default -> studio.openMap(name);
        }
    }

    private List<String> feelNames() {
        return session().arena().feels().stream().map(Feel::name).toList();
    }

    private Feel feelNamed(String name) {
        return session().arena().feels().stream()
                .filter(feel -> feel.name().equals(name))
                .findFirst()
                .orElse(session().feel());
    }
}
