package dev.footwork.playground.level;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.RunSetup;
import dev.footwork.core.InputCodec;
import dev.footwork.core.Simulation;
import dev.footwork.levels.Level3;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Hit;
import dev.footwork.profiles.Profiles;
import java.util.ArrayList;
import java.util.List;

/** The tunable 3D controller. */
public final class TunedRunner extends Runner3<Input3> {
    private final Level3 level;
    private final MotionSettings first;
    private final Place start;
    private final World3 world;
    private final Character3 hero;

    TunedRunner(Level3 level, MotionSettings settings, Place start, double rate) {
        super(start.yaw());
        this.level = level;
        this.start = start;
        first = settings;
        world = level.world(rate);
        hero = world.spawn(level.fit(settings), start.x(), start.y(), start.z());
        if (start.isMoving()) {
            hero.setVelocity(start.vx(), start.vy(), start.vz());
        }
    }

    @Override
    public World3 world() {
        return world;
    }

    @Override
    public Character3 character() {
        return hero;
    }

    @Override
    Simulation<Input3> simulation() {
        return world;
    }

    @Override
    InputCodec<Input3> codec() {
        return Input3.CODEC;
    }

    @Override
    Input3 inputFor(Command command) {
        return new Input3()
                .move(command.side(), command.forward())
                .up(command.up())
                .yaw(command.yaw())
                .pitch(command.pitch())
                .jump(command.jump())
                .crouch(command.crouch())
                .dash(command.dash());
    }

    @Override
    Command commandFor(Input3 input) {
        return commandOf(input);
    }

    static Command commandOf(Input3 input) {
        return new Command(
                input.side(),
                input.forward(),
                input.up(),
                input.yaw(),
                input.pitch(),
                input.isHeld(Input3.JUMP),
                input.isHeld(Input3.CROUCH),
                input.isHeld(Input3.DASH),
                0);
    }

    @Override
    public RunSetup setup(LevelKind.Choice file) {
        return new RunSetup(
                file,
                List.of(start.x(), start.y(), start.z()),
                new RunSetup.Tunable(Profiles.formatInFull(first), world.tickRate()));
    }

    @Override
    public boolean canTake(Feel feel) {
        return feel instanceof Feel.Tuned<?>;
    }

    @Override
    public boolean retune(Feel feel) {
        return hero.setSettings(level.fit((MotionSettings) ((Feel.Tuned<?>) feel).settings()));
    }

    @Override
    public boolean isStuck() {
        return hero.isStuck();
    }

    @Override
    public Pose pose() {
        return new Pose(
                new Place(hero.x(), hero.y(), hero.z(), yaw(), hero.vx(), hero.vy(), hero.vz()),
                hero.speed(),
                hero.body().width(),
                hero.body().height(),
                hero.isGrounded(),
                hero.state(),
                hero.progress());
    }

    @Override
    public List<Contact> contacts() {
        var contacts = new ArrayList<Contact>();
        var hit = new Hit();
        if (hero.ground(hit)) {
            contacts.add(Contact.of(hit));
        }
        for (int i = 0; i < hero.contactCount(); i++) {
            contacts.add(Contact.of(hero.contact(i, hit)));
        }
        return contacts;
    }
}
