package dev.footwork.tas.search;

import dev.footwork.doom.play.Calm;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.SectorWalk;
import dev.footwork.doom.space.Terrain;
import dev.footwork.doom.space.Vicinity;

/**
 * Proves that wherever the remaining tics take the player, no line refuses a move or is set off, and the player stays
 * on harmless ground at the same height. There, moving is adding, and bounds on it are tight.
 */
final class OpenSpace {
    private final Terrain terrain;
    private final Vicinity vicinity;
    private final Calm calm;
    /** If only x and y are wanted, the last tic may step up or off the ground. */
    private final boolean endsAnyHeight;

    private final SectorWalk sectors;
    private final Footprint footprint;
    private final Area centres = new Area();

    private int highestFloor;
    private int lowestCeiling;
    /** Of those that the player's centre can be in. */
    private int lowestSector;

    OpenSpace(Terrain terrain, Vicinity vicinity, Calm calm, boolean endsAnyHeight) {
        this.terrain = terrain;
        this.vicinity = vicinity;
        this.calm = calm;
        this.endsAnyHeight = endsAnyHeight;
        sectors = new SectorWalk(terrain.level);
        footprint = new Footprint(terrain);
    }

    /** Whether it holds from one level time to another, for a runner for whom {@code reach} has just been bound. */
    boolean holds(Runner runner, Reach reach, int firstTime, int lastTime) {
        if (runner.z != runner.floor
                || runner.momZ != 0
                || runner.ceiling - runner.z < runner.height
                || calm.isStirredBy(runner.sector, firstTime, lastTime)
                || !survey(reach.hull, runner, firstTime, lastTime)
                || (long) highestFloor - runner.z > Footprint.MAX_STEP
                || (long) lowestCeiling - Math.max(highestFloor, runner.z) < runner.height) {
            return false;
        }
        if (!endsAnyHeight) {
            return isLevel(runner);
        }
        return firstTime == lastTime || (survey(reach.earlyHull, runner, firstTime, lastTime) && isLevel(runner));
    }

    /** Notes the heights that a box in an area can meet, unless something else is there. */
    private boolean survey(Area area, Runner runner, int firstTime, int lastTime) {
        highestFloor = Integer.MIN_VALUE;
        lowestCeiling = Integer.MAX_VALUE;
        for (int i = 0; i < vicinity.lineCount(); i++) {
            Line line = vicinity.line(i);
            if (area.meets(line)) {
                if (!line.hasBack() || line.has(Footprint.STOPS_PLAYERS) || terrain.lineSpecials.isSet(line.index)) {
                    return false;
                }
                highestFloor = Math.max(highestFloor, terrain.openingBottom(line));
                lowestCeiling = Math.min(lowestCeiling, terrain.openingTop(line));
            }
        }
        sectors.start(centres.set(area).grow(-runner.radius));
        lowestSector = -1;
        for (int sector = sectors.next(); sector >= 0; sector = sectors.next()) {
            if (calm.isStirredBy(sector, firstTime, lastTime)) {
                return false;
            }
            int floor = terrain.floors.get(sector);
            highestFloor = Math.max(highestFloor, floor);
            lowestCeiling = Math.min(lowestCeiling, terrain.ceilings.get(sector));
            lowestSector = lowestSector < 0 || floor < terrain.floors.get(lowestSector) ? sector : lowestSector;
        }
        return true;
    }

    /** Over lower ground the player stays up if the part that all its boxes share still rests on a ledge. */
    private boolean isLevel(Runner runner) {
        if (highestFloor != runner.z || terrain.floors.get(lowestSector) == runner.z) {
            return highestFloor == runner.z;
        }
        long shared = runner.radius - Math.max(centres.right - centres.left, centres.top - centres.bottom) / 2 - 2;
        if (shared <= 0) {
            return false;
        }
        footprint.place(
                (int) ((centres.left + centres.right) / 2),
                (int) ((centres.bottom + centres.top) / 2),
                (int) shared,
                lowestSector);
        return footprint.clearsBlockmap(Footprint.STOPS_PLAYERS) && footprint.floor() == runner.z;
    }
}
