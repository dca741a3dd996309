package dev.footwork.cli.run;

import static dev.footwork.cli.run.GameTrials.RUN_MSEC;
import static dev.footwork.cli.run.GameTrials.SETTLE_MSEC;
import static dev.footwork.cli.run.GameTrials.STRAFE_MSEC;

import dev.footwork.cli.run.GameTrials.Figures;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;

/** The trials of {@link GameTrials}, for a tunable preset in map units. */
final class PresetTrials {
    private static final Shape FLOOR = Shape.box(-8192, -64, -8192, 8192, 0, 8192);

    /** Each pass of the search for the best yaw tries this many angles on either side of the best so far. */
    private static final int YAW_STEPS = 90;

    private final MotionSettings settings;
    private final double rate;

    private PresetTrials(MotionSettings settings, double rate) {
        this.settings = settings;
        this.rate = rate;
    }

    static Figures measure(MotionSettings settings, double ticksPerSecond) {
        return new PresetTrials(settings, ticksPerSecond).measure();
    }

    private Figures measure() {
        Input3 run = new Input3().move(0, 1);
        Character3 runner = standing();
        play(runner, run, RUN_MSEC);
        double topSpeed = runner.speed();
        double released = runner.z();
        play(runner, new Input3(), RUN_MSEC);

        Character3 starter = standing();
        int startTicks = 0;
        for (; starter.speed() < 0.999 * topSpeed; startTicks++) {
            starter.step(run);
        }

        Character3 jumper = standing();
        double floor = jumper.y();
        double peak = floor;
        int airTicks = 0;
        do {
            jumper.step(new Input3().jump(true));
            peak = Math.max(peak, jumper.y());
            airTicks++;
        } while (!jumper.isGrounded() && msec(airTicks) < RUN_MSEC);

        return new Figures(
                topSpeed, msec(startTicks), released - runner.z(), peak - floor, msec(airTicks), strafeGain(topSpeed));
    }

    private double strafeGain(double startSpeed) {
        Character3 faller = spawn(2000);
        faller.setVelocity(0, 0, -startSpeed);
        Input3 input = new Input3().move(0, 1);
        var now = new Snapshot();
        int ticks = (int) (STRAFE_MSEC * rate / 1000 + 1e-9);
        for (int tick = 0; tick < ticks; tick++) {
            faller.save(now);
            double roughly = bestYaw(faller, now, input, 0, 2);
            input.yaw(bestYaw(faller, now, input, roughly, 2.0 / YAW_STEPS));
            faller.restore(now);
            faller.step(input);
        }
        return (faller.speed() - startSpeed) * rate / ticks;
    }

    private static double bestYaw(Character3 faller, Snapshot now, Input3 input, double around, double step) {
        double best = around;
        double bestSpeed = -1;
        for (int i = -YAW_STEPS; i <= YAW_STEPS; i++) {
            faller.restore(now);
            faller.step(input.yaw(around + i * step));
            if (faller.speed() > bestSpeed) {
                bestSpeed = faller.speed();
                best = input.yaw();
            }
        }
        return best;
    }

    private Character3 standing() {
        Character3 character = spawn(0);
        play(character, new Input3(), SETTLE_MSEC);
        return character;
    }

    private Character3 spawn(double height) {
        var world = new World3(rate);
        world.add(FLOOR);
        return world.spawn(settings, 0, height, 0);
    }

    private void play(Character3 character, Input3 input, int duration) {
        for (int tick = 0; msec(tick) < duration; tick++) {
            character.step(input);
        }
    }

    private int msec(int ticks) {
        return (int) Math.round(1000 * ticks / rate);
    }
}
