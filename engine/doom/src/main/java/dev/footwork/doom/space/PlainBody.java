package dev.footwork.doom.space;

/** A body outside any game, as plain fields, for moving a player alone. All values are raw. */
public class PlainBody implements Body {
    public int x;
    public int y;
    public int z;
    public int momX;
    public int momY;
    public int momZ;
    public int floor;
    public int ceiling;
    public int radius;
    public int height;

    public PlainBody() {}

    @Override
    public final int x() {
        return x;
    }

    @Override
    public final int y() {
        return y;
    }

    @Override
    public final int z() {
        return z;
    }

    @Override
    public final int momX() {
        return momX;
    }

    @Override
    public final int momY() {
        return momY;
    }

    @Override
    public final int momZ() {
        return momZ;
    }

    @Override
    public final int radius() {
        return radius;
    }

    @Override
    public final int height() {
        return height;
    }

    @Override
    public final int floor() {
        return floor;
    }

    @Override
    public final int ceiling() {
        return ceiling;
    }

    @Override
    public final void setMomentum(int newMomX, int newMomY) {
        momX = newMomX;
        momY = newMomY;
    }

    @Override
    public final void setVertical(int newZ, int newMomZ) {
        z = newZ;
        momZ = newMomZ;
    }
}
