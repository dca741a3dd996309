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

    private final Consumer<GdxInput> character;
    private final IntMap<Action> bindings = new IntMap<>();
    private final IntSet keysDown = new IntSet();
    private final Set<Action> heldByGame = EnumSet.noneOf(Action.class);
    private float stickSide;
    private float stickUp;
    private float yaw;
    private float pitch;
    private float degreesPerPixel = 0.15f;
    private boolean mouseKnown;
    private int mouseX;
    private int mouseY;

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

    public static GdxInput of(Character2 character) {
        var input = new Input2();
        return new GdxInput(now -> character.setInput(input.move(now.side(), now.up())
                .jump(now.isHeld(Action.JUMP))
                .crouch(now.isHeld(Action.CROUCH))
                .dash(now.isHeld(Action.DASH))));
    }

    public static GdxInput of(Character3 character) {
        var input = new Input3();
        return new GdxInput(now -> character.setInput(input.move(now.side(), now.up())
                .yaw(now.yaw)
                .pitch(now.pitch)
                .jump(now.isHeld(Action.JUMP))
                .crouch(now.isHeld(Action.CROUCH))
                .dash(now.isHeld(Action.DASH))));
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
            heldByGame.add(action);
        } else {
            heldByGame.remove(action);
        }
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
        yaw = (float) ((yaw + left) % 360);
        pitch = MathUtils.clamp((float) (pitch + up), -STEEPEST_PITCH, STEEPEST_PITCH);
        character.accept(this);
    }

    /** Lets go of everything. Call it when the window loses the focus, since no key's release is then reported. */
    public void releaseAll() {
        keysDown.clear();
        heldByGame.clear();
        mouseKnown = false;
        stick(0, 0);
    }

    public GdxInput setMouseSensitivity(float newDegreesPerPixel) {
        degreesPerPixel = newDegreesPerPixel;
        return this;
    }

    /** In degrees; 0 faces -Z, and it grows to the left. */
    public float yaw() {
        return yaw;
    }

    public float pitch() {
        return pitch;
    }

    @Override
    public boolean keyDown(int key) {
        Action action = bindings.get(key);
        if (action != null && keysDown.add(key)) {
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
