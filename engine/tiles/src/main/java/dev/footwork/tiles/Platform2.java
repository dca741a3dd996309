package dev.footwork.tiles;

import dev.footwork.core.Snapshot;

/** A shape that the game moves. On each tick it carries the bodies on it, pushes those in its way, and may crush them. */
public final class Platform2 {
    final Piece[] pieces;
    double movedX;
    double movedY;

    private final World2 world;
    private final Shape2 shape;
    private final Rect2 bounds;
    private double x;
    private double y;
    private double targetX;
    private double targetY;
    private double velocityX;
    private double velocityY;

    Platform2(World2 world, Shape2 shape, double x, double y) {
        if (shape.isEmpty()) {
            throw new IllegalArgumentException("a platform's shape must not be empty");
        }
        this.world = world;
        this.shape = shape;
        pieces = world.terrain.palette.piecesOf(shape);
        bounds = shape.bounds();
        place(x, y);
    }

    /** Where the origin of its shape is. */
    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** In world units a second: what {@link #setVelocity} gave it, or else how it moved on the latest tick. */
    public double vx() {
        return isSteady() ? velocityX : movedX / world.tickSeconds;
    }

    public double vy() {
        return isSteady() ? velocityY : movedY / world.tickSeconds;
    }

    /** As it was added, about its origin. */
    public Shape2 shape() {
        return shape;
    }

    /** Where to draw it between ticks; see {@link World2#advance}. */
    public double drawX() {
        return x - movedX * (1 - world.blend());
    }

    public double drawY() {
        return y - movedY * (1 - world.blend());
    }

    /** Makes it arrive at a place on the next tick, and stay there; see {@link World2#advance(double, Runnable)}. */
    public void moveTo(double newX, double newY) {
        targetX = Require.finite("x", newX);
        targetY = Require.finite("y", newY);
        velocityX = 0;
        velocityY = 0;
    }

    /** Makes it move steadily from the next tick on, in world units a second. */
    public void setVelocity(double perSecondX, double perSecondY) {
        velocityX = Require.finite("velocity", perSecondX);
        velocityY = Require.finite("velocity", perSecondY);
        targetX = x;
        targetY = y;
    }

    /** Puts it somewhere at once and stops it, carrying and pushing nobody. */
    public void place(double newX, double newY) {
        moveTo(newX, newY);
        x = newX;
        y = newY;
        movedX = 0;
        movedY = 0;
        world.terrainChanged();
    }

    void advance(double seconds) {
        targetX += velocityX * seconds;
        targetY += velocityY * seconds;
        movedX = targetX - x;
        movedY = targetY - y;
        x = targetX;
        y = targetY;
    }

    boolean moved() {
        return movedX != 0 || movedY != 0;
    }

    boolean reaches(double fromX, double fromY, double toX, double toY) {
        return x + bounds.left <= toX
                && x + bounds.right >= fromX
                && y + bounds.bottom <= toY
                && y + bounds.top >= fromY;
    }

    void writeState(Snapshot out) {
        out.putDouble(x);
        out.putDouble(y);
        out.putDouble(targetX);
        out.putDouble(targetY);
        out.putDouble(velocityX);
        out.putDouble(velocityY);
        out.putDouble(movedX);
        out.putDouble(movedY);
    }

    void readState(Snapshot in) {
        x = in.getDouble();
        y = in.getDouble();
        targetX = in.getDouble();
        targetY = in.getDouble();
        velocityX = in.getDouble();
        velocityY = in.getDouble();
        movedX = in.getDouble();
        movedY = in.getDouble();
    }

    private boolean isSteady() {
        return velocityX != 0 || velocityY != 0;
    }
}
