package dev.footwork.cli.reach;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Simulation;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import dev.footwork.quake.Rules;
import dev.footwork.reach.Axes;
import dev.footwork.reach.Controls;
import dev.footwork.reach.Physique;
import dev.footwork.reach.Physique.Skill;
import dev.footwork.reach.Place;
import dev.footwork.reach.Player;
import dev.footwork.reach.Stance;
import dev.footwork.reach.Zone;
import java.util.EnumSet;
import java.util.Set;

/** A Quake player at its game's usual frame rate, as a search plays it. */
final class QuakeRunner implements Player<QuakeInput> {
    static final double HEIGHT = 56;

    private static final double WIDTH = 32;
    private static final double ABOVE_FEET = 24;
    private static final int SWIMMING = 2;
    private static final double PITCH = 60;

    private final QuakePlayer player;
    private final Rules rules;
    private final double groundGain;
    private final double airGain;

    QuakeRunner(QuakePlayer player) {
        this.player = player;
        rules = player.rules();
        // The top speed along the push, less what one frame adds to it.
        double top = rules == Rules.Q2 ? 300 : 320;
        double frame = rules.usualMsec() / 1000.0;
        groundGain = top - (rules == Rules.CPM ? 15 : 10) * top * frame;
        airGain = rules == Rules.NQ || rules == Rules.QW ? 0 : top - top * frame;
    }

    @Override
    public Simulation<QuakeInput> simulation() {
        return player;
    }

    @Override
    public Physique physique() {
        Set<Skill> skills = EnumSet.of(Skill.JUMP, Skill.RISE, Skill.STRAFE);
        if (rules != Rules.NQ && rules != Rules.QW) {
            skills.add(Skill.CROUCH);
        }
        return new Physique(Axes.Z_UP, WIDTH, HEIGHT, 1000.0 / rules.usualMsec(), skills);
    }

    @Override
    public Zone body() {
        return Zone.box(-WIDTH / 2, -WIDTH / 2, -ABOVE_FEET, WIDTH / 2, WIDTH / 2, HEIGHT - ABOVE_FEET);
    }

    @Override
    public Stance stance() {
        return new Stance(
                new Place(player.x(), player.y(), player.z()),
                new Place(player.vx(), player.vy(), player.vz()),
                player.isGrounded() || player.waterLevel() >= SWIMMING,
                0);
    }

    @Override
    public QuakeInput input(Controls controls) {
        boolean flies = !player.isGrounded() || controls.jump();
        double push = controls.push(player.vx(), player.vy(), flies ? airGain : groundGain);
        int forward = controls.moves() ? rules.fullForward() : 0;
        // Both keys, as players strafe: in CPM, forward alone steers instead of gaining.
        int side = controls.moves() && controls.strafes() ? rules.fullSide() : 0;
        double yaw = push + (side == 0 ? 0 : PortableMath.atan2Degrees(side, forward));
        boolean swims = player.waterLevel() >= SWIMMING;
        return new QuakeInput(rules.usualMsec())
                .move(forward, side, controls.crouch() && !controls.jump() ? -rules.fullForward() : 0)
                .jump(controls.jump())
                .pitch(QuakeInput.angle(swims ? -PITCH * controls.rise() : 0))
                .yaw(QuakeInput.angle(yaw));
    }
}
