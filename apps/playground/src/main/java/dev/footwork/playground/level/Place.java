package dev.footwork.playground.level;

/** Where a run begins: the middle of the feet, in the level's unit with Y up, with a facing and a velocity. */
public record Place(double x, double y, double z, double yaw, double vx, double vy, double vz) {
    public static Place at(double x, double y, double z, double yaw) {
        return new Place(x, y, z, yaw, 0, 0, 0);
    }

    public Place atRest() {
        return at(x, y, z, yaw);
    }

    boolean isMoving() {
        return vx != 0 || vy != 0 || vz != 0;
    }
}
