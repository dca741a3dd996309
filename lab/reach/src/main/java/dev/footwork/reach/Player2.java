package dev.footwork.reach;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Simulation;
import dev.footwork.reach.Physique.Skill;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.State2;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.util.EnumSet;
import java.util.Set;

/** The 2D controller, from the side or from above. */
final class Player2 implements Player<Input2> {
    private final World2 world;
    private final Character2 hero;
    private final boolean topDown;

    Player2(World2 world) {
        this.world = world;
        hero = Premises.heroOf(world.characters(), Character2::isStuck);
        topDown = hero.settings().get(TileSettings.TOP_DOWN);
    }

    @Override
    public Simulation<Input2> simulation() {
        return world;
    }

    @Override
    public Physique physique() {
        Set<Skill> skills = topDown ? EnumSet.noneOf(Skill.class) : EnumSet.of(Skill.JUMP, Skill.CROUCH, Skill.RISE);
        if (hero.settings().get(TileSettings.DASH_SPEED) > 0) {
            skills.add(Skill.ACT);
        }
        return new Physique(
                topDown ? Axes.Z_UP : Axes.SIDE,
                hero.body().width(),
                hero.body().height(),
                world.tickRate(),
                skills);
    }

    @Override
    public Zone body() {
        double half = hero.body().width() / 2;
        return Zone.box(-half, 0, 0, half, hero.body().height(), 0);
    }

    @Override
    public Stance stance() {
        State2 state = hero.state();
        return new Stance(
                new Place(hero.x(), hero.y(), 0),
                new Place(hero.vx(), hero.vy(), 0),
                hero.isGrounded() || state == State2.LADDER || state == State2.WATER,
                state.name().hashCode());
    }

    @Override
    public Input2 input(Controls controls) {
        double side = controls.moves() ? PortableMath.cosDegrees(controls.heading()) : 0;
        double north = controls.moves() ? PortableMath.sinDegrees(controls.heading()) : 0;
        return new Input2()
                .move(topDown ? side : Math.signum(side), topDown ? north : controls.rise())
                .jump(controls.jump())
                .crouch(controls.crouch())
                .dash(controls.act());
    }
}
