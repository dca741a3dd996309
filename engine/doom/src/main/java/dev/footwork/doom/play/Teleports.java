package dev.footwork.doom.play;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;
import org.jspecify.annotations.Nullable;

/** Vanilla: EV_Teleport. */
final class Teleports {
    /** How far in front of an arrival its fog appears, in whole units. */
    static final int FOG_DISTANCE = 20;

    private static final int FROZEN_TICS = 18;
    private static final int FINAL_DOOM = 4;

    private final World world;

    Teleports(World world) {
        this.world = world;
    }

    void send(Thing traveller, int tag) {
        Thing goal = traveller.has(Flags.MISSILE) ? null : destination(tag);
        int fromX = traveller.x();
        int fromY = traveller.y();
        int fromZ = traveller.z();
        if (goal == null || !world.collisions.stomp(traveller, goal.x(), goal.y())) {
            return;
        }
        if (world.game.setup.complevel() != FINAL_DOOM) {
            traveller.setZ(traveller.floor());
        }
        world.things.spawn(Types.TELEPORT_FOG, fromX, fromY, fromZ);
        world.things.spawn(
                Types.TELEPORT_FOG,
                goal.x() + FOG_DISTANCE * Angles.cos(goal.angle()),
                goal.y() + FOG_DISTANCE * Angles.sin(goal.angle()),
                traveller.z());
        traveller.set(Thing.ANGLE, goal.angle());
        traveller.stop();
        if (traveller.player() != null) {
            traveller.set(Thing.REACTION, FROZEN_TICS);
            world.game.observer.teleported(traveller);
        }
    }

    /** The first destination in the first tagged sector that has one. */
    @Nullable
    Thing destination(int tag) {
        Sectors sectors = world.sectors;
        for (int sector = sectors.nextTagged(tag, -1); sector >= 0; sector = sectors.nextTagged(tag, sector)) {
            for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
                if (thing.type() == Types.TELEPORT_DESTINATION && thing.sector() == sector) {
                    return thing;
                }
            }
        }
        return null;
    }
}
