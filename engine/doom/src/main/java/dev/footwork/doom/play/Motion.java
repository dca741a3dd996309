package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Physics;
import dev.footwork.doom.space.Stride;

/** Moves any thing by its momentum, in the whole game. */
final class Motion extends Stride<Thing> {
    static final int FLOAT_SPEED = 4 * UNIT;

    private static final int CORPSE_SLIDE_SPEED = UNIT / 4;

    private final World world;

    Motion(World world) {
        super(world.terrain, world.ray);
        this.world = world;
    }

    void moveHorizontally(Thing thing) {
        if (thing.momX() == 0 && thing.momY() == 0) {
            if (thing.has(Flags.SKULLFLY)) {
                world.turns.endCharge(thing);
            }
            return;
        }
        Player player = thing.player();
        if (player != null) {
            world.game.observer.moving(thing);
        }
        world.ray.meetThings(false);
        boolean exists = move(thing);
        if (player != null) {
            world.game.observer.moved(thing);
        }
        if (exists && feelsFriction(thing)) {
            boolean stopped = Physics.applyFriction(thing, player != null && player.isSteering());
            if (stopped && player != null && isRunning(player.body())) {
                world.turns.enter(player.body(), States.PLAYER_STAND);
            }
        }
    }

    /** Vanilla: P_ZMovement. */
    void moveVertically(Thing thing) {
        thing.setZ(thing.z() + thing.momZ());
        floatTowardsTarget(thing);
        boolean charging = thing.has(Flags.SKULLFLY);
        boolean bounces = world.game.setup.complevel() > 2;
        if (charging && bounces && thing.z() <= thing.floor()) {
            thing.setMomZ(-thing.momZ());
        }
        if (Physics.landOrFall(thing, !thing.has(Flags.NOGRAVITY))) {
            if (charging && !bounces) {
                thing.setMomZ(-thing.momZ()); // Too late: Doom 1.9 has already ended the fall.
            }
            if (explodeOnContact(thing)) {
                return;
            }
        }
        if (Physics.stopAtCeiling(thing)) {
            if (charging) {
                thing.setMomZ(-thing.momZ());
            }
            explodeOnContact(thing);
        }
    }

    @Override
    protected boolean tryMove(Thing thing, int x, int y) {
        return world.collisions.tryMove(thing, x, y);
    }

    @Override
    protected boolean refused(Thing thing) {
        if (thing.player() != null) {
            slide(thing);
        } else if (!thing.has(Flags.MISSILE)) {
            thing.setMomentum(0, 0);
        } else if (hitSky()) {
            world.things.remove(thing);
            return false;
        } else {
            world.missiles.explode(thing);
        }
        return true;
    }

    @Override
    protected void foundWall(Thing thing, Line line, int fraction) {
        world.game.observer.sliding(thing, line, fraction);
    }

    @Override
    protected void fallingBack(Thing thing) {
        world.game.observer.fallingBack(thing);
    }

    private boolean hitSky() {
        Line line = world.collisions.footprint.ceilingLine();
        return line != null && world.sectors.hasSky(line.back);
    }

    private boolean feelsFriction(Thing thing) {
        if (thing.has(Flags.MISSILE | Flags.SKULLFLY) || thing.z() > thing.floor()) {
            return false;
        }
        // A corpse that hangs half over a step slides on until it drops.
        return !(thing.has(Flags.CORPSE)
                && (Math.abs(thing.momX()) > CORPSE_SLIDE_SPEED || Math.abs(thing.momY()) > CORPSE_SLIDE_SPEED)
                && thing.floor() != world.terrain.floors.get(thing.sector()));
    }

    private static boolean isRunning(Thing body) {
        return body.state() >= States.PLAYER_RUN_FIRST && body.state() <= States.PLAYER_RUN_LAST;
    }

    private static void floatTowardsTarget(Thing thing) {
        Thing target = thing.target();
        if (target == null || !thing.has(Flags.FLOAT) || thing.has(Flags.SKULLFLY | Flags.INFLOAT)) {
            return;
        }
        int rise = target.z() + (thing.height() >> 1) - thing.z();
        if (rise != 0 && thing.distanceTo(target) < 3 * Math.abs(rise)) {
            thing.setZ(thing.z() + Integer.signum(rise) * FLOAT_SPEED);
        }
    }

    private boolean explodeOnContact(Thing thing) {
        boolean explodes = thing.has(Flags.MISSILE) && !thing.has(Flags.NOCLIP);
        if (explodes) {
            world.missiles.explode(thing);
        }
        return explodes;
    }
}
