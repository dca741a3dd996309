package dev.footwork.reach;

import static dev.footwork.reach.Controls.JUMP;

import dev.footwork.core.Snapshot;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Moves each press of the jump button, a tick at a time, alone or with all that follows it. A moved jump works if
 * the player gets to where the original landed: by the same keys, or by walking there from where it comes down.
 */
final class Slack {
    private static final double WIDEST_SHIFT = 0.5;
    private static final double PATIENCE = 1.5;

    private final Question question;
    private final Physique physique;
    private final Replay<?> run;
    private final Driver<?> driver;
    private final int widest;

    /** The driver is at the start. */
    Slack(Question question, Replay<?> run, Driver<?> driver) {
        this.question = question;
        this.run = run;
        this.driver = driver;
        physique = question.physique();
        widest = physique.ticks(WIDEST_SHIFT);
    }

    Optional<Route.Jump> hardest() {
        Route.Jump hardest = null;
        Snapshot state = driver.save();
        int saved = 0;
        for (int press = 0; press < run.ticks(); press++) {
            if (isHeld(press) && !isHeld(press - 1)) {
                driver.restore(state);
                while (saved < press - widest) {
                    driver.step(run.keysAt(saved++));
                }
                state = driver.save();
                Route.Jump jump = new Press(press, saved, state).measure().orElse(null);
                hardest = jump != null && (hardest == null || jump.slack() < hardest.slack()) ? jump : hardest;
            }
        }
        return Optional.ofNullable(hardest);
    }

    private boolean isHeld(int tick) {
        return tick >= 0 && tick < run.ticks() && (run.keysAt(tick) & JUMP) != 0;
    }

    private int firstFrom(int from, IntPredicate test) {
        int tick = from;
        while (tick < run.ticks() && !test.test(tick)) {
            tick++;
        }
        return tick;
    }

    /** One press, with a saved state from some ticks before it. */
    private final class Press {
        private final int down;
        private final int up;
        private final int landing;
        private final int saved;
        private final Snapshot state;

        Press(int down, int saved, Snapshot state) {
            this.down = down;
            this.saved = saved;
            this.state = state;
            up = firstFrom(down, tick -> !isHeld(tick));
            int takeOff = firstFrom(down + 1, tick -> !run.stances().get(tick).hasFooting());
            landing = firstFrom(takeOff, tick -> run.stances().get(tick).hasFooting());
        }

        /** Empty if the run can do without it. */
        Optional<Route.Jump> measure() {
            if (works(this::withoutPress, 0)) {
                return Optional.empty();
            }
            return Optional.of(new Route.Jump(down, run.placeAt(down), room(-1), room(1)));
        }

        private int room(int way) {
            // A player could wait before setting off, so the start is no limit.
            for (int room = 0; room < widest && down + way * (room + 1) >= 0; room++) {
                int shift = way * (room + 1);
                if (!works(tick -> pressMoved(tick, shift), shift) && !works(tick -> restMoved(tick, shift), shift)) {
                    return room;
                }
            }
            return widest;
        }

        private int withoutPress(int tick) {
            return tick >= down && tick < up ? run.keysAt(tick) & ~JUMP : run.keysAt(tick);
        }

        private int pressMoved(int tick, int shift) {
            return withoutPress(tick) | (tick >= down + shift && tick < up + shift ? JUMP : 0);
        }

        private int restMoved(int tick, int shift) {
            return tick < down + shift ? withoutPress(Math.max(0, Math.min(tick, down - 1))) : run.keysAt(tick - shift);
        }

        private boolean works(IntUnaryOperator keys, int shift) {
            return arrives(keys, shift, false) || arrives(keys, shift, true);
        }

        private boolean arrives(IntUnaryOperator keys, int shift, boolean walks) {
            driver.restore(state);
            Place goal = run.placeAt(landing);
            boolean isWalking = false;
            for (int tick = saved; tick < landing + Math.max(0, shift) + physique.ticks(PATIENCE); tick++) {
                Stance now = driver.stance();
                isWalking |= walks && now.hasFooting() && tick >= landing + Math.min(0, shift);
                driver.step(
                        isWalking
                                ? Controls.headed(Controls.MOVE, physique.axes().heading(now.place(), goal))
                                : keys.applyAsInt(tick));
                now = driver.stance();
                if (question.isMet(now) || (tick >= down && now.hasFooting() && isAt(now.place(), goal))) {
                    return true;
                }
                if (question.endingOf(now) != Question.Ending.NONE) {
                    break;
                }
            }
            return false;
        }

        private boolean isAt(Place place, Place goal) {
            Axes axes = physique.axes();
            return axes.planDistance(place, goal) < physique.width() / 2
                    && Math.abs(axes.height(place) - axes.height(goal)) < physique.height() / 4;
        }
    }
}
