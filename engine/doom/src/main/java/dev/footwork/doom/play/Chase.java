package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Footprint;

/** How an awake monster walks, and decides to attack. Directions run from 0 (east) counter-clockwise to 7. */
final class Chase {
    static final int NOWHERE = 8;

    private static final int EAST = 0;
    private static final int NORTH = 2;
    private static final int WEST = 4;
    private static final int SOUTH = 6;
    private static final int DIAGONAL = 47000;
    private static final int[] STEP_X = {UNIT, DIAGONAL, 0, -DIAGONAL, -UNIT, -DIAGONAL, 0, DIAGONAL};
    private static final int[] STEP_Y = {0, DIAGONAL, UNIT, DIAGONAL, 0, -DIAGONAL, -UNIT, -DIAGONAL};
    private static final int NEAR_ENOUGH = 10 * UNIT;

    private final World world;
    private final Game game;

    Chase(World world) {
        this.world = world;
        this.game = world.game;
    }

    static int nextX(Thing monster) {
        return monster.x() + monster.info().speed() * STEP_X[monster.walkDirection()];
    }

    static int nextY(Thing monster) {
        return monster.y() + monster.info().speed() * STEP_Y[monster.walkDirection()];
    }

    /** Vanilla: A_Chase. */
    void step(Thing monster) {
        Thing target = monster.target();
        ThingType info = monster.info();
        if (monster.reaction() != 0) {
            monster.add(Thing.REACTION, -1);
        }
        if (monster.threshold() != 0) {
            monster.set(Thing.THRESHOLD, target == null || target.health() <= 0 ? 0 : monster.threshold() - 1);
        }
        turnToWalk(monster);
        if (target == null || !target.has(Flags.SHOOTABLE)) {
            if (!world.senses.findPlayer(monster, true)) {
                world.turns.enter(monster, info.spawn());
            }
        } else if (monster.has(Flags.JUSTATTACKED)) {
            monster.lower(Flags.JUSTATTACKED);
            if (!game.isFast()) {
                pickDirection(monster, target);
            }
        } else if (info.melee() != 0 && isInReach(monster, target)) {
            world.turns.enter(monster, info.melee());
        } else if (info.missile() != 0 && (game.isFast() || monster.moveCount() == 0) && wantsToFire(monster, target)) {
            world.turns.enter(monster, info.missile());
            monster.raise(Flags.JUSTATTACKED);
        } else if (!switchesPlayer(monster, target)) {
            monster.add(Thing.MOVE_COUNT, -1);
            if (monster.moveCount() < 0 || !walk(monster)) {
                pickDirection(monster, target);
            }
            game.drawIf(info.drawsWhileChasing());
        }
    }

    boolean isInReach(Thing monster, Thing target) {
        return monster.distanceTo(target) < 44 * UNIT + target.info().radius() && world.sight.sees(monster, target);
    }

    private static void turnToWalk(Thing monster) {
        if (monster.walkDirection() != NOWHERE) {
            int angle = monster.angle() & -Angles.DEG_45;
            monster.set(
                    Thing.ANGLE,
                    angle - Integer.signum(angle - monster.walkDirection() * Angles.DEG_45) * Angles.DEG_45);
        }
    }

    private boolean switchesPlayer(Thing monster, Thing target) {
        return game.isNetGame()
                && monster.threshold() == 0
                && !world.sight.sees(monster, target)
                && world.senses.findPlayer(monster, true);
    }

    /** Vanilla: P_CheckMissileRange. */
    private boolean wantsToFire(Thing monster, Thing target) {
        if (!world.sight.sees(monster, target)) {
            return false;
        }
        if (monster.has(Flags.JUSTHIT)) {
            monster.lower(Flags.JUSTHIT);
            return true;
        }
        int type = monster.type();
        int distance = (monster.distanceTo(target) - (monster.info().melee() == 0 ? 192 : 64) * UNIT) >> Fixed.BITS;
        if (monster.reaction() != 0
                || (type == Types.ARCH_VILE && distance > 896)
                || (type == Types.REVENANT && distance < 196)) {
            return false;
        }
        boolean eager = type == Types.REVENANT
                || type == Types.CYBERDEMON
                || type == Types.SPIDER_MASTERMIND
                || type == Types.LOST_SOUL;
        return game.random() >= Math.min(eager ? distance >> 1 : distance, type == Types.CYBERDEMON ? 160 : 200);
    }

    /** Vanilla: P_Move. */
    private boolean walk(Thing monster) {
        if (monster.walkDirection() == NOWHERE) {
            return false;
        }
        if (world.collisions.tryMove(monster, nextX(monster), nextY(monster))) {
            monster.lower(Flags.INFLOAT);
            if (!monster.has(Flags.FLOAT)) {
                monster.setZ(monster.floor());
            }
            return true;
        }
        Footprint footprint = world.collisions.footprint;
        if (monster.has(Flags.FLOAT) && world.collisions.hadRoomAtSomeHeight()) {
            monster.setZ(monster.z() + (monster.z() < footprint.floor() ? Motion.FLOAT_SPEED : -Motion.FLOAT_SPEED));
            monster.raise(Flags.INFLOAT);
            return true;
        }
        boolean opened = false;
        while (footprint.hasTouched()) {
            monster.set(Thing.WALK_DIRECTION, NOWHERE);
            opened |= world.lines.bump(footprint.takeTouched(), monster);
        }
        return opened;
    }

    /** Tries directions by really stepping, the best first and turning back last. Vanilla: P_NewChaseDir. */
    private void pickDirection(Thing monster, Thing target) {
        int old = monster.walkDirection();
        int back = old == NOWHERE ? NOWHERE : old ^ 4;
        int dx = target.x() - monster.x();
        int dy = target.y() - monster.y();
        int alongX = dx > NEAR_ENOUGH ? EAST : dx < -NEAR_ENOUGH ? WEST : NOWHERE;
        int alongY = dy > NEAR_ENOUGH ? NORTH : dy < -NEAR_ENOUGH ? SOUTH : NOWHERE;
        if (alongX != NOWHERE && alongY != NOWHERE) {
            int diagonal = alongX == EAST && alongY == SOUTH ? SOUTH + 1 : (alongX + alongY) / 2;
            if (setsOff(monster, diagonal, back)) {
                return;
            }
        }
        boolean yFirst = game.random() > 200 || Math.abs(dy) > Math.abs(dx);
        if (setsOff(monster, yFirst ? alongY : alongX, back)
                || setsOff(monster, yFirst ? alongX : alongY, back)
                || setsOff(monster, old, back)) {
            return;
        }
        boolean upwards = (game.random() & 1) != 0;
        for (int i = 0; i < NOWHERE; i++) {
            if (setsOff(monster, upwards ? i : NOWHERE - 1 - i, back)) {
                return;
            }
        }
        if (!setsOff(monster, back, NOWHERE)) {
            monster.set(Thing.WALK_DIRECTION, NOWHERE);
        }
    }

    private boolean setsOff(Thing monster, int direction, int forbidden) {
        if (direction == NOWHERE || direction == forbidden) {
            return false;
        }
        monster.set(Thing.WALK_DIRECTION, direction);
        if (!walk(monster)) {
            return false;
        }
        monster.set(Thing.MOVE_COUNT, game.random() & 15);
        return true;
    }
}
