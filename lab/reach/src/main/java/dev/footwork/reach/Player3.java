package dev.footwork.reach;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Simulation;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Physics;
import dev.footwork.motion.World3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.ParkourSettings;
import dev.footwork.reach.Physique.Skill;
import java.util.EnumSet;
import java.util.Set;

/** The 3D controller. */
final class Player3 implements Player<Input3> {
    private static final Set<String> HOLDS = Set.of(Action.HANG.state(), Action.SHIMMY.state(), "ladder");
    private static final double PITCH = 60;
    private static final int SWIMMING = 2;

    private final World3 world;
    private final Character3 hero;
    private final double groundGain;
    private final double airGain;

    Player3(World3 world) {
        this.world = world;
        hero = Premises.heroOf(world.characters(), Character3::isStuck);
        groundGain = fullGainBelow(MotionSettings.GROUND);
        airGain = fullGainBelow(MotionSettings.AIR);
    }

    private double fullGainBelow(MotionSettings.Context context) {
        MotionSettings settings = hero.settings();
        double top = settings.get(context.maxSpeed());
        return top < 0 ? Double.POSITIVE_INFINITY : top - settings.get(context.acceleration()) / world.tickRate();
    }

    @Override
    public Simulation<Input3> simulation() {
        return world;
    }

    @Override
    public Physique physique() {
        MotionSettings settings = hero.settings();
        Set<Skill> skills = EnumSet.of(Skill.JUMP, Skill.CROUCH, Skill.RISE);
        if (settings.get(MotionSettings.DASH_SPEED) > 0) {
            skills.add(Skill.ACT);
        }
        if (hero.physics() != Physics.STEER) {
            skills.add(Skill.STRAFE);
        }
        if (settings.get(ParkourSettings.ENABLED)) {
            skills.add(Skill.SIDESTEP);
            if (settings.get(ParkourSettings.enabled(Action.CHARGED_JUMP))) {
                skills.add(Skill.CHARGE);
            }
        }
        return new Physique(
                Axes.Y_UP,
                settings.get(MotionSettings.BODY_WIDTH),
                settings.get(MotionSettings.BODY_HEIGHT),
                world.tickRate(),
                skills);
    }

    @Override
    public Stance stance() {
        String state = hero.state();
        return new Stance(
                new Place(hero.x(), hero.y(), hero.z()),
                new Place(hero.vx(), hero.vy(), hero.vz()),
                hero.isGrounded() || hero.waterLevel() >= SWIMMING || HOLDS.contains(state),
                2 * state.hashCode() + (hero.isCrouched() ? 1 : 0),
                0,
                hero.crusher() == null ? Stance.Fate.PLAYING : Stance.Fate.DEAD);
    }

    @Override
    public Input3 input(Controls controls) {
        var input = new Input3()
                .pitch(PITCH * controls.rise())
                .jump(controls.jump())
                .crouch(controls.crouch())
                .dash(controls.act());
        if (controls.strafes() && controls.moves() && hero.physics() == Physics.DOOM) {
            // Forward and side add up, at the angle of their two speeds.
            return input.move(1, 1).yaw(yawOf(controls.heading()) + doomStrafeAngle());
        }
        double push = controls.push(hero.vx(), hero.vz(), hero.isGrounded() && !controls.jump() ? groundGain : airGain);
        int sidestep = controls.sidestep();
        if (controls.moves()) {
            input.move(sidestep == 90 ? -1 : sidestep == 270 ? 1 : 0, sidestep == 0 ? 1 : sidestep == 180 ? -1 : 0);
        }
        return input.yaw(yawOf(push + sidestep));
    }

    private double doomStrafeAngle() {
        return PortableMath.atan2Degrees(
                hero.settings().get(MotionSettings.DOOM_SIDE_SPEED),
                hero.settings().get(MotionSettings.DOOM_FORWARD_SPEED));
    }

    private static double yawOf(double heading) {
        return 270 - heading;
    }
}
