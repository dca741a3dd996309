package dev.footwork.playground.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.math.GridPoint2;
import dev.footwork.playground.level.Arena3;
import dev.footwork.playground.level.Arenas;
import dev.footwork.playground.panel.Overlay;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Button;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys and the mouse. It hands events to the panel while that wants them, and else to the game. */
final class Keyboard extends InputAdapter {
    private static final double DEGREES_PER_PIXEL = 0.11;
    private static final Map<Integer, Button> BUTTONS = Map.ofEntries(
            Map.entry(Keys.W, Button.FORWARD),
            Map.entry(Keys.UP, Button.FORWARD),
            Map.entry(Keys.S, Button.BACK),
            Map.entry(Keys.DOWN, Button.BACK),
            Map.entry(Keys.A, Button.LEFT),
            Map.entry(Keys.LEFT, Button.LEFT),
            Map.entry(Keys.D, Button.RIGHT),
            Map.entry(Keys.RIGHT, Button.RIGHT),
            Map.entry(Keys.SPACE, Button.JUMP),
            Map.entry(Keys.C, Button.CROUCH),
            Map.entry(Keys.CONTROL_LEFT, Button.CROUCH),
            Map.entry(Keys.SHIFT_LEFT, Button.DASH),
            Map.entry(Keys.Q, Button.LEAN_LEFT),
            Map.entry(Keys.E, Button.LEAN_RIGHT),
            Map.entry(Keys.ALT_LEFT, Button.FREE_LOOK),
            Map.entry(Keys.F, Button.USE),
            Map.entry(Keys.G, Button.DROP),
            Map.entry(Keys.NUM_0, Button.PUT_AWAY),
            Map.entry(Keys.NUM_1, Button.SLOT_1),
            Map.entry(Keys.NUM_2, Button.SLOT_2),
            Map.entry(Keys.NUM_3, Button.SLOT_3));

    private final Studio studio;
    private final Viewing viewing;
    private final Overlay overlay;
    private final Set<Integer> keysDown = new HashSet<>();
    private @Nullable GridPoint2 pointer;
    private boolean touched;

    Keyboard(Studio studio, Viewing viewing, Overlay overlay) {
        this.studio = studio;
        this.viewing = viewing;
        this.overlay = overlay;
    }

    /** What each key does. */
    static Map<String, String> help() {
        Map<String, String> keys = new LinkedHashMap<>();
        keys.put("W A S D", "Move; the arrows do too");
        keys.put("Space, C, Shift", "Jump, crouch, dash");
        keys.put("W; S and Space", "2D: climb; drop through a floor");
        keys.put("Click, Esc", "3D: catch and free the mouse");
        keys.put("V", "3D: first or third person");
        keys.put("X", "Contacts, normals and the trail");
        keys.put("Tab", "The panel");
        keys.put("[  ]", "The previous or next preset or rules");
        keys.put("Backspace", "Start again at the last stop");
        keys.put("B, N", "The previous or next stop");
        keys.put("P", "Pause");
        keys.put(",  .", "One tick back or on");
        keys.put("Z", "Rewind while held");
        keys.put("T", "Replay; move to take over");
        keys.put("R", "Record, and save the recording");
        keys.put("H", "A ghost with the present settings, or none");
        keys.put("Q, E, Alt", "3D: lean; look round");
        keys.put("F, G, 0", "3D: take, drop, put away");
        keys.put("1 2 3, click", "3D: choose an item; take it in hand");
        keys.put("Left, right button", "3D: fire, sights");
        keys.put("F2", "The 2D or the 3D course");
        keys.put("F3", "Watch a run of the 3D course");
        keys.put("F5", "Save the movement profile");
        return keys;
    }

    /** Whether there was an event since the last call. */
    boolean wasTouched() {
        boolean was = touched;
        touched = false;
        return was;
    }

    /** The window will not hear of releases while it has no focus. */
    void releaseAll() {
        List.copyOf(keysDown).forEach(this::keyUp);
        setMouseButton(Buttons.LEFT, false);
        setMouseButton(Buttons.RIGHT, false);
        studio.session().setRewinding(false);
        catchMouse(false);
    }

