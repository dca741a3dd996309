package dev.footwork.doom.play;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.state.Cells;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives players their bodies, at the start of a level and after a death in a net game. */
final class Starts {
    private static final int DEATHMATCH_START = 11;
    private static final int MOST_DEATHMATCH_STARTS = 10;
    private static final int DEATHMATCH_TRIES = 20;
    private static final int ALL_KEYS = 0b111_111;

    private final World world;
    private final Game game;
    private final MapData.@Nullable Thing[] own = new MapData.Thing[TicInput.SLOTS];
    private final List<MapData.Thing> deathmatch = new ArrayList<>();
    /** The numbers of the latest corpses. One more removes the oldest. */
    final Cells corpses;

    Starts(World world) {
        this.world = world;
        this.game = world.game;
        corpses = new Cells(game.journal, 32);
        for (MapData.Thing entry : world.terrain.level.map.things()) {
            if (entry.number() == DEATHMATCH_START && deathmatch.size() < MOST_DEATHMATCH_STARTS) {
                deathmatch.add(entry);
            } else if (isStart(entry)) {
                own[entry.number() - 1] = entry;
            }
        }
    }

    static boolean isStart(MapData.Thing entry) {
        return entry.number() >= 1 && entry.number() <= TicInput.SLOTS;
    }

    /** Every start makes a body. The last is the player, and the earlier ones stay as voodoo dolls. */
    void spawnAtLoad(MapData.Thing start) {
        int slot = start.number() - 1;
        if (game.setup.deathmatch() == 0 && game.setup.hasPlayer(slot)) {
            embody(game.player(slot), start);
        }
    }

    void finishLoad() {
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.setup.hasPlayer(slot) && game.setup.deathmatch() != 0) {
                spawnForDeathmatch(game.player(slot));
            } else if (game.setup.hasPlayer(slot)) {
                ownStart(slot);
            }
        }
    }

    /** Vanilla: G_DoReborn. */
    void respawn(Player player) {
        player.body().setPlayer(null);
        if (game.setup.deathmatch() != 0) {
            spawnForDeathmatch(player);
            return;
        }
        MapData.Thing start = ownStart(player.slot);
        boolean free = claim(player, start);
        for (int slot = 0; !free && slot < TicInput.SLOTS; slot++) {
            MapData.Thing other = own[slot];
            free = other != null && claim(player, other);
            start = free && other != null ? other : start;
        }
        embody(player, start);
    }

    private MapData.Thing ownStart(int slot) {
        MapData.Thing start = own[slot];
        if (start == null) {
            throw world.cannotSimulate("there is no start for player " + (slot + 1));
        }
        if (world.isSet(World.STARTS_SPOILED)) {
            throw world.cannotSimulate(
                    "a player respawns after an intercepts overflow wrote addresses over the starts");
        }
        return start;
    }

    private void spawnForDeathmatch(Player player) {
        if (deathmatch.isEmpty()) {
            throw world.cannotSimulate("there is no deathmatch start");
        }
        for (int i = 0; i < DEATHMATCH_TRIES; i++) {
            MapData.Thing start = deathmatch.get(game.random() % deathmatch.size());
            if (claim(player, start)) {
                embody(player, start);
                return;
            }
        }
        embody(player, ownStart(player.slot));
    }

    /** Whether a start is free, which is tested with the corpse. If so, its fog appears. Vanilla: G_CheckSpot. */
    private boolean claim(Player player, MapData.Thing start) {
        if (!player.isSet(Player.BODY)) {
            return !isTakenByEarlierPlayer(player, start);
        }
        if (!world.collisions.isFree(player.body(), start.x(), start.y())) {
            return false;
        }
        int place = world.get(World.CORPSES) % corpses.size();
        Thing oldest = world.things.orNull(corpses.get(place));
        if (oldest != null) {
            world.things.remove(oldest);
        }
        corpses.set(place, player.body().number);
        world.add(World.CORPSES, 1);
        int index = Angles.ofMapThing(start.degrees()) >> Angles.TO_INDEX; // Signed, so it can lie before the table.
        world.things.spawn(
                Types.TELEPORT_FOG,
                start.x() + Teleports.FOG_DISTANCE * Angles.sineTableAt(index + Angles.STEPS / 4),
                start.y() + Teleports.FOG_DISTANCE * Angles.sineTableAt(index),
                world.floorAt(start.x(), start.y()));
        return true;
    }

    private boolean isTakenByEarlierPlayer(Player player, MapData.Thing start) {
        for (int slot = 0; slot < player.slot; slot++) {
            Player other = game.player(slot);
            if (other.isSet(Player.BODY)
                    && other.body().x() == start.x()
                    && other.body().y() == start.y()) {
                return true;
            }
        }
        return false;
    }

    /** Vanilla: P_SpawnPlayer. */
    private void embody(Player player, MapData.Thing start) {
        if (player.get(Player.LIFE) == Player.UNBORN) {
            player.startLife();
        }
        Thing body = world.things.spawn(Types.PLAYER, start.x(), start.y(), Things.ON_FLOOR);
        body.set(Thing.ANGLE, Angles.ofMapThing(start.degrees()));
        body.set(Thing.HEALTH, player.health());
        body.setPlayer(player);
        player.set(Player.BODY, body.number);
        player.set(Player.LIFE, Player.ALIVE);
        player.set(Player.REFIRES, 0);
        if (game.setup.deathmatch() != 0) {
            player.set(Player.KEYS, ALL_KEYS);
        }
        world.hands.equip(player);
    }
}
