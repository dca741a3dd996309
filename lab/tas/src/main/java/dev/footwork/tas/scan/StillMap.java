package dev.footwork.tas.scan;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Terrain;
import dev.footwork.doom.wad.MapSource;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A level as it stands at one moment, without its monsters and players. Nothing in it moves. */
public final class StillMap {
    private static final Pattern MAP_NAME = Pattern.compile("(?:MAP|E(\\d)M)(\\d+)");

    final Terrain terrain;
    final ThingType player;
    private final World world;

    /** A view of a running game's level. Do not step the game while the view is in use. */
    public StillMap(World world) {
        this.world = world;
        terrain = world.terrain;
        player = world.game.rules.things().get(Types.PLAYER);
    }

    /** A map such as {@code MAP07} or {@code E1M3} as one player finds it on this skill: doors are shut. */
    public static StillMap atStart(MapSource maps, Rules rules, String name, int skill) {
        Matcher parts = MAP_NAME.matcher(name);
        if (!parts.matches()) {
            throw new IllegalArgumentException("not the name of a map: " + name);
        }
        int episode = parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1));
        GameSetup setup = GameSetup.of(episode, Integer.parseInt(parts.group(2)), GameSetup.Option.NO_MONSTERS);
        return new StillMap(Game.start(maps, rules, setup.withSkill(skill)).world());
    }

    public World world() {
        return world;
    }

    public MapData data() {
        return world.map();
    }

    /** Half the player's width. */
    public int playerRadius() {
        return player.radius();
    }

    /** Whether a line shows as an edge, and could stop a player who comes at the wrong height. */
    boolean isHard(int line) {
        Line it = terrain.level.lines[line];
        return !it.hasBack() || terrain.floorsDiffer(it) || terrain.ceilingsDiffer(it);
    }

    /** The items and the solid things that stay where they are. */
    List<Thing> props() {
        var props = new ArrayList<Thing>();
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            if (isProp(thing)) {
                props.add(thing);
            }
        }
        return props;
    }

    /** Whether a thing is an item, or is solid and stays where it is. */
    public static boolean isProp(Thing thing) {
        Player owner = thing.player();
        return thing.has(Flags.SOLID | Flags.SPECIAL)
                && !thing.has(Flags.COUNTKILL | Flags.NOBLOCKMAP)
                && thing.type() != Types.LOST_SOUL
                && (owner == null || owner.body() != thing);
    }

    /** The BSP tree gives every point a subsector, but a point in the void lies behind one of its walls. */
    public boolean isInside(Spot spot) {
        MapData.Node[] nodes = terrain.level.nodes;
        int child = terrain.level.root();
        while (child >= 0) {
            MapData.Node node = nodes[child];
            child = isLeft(spot, node.x(), node.y(), node.dx(), node.dy()) ? node.left() : node.right();
        }
        for (Line line : terrain.level.subsectorLines[~child]) {
            if (!line.hasBack() && isLeft(spot, line.x, line.y, line.dx, line.dy)) {
                return false;
            }
        }
        return true;
    }

    /** Without the game's rounding. */
    private static boolean isLeft(Spot spot, int x, int y, int dx, int dy) {
        return (double) dx * ((double) spot.y() - y) > (double) dy * ((double) spot.x() - x);
    }
}
