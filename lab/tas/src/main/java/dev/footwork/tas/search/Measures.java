package dev.footwork.tas.search;

import dev.footwork.doom.Phase;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.search.Measure.Reader;
import dev.footwork.tas.search.Measure.Sees;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The measures that goals can name, for one start. A name that is not known is an IllegalArgumentException. */
public final class Measures {
    private static final List<String> KEYS = List.of("bkc", "ykc", "rkc", "bsk", "ysk", "rsk");
    private static final List<String> WEAPONS = List.of("fist", "pistol", "sg", "cg", "rl", "pg", "bfg", "cs", "ssg");
    private static final List<String> WEAPONS_IN_FULL =
            List.of("fist", "pistol", "shotgun", "chaingun", "launcher", "plasma", "bfg", "chainsaw", "supershotgun");

    private final Start start;
    private final int slot;
    private final MapData map;
    private final int mapNumber;

    public Measures(Start start) {
        this.start = start;
        slot = start.slot();
        map = start.game().world().map();
        mapNumber = start.game().map();
    }

    /** A measure of the player or the game. dsda-doom's names for them are known too. */
    public Measure named(String name) {
        return switch (name) {
            case "x" -> Measure.X;
            case "y" -> Measure.Y;
            case "momx", "vx" -> Measure.MOM_X;
            case "momy", "vy" -> Measure.MOM_Y;
            case "z" -> length(name, Sees.MOVEMENT, (runner, game) -> runner.z);
            case "momz", "vz" -> length(name, Sees.MOVEMENT, (runner, game) -> runner.momZ);
            case "speed", "spd" ->
                length(name, Sees.MOVEMENT, (runner, game) -> Fixed.length(runner.momX, runner.momY));
            case "moved" ->
                length(
                        name,
                        Sees.POSITION,
                        (runner, game) -> Fixed.length(runner.x - runner.fromX, runner.y - runner.fromY));
            case "distance" ->
                distanceTo(
                        name, start.player().body().x(), start.player().body().y());
            case "angle" -> angle(name, start.run().demo().longtics() ? 16 : 24);
            case "health", "hp" -> possession(name, Player::health);
            case "armor", "arm" -> possession(name, Player::armor);
            case "bullets", "am0" -> possession(name, player -> player.ammo(Ammo.BULLETS));
            case "shells", "am1" -> possession(name, player -> player.ammo(Ammo.SHELLS));
            case "cells", "am2" -> possession(name, player -> player.ammo(Ammo.CELLS));
            case "rockets", "am3" -> possession(name, player -> player.ammo(Ammo.ROCKETS));
            case "items" -> possession(name, Player::items);
            case "secrets" -> possession(name, Player::secrets);
            case "kills" -> count(name, (runner, game) -> game.player(slot).kills());
            case "weapon" -> count(name, (runner, game) -> game.player(slot).weapon());
            case "shots" -> shotsSince(name, start.player().shots());
            case "rng" -> count(name, (runner, game) -> game.randomIndex());
            case "dmg" -> count(name, (runner, game) -> runner.dealt - runner.dealtBefore);
            case "damage" -> damageSince(name, start.player().damageDealt());
            default ->
                throw new IllegalArgumentException("\"" + name + "\" is not a value; some are x, y, momx, momy, speed,"
                        + " health, damage, rng and thing:12.health");
        };
    }

    /** The straight distance to a point. */
    public Measure distanceTo(String name, int x, int y) {
        return length(
                name, Sees.POSITION, (runner, game) -> Fixed.length((double) runner.x - x, (double) runner.y - y));
    }

    /** A field of the thing from an entry of THINGS. Once it is gone, all its fields are 0. */
    public Measure ofThing(String name, int spot, String field) {
        requireThing(spot);
        ToIntFunction<Thing> read = switch (field) {
            case "x" -> Thing::x;
            case "y" -> Thing::y;
            case "z" -> Thing::z;
            case "momx" -> Thing::momX;
            case "momy" -> Thing::momY;
            case "health" -> Thing::health;
            case "state" -> Thing::state;
            case "direction" -> Thing::walkDirection;
            default ->
                throw new IllegalArgumentException(
                        "a thing has x, y, z, momx, momy, health, state and direction, but no " + field);
        };
        boolean isLength = field.length() == 1 || field.startsWith("mom");
        return new Measure(name, Sees.WORLD, isLength, (runner, game) -> {
            Thing thing = isSameMap(game) ? game.world().things.fromSpot(spot) : null;
            return thing == null ? 0 : read.applyAsInt(thing);
        });
    }

    public Measure ofSector(String name, int sector, String field) {
        requireIndex("sector", sector, map.sectors().size());
        boolean isFloor = field.equals("floor");
        if (!isFloor && !field.equals("ceiling")) {
            throw new IllegalArgumentException("a sector has floor and ceiling, but no " + field);
        }
        return length(name, Sees.WORLD, (runner, game) -> {
            var terrain = game.world().terrain;
            return isSameMap(game) ? (isFloor ? terrain.floors : terrain.ceilings).get(sector) : 0;
        });
    }

