package dev.footwork.motion.collision;

/** A part of space: a box, which may be swept along a line. */
public final class Region {
    final Vec3 centre = new Vec3();
    final Vec3 half = new Vec3();
    final Vec3 travel = new Vec3();
    double minX;
    double minY;
    double minZ;
    double maxX;
    double maxY;
    double maxZ;
    private boolean swept;

    Region() {}

    public double minX() {
        return minX;
    }

    public double minY() {
        return minY;
    }

    public double minZ() {
        return minZ;
    }

    public double maxX() {
        return maxX;
    }

    public double maxY() {
        return maxY;
    }

    public double maxZ() {
        return maxZ;
    }

    /** Whether a box reaches into the region. For a long ray this is far stricter than comparing with the bounds. */
    public boolean touches(double x0, double y0, double z0, double x1, double y1, double z1) {
        return x0 <= maxX
                && x1 >= minX
                && z0 <= maxZ
                && z1 >= minZ
                && y0 <= maxY
                && y1 >= minY
                && (!swept || lineTouches(x0, y0, z0, x1, y1, z1));
    }

    /** For a box stored as three minima and three maxima. */
    boolean touches(double[] box, int at) {
        return touches(box[at], box[at + 1], box[at + 2], box[at + 3], box[at + 4], box[at + 5]);
    }

    boolean contains(Region other) {
        return !swept
                && other.minX >= minX
                && other.maxX <= maxX
                && other.minY >= minY
                && other.maxY <= maxY
                && other.minZ >= minZ
                && other.maxZ <= maxZ;
    }

    Region setBounds(double x0, double y0, double z0, double x1, double y1, double z1) {
        centre.set((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2);
        half.set((x1 - x0) / 2, (y1 - y0) / 2, (z1 - z0) / 2);
        travel.set(0, 0, 0);
        swept = false;
        minX = x0;
        minY = y0;
        minZ = z0;
        maxX = x1;
        maxY = y1;
        maxZ = z1;
        return this;
    }

    Region setUnion(Region a, Region b) {
        return setBounds(
                Math.min(a.minX, b.minX),
                Math.min(a.minY, b.minY),
                Math.min(a.minZ, b.minZ),
                Math.max(a.maxX, b.maxX),
                Math.max(a.maxY, b.maxY),
                Math.max(a.maxZ, b.maxZ));
    }

    Region setGrown(Region from, double across, double upright) {
        return setBounds(
                from.minX - across,
                from.minY - upright,
                from.minZ - across,
                from.maxX + across,
                from.maxY + upright,
                from.maxZ + across);
    }

    Region setToWorld(Region from, Pose pose) {
        pose.toWorld(centre.set(from.centre));
        pose.rotateExtent(half.set(from.half));
        pose.rotate(travel.set(from.travel));
        return update(from.swept);
    }

    Region setToLocal(Region from, Pose pose) {
        pose.toLocal(centre.set(from.centre));
        pose.unrotateExtent(half.set(from.half));
        pose.unrotate(travel.set(from.travel));
        return update(from.swept);
    }

    /** Derives the bounds from the centre, the half sizes and the travel. */
    Region update(boolean followLine) {
        swept = followLine;
        minX = centre.x - half.x + (travel.x < 0 ? travel.x : 0);
        minY = centre.y - half.y + (travel.y < 0 ? travel.y : 0);
        minZ = centre.z - half.z + (travel.z < 0 ? travel.z : 0);
        maxX = centre.x + half.x + (travel.x > 0 ? travel.x : 0);
        maxY = centre.y + half.y + (travel.y > 0 ? travel.y : 0);
        maxZ = centre.z + half.z + (travel.z > 0 ? travel.z : 0);
        return this;
    }

    boolean isSwept() {
        return swept;
    }

    /** The three separating axes that the bounds leave untested: the line crossed with each side of the box. */
    private boolean lineTouches(double x0, double y0, double z0, double x1, double y1, double z1) {
        double x = (x0 + x1) / 2 - centre.x;
        double y = (y0 + y1) / 2 - centre.y;
        double z = (z0 + z1) / 2 - centre.z;
        double hx = (x1 - x0) / 2 + half.x;
        double hy = (y1 - y0) / 2 + half.y;
        double hz = (z1 - z0) / 2 + half.z;
        return straddles(x, y, hx, hy, travel.x, travel.y)
                && straddles(y, z, hy, hz, travel.y, travel.z)
                && straddles(z, x, hz, hx, travel.z, travel.x);
    }

    private static boolean straddles(double u, double v, double halfU, double halfV, double du, double dv) {
        return Math.abs(u * dv - v * du) <= halfU * Math.abs(dv) + halfV * Math.abs(du);
    }
}
