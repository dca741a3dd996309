package dev.footwork.tas.ways;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Terrain;
import dev.footwork.doom.state.Journal;
import java.util.BitSet;

/** The lowest and highest that each sector stands over some time. A way may use a door or a lift at its best. */
public final class Heights {
    /** Long enough for a lift to go down, wait and come back. */
    private static final int TICS_AHEAD = 210;

    private static final int OPEN_DOOR = 128 * UNIT;

    /** Floors at their lowest and ceilings at their highest. */
    final Terrain low;
    /** Floors at their highest. */
    final Terrain high;
    /** The lines of the doors that the player can open by hand, and the sectors of those that were shut at first. */
    final BitSet doorLines = new BitSet();

    final BitSet shutDoors = new BitSet();

    /** Those of a world as it stands. */
    public Heights(World world, Player player) {
        low = new Terrain(world.terrain.level, new Journal());
        high = new Terrain(world.terrain.level, new Journal());
        for (int sector = 0; sector < low.floors.size(); sector++) {
            low.floors.set(sector, world.terrain.floors.get(sector));
            low.ceilings.set(sector, world.terrain.ceilings.get(sector));
            high.floors.set(sector, world.terrain.floors.get(sector));
        }
        for (Line line : world.terrain.level.lines) {
            low.lineSpecials.set(line.index, world.terrain.lineSpecials.get(line.index));
            LineSpecial special = LineSpecial.of(low.lineSpecials.get(line.index));
            if (special != null && special.trigger() == LineSpecial.Trigger.DOOR && line.hasBack()) {
                doorLines.set(line.index, special.lock() == null || player.hasKey(special.lock()));
            }
        }
        doorLines.stream().forEach(index -> open(low.level.lines[index].back, world, player));
    }

    /** Those of the next seconds, if the player waits. The game is left as it was. */
    public static Heights ahead(Game game, Player player) {
        World world = game.world();
        var heights = new Heights(world, player);
        var waiting = new TicInput();
        game.mark();
        for (int tic = 0; tic < TICS_AHEAD && game.world() == world && game.tryStep(waiting); tic++) {
            heights.include(world);
        }
        game.undo();
        return heights;
    }

    /** Takes in a later moment of the same world. */
    public void include(World world) {
        for (int sector = 0; sector < low.floors.size(); sector++) {
            int floor = world.terrain.floors.get(sector);
            low.floors.set(sector, Math.min(low.floors.get(sector), floor));
            high.floors.set(sector, Math.max(high.floors.get(sector), floor));
            low.ceilings.set(sector, Math.max(low.ceilings.get(sector), world.terrain.ceilings.get(sector)));
        }
    }

    private void open(int sector, World world, Player player) {
        int floor = world.terrain.floors.get(sector);
        shutDoors.set(
                sector,
                world.terrain.ceilings.get(sector) - floor < player.body().height());
        low.ceilings.set(sector, Math.max(low.ceilings.get(sector), floor + OPEN_DOOR));
    }
}
