package dev.footwork.gear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.collision.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MountsTest {
    private static final List<String> NODES = List.of(Prop.ORIGIN, "a", "b", "c");

    private final Props props = new Props();
    private final Random random = new Random(1);

    @Test
    void anglesFollowTheCharactersConvention() {
        assertThat(distance(new Transform().setAngles(90, 0, 0).forward(new Vec3()), -1, 0, 0))
                .isLessThan(1e-12);
        assertThat(distance(new Transform().setAngles(90, 30, 70).forward(new Vec3()), -Math.sqrt(0.75), 0.5, 0))
                .isLessThan(1e-12);
        Vec3 up = new Transform().setAngles(0, 0, 90).rotate(new Vec3().set(0, 1, 0));
        assertThat(distance(up, 1, 0, 0)).isLessThan(1e-12);
    }

    @Test
    void aRotationIsRecoveredFromItsAxes() {
        for (int trial = 0; trial < 200; trial++) {
            Transform turned = anywhere().setPosition(0, 0, 0);
            Vec3 right = turned.rotate(new Vec3().set(1, 0, 0));
            assertThat(apart(new Transform().setAxes(right, turned.rotate(new Vec3().set(0, 1, 0))), turned))
                    .isLessThan(1e-12);
        }
    }

    @Test
    void aGunHangsFromItsGripAndAChangeOfNodeMovesItAtOnce() {
        Prop player = props.add("player").place(Transform.at(10, 0, 0).setAngles(90, 0, 0));
        player.setNode("hand", Transform.at(0.3, 1, 0)).setNode("back", Transform.at(0, 1.5, 0.2));
        Prop gun = props.add("gun").setNode("grip", Transform.at(0, -0.1, 0.2));
        gun.setMountTo("hand");
        gun.setMountFrom("grip");
        player.mount(gun);
        assertThat(distance(position(gun), 9.8, 1.1, -0.3)).isLessThan(1e-12);

        gun.setMountTo("back");
        gun.setMountFrom(Prop.ORIGIN);
        assertThat(distance(position(gun), 10.2, 1.5, 0)).isLessThan(1e-12);
        assertThat(gun.setMountTo("tail")).isEqualTo(Outcome.NO_SUCH_NODE);
        assertThat(gun.setMountFrom("tail")).isEqualTo(Outcome.NO_SUCH_NODE);

        gun.unmount();
        player.place(new Transform());
        assertThat(distance(position(gun), 10.2, 1.5, 0)).isLessThan(1e-12);
    }

    @Test
    void aTreeIsWalkedInOrderAndCanBeRearrangedButNotIntoACycle() {
        Prop cart = props.add("cart");
        Prop driver = props.add("driver");
        Prop hat = props.add("hat");
        Prop lamp = props.add("lamp");
        cart.mount(driver);
        driver.mount(hat);
        cart.mount(lamp);
        assertThat(outline(cart)).containsExactly("0 cart", "1 driver", "2 hat", "1 lamp");
        assertThat(hat.mount(cart)).isEqualTo(Outcome.CYCLE);
        assertThat(hat.mount(hat)).isEqualTo(Outcome.CYCLE);

        cart.reorder(1, 0);
        lamp.mount(hat);
        assertThat(outline(cart)).containsExactly("0 cart", "1 lamp", "2 hat", "1 driver");
        props.remove(lamp);
        assertThat(outline(cart)).containsExactly("0 cart", "1 driver");
        assertThat(hat.parent()).isNull();
    }

    @Test
    void aMountedNodeCoincidesWithItsTargetAfterAnyChanges() {
        for (int i = 0; i < 20; i++) {
            withNodes("prop " + i);
        }
        List<Prop> all = props.all();
        for (int step = 0; step < 2000; step++) {
            Prop prop = all.get(random.nextInt(all.size()));
            String node = NODES.get(random.nextInt(NODES.size()));
            switch (random.nextInt(12)) {
                case 0 -> prop.root().place(anywhere());
                case 1 -> prop.setNode("b", anywhere());
                case 2 -> prop.setMountTo(node);
                case 3 -> prop.setMountFrom(node);
                case 4 -> prop.unmount();
                default -> all.get(random.nextInt(all.size())).mount(prop, node);
            }
            var seen = new ArrayList<Prop>();
            all.stream().filter(one -> one.parent() == null).forEach(root -> root.walk((one, depth) -> seen.add(one)));
            assertThat(seen.size() == all.size() && seen.containsAll(all)).isTrue();
            assertThat(all.stream().mapToDouble(MountsTest::offTarget).max().orElseThrow())
                    .isCloseTo(0, within(1e-11));
        }
    }

    @Test
    void aChainOfTwentyThousandNeedsNoStack() {
        Prop last = withNodes("last");
        Prop root = last;
        for (int depth = 0; depth < 20_000; depth++) {
            Prop above = withNodes("link " + depth);
            root.setMountFrom("a");
            above.mount(root, "b");
            root = above;
        }
        assertThat(offTarget(last)).isCloseTo(0, within(1e-8));
        assertThat(outline(root)).endsWith("20000 last");
        assertThat(last.mount(root)).isEqualTo(Outcome.CYCLE);
    }

    private Prop withNodes(String name) {
        return props.add(name).setNode("a", anywhere()).setNode("b", anywhere()).setNode("c", anywhere());
    }

    private Transform anywhere() {
        return Transform.at(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .setRotation(
                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    private static double offTarget(Prop prop) {
        return prop.parent() == null
                ? 0
                : apart(
                        prop.transform(prop.mountFrom(), new Transform()),
                        prop.parent().transform(prop.mountTo(), new Transform()));
    }

    /** Two transforms are the same if they agree on three points that are not in line. */
    private static double apart(Transform one, Transform other) {
        double most = 0;
        for (int i = 0; i < 3; i++) {
            Vec3 point = other.apply(new Vec3().set(i & 1, i >> 1, 0));
            most = Math.max(most, distance(one.apply(new Vec3().set(i & 1, i >> 1, 0)), point.x, point.y, point.z));
        }
        return most;
    }

    private static List<String> outline(Prop root) {
        var lines = new ArrayList<String>();
        root.walk((prop, depth) -> lines.add(depth + " " + prop.name()));
        return lines;
    }

    private static Vec3 position(Prop prop) {
        return prop.transform(new Transform()).apply(new Vec3());
    }

    private static double distance(Vec3 point, double x, double y, double z) {
        return point.add(-x, -y, -z).length();
    }
}
