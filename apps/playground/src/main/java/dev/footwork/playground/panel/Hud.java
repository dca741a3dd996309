package dev.footwork.playground.panel;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.Align;
import dev.footwork.core.PortableMath;
import dev.footwork.gear.Inventory;
import dev.footwork.gear.Item;
import dev.footwork.gear.Location;
import dev.footwork.motion.parkour.ParkourSettings;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.level.Pose;
import dev.footwork.playground.level.Runner3;
import dev.footwork.playground.scene.Colours;
import dev.footwork.playground.session.Gear;
import dev.footwork.playground.session.Notices;
import dev.footwork.playground.session.Prompts;
import dev.footwork.playground.session.Rig;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import dev.footwork.playground.session.Take;
import dev.footwork.playground.session.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The read-outs over the scene. */
final class Hud extends Stack {
    private static final float MARGIN = 10;
    private static final float CARD_ROOM = 270;
    private static final float PROMPT_WIDTH = 340;
    private static final float REFUSAL_SECONDS = 2.5f;
    private static final double STRAFE_SECONDS = 2;

    private final Studio studio;
    private final boolean forFilm;
    private final SpeedGraph graph;
    private final Label speed;
    private final Label unit = Theme.small("", Theme.DIM);
    private final Label state = Theme.label("", Theme.ACCENT);
    private final Label peak = Theme.small("", Theme.DIM);
    private final Label strafing = Theme.small("", Theme.DIM);
    private final Caption title = new Caption();
    private final Caption mode = new Caption();
    private final Caption notice = new Caption();
    private final Caption refusal = new Caption();
    private final Caption prompts = new Caption();
    private final Caption keys = new Caption();
    private final Table inventory = Theme.card();
    private final Table middle;
    private String inventoryShown = "";
    private String lastRefusal = "";
    private float refusalAge;

    /** A card that is as wide as its text, up to a limit, and is gone while it has none. */
    private static final class Caption extends Container<Label> {
        private String shown = "?";
        private float shownWidth;

        Caption() {
            super(Theme.label("", Theme.TEXT));
            setBackground(Theme.fill(Theme.CARD));
            pad(4, 10, 5, 10);
        }

        void show(String text, Color colour, float widest) {
            Label label = getActor();
            label.setColor(colour);
            setVisible(!text.isEmpty());
            if (!text.equals(shown) || widest != shownWidth) {
                shown = text;
                shownWidth = widest;
                label.setWrap(false);
                label.setText(text);
                float natural = label.getPrefWidth();
                label.setWrap(natural > widest);
                width(Math.min(natural, widest));
                label.setWidth(Math.min(natural, widest));
                label.invalidateHierarchy();
            }
        }
    }

    Hud(Studio studio, Theme theme, Sights sights, boolean forFilm) {
        this.studio = studio;
        this.forFilm = forFilm;
        graph = new SpeedGraph(studio);
        speed = theme.large();
        setTouchable(Touchable.disabled);
        add(sights);
        corner(Align.topLeft)
                .add(title)
                .left()
                .getTable()
                .row()
                .getTable()
                .add(mode)
                .left()
                .padTop(4);
        corner(Align.topRight).add(keys);
        corner(Align.top).add(notice).padTop(68);
        corner(Align.bottomLeft).add(speedCard());
        corner(Align.bottomRight).add(inventory);
        middle = corner(Align.bottom);
        middle.add(refusal).padBottom(4).row();
        middle.add(prompts);
    }

    void update(boolean mouseIsCaught, float seconds) {
        Session session = studio.session();
        Rig rig = session.rig();
        float widest = Math.max(120, getWidth() - 6 * MARGIN);
        updateSpeed(session);
        updateInventory(forFilm ? null : rig.gear());
        if (forFilm) {
            List.of(title, mode, notice, refusal, prompts, keys).forEach(caption -> caption.setVisible(false));
            return;
        }
        String ghost = session.ghostFeel()
                .map(feel -> ", ghost " + Overlay.nameOf(feel))
                .orElse("");
        title.show(session.arena().title() + ": " + Overlay.nameOf(rig.feel()) + ghost, Theme.TEXT, widest / 2);
        mode.show(modeOf(session), session.isRecording() ? Theme.FAULT : Colours.HIGHLIGHT, widest);
        String mouse =
                mouseIsCaught ? "Esc frees the mouse" : rig.gear() == null ? "Tab: panel" : "Click to look round";
        keys.show(mouse + "   F1: keys", Theme.DIM, widest / 2);
        Optional<Notices.Notice> said = studio.notices().shown();
        notice.show(
                said.map(Notices.Notice::text).orElse(hintOf(session)),
                said.filter(Notices.Notice::isFault).isPresent() ? Theme.FAULT : Theme.TEXT,
                Math.min(620, widest));
        // They stand between the cards if there is room, and else in the right corner, off the figure.
        boolean roomy = getWidth() >= 2 * CARD_ROOM + PROMPT_WIDTH;
        float bottom = MARGIN + (!roomy && inventory.isVisible() ? inventory.getHeight() + 4 : 0);
        middle.align(roomy ? Align.bottom : Align.bottomRight).padBottom(bottom).invalidate();
        prompts.show(String.join("\n", Prompts.possible(rig)), Colours.HIGHLIGHT, Math.min(widest, PROMPT_WIDTH));
        String why = Prompts.refusal(rig).orElse("");
        refusalAge =
                why.equals(lastRefusal) && !isAsking(session) ? refusalAge + (session.isPaused() ? 0 : seconds) : 0;
        lastRefusal = why;
        refusal.show(refusalAge < REFUSAL_SECONDS ? why : "", Theme.FAULT, Math.min(widest, PROMPT_WIDTH));
    }

