package dev.footwork.scorecard.floors;

import dev.footwork.scorecard.measure.Contender;
import dev.footwork.scorecard.measure.Race;
import java.util.List;

/** Boxes that run, jump and turn round at walls, on 32 storeys with gaps and posts. Pixels, Y up, 60 ticks a second. */
abstract class Floors implements Contender {
    static final List<String> WORK = List.of("Grounded", "Reversals");

    static final int SIZE = 256;
    static final int TILE = 16;
    static final int WIDTH = 12;
    static final int HEIGHT = 24;
    static final int SPEED = 120;
    static final int GRAVITY = 900;
    static final int FALL_LIMIT = 480;
    static final int JUMP_SPEED = 300;
    static final int RATE = 60;

    private static final int TICKS_PER_JUMP = 90;

    private final int[] headings;
    private int tick;
    private long groundedSteps;
    private long reversals;
    private double sumOfPlaces;

    Floors(int characters) {
        headings = new int[characters];
    }

    static boolean isSolid(int x, int y) {
        int storey = y / 8;
        return x == 0
                || y == 0
                || x == SIZE - 1
                || y == SIZE - 1
                || (y % 8 == 0 && (x + 5 * storey) % 32 >= 3)
                || (y % 8 == 1 && (x + 11 * storey) % 24 == 0);
    }

    /** Puts a box at rest, with the middle of its feet at a place. */
    abstract void place(int box, double x, double y);

    /** Sets the way to run, 1 or -1, and whether to jump if it is on the ground. */
    abstract void drive(int box, int heading, boolean jump);

    abstract void advance();

    /** Reads a box back after a tick and reports it to {@link #note}. */
    abstract void readBack(int box);

    final void note(int box, double x, double y, boolean grounded, boolean blocked) {
        sumOfPlaces += x + y;
        groundedSteps += grounded ? 1 : 0;
        if (blocked) {
            headings[box] = -headings[box];
            reversals++;
        }
    }

    @Override
    public final void prepare() {
        tick = 0;
        groundedSteps = 0;
        reversals = 0;
        for (int box = 0; box < headings.length; box++) {
            headings[box] = box % 2 == 0 ? 1 : -1;
            int storey = 3 + box / 40;
            place(box, TILE * (4 + 6 * (box % 40)) + 2 + WIDTH / 2.0, TILE * (8 * storey + 3));
        }
    }

    @Override
    public final void tick() {
        for (int box = 0; box < headings.length; box++) {
            drive(box, headings[box], (tick + box) % TICKS_PER_JUMP == 0);
        }
        advance();
        for (int box = 0; box < headings.length; box++) {
            readBack(box);
        }
        tick++;
    }

    @Override
    public final List<String> work() {
        if (!Double.isFinite(sumOfPlaces)) {
            throw new IllegalStateException("a box is nowhere");
        }
        return List.of(
                Race.format("%.0f%%", 100.0 * groundedSteps / tick / headings.length),
                Race.format("%,.0f", (double) reversals));
    }
}
