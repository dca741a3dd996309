package dev.footwork.tas.scan;

import dev.footwork.doom.space.Body;

/** The body of a {@link Walker}. */
final class Pose implements Body {
    private final int radius;
    private final int height;
    private int x;
    private int y;
    private int z;
    private int momX;
    private int momY;
    private int momZ;
    private int floor;
    private int ceiling;

    Pose(int radius, int height) {
        this.radius = radius;
        this.height = height;
    }

    void moveTo(int newX, int newY, int newFloor, int newCeiling) {
        x = newX;
        y = newY;
        floor = newFloor;
        ceiling = newCeiling;
    }

    @Override
    public int x() {
        return x;
    }

    @Override
    public int y() {
        return y;
    }

    @Override
    public int z() {
        return z;
    }

    @Override
    public int momX() {
        return momX;
    }

    @Override
    public int momY() {
        return momY;
    }

    @Override
    public int momZ() {
        return momZ;
    }

    @Override
    public int radius() {
        return radius;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int floor() {
        return floor;
    }

    @Override
    public int ceiling() {
        return ceiling;
    }

    @Override
    public void setMomentum(int newMomX, int newMomY) {
        momX = newMomX;
        momY = newMomY;
    }

    @Override
    public void setVertical(int newZ, int newMomZ) {
        z = newZ;
        momZ = newMomZ;
    }
}
