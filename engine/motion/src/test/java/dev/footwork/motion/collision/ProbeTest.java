package dev.footwork.motion.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.scenes.Overlaps;
import dev.footwork.motion.scenes.Rubble;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProbeTest {
    private final Colliders world = new Colliders(1 / 60.0);
    private final Probe probe = new Probe(world);
    private final Hit hit = new Hit();
    private final Random random = new Random(1);

    @Test
    void aRayGivesThePointTheNormalAndTheCollider() {
        world.add(Shape.box(-1, -1, -1, 1, 1, 1)).place(10, 0, 0).orient(45).setUserData("crate");

        assertThat(probe.ray(0, 0.5, 0.25, 20, 0, 0, hit)).isTrue();
        assertThat(hit.point().x).isCloseTo(10.25 - Math.sqrt(2), within(1e-12));
        assertThat(hit.fraction() * 20).isCloseTo(hit.point().x, within(1e-12));
        assertThat(hit.normal().dot(-1, 0, 1)).isCloseTo(Math.sqrt(2), within(1e-12));
        assertThat(hit.collider().userData()).isEqualTo("crate");
        assertThat(probe.ray(0, 0.5, 0.25, 8, 0, 0, hit)).isFalse();
    }

    @Test
    void raysFindWhatAScanOfEveryTriangleFinds() {
        Collider room = world.add(Rubble.room(3)).orient(0.1, 0.5, 0.2, 1);
        var triangles = new ArrayList<Vec3[]>();
        room.shape().forEachTriangle((a, b, c) -> triangles.add(new Vec3[] {at(room, a), at(room, b), at(room, c)}));
        for (int i = 0; i < 500; i++) {
            Vec3 from = anywhere(10);
            Vec3 way = anywhere(20);
            double wanted = triangles.stream()
                    .mapToDouble(t -> crossing(from, way, t))
                    .min()
                    .orElseThrow();
            boolean found = probe.ray(from.x, from.y, from.z, way.x, way.y, way.z, hit);
            assertThat(found ? hit.fraction() : 2).isCloseTo(wanted, within(1e-9));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSweepIsFreeUpToItsHitAndTouchesThere(Body.Form form) {
        Collider room = world.add(Rubble.room(5));
        var body = new Body(form, 0.6, 1.8);
        var overlaps = new Overlaps();
        int hits = 0;
        for (int i = 0; i < 600; i++) {
            Vec3 at = anywhere(6);
            at.y = Math.abs(at.y) / 2;
            Vec3 way = anywhere(4);
            if (!probe.fits(body, at.x, at.y, at.z)) {
                assertThat(overlaps.deeperThan(0, room, body, at.x, at.y, at.z)
                                || probe.isIn(Role.SOLID, at.x, at.y + 0.9, at.z))
                        .isTrue();
                continue;
            }
            boolean found = probe.sweep(body, at.x, at.y, at.z, way.x, way.y, way.z, hit);
            for (int step = 0; step < 8; step++) {
                assertThat(overlaps.deeperThan(0.001, room, body, at.x, at.y, at.z))
                        .isFalse();
                at.addScaled(way, (found ? hit.fraction() : 1) / 7 * (step < 7 ? 1 : 0));
            }
            assertThat(!found || overlaps.deeperThan(-0.001, room, body, at.x, at.y, at.z))
                    .isTrue();
            if (found) {
                hits++;
                Vec3 point = hit.point();
                assertThat(overlaps.deeperThan(0, room, Body.sphere(2e-5), point.x, point.y - 1e-5, point.z))
                        .as("the point is on a face")
                        .isTrue();
                point.addScaled(at, -1);
                assertThat(Math.max(Math.abs(point.x), Math.abs(point.z))).isLessThan(0.301);
                assertThat(point.y).isBetween(-0.001, 1.801);
            }
        }
        assertThat(hits).isGreaterThan(150);
    }

    @Test
    void masksAndRolesDecideWhatIsSeen() {
        Collider glass = world.add(Shape.box(1, -1, -1, 2, 1, 1)).setLayers(4);
        Collider trigger = world.add(Shape.box(3, -1, -1, 4, 1, 1)).setRole(Role.TRIGGER);
        Collider wall = world.add(Shape.box(5, -1, -1, 6, 1, 1));

        assertThat(firstAlongX()).isSameAs(glass);
        probe.setMask(Layers.LEVEL);
        assertThat(firstAlongX()).isSameAs(wall);
        probe.setMask(Layers.ALL).setIgnored(glass);
        assertThat(firstAlongX()).isSameAs(wall);

        var touched = new ArrayList<Collider>();
        probe.overlap(Body.sphere(1.2), 4.5, -0.6, 0, touched);
        assertThat(touched).containsExactly(trigger, wall);
        probe.overlap(Body.sphere(0.2), 3.5, 0, 0, touched);
        assertThat(touched).containsExactly(trigger);
    }

    @Test
    void collidersAreFoundWhileTheyComeMoveAndGo() {
        Shape cube = Shape.box(-1, -1, -1, 1, 1, 1);
        List<Collider> present = new ArrayList<>();
        List<Collider> touched = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            Vec3 at = anywhere(10);
            int action = present.isEmpty() ? 0 : random.nextInt(6);
            Collider some = action < 2 ? world.add(cube) : present.get(random.nextInt(present.size()));
            switch (action) {
                case 0, 1 -> present.add(some.place(at.x, at.y, at.z));
                case 2 -> some.place(at.x, at.y, at.z);
                case 3 -> some.moveTo(at.x, at.y, at.z);
                case 4 -> some.setVelocity(at.x / 9, at.y / 9, at.z / 9);
                default ->
                    assertThat(world.remove(some) && present.remove(some)).isTrue();
            }
            world.advance();
            Vec3 spot = anywhere(10);
            probe.overlap(Body.box(2, 2), spot.x, spot.y - 1, spot.z, touched);
            double reach = 2 + 2 * Body.box(2, 2).tolerance();
            assertThat(touched)
                    .isEqualTo(present.stream()
                            .filter(c -> Math.abs(c.x() - spot.x) < reach
                                    && Math.abs(c.y() - spot.y) < reach
                                    && Math.abs(c.z() - spot.z) < reach)
                            .toList());
        }
    }

    @Test
    void numbersThatAreNotFiniteAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> probe.ray(0, 0, 0, Double.NaN, 0, 0, hit));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> probe.volumesAlong(Body.sphere(1), 0, 0, 0, Double.NaN, 0, 0, new ArrayList<>()));
        assertThatIllegalArgumentException().isThrownBy(() -> probe.fits(Body.sphere(1), 1e300, 0, 0));
    }

    private Collider firstAlongX() {
        assertThat(probe.ray(0, 0, 0, 9, 0, 0, hit)).isTrue();
        return hit.collider();
    }

    private Vec3 anywhere(double size) {
        return new Vec3()
                .set(random.nextDouble(), random.nextDouble(), random.nextDouble())
                .scale(2 * size)
                .add(-size, -size, -size);
    }

    private static Vec3 at(Collider collider, Vec3 point) {
        return collider.toWorld(new Vec3().set(point));
    }

    /** By Cramer's rule; 2 for a miss. */
    private static double crossing(Vec3 from, Vec3 way, Vec3[] triangle) {
        Vec3 u = new Vec3().set(triangle[1]).addScaled(triangle[0], -1);
        Vec3 v = new Vec3().set(triangle[2]).addScaled(triangle[0], -1);
        Vec3 p = new Vec3().set(from).addScaled(triangle[0], -1);
        double whole = volume(u, v, way);
        double a = volume(p, v, way) / whole;
        double b = volume(u, p, way) / whole;
        double time = -volume(u, v, p) / whole;
        return a >= 0 && b >= 0 && a + b <= 1 && time >= 0 && time <= 1 ? time : 2;
    }

    private static double volume(Vec3 a, Vec3 b, Vec3 c) {
        return new Vec3().setCross(a, b).dot(c);
    }
}
