package dev.footwork.levels;

import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Region;
import dev.footwork.motion.collision.Shape;

/** Figures of a level's first part. */
final class Measures {
    private Measures() {}

    static Shape shape(Level3 level) {
        return level.parts().get(0).shape();
    }

    static double[] bounds(Level3 level) {
        Region box = shape(level).bounds();
        return new double[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
    }

    /** The area seen from above. A face that is wound downwards counts against it. */
    static double floorArea(Level3 level) {
        double[] sum = {0};
        shape(level).forEachTriangle((a, b, c) -> sum[0] += (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z));
        return sum[0] / 2;
    }

    /** The height of the highest face over a point, or NaN. */
    static double top(Level3 level, double x, double z) {
        var hit = new Hit();
        return level.world().probe().ray(x, 1000, z, 0, -2000, 0, hit) ? hit.point().y : Double.NaN;
    }
}
