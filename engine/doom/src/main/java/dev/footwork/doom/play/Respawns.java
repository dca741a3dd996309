package dev.footwork.doom.play;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.state.Cells;

/** Brings back monsters, with {@code -respawn} and on skill 5, and items, in the second kind of deathmatch. */
final class Respawns {
    private static final int CORPSE_TICS = 12 * 35;
    private static final int ITEM_TICS = 30 * 35;
    private static final int QUEUE_LENGTH = 128;

    private final World world;
    private final Game game;
    /** A ring of items that wait: the entry of the map that each came from, then the time at which it went. */
    final Cells queue;

    Respawns(World world) {
        this.world = world;
        this.game = world.game;
        queue = new Cells(game.journal, game.setup.deathmatch() == 2 ? 2 * QUEUE_LENGTH : 0);
    }

    boolean isWaiting(Thing thing) {
        return game.monstersRespawn() && thing.has(Flags.COUNTKILL) && thing.tics() == Thing.FOR_EVER;
    }

    /** Whether a thing could die away and come back within some turns. */
    boolean mayRevive(Thing thing, int turns) {
        return game.monstersRespawn() && thing.has(Flags.COUNTKILL) && thing.moveCount() + turns >= CORPSE_TICS;
    }

    void waitFor(Thing corpse) {
        corpse.add(Thing.MOVE_COUNT, 1);
        if (corpse.moveCount() >= CORPSE_TICS && world.time() % 32 == 0 && game.random() <= 4) {
            revive(corpse);
        }
    }

    void noteRemoved(Thing thing) {
        if (queue.size() == 0
                || !thing.has(Flags.SPECIAL)
                || thing.has(Flags.DROPPED)
                || thing.type() == Types.INVULNERABILITY
                || thing.type() == Types.INVISIBILITY) {
            return;
        }
        int place = 2 * (world.get(World.ITEMS_QUEUED) % QUEUE_LENGTH);
        queue.set(place, thing.spot());
        queue.set(place + 1, world.time());
        world.add(World.ITEMS_QUEUED, 1);
        if (world.get(World.ITEMS_QUEUED) - world.get(World.ITEMS_RETURNED) == QUEUE_LENGTH) {
            world.add(World.ITEMS_RETURNED, 1);
        }
    }

    /** Vanilla: P_RespawnSpecials. */
    void returnOneItem() {
        int place = 2 * (world.get(World.ITEMS_RETURNED) % QUEUE_LENGTH);
        if (world.get(World.ITEMS_RETURNED) == world.get(World.ITEMS_QUEUED)
                || world.time() - queue.get(place + 1) < ITEM_TICS) {
            return;
        }
        world.add(World.ITEMS_RETURNED, 1);
        MapData.Thing entry = world.spawner.entry(queue.get(place));
        world.things.spawn(Types.ITEM_FOG, entry.x(), entry.y(), world.floorAt(entry.x(), entry.y()));
        int type = game.rules.typeOf(entry.number());
        if (type >= 0) {
            world.spawner.spawnAt(queue.get(place), type);
        }
    }

    /** Vanilla: P_NightmareRespawn. */
    private void revive(Thing corpse) {
        MapData.Thing entry = world.spawner.entry(corpse.spot());
        if (!world.collisions.isFree(corpse, entry.x(), entry.y())) {
            return;
        }
        world.things.spawn(Types.TELEPORT_FOG, corpse.x(), corpse.y(), world.terrain.floors.get(corpse.sector()));
        world.things.spawn(Types.TELEPORT_FOG, entry.x(), entry.y(), world.floorAt(entry.x(), entry.y()));
        Thing monster = world.spawner.spawnAt(corpse.spot(), corpse.type());
        world.spawner.markAmbush(monster);
        monster.set(Thing.REACTION, 18);
        world.things.remove(corpse);
    }
}
