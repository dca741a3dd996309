package dev.footwork.tas.glide;

import java.util.List;
import java.util.Random;

/** A style of pushing forward: on each tic any value from {@code least} to {@code most}, all equally likely. */
public record Input(int least, int most) {
    /** An ordinary push on the mouse. */
    public static final Input MOUSE = new Input(0, 10);

    private static final Input GENTLE_MOUSE = new Input(0, 4);
    public static final Input RUN = steady(50);

    /** The styles that players use. */
    public static final List<Input> USUAL =
            List.of(MOUSE, GENTLE_MOUSE, steady(1), steady(2), steady(5), steady(25), RUN);

    public static Input steady(int forward) {
        return new Input(forward, forward);
    }

    public boolean isSteady() {
        return least == most;
    }

    /** Whether a mouse or a key gives it without special settings. */
    public boolean isByHand() {
        return !isSteady() || most == 25 || most == 50;
    }

    /** How far right of the centre an attempt starts at most, raw. The slowest styles are used only from close by. */
    public int farthestStart() {
        return most <= GENTLE_MOUSE.most ? 300 : 1000;
    }

    int next(Random random) {
        return least + random.nextInt(most - least + 1);
    }

    @Override
    public String toString() {
        return isSteady() ? "MF" + most : "mouse " + least + "-" + most;
    }
}
