package dev.footwork.playground.session;

import dev.footwork.core.PortableMath;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Turns the events of frames into the input of ticks. Each press and each release of a button gets a tick of its own,
 * so no tap is lost, however many fall into one frame.
 */
public final class Latch {
    /** More changes than this are no longer play, and would only delay what comes after them. */
    private static final int MAX_WAITING = 32;

    private final Map<Button, Integer> waiting = new EnumMap<>(Button.class);
    /** As the devices have the buttons now. */
    private int down;
    /** As the last tick had them. */
    private int held;

    private double stickSide;
    private double stickForward;
    private double turnYaw;
    private double turnPitch;

    public void set(Button button, boolean isDown) {
        if (isDown != ((down & button.bit()) != 0)) {
            down ^= button.bit();
            waiting.merge(button, 1, (changes, one) -> changes < MAX_WAITING ? changes + 1 : changes - 1);
        }
    }

    /** Each axis from -1 to 1. It adds to the movement keys. */
    public void stick(double side, double forward) {
        stickSide = side;
        stickForward = forward;
    }

    /** In degrees, to the left and up. */
    public void turn(double yaw, double pitch) {
        turnYaw += yaw;
        turnPitch += pitch;
    }

    /** The turn that no tick has had yet. A camera adds it, so that looking is as smooth as the frames. */
    public double pendingYaw() {
        return turnYaw;
    }

    public double pendingPitch() {
        return turnPitch;
    }

    /** Whether the player asks to move. */
    boolean isSteering() {
        return stickSide != 0
                || stickForward != 0
                || Stream.of(Button.FORWARD, Button.BACK, Button.LEFT, Button.RIGHT, Button.JUMP)
                        .anyMatch(button -> (down & button.bit()) != 0 || waiting.containsKey(button));
    }

    /** Forgets the taps and turns that were made while nothing was played. What is down stays down. */
    void settle() {
        waiting.clear();
        for (Button button : Button.values()) {
            if (((down ^ held) & button.bit()) != 0) {
                waiting.put(button, 1);
            }
        }
        turnYaw = 0;
        turnPitch = 0;
    }

    /** The input of the next of {@code ticksLeft} ticks, which share the turn evenly. */
    Intent next(int ticksLeft) {
        int before = held;
        for (Button button : Button.values()) {
            if (waiting.containsKey(button)) {
                held ^= button.bit();
                waiting.computeIfPresent(button, (unused, changes) -> changes == 1 ? null : changes - 1);
            }
        }
        double yaw = turnYaw / ticksLeft;
        double pitch = turnPitch / ticksLeft;
        turnYaw -= yaw;
        turnPitch -= pitch;
        return new Intent(
                axis(stickSide, Button.LEFT, Button.RIGHT),
                axis(stickForward, Button.BACK, Button.FORWARD),
                yaw,
                pitch,
                held,
                held & ~before);
    }

    private double axis(double stick, Button less, Button more) {
        int keys = Integer.bitCount(held & more.bit()) - Integer.bitCount(held & less.bit());
        return PortableMath.clamp(stick + keys, -1, 1);
    }
}