    /** The same refusal again is news again. */
    private static boolean isAsking(Session session) {
        boolean atAWall = session.rig().runner().contacts().stream().anyMatch(contact -> contact.normalY() < 0.5);
        return atAWall
                && session.timeline().take().recent(0.1).stream()
                        .anyMatch(tick -> tick.command().jump());
    }

    private Table corner(int alignment) {
        Table corner = new Table().align(alignment).pad(MARGIN);
        add(corner);
        return corner;
    }

    private Table speedCard() {
        var top = new Table();
        top.add(speed).bottom();
        top.add(unit).bottom().pad(0, 5, 6, 0);
        top.add(state).expandX().right().bottom().padBottom(5);
        Table card = Theme.card().padTop(0);
        float width = forFilm ? 186 : 220;
        card.add(top).colspan(2).width(width).row();
        card.add(graph).colspan(2).size(width, forFilm ? 18 : 38);
        if (!forFilm) {
            card.row().padTop(2);
            card.add(peak).left();
            card.add(strafing).right();
        }
        return card.padBottom(forFilm ? 10 : 4);
    }

    private void updateSpeed(Session session) {
        Arena.Scale scale = session.arena().scale(session.rig().feel());
        String format = scale.unit().equals("u/s") ? "%.0f" : "%.1f";
        Pose pose = session.pose();
        speed.setText(format.formatted(pose.speed() / scale.length()));
        unit.setText(scale.unit());
        state.setText(Prompts.words(pose.state()));
        peak.setText("peak " + format.formatted(graph.peak() / scale.length()));
        List<Tick> recent = session.timeline().take().recent(STRAFE_SECONDS);
        double possible = recent.stream().mapToDouble(Tick::possible).sum();
        double gained = recent.stream().mapToDouble(Tick::gained).sum();
        strafing.setText(possible > 0 ? "strafing %.0f%% of the best".formatted(100 * gained / possible) : "");
    }

    private void updateInventory(@Nullable Gear gear) {
        inventory.setVisible(gear != null && gear.items().stream().anyMatch(item -> item.carrier() != null));
        if (gear == null) {
            return;
        }
        Inventory carried = gear.inventory();
        String content = carried.locations().stream()
                        .map(place -> carried.items(place.name()))
                        .toList() + " " + carried.cursor() + " " + carried.equipped();
        if (content.equals(inventoryShown)) {
            return;
        }
        inventoryShown = content;
        inventory.clearChildren();
        int key = 1;
        for (Location place : carried.locations()) {
            var items = new Table();
            for (Item item : carried.items(place.name())) {
                Color colour = item.equals(carried.cursor())
                        ? Colours.HIGHLIGHT
                        : item.equals(carried.equipped()) ? Theme.ACCENT : Theme.TEXT;
                items.add(Theme.label(item.name(), colour)).padLeft(8);
            }
            inventory.add(Theme.label(key++ + "  " + place.name(), Theme.DIM)).left();
            inventory
                    .add(Theme.small(place.size() - carried.room(place.name()) + "/" + place.size(), Theme.DIM))
                    .padLeft(8);
            inventory.add(items).left().row();
        }
        if (carried.cursor() != null) {
            inventory
                    .add(Theme.small("Click to take it in hand", Colours.HIGHLIGHT))
                    .colspan(3)
                    .left();
        }
    }

    private static String hintOf(Session session) {
        Arena.Stop stop = session.stop();
        Place at = session.pose().place();
        double away = PortableMath.length(
                stop.place().x() - at.x(),
                stop.place().y() - at.y(),
                stop.place().z() - at.z());
        // The hints of a 3D level are about parkour.
        boolean applies = !(session.rig().runner() instanceof Runner3<?> runner)
                || runner.character().settings().get(ParkourSettings.ENABLED);
        return applies && away < 3.5 * session.pose().height() ? stop.hint() : "";
    }

    private static String modeOf(Session session) {
        Take take = session.timeline().take();
        List<String> words = new ArrayList<>();
        if (session.isRecording()) {
            words.add("recording");
        }
        if (session.isRewinding()) {
            words.add("rewinding");
        } else if (session.isPaused()) {
            words.add("paused");
        } else if (session.isReplaying()) {
            words.add("replay");
        }
        return words.isEmpty()
                ? ""
                : "%s: %.1f s, tick %d".formatted(String.join(", ", words), take.cursor() / take.rate(), take.cursor());
    }
}
