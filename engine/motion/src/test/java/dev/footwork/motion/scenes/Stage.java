package dev.footwork.motion.scenes;

import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.ShapeBuilder;
import dev.footwork.motion.collision.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Builds a scene in its own axes, which the variation turns, and which may lie far from the world's origin. */
public final class Stage {
    private final Variation variation;
    private final World3 world;
    private final Vec3 origin = new Vec3();
    private final double sine;
    private final double cosine;

    public Stage(Variation variation) {
        this(variation, 60);
    }

    public Stage(Variation variation, double rate) {
        this.variation = variation;
        world = new World3(rate);
        sine = Math.sin(Math.toRadians(variation.turnDegrees()));
        cosine = Math.cos(Math.toRadians(variation.turnDegrees()));
    }

    /** Moves all that is built from now on. */
    public Stage at(double x, double y, double z) {
        origin.set(x, y, z);
        return this;
    }

    public World3 world() {
        return world;
    }

    public Variation variation() {
        return variation;
    }

    public Stage withFloor() {
        box(-50, -1, -50, 50, 0, 50);
        return this;
    }

    public Collider box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return prism(z0, z1, x0, y0, x1, y0, x1, y1, x0, y1);
    }

    /** A convex outline of x, y pairs, drawn out along Z. */
    public Collider prism(double z0, double z1, double... outline) {
        return convex(IntStream.range(0, outline.length / 2)
                .mapToObj(i ->
                        new double[] {outline[2 * i], outline[2 * i + 1], z0, outline[2 * i], outline[2 * i + 1], z1})
                .flatMapToDouble(Arrays::stream)
                .toArray());
    }

    /** A convex outline of x, z pairs, drawn out along Y. */
    public Collider column(double y0, double y1, double... outline) {
        return convex(IntStream.range(0, outline.length / 2)
                .mapToObj(i ->
                        new double[] {outline[2 * i], y0, outline[2 * i + 1], outline[2 * i], y1, outline[2 * i + 1]})
                .flatMapToDouble(Arrays::stream)
                .toArray());
    }

    /** A convex solid, or only the triangles of its surface. */
    public Collider convex(double... points) {
        ShapeBuilder shape = shape();
        if (variation.solids()) {
            shape.addConvex(points);
        } else {
            Shape.convex(points)
                    .forEachTriangle((a, b, c) -> shape.addTriangle(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z));
        }
        return world.add(shape.build());
    }

    /** One collider of square panels from a corner along two vectors: bare quads, or solids that reach back by a third. */
    public Collider panels(double[] corner, double[] u, int countU, double[] v, int countV, double[] back) {
        ShapeBuilder shape = shape();
        for (int i = 0; i < countU; i++) {
            for (int j = 0; j < countV; j++) {
                var points = new double[24];
                for (int k = 0; k < 24; k++) {
                    int bits = k / 3;
                    int axis = k % 3;
                    points[k] = corner[axis]
                            + (i + (bits & 1)) * u[axis]
                            + (j + ((bits >> 1) & 1)) * v[axis]
                            + (bits >> 2) * back[axis];
                }
                if (variation.solids()) {
                    shape.addConvex(points);
                } else {
                    shape.addMesh(points, new int[] {0, 1, 3, 0, 3, 2});
                }
            }
        }
        return world.add(shape.build());
    }

    /** A builder that takes the scene's coordinates. */
    public ShapeBuilder shape() {
        return Shape.builder()
                .transform(cosine, 0, -sine, 0, 0, 1, 0, 0, sine, 0, cosine, 0, origin.x, origin.y, origin.z, 1);
    }

    /** A walker with the preset {@code plain}. */
    public Walker spawn(double x, double y, double z) {
        return spawn(Presets.plain(), x, y, z);
    }

    public Walker spawn(MotionSettings settings, double x, double y, double z) {
        Vec3 at = direction(x, y, z).addScaled(origin, 1);
        return new Walker(
                this, world.spawn(settings.with(MotionSettings.BODY_FORM, variation.form()), at.x, at.y, at.z));
    }

    /** A direction of the scene in the world's axes. */
    public Vec3 direction(double x, double y, double z) {
        return new Vec3().set(cosine * x + sine * z, y, cosine * z - sine * x);
    }

    Vec3 sceneDirection(double x, double y, double z) {
        return new Vec3().set(cosine * x - sine * z, y, cosine * z + sine * x);
    }

    Vec3 scenePoint(double x, double y, double z) {
        return sceneDirection(x - origin.x, y - origin.y, z - origin.z);
    }
}