    @Override
    public boolean keyDown(int key) {
        touched = true;
        if (overlay.isTyping()) {
            if (key == Keys.ENTER || key == Keys.NUMPAD_ENTER || key == Keys.ESCAPE || key == Keys.TAB) {
                overlay.stopTyping();
            }
            return overlay.stage().keyDown(key);
        }
        keysDown.add(key);
        updateButton(key);
        studio.notices().attempt(() -> command(key));
        return true;
    }

    @Override
    public boolean keyUp(int key) {
        keysDown.remove(key);
        updateButton(key);
        if (key == Keys.Z) {
            studio.session().setRewinding(false);
        }
        return overlay.stage().keyUp(key);
    }

    /** Steps go by the character, which repeats while its key is held. */
    @Override
    public boolean keyTyped(char character) {
        touched = true;
        if (overlay.isTyping()) {
            return overlay.stage().keyTyped(character);
        }
        if (character == '.') {
            studio.session().stepForward();
        } else if (character == ',') {
            studio.session().stepBack();
        }
        return true;
    }

    @Override
    public boolean touchDown(int x, int y, int finger, int button) {
        touched = true;
        if (Gdx.input.isCursorCatched()) {
            setMouseButton(button, true);
            return true;
        }
        overlay.stopTyping();
        if (!overlay.stage().touchDown(x, y, finger, button) && x < overlay.sceneWidth()) {
            catchMouse(studio.session().arena() instanceof Arena3);
        }
        return true;
    }

    @Override
    public boolean touchUp(int x, int y, int finger, int button) {
        setMouseButton(button, false);
        return overlay.stage().touchUp(x, y, finger, button);
    }

    @Override
    public boolean touchDragged(int x, int y, int finger) {
        return look(x, y) || overlay.stage().touchDragged(x, y, finger);
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        return look(x, y) || overlay.stage().mouseMoved(x, y);
    }

    @Override
    public boolean scrolled(float across, float down) {
        touched = true;
        return overlay.stage().scrolled(across, down);
    }

    private void command(int key) {
        Session session = studio.session();
        switch (key) {
            case Keys.ESCAPE -> {
                overlay.stage().keyDown(key); // Closes an open list.
                catchMouse(false);
            }
            case Keys.TAB -> {
                overlay.togglePanel();
                catchMouse(!overlay.isPanelOpen() && session.arena() instanceof Arena3);
            }
            case Keys.V -> viewing.togglePerson();
            case Keys.X -> viewing.toggleContacts();
            case Keys.LEFT_BRACKET -> studio.nextFeel(-1);
            case Keys.RIGHT_BRACKET -> studio.nextFeel(1);
            case Keys.BACKSPACE -> session.restart(0);
            case Keys.B -> session.restart(-1);
            case Keys.N -> session.restart(1);
            case Keys.P -> session.setPaused(!session.isPaused());
            case Keys.Z -> session.setRewinding(true);
            case Keys.T -> session.replay();
            case Keys.R -> studio.toggleRecording();
            case Keys.H -> session.setGhost(session.ghost().isPresent() ? null : session.feel());
            case Keys.F1 -> overlay.toggleKeys();
            case Keys.F2 -> {
                studio.open(session.arena() instanceof Arena3 ? Arenas.tiles() : Arenas.course());
                catchMouse(false);
            }
            case Keys.F3 -> studio.watchDemo();
            case Keys.F5 -> studio.saveProfile(session.feel());
            default -> {}
        }
    }

    private void updateButton(int key) {
        Button button = BUTTONS.get(key);
        if (button != null) {
            studio.latch().set(button, keysDown.stream().anyMatch(down -> BUTTONS.get(down) == button));
        }
    }

    private void setMouseButton(int button, boolean down) {
        if (button == Buttons.LEFT || button == Buttons.RIGHT) {
            studio.latch().set(button == Buttons.LEFT ? Button.FIRE : Button.SIGHTS, down);
        }
    }

    private void catchMouse(boolean caught) {
        Gdx.input.setCursorCatched(caught);
        pointer = null;
    }

    private boolean look(int x, int y) {
        touched = true;
        if (!Gdx.input.isCursorCatched()) {
            return false;
        }
        if (pointer != null) {
            studio.latch().turn((pointer.x - x) * DEGREES_PER_PIXEL, (pointer.y - y) * DEGREES_PER_PIXEL);
        }
        pointer = new GridPoint2(x, y);
        return true;
    }
}
