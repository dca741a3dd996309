package dev.footwork.doom.play;

import dev.footwork.doom.space.Ray;

/** The one ray of a world. It can meet things, and its overflow reaches the rest of the game. */
final class WorldRay extends Ray {
    private static final int BULLET_SLOPE_OFFSET = 160;
    private static final int FIRST_START_OFFSET = 176;
    private static final int LAST_START_OFFSET = 215;

    private final World world;
    private boolean meetsThings;

    WorldRay(World world) {
        super(world.terrain);
        this.world = world;
    }

    void meetThings(boolean meets) {
        meetsThings = meets;
    }

    Thing thing() {
        return world.things.numbered(thingNumber());
    }

    @Override
    protected void gatherThings(int column, int row) {
        if (meetsThings) {
            Things things = world.things;
            for (Thing thing = things.firstIn(column, row); thing != null; thing = things.nextInCell(thing)) {
                gatherThing(thing.number, thing.x(), thing.y(), thing.radius());
            }
        }
    }

    @Override
    protected void overwrite(int offset, int value) {
        if (offset == BULLET_SLOPE_OFFSET) {
            world.guns.spoilSlope(value);
        } else if (offset >= FIRST_START_OFFSET && offset <= LAST_START_OFFSET) {
            world.set(World.STARTS_SPOILED, true);
        } else {
            super.overwrite(offset, value);
        }
    }
}
