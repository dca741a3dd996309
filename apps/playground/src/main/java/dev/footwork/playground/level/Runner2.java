package dev.footwork.playground.level;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.RunSetup;
import dev.footwork.core.InputCodec;
import dev.footwork.core.PortableMath;
import dev.footwork.core.Simulation;
import dev.footwork.profiles.Profiles;
import dev.footwork.tiles.Body2;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The 2D controller. Its z is always 0. */
public final class Runner2 extends Runner<Input2> {
    private final TileSettings first;
    private final Place start;
    private final World2 world;
    private final Character2 hero;

    Runner2(TileMap map, TileSettings settings, Place start, double rate) {
        super(0);
        this.start = start;
        first = settings;
        world = World2.of(map, rate);
        hero = world.spawn(settings, start.x(), start.y());
        if (start.isMoving()) {
            hero.setVelocity(start.vx(), start.vy());
        }
    }

    public Character2 character() {
        return hero;
    }

    @Override
    Simulation<Input2> simulation() {
        return world;
    }

    @Override
    InputCodec<Input2> codec() {
        return Input2.CODEC;
    }

    @Override
    Input2 inputFor(Command command) {
        return new Input2()
                .move(command.side(), command.forward())
                .jump(command.jump())
                .crouch(command.crouch())
                .dash(command.dash());
    }

    @Override
    Command commandFor(Input2 input) {
        return new Command(input.side(), input.up(), 0, 0, 0, input.jump(), input.crouch(), input.dash(), 0);
    }

    @Override
    public RunSetup setup(LevelKind.Choice level) {
        return new RunSetup(
                level,
                List.of(start.x(), 0 - start.y()),
                new RunSetup.Tunable(Profiles.formatInFull(first), world.tickRate()));
    }

    @Override
    public boolean canTake(Feel feel) {
        return feel instanceof Feel.Tuned<?>;
    }

    @Override
    public boolean retune(Feel feel) {
        return hero.setSettings((TileSettings) ((Feel.Tuned<?>) feel).settings());
    }

    @Override
    public boolean isStuck() {
        return hero.body().isStuck();
    }

    @Override
    public Pose pose() {
        boolean topDown = hero.settings().get(TileSettings.TOP_DOWN);
        return new Pose(
                new Place(hero.x(), hero.y(), 0, hero.facing() > 0 ? -90 : 90, hero.vx(), hero.vy(), 0),
                PortableMath.length(hero.vx(), topDown ? hero.vy() : 0),
                hero.body().width(),
                hero.body().height(),
                hero.isGrounded(),
                hero.isCrouched() ? "crouch" : hero.state().name().toLowerCase(Locale.ROOT),
                0);
    }

    @Override
    public List<Contact> contacts() {
        Body2 body = hero.body();
        var contacts = new ArrayList<Contact>();
        if (body.isGrounded()) {
            // A box stands on a slope with its uphill corner.
            double corner = body.x() - Math.signum(body.groundNormalX()) * body.width() / 2;
            contacts.add(new Contact(corner, body.y(), 0, body.groundNormalX(), body.groundNormalY(), 0));
        }
        if (body.wall() != 0) {
            double side = body.x() + body.wall() * body.width() / 2;
            contacts.add(new Contact(side, body.y() + body.height() / 2, 0, -body.wall(), 0, 0));
        }
        if (body.hitCeiling()) {
            contacts.add(new Contact(body.x(), body.y() + body.height(), 0, 0, -1, 0));
        }
        return contacts;
    }
}
