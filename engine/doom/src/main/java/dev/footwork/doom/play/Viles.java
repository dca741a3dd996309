package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;
import static dev.footwork.doom.space.Fixed.mul;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Grid;

/** The arch-vile: raising the dead, and its fire. */
final class Viles {
    private static final int CORPSE_SEARCH = 64 * UNIT;
    private static final int FIRE_DISTANCE = 24 * UNIT;

    private final World world;

    Viles(World world) {
        this.world = world;
    }

    void chase(Thing vile) {
        if (vile.walkDirection() == Chase.NOWHERE || !raiseCorpseNear(vile, Chase.nextX(vile), Chase.nextY(vile))) {
            world.chase.step(vile);
        }
    }

    void lightFire(Thing vile, Thing victim) {
        world.attacks.face(vile, victim);
        Thing fire = world.things.spawn(Types.VILE_FIRE, victim.x(), victim.x(), victim.z()); // Vanilla gives x for y.
        vile.setTracer(fire);
        fire.setTarget(vile);
        fire.setTracer(victim);
        followVictim(fire);
    }

    void followVictim(Thing fire) {
        Thing vile = fire.target();
        Thing victim = fire.tracer();
        if (vile != null && victim != null && world.sight.sees(vile, victim)) {
            world.things.moveTo(
                    fire,
                    victim.x() + mul(FIRE_DISTANCE, Angles.cos(victim.angle())),
                    victim.y() + mul(FIRE_DISTANCE, Angles.sin(victim.angle())));
            fire.setZ(victim.z());
        }
    }

    void attack(Thing vile, Thing victim) {
        world.attacks.face(vile, victim);
        if (!world.sight.sees(vile, victim)) {
            return;
        }
        world.damage.inflict(victim, vile, vile, 20);
        victim.setMomZ(world.divide(1000 * UNIT, victim.info().mass(), "a thing's mass"));
        Thing fire = vile.tracer();
        if (fire != null) {
            fire.set(Thing.X, victim.x() - mul(FIRE_DISTANCE, Angles.cos(vile.angle())));
            fire.set(Thing.Y, victim.y() - mul(FIRE_DISTANCE, Angles.sin(vile.angle())));
            world.damage.blast(fire, vile, 70);
        }
    }

    private boolean raiseCorpseNear(Thing vile, int x, int y) {
        Grid grid = world.terrain.grid;
        Things things = world.things;
        for (int column = grid.column(x - CORPSE_SEARCH); column <= grid.column(x + CORPSE_SEARCH); column++) {
            for (int row = grid.row(y - CORPSE_SEARCH); row <= grid.row(y + CORPSE_SEARCH); row++) {
                for (Thing corpse = things.firstIn(column, row); corpse != null; corpse = things.nextInCell(corpse)) {
                    if (isWithinReach(corpse, x, y) && hasRoomToRise(corpse)) {
                        raise(vile, corpse);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean isWithinReach(Thing corpse, int x, int y) {
        int reach = corpse.info().radius()
                + world.game.rules.things().get(Types.ARCH_VILE).radius();
        return corpse.has(Flags.CORPSE)
                && corpse.tics() == Thing.FOR_EVER
                && corpse.info().raise() != 0
                && Math.abs(corpse.x() - x) <= reach
                && Math.abs(corpse.y() - y) <= reach;
    }

    private boolean hasRoomToRise(Thing corpse) {
        corpse.setMomentum(0, 0);
        return world.collisions.isFree(corpse, corpse.x(), corpse.y());
    }

    /** A crushed corpse keeps its size of 0, and rises as a ghost. */
    private void raise(Thing vile, Thing corpse) {
        world.attacks.face(vile, corpse);
        world.turns.enter(vile, States.VILE_HEAL);
        world.turns.enter(corpse, corpse.info().raise());
        corpse.setHeight(corpse.height() << 2);
        corpse.setFlags(corpse.info().flags());
        corpse.set(Thing.HEALTH, corpse.info().health());
        corpse.setTarget(null);
    }
}