    /** The distance from the player's centre to the nearest point of a line. */
    public Measure distanceToLine(String name, int index) {
        requireIndex("line", index, map.lines().size());
        MapData.Line line = map.lines().get(index);
        double dx = (double) line.x2() - line.x1();
        double dy = (double) line.y2() - line.y1();
        return length(name, Sees.POSITION, (runner, game) -> {
            double x = (double) runner.x - line.x1();
            double y = (double) runner.y - line.y1();
            double along = Math.max(0, Math.min(1, (x * dx + y * dy) / Math.max(1, dx * dx + dy * dy)));
            return Fixed.length(x - along * dx, y - along * dy);
        });
    }

    /** 1 if the player crossed, used or shot a special line during the search. */
    public Measure setOff(String name, int line) {
        requireIndex("line", line, map.lines().size());
        if (map.lines().get(line).special() == 0) {
            throw new IllegalArgumentException("line " + line + " of " + map.name() + " has no special");
        }
        int since = start.tic();
        return event(name, (runner, game) -> isSameMap(game) && game.world().lastTriggered(line) > since ? 1 : 0);
    }

    /** 1 if a press of use reached a switch or a door during the search. */
    public Measure used(String name) {
        IntPredicate isPressed = line -> {
            LineSpecial special = LineSpecial.of(map.lines().get(line).special());
            return special != null && special.isPressed();
        };
        int[] lines = IntStream.range(0, map.lines().size()).filter(isPressed).toArray();
        int since = start.tic();
        return event(name, (runner, game) -> {
            for (int i = 0; i < lines.length && isSameMap(game); i++) {
                if (game.world().lastTriggered(lines[i]) > since) {
                    return 1;
                }
            }
            return 0;
        });
    }

    /** 1 if the item of an entry of THINGS was taken during the search. */
    public Measure collected(String name, int spot) {
        requireThing(spot);
        int since = start.tic();
        return event(name, (runner, game) -> isSameMap(game) && game.world().lastCollected(spot) > since ? 1 : 0);
    }

    /** 1 if the level has been left. */
    public Measure exited(String name) {
        return event(name, (runner, game) -> game.phase() != Phase.LEVEL || !isSameMap(game) ? 1 : 0);
    }

    /** 1 if the player has a key or a weapon, by dsda-doom's short name or a weapon's full one. */
    public Measure owns(String name, String item) {
        int key = KEYS.indexOf(item);
        int weapon = weaponNumber(item);
        if (key < 0 && weapon < 0) {
            throw new IllegalArgumentException(
                    "\"" + item + "\" is none of " + String.join(" ", KEYS) + " " + String.join(" ", WEAPONS));
        }
        return possession(name, player -> key >= 0 ? player.keys() >> key & 1 : player.owns(weapon) ? 1 : 0);
    }

    /** The number of a weapon with a short or a full name, or -1. */
    static int weaponNumber(String name) {
        return Math.max(WEAPONS.indexOf(name), WEAPONS_IN_FULL.indexOf(name));
    }

    private void requireThing(int spot) {
        requireIndex("thing", spot, map.things().size());
        if (start.game().world().things.fromSpot(spot) == null) {
            throw new IllegalArgumentException("thing " + spot + " of " + map.name() + " is not there at tic "
                    + start.tic() + ": it is gone, or not on this skill");
        }
    }

    private void requireIndex(String kind, int index, int count) {
        if (index >= count) {
            throw new IllegalArgumentException(
                    map.name() + " has no " + kind + " " + index + "; they run from 0 to " + (count - 1));
        }
    }

    private boolean isSameMap(Game game) {
        return game.map() == mapNumber;
    }

    private Measure possession(String name, ToIntFunction<Player> read) {
        return event(name, (runner, game) -> read.applyAsInt(game.player(slot)));
    }

    private static Measure damageSince(String name, int dealtAtStart) {
        return count(name, (runner, game) -> runner.dealt - dealtAtStart);
    }

    private Measure shotsSince(String name, int shotsAtStart) {
        return count(name, (runner, game) -> game.player(slot).shots() - shotsAtStart);
    }

    private static Measure angle(String name, int shift) {
        return new Measure(name, Sees.FACING, false, (runner, game) -> runner.angle >>> shift);
    }

    private static Measure event(String name, Reader reader) {
        return new Measure(name, Sees.POSSESSIONS, false, reader);
    }

    private static Measure count(String name, Reader reader) {
        return new Measure(name, Sees.WORLD, false, reader);
    }

    private static Measure length(String name, Sees sees, Reader reader) {
        return new Measure(name, sees, true, reader);
    }
}
