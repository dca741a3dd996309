package dev.footwork.tiles;

/** What acts on a character where it is: the ground under it and the zones and ladders round it, taken together. */
final class Surroundings {
    double grip;
    double windX;
    double windY;
    boolean water;
    boolean ladder;
    boolean ladderUnderfoot;

    private final World2 world;

    Surroundings(World2 world) {
        this.world = world;
    }

    void sense(Body2 body) {
        grip = 1;
        windX = 0;
        windY = 0;
        water = false;
        ladder = false;
        ladderUnderfoot = false;
        if (body.grounded) {
            add(body.surface);
        }
        if (world.terrain.palette.anyZoneOrLadder()) {
            world.overlaps.sense(body, this);
        }
    }

    /** The strongest effect wins. Adding them up would double the wind on the seam between two of its tiles. */
    void add(Surface2 surface) {
        grip = Math.abs(surface.grip() - 1) > Math.abs(grip - 1) ? surface.grip() : grip;
        windX = Math.abs(surface.windX()) > Math.abs(windX) ? surface.windX() : windX;
        windY = Math.abs(surface.windY()) > Math.abs(windY) ? surface.windY() : windY;
        water |= surface.water();
    }
}
