package dev.footwork.motion.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ShapeTest {
    private final Hit hit = new Hit();

    @Test
    void aFlatGridMergesIntoAFewTriangles() {
        Shape grid = asMesh(Shape.heightField(new double[41 * 41], 41, 0.5));
        assertThat(grid.triangleCount()).isEqualTo(3200);
        assertThat(((Mesh) grid).collidingCount()).isLessThan(100);
        int[] visited = {0};
        grid.forEachTriangle((a, b, c) -> visited[0]++);
        assertThat(visited[0]).isEqualTo(3200);
    }

    /** A height field is never merged, and numbers its faces like the mesh that is made from it. */
    @Test
    void mergingChangesNoHitOnTerracesRampsAndHoles() {
        var random = new Random(2);
        for (int round = 0; round < 20; round++) {
            var heights = new double[24 * 24];
            for (int patch = 0; patch < 8; patch++) {
                int from = random.nextInt(heights.length);
                double base = patch == 7 && round % 2 == 1 ? Double.NaN : random.nextInt(3);
                double gradient = random.nextInt(3) * 0.1;
                for (int i = 0; i < 64; i++) {
                    heights[(from + i / 8 * 24 + i % 8) % heights.length] = base + gradient * (i % 8);
                }
            }
            Shape terrain = Shape.heightField(heights, 24, 0.7);
            Shape mesh = asMesh(terrain);
            assertThat(((Mesh) mesh).collidingCount()).isLessThan(terrain.triangleCount() * 3 / 4);
            Probe exact = probeOf(terrain);
            Probe merged = probeOf(mesh);
            var wanted = new Hit();
            for (int ray = 0; ray < 300; ray++) {
                double x = 18 * random.nextDouble();
                double z = 18 * random.nextDouble();
                boolean found = exact.ray(x, 9, z, 1, -20, -2, wanted);
                assertThat(merged.ray(x, 9, z, 1, -20, -2, hit)).isEqualTo(found);
                if (found) {
                    assertThat(hit.fraction()).isCloseTo(wanted.fraction(), within(1e-9));
                    assertThat(hit.normal().dot(wanted.normal())).isCloseTo(1, within(1e-9));
                    assertThat(round % 2 == 1 || hit.face() == wanted.face()).isTrue();
                }
            }
        }
    }

    @Test
    void aBumpOfAMillimetreIsNotMergedAwayEvenFarFromTheOrigin() {
        var heights = new double[9 * 9];
        heights[4 * 9 + 4] = 0.001;
        ShapeBuilder far = Shape.builder().transform(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1e6, 0, 1e6, 1);
        assertThat(probeOfUnmoved(addAll(far, Shape.heightField(heights, 9, 1)))
                        .ray(1e6 + 4, 1, 1e6 + 4, 0, -2, 0, hit))
                .isTrue();
        assertThat(hit.point().y).isCloseTo(0.001, within(1e-9));
    }

    @Test
    void aHeightFieldIsSplitAlongItsDiagonal() {
        Probe probe = probeOfUnmoved(Shape.heightField(new double[] {0, 1, 2, 5}, 2, 10));
        assertThat(probe.ray(7.5, 9, 2.5, 0, -20, 0, hit)).isTrue();
        assertThat(hit.point().y).isCloseTo(0.75 * 1 + 0.25 * 4, within(1e-12));
        assertThat(probe.ray(2.5, 9, 7.5, 0, -20, 0, hit)).isTrue();
        assertThat(hit.point().y).isCloseTo(0.75 * 2 + 0.25 * 3, within(1e-12));
    }

    @Test
    void aHullIsClosedAndHoldsAllItsPoints() {
        var random = new Random(3);
        for (int round = 0; round < 100; round++) {
            // Points on a small grid often repeat, and lie in a line or a plane.
            double[] points = DoubleStream.generate(() -> 0.1 * random.nextInt(4))
                    .limit(3 * 30)
                    .toArray();
            var area = new Vec3();
            Shape.convex(points).forEachTriangle((a, b, c) -> {
                Vec3 normal = new Vec3().setCross(b.addScaled(a, -1), c.addScaled(a, -1));
                area.addScaled(normal, 1);
                for (int i = 0; i < points.length; i += 3) {
                    assertThat(new Vec3().load(points, i).addScaled(a, -1).dot(normal) < 1e-12)
                            .isTrue();
                }
            });
            assertThat(area.length()).isLessThan(1e-12);
        }
    }

    @Test
    void whatCannotCollideIsRefusedWithItsCause() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.builder().build())
                .withMessageContaining("nothing to collide with");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.mesh(new double[9], new int[] {0, 1, 2}))
                .withMessageContaining("no area");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.mesh(new double[9], new int[] {0, 1, 3}))
                .withMessageContaining("index 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.box(0, 0, 0, 1, 0, 1))
                .withMessageContaining("one plane");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.box(0, 0, 0, 1, Double.NaN, 1))
                .withMessageContaining("finite");
    }

    private static Shape asMesh(Shape shape) {
        return addAll(Shape.builder(), shape);
    }

    private static Shape addAll(ShapeBuilder builder, Shape shape) {
        shape.forEachTriangle((a, b, c) -> builder.addTriangle(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z));
        return builder.build();
    }

    private static Probe probeOf(Shape shape) {
        var world = new Colliders(1);
        world.add(shape).place(1, 2, 0).orient(5);
        return new Probe(world);
    }

    private static Probe probeOfUnmoved(Shape shape) {
        var world = new Colliders(1);
        world.add(shape);
        return new Probe(world);
    }
}
