package dev.footwork.motion.scenes;

import dev.footwork.motion.Input3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.ShapeBuilder;
import java.util.Random;
import java.util.stream.DoubleStream;

/** A seeded, closed room full of the shapes that trouble controllers, and seeded input to explore it with. */
public final class Rubble {
    /** The room reaches this far from the origin, and is as high. */
    public static final double SIZE = 7;

    private Rubble() {}

    /** Rocks, boxes on a coarse grid, loose triangles and uneven ground. */
    public static Shape room(long seed) {
        var random = new Random(seed);
        ShapeBuilder room = Shape.builder();
        double out = SIZE + 1;
        room.addBox(-out, -1, -out, out, 0, out).addBox(-out, SIZE, -out, out, out, out);
        room.addBox(-out, 0, -out, -SIZE, SIZE, out).addBox(SIZE, 0, -out, out, SIZE, out);
        room.addBox(-out, 0, -out, out, SIZE, -SIZE).addBox(-out, 0, SIZE, out, SIZE, out);
        for (int i = 0; i < 12; i++) {
            room.addConvex(cloud(random, 7, 1 + 2 * random.nextDouble()));
            room.addTriangle(cloud(random, 3, 3));
            double x = (random.nextInt(40) - 20) * 0.3;
            double y = random.nextInt(4) == 0 ? random.nextInt(40) * 0.05 : 0;
            double z = (random.nextInt(40) - 20) * 0.3;
            double top = y + 0.05 * (1 + random.nextInt(12));
            room.addBox(x, y, z, x + 0.3 * (1 + random.nextInt(8)), top, z + 0.3 * (1 + random.nextInt(8)));
        }
        double roughness = random.nextDouble();
        Shape.heightField(
                        DoubleStream.generate(() -> roughness * random.nextDouble())
                                .limit(64)
                                .toArray(),
                        8,
                        0.8)
                .forEachTriangle((a, b, c) -> room.addTriangle(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z));
        return room.build();
    }

    /** Changes the input now and then, as a restless player would. */
    public static Input3 stir(Input3 input, Random random) {
        if (random.nextInt(20) == 0) {
            input.move(random.nextInt(3) - 1, random.nextInt(4) == 0 ? 2 * random.nextDouble() - 1 : 1);
            input.yaw(random.nextBoolean() ? 45 * random.nextInt(8) : 360 * random.nextDouble());
            input.pitch(120 * random.nextDouble() - 60).crouch(random.nextInt(5) == 0);
        }
        return input.jump(random.nextInt(input.isHeld(Input3.JUMP) ? 10 : 60) == 0 ^ input.isHeld(Input3.JUMP));
    }

    private static double[] cloud(Random random, int count, double size) {
        double[] centre = {
            (2 * random.nextDouble() - 1) * SIZE,
            random.nextInt(3) == 0 ? 2.5 * random.nextDouble() : 0,
            (2 * random.nextDouble() - 1) * SIZE
        };
        var points = new double[3 * count];
        for (int i = 0; i < points.length; i++) {
            points[i] = centre[i % 3] + size * (random.nextDouble() - 0.5);
        }
        return points;
    }
}
