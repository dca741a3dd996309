package dev.footwork.cli.run;

import dev.footwork.brushes.Brush;
import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Material;
import dev.footwork.brushes.Point;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import dev.footwork.quake.Rules;
import dev.footwork.quake.StrafeHelper;
import dev.footwork.quake.world.QuakeLevel;

/** Measures a rule set by playing it on a bare floor. Lengths are map units. */
final class GameTrials {
    private static final BrushLevel FLOOR =
            BrushLevel.of(Brush.box(Material.SOLID, new Point(-8192, -8192, -64), new Point(8192, 8192, 0)));

    static final int SETTLE_MSEC = 500;
    static final int RUN_MSEC = 2000;
    static final int STRAFE_MSEC = 1000;

    private static final QuakeLevel LEVEL = QuakeLevel.of(FLOOR);

    /**
     * One game at one frame length.
     *
     * @param startMsec from rest to 99.9% of the top speed
     * @param stopDistance from the top speed, with no key down
     * @param airMsec from the frame of the jump to that of the landing
     * @param strafeGain in a second of free fall from the top speed, at the best yaw of each frame
     */
    record Figures(
            double topSpeed, int startMsec, double stopDistance, double jumpHeight, int airMsec, double strafeGain) {}

    private final Rules rules;
    private final int msec;

    private GameTrials(Rules rules, int msec) {
        this.rules = rules;
        this.msec = msec;
    }

    static Figures measure(Rules rules, int msec) {
        return new GameTrials(rules, msec).measure();
    }

    private Figures measure() {
        QuakeInput run = new QuakeInput(msec).move(rules.fullForward(), 0, 0);
        QuakePlayer runner = standing();
        play(runner, run, RUN_MSEC);
        float topSpeed = runner.speed();
        float released = runner.x();
        play(runner, new QuakeInput(msec), RUN_MSEC);

        QuakePlayer starter = standing();
        int startMsec = 0;
        for (; starter.speed() < 0.999 * topSpeed; startMsec += msec) {
            starter.step(run);
        }

        QuakePlayer jumper = standing();
        float floor = jumper.z();
        float peak = floor;
        int airMsec = 0;
        do {
            jumper.step(new QuakeInput(msec).jump(airMsec == 0));
            peak = Math.max(peak, jumper.z());
            airMsec += msec;
        } while (!jumper.isGrounded() && airMsec < RUN_MSEC);

        double gain = Math.max(strafeGain(topSpeed, rules.fullForward()), strafeGain(topSpeed, 0));
        return new Figures(topSpeed, startMsec, runner.x() - released, peak - floor, airMsec, gain);
    }

    /** Takes the side key alone or with the forward key, since CPM tells the two apart. */
    private double strafeGain(float startSpeed, int forward) {
        var player = new QuakePlayer(rules, LEVEL);
        player.setPosition(0, 0, 2000);
        player.setVelocity(startSpeed, 0, 0);
        var helper = new StrafeHelper(player);
        QuakeInput input = new QuakeInput(msec).move(forward, -rules.fullSide(), 0);
        int frames = STRAFE_MSEC / msec;
        for (int frame = 0; frame < frames; frame++) {
            player.step(input.yaw(helper.bestYaw(input, StrafeHelper.Turn.EITHER)));
        }
        return (player.speed() - startSpeed) * STRAFE_MSEC / (frames * msec);
    }

    private QuakePlayer standing() {
        var player = new QuakePlayer(rules, LEVEL);
        player.setPosition(0, 0, 24.125f);
        play(player, new QuakeInput(msec), SETTLE_MSEC);
        return player;
    }

    private void play(QuakePlayer player, QuakeInput input, int duration) {
        for (int time = 0; time < duration; time += msec) {
            player.step(input);
        }
    }
}
