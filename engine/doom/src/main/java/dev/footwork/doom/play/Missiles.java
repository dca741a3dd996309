package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;
import static dev.footwork.doom.space.Fixed.mul;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;

/** Launches, steers and ends missiles. */
final class Missiles {
    private static final int LAUNCH_HEIGHT = 32 * UNIT;
    private static final int HOMING_TURN = 0x0C000000;

    private final World world;
    private final Game game;

    Missiles(World world) {
        this.world = world;
        this.game = world.game;
    }

    /** A monster's missile. Vanilla: P_SpawnMissile. */
    Thing launchAt(Thing shooter, Thing target, int type) {
        Thing missile = spawn(shooter, type);
        int blur = target.has(Flags.SHADOW) ? game.spread() << 20 : 0;
        missile.head(shooter.bearingTo(target) + blur, missile.info().speed());
        missile.setMomZ((target.z() - shooter.z()) / ticsToCover(shooter.distanceTo(target), missile));
        leaveMuzzle(missile);
        return missile;
    }

    /** A player's missile. */
    void launchAlong(Thing shooter, int angle, int slope, int type) {
        Thing missile = spawn(shooter, type);
        missile.head(angle, missile.info().speed());
        missile.setMomZ(mul(missile.info().speed(), slope));
        leaveMuzzle(missile);
    }

    void explode(Thing missile) {
        missile.stop();
        world.turns.enter(missile, missile.info().death());
        missile.hurry(game.random() & 3);
        missile.lower(Flags.MISSILE);
    }

    /** A revenant's missile homes by the tics since the demo began, not by level time. Vanilla: A_Tracer. */
    void home(Thing missile) {
        if ((game.tic() & 3) != 0) {
            return;
        }
        world.hitscan.puff(missile.x(), missile.y(), missile.z());
        Thing smoke = world.things.spawn(
                Types.REVENANT_SMOKE, missile.x() - missile.momX(), missile.y() - missile.momY(), missile.z());
        smoke.setMomZ(UNIT);
        smoke.hurry(game.random() & 3);
        Thing prey = missile.tracer();
        if (prey != null && prey.health() > 0) {
            missile.head(
                    turnedTowards(missile.angle(), missile.bearingTo(prey)),
                    missile.info().speed());
            int slope = (prey.z() + 40 * UNIT - missile.z()) / ticsToCover(missile.distanceTo(prey), missile);
            missile.setMomZ(missile.momZ() + (slope < missile.momZ() ? -UNIT / 8 : UNIT / 8));
        }
    }

    private static int turnedTowards(int angle, int wanted) {
        if (Angles.exceeds(wanted - angle, Angles.DEG_180)) {
            int turned = angle - HOMING_TURN;
            return wanted - turned >= 0 ? wanted : turned;
        }
        int turned = angle + HOMING_TURN;
        return Angles.exceeds(wanted - turned, Angles.DEG_180) ? wanted : turned;
    }

    private int ticsToCover(int distance, Thing missile) {
        return Math.max(1, world.divide(distance, missile.info().speed(), "a missile's speed"));
    }

    private Thing spawn(Thing shooter, int type) {
        Thing missile = world.things.spawn(type, shooter.x(), shooter.y(), shooter.z() + LAUNCH_HEIGHT);
        missile.setTarget(shooter);
        return missile;
    }

    private void leaveMuzzle(Thing missile) {
        missile.hurry(game.random() & 3);
        missile.add(Thing.X, missile.momX() >> 1);
        missile.add(Thing.Y, missile.momY() >> 1);
        missile.setZ(missile.z() + (missile.momZ() >> 1));
        if (!world.collisions.tryMove(missile, missile.x(), missile.y())) {
            explode(missile);
        }
    }
}
