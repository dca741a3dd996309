package dev.footwork.doom.play;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.state.Cells;
import java.util.List;

/** Fills a level at its start: the things, then the deathmatch players, then the sectors' specials. */
final class Spawner {
    private static final int AMBUSH_BIT = 8;
    private static final int NET_ONLY_BIT = 16;
    /** Where a thing that came from no entry of the map comes back. */
    private static final MapData.Thing ORIGIN = new MapData.Thing(0, 0, 0, 0, 0);

    private final World world;
    private final Game game;
    private final List<MapData.Thing> spots;
    /** For each entry of the map, the number of the thing last made from it. */
    final Cells made;

    Spawner(World world) {
        this.world = world;
        this.game = world.game;
        this.spots = world.terrain.level.map.things();
        this.made = new Cells(game.journal, spots.size());
    }

    void populate() {
        for (int spot = 0; spot < spots.size(); spot++) {
            if (Starts.isStart(spots.get(spot))) {
                world.starts.spawnAtLoad(spots.get(spot));
            } else {
                spawnAtLoad(spot);
            }
        }
        world.starts.finishLoad();
        for (int sector = 0; sector < world.sectors.count(); sector++) {
            startSpecial(sector);
        }
    }

    int thingFrom(int spot) {
        return spot >= 0 && spot < made.size() ? made.get(spot) : 0;
    }

    MapData.Thing entry(int spot) {
        return spot < 0 ? ORIGIN : spots.get(spot);
    }

    /** Makes a thing where an entry of the map says, facing as it says. */
    Thing spawnAt(int spot, int type) {
        MapData.Thing entry = entry(spot);
        boolean hangs = (game.rules.things().get(type).flags() & Flags.SPAWNCEILING) != 0;
        Thing thing = world.things.spawn(type, entry.x(), entry.y(), hangs ? Things.ON_CEILING : Things.ON_FLOOR);
        thing.set(Thing.ANGLE, Angles.ofMapThing(entry.degrees()));
        thing.setSpot(spot);
        if (spot >= 0) {
            made.set(spot, thing.number);
        }
        return thing;
    }

    void markAmbush(Thing thing) {
        if ((entry(thing.spot()).flags() & AMBUSH_BIT) != 0) {
            thing.raise(Flags.AMBUSH);
        }
    }

    /** Vanilla: P_SpawnMapThing. */
    private void spawnAtLoad(int spot) {
        MapData.Thing entry = spots.get(spot);
        int type = entry.number() <= 0 ? -1 : game.rules.typeOf(entry.number());
        if (type < 0 || !appears(entry, type)) {
            return;
        }
        Thing thing = spawnAt(spot, type);
        if (thing.tics() > 0) {
            thing.setTics(game.roll(thing.tics()));
        }
        world.add(World.TOTAL_KILLS, thing.has(Flags.COUNTKILL) ? 1 : 0);
        world.add(World.TOTAL_ITEMS, thing.has(Flags.COUNTITEM) ? 1 : 0);
        markAmbush(thing);
    }

    private boolean appears(MapData.Thing entry, int type) {
        int flags = game.rules.things().get(type).flags();
        int skillBit = game.setup.skill() <= 2 ? 1 : game.setup.skill() == 3 ? 2 : 4;
        boolean monster = (flags & Flags.COUNTKILL) != 0 || type == Types.LOST_SOUL;
        return (entry.flags() & skillBit) != 0
                && ((entry.flags() & NET_ONLY_BIT) == 0 || game.isNetGame())
                && ((flags & Flags.NOTDMATCH) == 0 || game.setup.deathmatch() == 0)
                && !(monster && game.setup.has(GameSetup.Option.NO_MONSTERS))
                && (game.isCommercial() || !isDoom2Monster(type));
    }

    private static boolean isDoom2Monster(int type) {
        return switch (type) {
            case Types.ARACHNOTRON,
                    Types.ARCH_VILE,
                    Types.BOSS_BRAIN,
                    Types.CUBE_SHOOTER,
                    Types.HELL_KNIGHT,
                    Types.MANCUBUS,
                    Types.PAIN_ELEMENTAL,
                    Types.CHAINGUNNER,
                    Types.REVENANT,
                    Types.SS -> true;
            default -> false;
        };
    }

    /** Vanilla: P_SpawnSpecials. */
    private void startSpecial(int sector) {
        Lights lights = world.lights;
        int special = world.sectors.special(sector);
        switch (special) {
            case 1 -> lights.startBlink(sector);
            case 2, 13 -> lights.startStrobe(sector, Lights.FAST_STROBE, special == 13);
            case 3, 12 -> lights.startStrobe(sector, Lights.SLOW_STROBE, special == 12);
            case 8 -> lights.startGlow(sector);
            case 17 -> lights.startFlicker(sector);
            case Hazards.STROBING_SLIME -> {
                lights.startStrobe(sector, Lights.FAST_STROBE, false);
                world.sectors.specials.set(sector, special);
            }
            case Hazards.SECRET -> world.add(World.TOTAL_SECRETS, 1);
            case 10 -> {
                world.doors.startClosingLater(sector);
                world.sectors.specials.set(sector, 0);
            }
            case 14 -> {
                world.doors.startOpeningLater(sector);
                world.sectors.specials.set(sector, 0);
            }
            default -> {}
        }
    }
}
