package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;
import static dev.footwork.doom.space.Fixed.div;
import static dev.footwork.doom.space.Fixed.mul;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Terrain;
import org.jspecify.annotations.Nullable;

/** What reaches along a ray at once: aiming, bullets, blows and the use key. */
final class Hitscan {
    static final int MELEE_RANGE = 64 * UNIT;
    static final int AIM_RANGE = 1024 * UNIT;
    static final int SHOT_RANGE = 2048 * UNIT;

    /** The top of the screen as a slope: 100 pixels over 160. */
    private static final int VIEW_SLOPE = 100 * UNIT / 160;

    private final World world;
    private final Terrain terrain;
    private final WorldRay ray;
    private @Nullable Thing aimed;

    Hitscan(World world) {
        this.world = world;
        this.terrain = world.terrain;
        this.ray = world.ray;
    }

    /** What the last {@link #aim} found. */
    @Nullable
    Thing aimed() {
        return aimed;
    }

    /** The slope to the first target along a direction, or 0. Vanilla: P_AimLineAttack. */
    int aim(Thing shooter, int angle, int range) {
        int z = castAttack(shooter, angle, range);
        int top = VIEW_SLOPE;
        int bottom = -VIEW_SLOPE;
        aimed = null;
        while (top > bottom && ray.advance()) {
            int distance = mul(range, ray.fraction());
            if (ray.isAtLine()) {
                Line line = ray.line();
                if (!line.isTwoSided() || !terrain.isOpen(line)) {
                    break;
                }
                if (terrain.floorsDiffer(line)) {
                    bottom = Math.max(bottom, div(terrain.openingBottom(line) - z, distance));
                }
                if (terrain.ceilingsDiffer(line)) {
                    top = Math.min(top, div(terrain.openingTop(line) - z, distance));
                }
            } else if (isTarget(ray.thing(), shooter)) {
                Thing thing = ray.thing();
                int head = div(thing.z() + thing.height() - z, distance);
                int feet = div(thing.z() - z, distance);
                if (head >= bottom && feet <= top) {
                    aimed = thing;
                    return (Math.min(head, top) + Math.max(feet, bottom)) / 2;
                }
            }
        }
        return 0;
    }

    /** Vanilla: P_LineAttack. */
    void shoot(Thing shooter, int angle, int range, int slope, int damage) {
        int z = castAttack(shooter, angle, range);
        while (ray.advance()) {
            int distance = mul(range, ray.fraction());
            if (ray.isAtLine()) {
                Line line = ray.line();
                world.lines.shoot(line, shooter);
                if (stopsShot(line, z, slope, distance)) {
                    hitWall(line, z, slope, range);
                    return;
                }
            } else {
                Thing thing = ray.thing();
                if (isTarget(thing, shooter)
                        && div(thing.z() + thing.height() - z, distance) >= slope
                        && div(thing.z() - z, distance) <= slope) {
                    hitThing(thing, z, slope, range, damage);
                    if (damage != 0) {
                        world.damage.inflict(thing, shooter, shooter, damage);
                    }
                    return;
                }
            }
        }
    }

    /** The first line with any special takes the press, whether or not it does anything. Vanilla: P_UseLines. */
    void use(Thing body) {
        Line line = lineInReach(body);
        world.game.observer.used(body, line);
        if (line != null) {
            world.lines.use(line, body);
        }
    }

    void puff(int x, int y, int z) {
        Thing puff = spark(Types.PUFF, x, y, z, UNIT);
        // The range is that of the last attack by anyone, even for a revenant missile's trail.
        if (world.game.get(Game.LAST_ATTACK_RANGE) == MELEE_RANGE) {
            world.turns.enter(puff, States.PUFF_WITHOUT_SPARK);
        }
    }

    private @Nullable Line lineInReach(Thing body) {
        cast(body, body.angle(), MELEE_RANGE, false);
        while (ray.advance()) {
            Line line = ray.line();
            if (terrain.lineSpecials.isSet(line.index)) {
                return line.isBehind(body.x(), body.y()) ? null : line;
            }
            if (!terrain.isOpen(line)) {
                break;
            }
        }
        return null;
    }

    /** Casts the ray of an attack, and returns the height that it starts at. */
    private int castAttack(Thing shooter, int angle, int range) {
        world.game.set(Game.LAST_ATTACK_RANGE, range);
        cast(shooter, angle, range, true);
        return shooter.z() + (shooter.height() >> 1) + 8 * UNIT;
    }

    private void cast(Thing from, int angle, int range, boolean meetThings) {
        int units = range >> Fixed.BITS;
        ray.meetThings(meetThings);
        ray.cast(from.x(), from.y(), from.x() + units * Angles.cos(angle), from.y() + units * Angles.sin(angle));
    }

    private static boolean isTarget(Thing thing, Thing shooter) {
        return thing != shooter && thing.has(Flags.SHOOTABLE);
    }

    private boolean stopsShot(Line line, int z, int slope, int distance) {
        return !line.isTwoSided()
                || (terrain.floorsDiffer(line) && div(terrain.openingBottom(line) - z, distance) > slope)
                || (terrain.ceilingsDiffer(line) && div(terrain.openingTop(line) - z, distance) < slope);
    }

    private void hitWall(Line line, int startZ, int slope, int range) {
        int along = ray.fraction() - div(4 * UNIT, range);
        int z = startZ + mul(slope, mul(along, range));
        boolean intoSky = world.sectors.hasSky(line.front)
                && (z > terrain.ceilings.get(line.front) || (line.hasBack() && world.sectors.hasSky(line.back)));
        if (!intoSky) {
            puff(ray.xAt(along), ray.yAt(along), z);
        }
    }

    private void hitThing(Thing thing, int startZ, int slope, int range, int damage) {
        int along = ray.fraction() - div(10 * UNIT, range);
        int z = startZ + mul(slope, mul(along, range));
        if (thing.has(Flags.NOBLOOD)) {
            puff(ray.xAt(along), ray.yAt(along), z);
            return;
        }
        Thing blood = spark(Types.BLOOD, ray.xAt(along), ray.yAt(along), z, 2 * UNIT);
        if (damage <= 12) {
            world.turns.enter(blood, damage >= 9 ? States.BLOOD_MEDIUM : States.BLOOD_SMALL);
        }
    }

    private Thing spark(int type, int x, int y, int z, int rise) {
        Thing spark = world.things.spawn(type, x, y, z + (world.game.spread() << 10));
        spark.setMomZ(rise);
        spark.hurry(world.game.random() & 3);
        return spark;
    }
}
