package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;
import static dev.footwork.doom.space.Fixed.mul;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;

/** The attacks of monsters, except the arch-vile's. */
final class Attacks {
    private static final int CHARGE_SPEED = 20 * UNIT;
    private static final int MOST_SOULS = 20;

    private final World world;
    private final Game game;

    Attacks(World world) {
        this.world = world;
        this.game = world.game;
    }

    /** Turns to the target, and returns this for the attack that follows. Vanilla: A_FaceTarget. */
    Attacks face(Thing monster, Thing target) {
        monster.lower(Flags.AMBUSH);
        monster.set(Thing.ANGLE, monster.bearingTo(target) + (target.has(Flags.SHADOW) ? game.spread() << 21 : 0));
        return this;
    }

    void shoot(Thing monster, Thing target, int bullets) {
        face(monster, target);
        int angle = monster.angle();
        int slope = world.hitscan.aim(monster, angle, Hitscan.SHOT_RANGE);
        for (int i = 0; i < bullets; i++) {
            int direction = angle + (game.spread() << 20);
            world.hitscan.shoot(monster, direction, Hitscan.SHOT_RANGE, slope, 3 * game.roll(5));
        }
    }

    /** Keeps firing, with odds of {@code blindOdds} in 256 of not even looking. */
    void refire(Thing monster, int blindOdds) {
        Thing target = monster.target();
        if (target != null) {
            face(monster, target);
        }
        if (game.random() >= blindOdds
                && (target == null || target.health() <= 0 || !world.sight.sees(monster, target))) {
            world.turns.enter(monster, monster.info().see());
        }
    }

    /** Deals {@code damage} times the roll of a die, and returns true, if the target is in reach. */
    boolean strike(Thing monster, Thing target, int damage, int sides) {
        boolean inReach = world.chase.isInReach(monster, target);
        if (inReach) {
            world.damage.inflict(target, monster, monster, damage * game.roll(sides));
        }
        return inReach;
    }

    void strikeOrThrow(Thing monster, Thing target, int damage, int sides, int missile) {
        if (!strike(monster, target, damage, sides)) {
            launch(monster, target, missile);
        }
    }

    void launch(Thing monster, Thing target, int missile) {
        world.missiles.launchAt(monster, target, missile);
    }

    void launchHoming(Thing revenant, Thing target) {
        face(revenant, target);
        revenant.setZ(revenant.z() + 16 * UNIT);
        Thing missile = world.missiles.launchAt(revenant, target, Types.REVENANT_MISSILE);
        revenant.setZ(revenant.z() - 16 * UNIT);
        missile.add(Thing.X, missile.momX());
        missile.add(Thing.Y, missile.momY());
        missile.setTracer(revenant.target());
    }

    /** A mancubus turns, and fires two shots that each turn after their launch. */
    void volley(Thing mancubus, Thing target, int ownTurn, int firstTurn, int secondTurn) {
        face(mancubus, target);
        mancubus.add(Thing.ANGLE, ownTurn);
        launchTurned(mancubus, firstTurn);
        launchTurned(mancubus, secondTurn);
    }

    void charge(Thing soul, Thing target) {
        soul.raise(Flags.SKULLFLY);
        face(soul, target);
        soul.head(soul.angle(), CHARGE_SPEED);
        int tics = Math.max(1, soul.distanceTo(target) / CHARGE_SPEED);
        soul.setMomZ((target.z() + (target.height() >> 1) - soul.z()) / tics);
    }

    void burstIntoSouls(Thing elemental) {
        elemental.lower(Flags.SOLID);
        for (int quarter = 1; quarter <= 3; quarter++) {
            spitSoul(elemental, elemental.angle() + quarter * Angles.DEG_90);
        }
    }

    void spitSoul(Thing elemental, int angle) {
        if (countSouls() > MOST_SOULS) {
            return;
        }
        int ahead = 4 * UNIT
                + 3
                        * (elemental.info().radius()
                                + game.rules.things().get(Types.LOST_SOUL).radius())
                        / 2;
        int x = elemental.x() + mul(ahead, Angles.cos(angle));
        int y = elemental.y() + mul(ahead, Angles.sin(angle));
        Thing soul = world.things.spawn(Types.LOST_SOUL, x, y, elemental.z() + 8 * UNIT);
        if (!world.collisions.tryMove(soul, x, y)) {
            world.damage.inflict(soul, elemental, elemental, 10_000);
            return;
        }
        Thing target = elemental.target();
        soul.setTarget(target);
        if (target != null) {
            charge(soul, target);
        }
    }

    private void launchTurned(Thing mancubus, int turn) {
        Thing target = mancubus.target();
        if (target != null) {
            Thing shot = world.missiles.launchAt(mancubus, target, Types.MANCUBUS_SHOT);
            if (turn != 0) {
                shot.head(shot.angle() + turn, shot.info().speed()); // Even if it has already exploded.
            }
        }
    }

    private int countSouls() {
        int souls = 0;
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            souls += thing.type() == Types.LOST_SOUL ? 1 : 0;
        }
        return souls;
    }
}
