package dev.footwork.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.IntSet;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Drives one character from the keyboard and mouse. Give it to {@code Gdx.input.setInputProcessor} or to a multiplexer.
 * Each event goes to the character as it arrives, so a tap within one slow frame is not lost, as it is by polling.
 *
 * <p>At first WASD and the arrows move, space jumps, C and the left control key crouch, and the left shift key dashes.
 * The mouse looks round while the cursor is caught.
 */
public final class GdxInput extends InputAdapter {
    /** What a key can do. In 3D, up is forward. */
    public enum Action {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        JUMP,
        CROUCH,
        DASH
    }

    private static final float STEEPEST_PITCH = 89;
    private static final int ALL_BUTTONS = -1;

    private final Consumer<GdxInput> character;
    private final IntMap<Action> bindings = new IntMap<>();
    private final IntSet keysDown = new IntSet();
    private final Set<Action> heldByGame = EnumSet.noneOf(Action.class);
    private final Set<Action> tapped = EnumSet.noneOf(Action.class);
    private int heldButtons;
    private int tappedButtons;
    private float stickSide;
    private float stickUp;
    private float yaw;
    private float pitch;
    private float degreesPerPixel = 0.15f;
    private boolean mouseKnown;
    private int mouseX;
    private int mouseY;

    /** Drives no character: {@link #poll} it on each tick, to record the input or to send it. */
    public GdxInput() {
        this(unused -> {});
    }

    private GdxInput(Consumer<GdxInput> character) {
        this.character = character;
        bind(Action.LEFT, Keys.A, Keys.LEFT);
        bind(Action.RIGHT, Keys.D, Keys.RIGHT);
        bind(Action.UP, Keys.W, Keys.UP);
        bind(Action.DOWN, Keys.S, Keys.DOWN);
        bind(Action.JUMP, Keys.SPACE);
        bind(Action.CROUCH, Keys.C, Keys.CONTROL_LEFT);
        bind(Action.DASH, Keys.SHIFT_LEFT);
    }

    /** Sets all of a character's input, whenever it changes. */
    public static GdxInput of(Character2 character) {
        var input = new Input2();
        return new GdxInput(now -> character.setInput(now.poll(input)));
    }

    /** Sets all of a character's input, whenever it changes. */
    public static GdxInput of(Character3 character) {
        var input = new Input3();
        return new GdxInput(now -> character.setInput(now.poll(input)));
    }

    /** Fills {@code out} with what is held. A button that was tapped since the last poll is held in this one. */
    public Input2 poll(Input2 out) {
        out.move(side(), up()).button(ALL_BUTTONS, false).button(heldButtons | tappedButtons, true);
        out.jump(isDown(Action.JUMP)).crouch(isDown(Action.CROUCH)).dash(isDown(Action.DASH));
        forgetTaps();
        return out;
    }

    /** The same in 3D, with the yaw and the pitch. */
    public Input3 poll(Input3 out) {
        out.move(side(), up()).yaw(yaw).pitch(pitch);
        out.button(ALL_BUTTONS, false).button(heldButtons | tappedButtons, true);
        out.jump(isDown(Action.JUMP)).crouch(isDown(Action.CROUCH)).dash(isDown(Action.DASH));
        forgetTaps();
        return out;
    }

    /** Replaces the keys of an action, and takes them from any other. */
    public GdxInput bind(Action action, int... keys) {
        for (int key = bindings.findKey(action, true, -1); key != -1; key = bindings.findKey(action, true, -1)) {
            bindings.remove(key);
        }
        for (int key : keys) {
            bindings.put(key, action);
        }
        keysDown.clear();
        return this;
    }

    /** Holds or lets go of an action from a gamepad's button or a touch control. */
    public void hold(Action action, boolean held) {
        if (held) {
            if (heldByGame.add(action)) {
                tapped.add(action);
            }
        } else {
            heldByGame.remove(action);
        }
        character.accept(this);
    }

    /** Holds or lets go of a button of the game's own: {@code FIRST_CUSTOM} of either input, or a bit above it. */
    public void button(int bit, boolean held) {
        if (bit == 0 || (bit & (Input3.FIRST_CUSTOM - 1)) != 0) {
            throw new IllegalArgumentException(
                    "a button must be FIRST_CUSTOM or a bit above it, but is " + bit + "; hold takes the actions");
        }
        tappedButtons |= held ? bit & ~heldButtons : 0;
        heldButtons = held ? heldButtons | bit : heldButtons & ~bit;
        character.accept(this);
    }

    /** Sets a gamepad's stick, from -1 to 1. It adds to the keys. */
    public void stick(float side, float up) {
        stickSide = side;
        stickUp = up;
        character.accept(this);
    }

    /** Turns the view left and up by degrees: from a second stick, or by {@link Character3#carriedYaw}. */
    public void turn(double left, double up) {
        face(yaw + left, pitch + up);
    }

    /** Points the view, in degrees: on spawning, or after a teleport. */
    public void face(double newYaw, double newPitch) {
        yaw = (float) (newYaw % 360);
        pitch = MathUtils.clamp((float) newPitch, -STEEPEST_PITCH, STEEPEST_PITCH);
        character.accept(this);
    }

    /** Lets go of everything. Call it when the window loses the focus, since no key's release is then reported. */
    public void releaseAll() {
        keysDown.clear();
        heldByGame.clear();
        heldButtons = 0;
        forgetTaps();
        mouseKnown = false;
        stick(0, 0);
    }

    /** At first 0.15. */
    public GdxInput setMouseSensitivity(float newDegreesPerPixel) {
        degreesPerPixel = newDegreesPerPixel;
        return this;
    }

    /** In degrees; 0 faces -Z, and it grows to the left. */
    public float yaw() {
        return yaw;
    }

    /** In degrees, within 89 of level; positive looks up. */
    public float pitch() {
        return pitch;
    }

    @Override
    public boolean keyDown(int key) {
        Action action = bindings.get(key);
        if (action != null && keysDown.add(key)) {
            tapped.add(action);
            character.accept(this);
        }
        return action != null;
    }

    @Override
    public boolean keyUp(int key) {
        Action action = bindings.get(key);
        if (action != null && keysDown.remove(key)) {
            character.accept(this);
        }
        return action != null;
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        boolean caught = Gdx.input.isCursorCatched();
        if (caught && mouseKnown) {
            turn((mouseX - x) * degreesPerPixel, (mouseY - y) * degreesPerPixel);
        }
        mouseKnown = caught; // The cursor jumps when it is caught, and that is no turn.
        mouseX = x;
        mouseY = y;
        return caught;
    }

    @Override
    public boolean touchDragged(int x, int y, int pointer) {
        return mouseMoved(x, y);
    }

    private void forgetTaps() {
        tapped.clear();
        tappedButtons = 0;
    }

    private boolean isDown(Action action) {
        return isHeld(action) || tapped.contains(action);
    }

    private boolean isHeld(Action action) {
        for (IntSet.IntSetIterator keys = keysDown.iterator(); keys.hasNext; ) {
            if (bindings.get(keys.next()) == action) {
                return true;
            }
        }
        return heldByGame.contains(action);
    }

    private float side() {
        return axis(Action.LEFT, Action.RIGHT, stickSide);
    }

    private float up() {
        return axis(Action.DOWN, Action.UP, stickUp);
    }

    private float axis(Action less, Action more, float stick) {
        return MathUtils.clamp(stick + (isHeld(more) ? 1 : 0) - (isHeld(less) ? 1 : 0), -1f, 1f);
    }
}
