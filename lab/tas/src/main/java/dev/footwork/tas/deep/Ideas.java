package dev.footwork.tas.deep;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Vector;
import java.util.Random;
import java.util.function.Consumer;

/** The few dozen moves, out of millions, that are worth trying from one state. */
final class Ideas {
    private static final int FEW_ENOUGH_TO_TRY_ALL = 64;
    private static final int FAN = 10;
    private static final int AIMED = 8;
    private static final int RANDOM = 3;
    private static final int LANDINGS = 4;
    private static final int PRESSES = 4;
    private static final double USE_REACH = 64;
    /** A rail farther to the side than this is no business of this tic. */
    private static final int STEERING_REACH = 96 * UNIT;

    private final Runner runner;
    private final Choices choices;
    private final Random random;
    private final Consumer<Move> into;
    private final Vector place;
    private final Vector heading;

    /** @param heading where a thrust probably helps most */
    Ideas(Runner runner, Choices choices, Vector heading, Random random, Consumer<Move> into) {
        this.runner = runner;
        this.choices = choices;
        this.random = random;
        this.into = into;
        place = Vector.placeOf(runner);
        this.heading = heading.length() > 0 ? heading : Vector.momentumOf(runner);
    }

    /** Names every choice, and returns true, if there are few. */
    boolean all() {
        for (int number = 0; number < choices.size() && choices.size() <= FEW_ENOUGH_TO_TRY_ALL; number++) {
            into.accept(choice(number));
        }
        return choices.size() <= FEW_ENOUGH_TO_TRY_ALL;
    }

    /** Full thrust all around and, more finely, about the heading. */
    void runs() {
        int phase = random.nextInt(Move.CIRCLE);
        for (int i = 0; i < FAN; i++) {
            into.accept(Move.running(phase + i * Move.CIRCLE / FAN, Demo.FULL_SPEED));
        }
        int bearing = heading.bearing();
        into.accept(Move.running(bearing, Demo.FULL_SPEED));
        for (int i = 1; i < AIMED; i++) {
            int spread = (Move.CIRCLE / 8) >> (i % 4);
            into.accept(Move.running(bearing + random.nextInt(2 * spread + 1) - spread, Demo.FULL_SPEED));
        }
    }

    void keepOn(Command last) {
        into.accept(new Move(last.forward(), last.strafe(), runner.angle() >>> 16, 0));
    }

    /** A few choices at random. */
    void any(boolean withButtons) {
        for (int i = 0; i < RANDOM; i++) {
            Move move = choice(Math.floorMod(random.nextLong(), choices.size()));
            into.accept(withButtons ? move : move.pressing(0));
        }
    }

    /** Moves that land on a rail if one can, and otherwise a move that steers to it in good time. */
    void landOn(Rail rail) {
        long off = (long) rail.at() + partOf(rail.spread()) - rail.placeOf(runner);
        if (Math.abs(off) > STEERING_REACH) {
            return;
        }
        Landings.solve(choices, runner.angle(), rail.fixesX(), off - rail.momentumOf(runner), LANDINGS, random, into);
        double distance = Math.abs((double) off) / UNIT;
        double step = Math.min(distance, StrictMath.sqrt(distance * (1 + 3 * random.nextDouble())));
        double wanted = Long.signum(off) * step - (double) rail.momentumOf(runner) / UNIT;
        double across = Math.max(-Move.FULL_THRUST, Math.min(Move.FULL_THRUST, wanted));
        double along = Math.copySign(
                StrictMath.sqrt(Move.FULL_THRUST * Move.FULL_THRUST - across * across),
                rail.fixesX() ? heading.y() : heading.x());
        into.accept(Move.thrusting(rail.fixesX() ? new Vector(across, along) : new Vector(along, across)));
    }

    /** Presses of use at the nearest point of a line and at others, while running on. */
    void use(Line line) {
        if (place.distanceTo(line) > USE_REACH || line.isBehind(runner.x(), runner.y())) {
            return;
        }
        Vector start = Vector.startOf(line);
        Vector along = Vector.endOf(line).minus(start);
        double nearest = place.minus(start).dot(along) / along.dot(along);
        for (int i = 0; i < PRESSES; i++) {
            double part = nearest + (i == 0 ? 0 : (2 * random.nextDouble() - 1) * USE_REACH / along.length());
            Vector point = start.plus(along.times(Math.max(0.02, Math.min(0.98, part))));
            into.accept(
                    Move.facing(point.minus(place).bearing(), heading.bearing()).pressing(Command.USE));
        }
    }

    /** Runs on while facing this way and that, with or without the trigger. */
    void aim(int buttons, int count) {
        int phase = random.nextInt(Move.CIRCLE);
        for (int i = 0; i < count; i++) {
            into.accept(Move.facing(phase + i * Move.CIRCLE / count, heading.bearing())
                    .pressing(buttons));
        }
    }

    private Move choice(long number) {
        return Move.of(choices.command(number, runner.angle()), runner.angle());
    }

    /** Small parts are as likely as large ones, since a trick may need either. */
    private int partOf(int spread) {
        return spread == 0 ? 0 : Integer.signum(spread) * random.nextInt(1 + (Math.abs(spread) >> random.nextInt(5)));
    }
}
