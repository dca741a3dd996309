package dev.footwork.tiles;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * An upright box that collides with the world, for games that write their own feel: {@link #move} it, then ask what it
 * touched. Platforms carry and push it on each {@link World2#tick}. Bodies do not block each other.
 */
public final class Body2 {
    final DropThrough drop;

    double x;
    double y;
    double width;
    double height;
    double stepHeight;
    double steepestGradient;
    boolean slidesOnCeilings;
    boolean topDown;
    boolean passesOneWays;

    boolean grounded;
    double groundNormalX;
    double groundNormalY = 1;
    Surface2 surface = Surface2.NORMAL;

    @Nullable
    Platform2 platform;

    @Nullable
    Platform2 crusher;

    int wall;
    boolean ceiling;
    boolean stepped;
    Surface2 wallSurface = Surface2.NORMAL;
    Surface2 ceilingSurface = Surface2.NORMAL;

    /** Something may have appeared inside the body since it last looked. */
    boolean mayOverlap;

    boolean stuck;

    private final World2 world;
    private double flattestNormalY;
    private double previousX;
    private double previousY;

    Body2(World2 world, double width, double height) {
        this.world = world;
        this.width = Require.positive("width", width);
        this.height = Require.positive("height", height);
        drop = new DropThrough(world.terrain);
        setMaxSlope(TileSettings.DEFAULT_MAX_SLOPE);
        setStepHeight(TileSettings.DEFAULT_STEP_HEIGHT * world.terrain.tileSize);
    }

    /**
     * Moves by a distance, sliding along what is in the way. On the ground, unless {@code dy} is upwards, the body
     * follows slopes up and down and still covers the whole of {@code dx}: its caller can treat all ground as flat.
     */
    public void move(double dx, double dy) {
        Require.finite("a move", dx + dy);
        if (mayOverlap) {
            escape();
        }
        if (!stuck) {
            world.mover.move(this, dx, dy);
        }
    }

    /**
     * Puts the feet somewhere else, or as near to there as the body fits.
     *
     * @return false if the place is deep inside a solid; the body then stays where it was
     */
    public boolean teleport(double newX, double newY) {
        Require.finite("a position", newX + newY);
        double oldX = x;
        double oldY = y;
        x = newX;
        y = newY;
        if (!world.overlaps.escape(this)) {
            x = oldX;
            y = oldY;
            return false;
        }
        arrive();
        return true;
    }

    /** Changes the size and keeps the feet in place; false, and no change, if the new box does not fit. */
    public boolean resize(double newWidth, double newHeight) {
        boolean shrinks = Require.positive("width", newWidth) <= width;
        shrinks &= Require.positive("height", newHeight) <= height;
        if (!shrinks && !world.overlaps.isFree(x, y, newWidth, newHeight)) {
            return false;
        }
        width = newWidth;
        height = newHeight;
        return true;
    }

    /** Lets go of the one-way floor under the feet, and of no other; false if something solid is there too. */
    public boolean dropThrough() {
        Sweeper sweeper = world.sweeper;
        world.mover.aim(this);
        sweeper.oneWays = false;
        if (!grounded || sweeper.sweep(x, y, 0, -8 * world.terrain.tolerance)) {
            return false;
        }
        drop.start(this);
        leaveGround();
        return true;
    }

    /**
     * Fills {@code out} with the ground as this body sees it: a flat rectangle whose top is at its feet, whatever the
     * slope. It ends where the body would fall off, or else one tile beyond the body's sides. It is fitted to where the
     * body is now, so ask again after each move.
     *
     * @return false, with {@code out} unchanged, if the body is in the air
     */
    public boolean ground(Rect2 out) {
        if (grounded) {
            out.left = world.scout.endOfGround(this, -1);
            out.right = world.scout.endOfGround(this, 1);
            out.top = y;
            out.bottom = y - world.terrain.tileSize;
        }
        return grounded;
    }

    /**
     * Whether the body could go {@code distance} to the right (or, if negative, left) and have ground under the front
     * of its feet. Slopes up and down count as ground, and so does the foot of a wall.
     */
    public boolean groundAhead(double distance) {
        return world.scout.groundAhead(this, Require.finite("distance", distance));
    }

    /** Whether the ground ends within {@code distance} of the body's front, with no wall before that. */
    public boolean ledgeAhead(double distance) {
        return grounded && !groundAhead(distance);
    }

    /** Floors up to this angle are walked on; steeper ones are walls. */
    public void setMaxSlope(double degrees) {
        Require.between("the steepest floor", degrees, 0, TileSettings.SLOPE_LIMIT);
        flattestNormalY = PortableMath.cosDegrees(degrees) - 1e-9;
        steepestGradient = PortableMath.tanDegrees(degrees);
    }

    /** Ledges up to this height, in world units, are walked over. It absorbs the gaps in hand-drawn shapes. */
    public void setStepHeight(double newHeight) {
        stepHeight = Require.notNegative("the step height", newHeight);
    }

    /** Whether a rise goes on along a sloped ceiling, or ends there. */
    public void setSlidesOnCeilings(boolean slides) {
        slidesOnCeilings = slides;
    }

    /** Seen from above there is no ground: every solid is a wall, and one-way floors and ladders are nothing. */
    public void setTopDown(boolean fromAbove) {
        topDown = fromAbove;
        if (topDown) {
            leaveGround();
        }
    }

    /** The middle of the feet. */
    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Where to draw it between ticks; see {@link World2#advance}. */
    public double drawX() {
        return previousX + (x - previousX) * world.blend();
    }

    public double drawY() {
        return previousY + (y - previousY) * world.blend();
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public boolean isGrounded() {
        return grounded;
    }

    /** The ground's unit normal, for tilting a sprite; straight up in the air. */
    public double groundNormalX() {
        return groundNormalX;
    }

    public double groundNormalY() {
        return groundNormalY;
    }

    /** What it stands on; {@link Surface2#NORMAL} in the air. */
    public Surface2 groundSurface() {
        return surface;
    }

    /** The platform that it stands on, or null. */
    public @Nullable Platform2 platform() {
        return platform;
    }

    /** 1 if the last move met a wall on the right, -1 on the left, 0 if none. */
    public int wall() {
        return wall;
    }

    /** What the wall of the last move was; {@link Surface2#NORMAL} if it met none. */
    public Surface2 wallSurface() {
        return wall == 0 ? Surface2.NORMAL : wallSurface;
    }

    /** Whether the last move met a ceiling or, seen from above, a wall to the north or south. */
    public boolean hitCeiling() {
        return ceiling;
    }

    public Surface2 ceilingSurface() {
        return ceiling ? ceilingSurface : Surface2.NORMAL;
    }

    /** The platform that overlaps it because it had nowhere to be pushed to, or null. */
    public @Nullable Platform2 crusher() {
        return crusher;
    }

    /** Whether it is so deep in a solid that it cannot move. */
    public boolean isStuck() {
        return stuck;
    }

    double left() {
        return x - width / 2;
    }

    double right() {
        return x + width / 2;
    }

    double top() {
        return y + height;
    }

    boolean canStandOn(double normalY) {
        return normalY >= flattestNormalY;
    }

    /** Starts at a place, even one that is inside a solid. */
    void spawnAt(double newX, double newY) {
        x = Require.finite("x", newX);
        y = Require.finite("y", newY);
        boolean free = world.overlaps.escape(this);
        arrive();
        stuck = !free;
        mayOverlap = stuck;
    }

    /** Takes another body's box, place and rules. */
    void becomeLike(Body2 other) {
        x = other.x;
        y = other.y;
        width = other.width;
        height = other.height;
        stepHeight = other.stepHeight;
        steepestGradient = other.steepestGradient;
        flattestNormalY = other.flattestNormalY;
        grounded = other.grounded;
    }

    void beginTick() {
        previousX = x;
        previousY = y;
        if (mayOverlap) {
            escape();
        }
    }

    void escape() {
        // A body that is being crushed would pop out on the platform's far side.
        if (crusher == null) {
            stuck = !world.overlaps.escape(this);
            mayOverlap = stuck;
        }
    }

    void clearContacts() {
        wall = 0;
        ceiling = false;
        stepped = false;
    }

    void landOn(Hit2 hit) {
        x = hit.x;
        y = hit.y;
        grounded = true;
        groundNormalX = hit.normalX;
        groundNormalY = hit.normalY;
        surface = hit.surface;
        platform = hit.platform;
        drop.end();
    }

    void leaveGround() {
        if (grounded) {
            grounded = false;
            groundNormalX = 0;
            groundNormalY = 1;
            surface = Surface2.NORMAL;
            platform = null;
        }
    }

    void touchFromAbove(Hit2 hit) {
        if (Math.abs(hit.normalX) >= Math.abs(hit.normalY)) {
            wall = hit.normalX < 0 ? 1 : -1;
            wallSurface = hit.surface;
        } else {
            ceiling = true;
            ceilingSurface = hit.surface;
        }
    }

    void writeState(Snapshot out) {
        Palette palette = world.terrain.palette;
        out.putDouble(x);
        out.putDouble(y);
        out.putDouble(previousX);
        out.putDouble(previousY);
        out.putDouble(width);
        out.putDouble(height);
        out.putBoolean(grounded);
        out.putDouble(groundNormalX);
        out.putDouble(groundNormalY);
        out.putInt(palette.idOf(surface));
        out.putInt(wall);
        out.putInt(palette.idOf(wallSurface()));
        out.putBoolean(ceiling);
        out.putInt(palette.idOf(ceilingSurface()));
        out.putBoolean(mayOverlap);
        out.putBoolean(stuck);
        world.terrain.writePlatform(platform, out);
        world.terrain.writePlatform(crusher, out);
        drop.writeState(out);
    }

    void readState(Snapshot in) {
        Palette palette = world.terrain.palette;
        x = in.getDouble();
        y = in.getDouble();
        previousX = in.getDouble();
        previousY = in.getDouble();
        width = in.getDouble();
        height = in.getDouble();
        grounded = in.getBoolean();
        groundNormalX = in.getDouble();
        groundNormalY = in.getDouble();
        surface = palette.surfaceById(in.getInt());
        wall = in.getInt();
        wallSurface = palette.surfaceById(in.getInt());
        ceiling = in.getBoolean();
        ceilingSurface = palette.surfaceById(in.getInt());
        mayOverlap = in.getBoolean();
        stuck = in.getBoolean();
        platform = world.terrain.readPlatform(in);
        crusher = world.terrain.readPlatform(in);
        drop.readState(in);
    }

    private void arrive() {
        mayOverlap = false;
        stuck = false;
        crusher = null;
        clearContacts();
        drop.end();
        leaveGround();
        world.mover.settle(this, 0);
        previousX = x;
        previousY = y;
    }
}
