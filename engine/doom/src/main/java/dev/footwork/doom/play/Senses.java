package dev.footwork.doom.play;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Visits;

/** How monsters notice players: by noise and by looking. */
final class Senses {
    private final World world;
    private final Visits reached;
    private final int[] queue;

    Senses(World world) {
        this.world = world;
        reached = new Visits(world.sectors.count());
        queue = new int[world.sectors.count()];
    }

    /** Floods the open sectors with a noise, which passes one sound-blocking line but not two. Vanilla: P_NoiseAlert. */
    void makeNoise(Thing body) {
        reached.startQuery();
        int near = spread(0, reach(body.sector(), 0));
        int count = near;
        for (int i = 0; i < near; i++) {
            count = reachNeighbours(queue[i], count, true);
        }
        count = spread(near, count);
        for (int i = 0; i < count; i++) {
            world.sectors.heard.set(queue[i], body.number);
        }
    }

    /** A sleeping monster's glance. Vanilla: A_Look. */
    void look(Thing monster) {
        monster.set(Thing.THRESHOLD, 0);
        if (hears(monster) || findPlayer(monster, false)) {
            world.game.drawIf(monster.info().drawsOnSight());
            world.turns.enter(monster, monster.info().see());
        }
    }

    /** Targets a living player in sight, if one of the next two slots has one. Vanilla: P_LookForPlayers. */
    boolean findPlayer(Thing monster, boolean allRound) {
        int slot = monster.lastLook();
        int stop = (slot + TicInput.SLOTS - 1) % TicInput.SLOTS;
        int missed = -1;
        boolean found = false;
        for (int tried = 0; ; slot = (slot + 1) % TicInput.SLOTS) {
            if (!world.game.setup.hasPlayer(slot)) {
                continue;
            }
            if (tried++ == 2 || slot == stop) {
                break;
            }
            // A lone player comes up twice, and the answer would be the same.
            found = slot != missed && notices(monster, world.game.player(slot), allRound);
            if (found) {
                monster.setTarget(world.game.player(slot).body());
                break;
            }
            missed = slot;
        }
        monster.set(Thing.LAST_LOOK, slot);
        return found;
    }

    private boolean hears(Thing monster) {
        Thing heard = world.things.orNull(world.sectors.heard.get(monster.sector()));
        if (heard == null || !heard.has(Flags.SHOOTABLE)) {
            return false;
        }
        monster.setTarget(heard);
        return !monster.has(Flags.AMBUSH) || world.sight.sees(monster, heard);
    }

    private boolean notices(Thing monster, Player player, boolean allRound) {
        Thing body = player.body();
        return player.health() > 0 && (allRound || !isBehind(monster, body)) && world.sight.sees(monster, body);
    }

    private static boolean isBehind(Thing monster, Thing body) {
        int off = monster.bearingTo(body) - monster.angle();
        return Angles.exceeds(off, Angles.DEG_90)
                && Angles.exceeds(Angles.DEG_270, off)
                && monster.distanceTo(body) > Hitscan.MELEE_RANGE;
    }

    /** Lets the noise run on from the queued sectors, up to the next sound-blocking lines. Returns the queue's length. */
    private int spread(int from, int queued) {
        int count = queued;
        for (int i = from; i < count; i++) {
            count = reachNeighbours(queue[i], count, false);
        }
        return count;
    }

    private int reachNeighbours(int sector, int queued, boolean throughBlocking) {
        int count = queued;
        for (Line line : world.terrain.level.sectorLines[sector]) {
            if (line.isTwoSided()
                    && line.has(MapData.Line.BLOCKS_SOUND) == throughBlocking
                    && world.terrain.isOpen(line)) {
                count = reach(line.across(sector), count);
            }
        }
        return count;
    }

    private int reach(int sector, int queued) {
        if (!reached.isFirst(sector)) {
            return queued;
        }
        queue[queued] = sector;
        return queued + 1;
    }
}
