package dev.footwork.gear;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.testkit.Allocation;
import java.util.List;
import org.junit.jupiter.api.Test;

class HighlighterTest {
    private final World3 world = World3.of(Shape.box(-9, -1, -9, 9, 0, 9));
    private final Props props = new Props();
    private final Prop player = props.add("player");
    private final Highlighter highlighter = new Highlighter(world, world.spawn(Presets.modern(), 0, 0, 0), player);
    private final Transform eye = Transform.at(0, 1.6, 0);

    @Test
    void itIsTheNearestOnTheLineOfSightOrElseTheOneMissedByLeast() {
        item("behind the back", 0, 1.6, 0.5);
        props.add("not usable").place(Transform.at(0, 1.6, -0.5));
        Item aside = item("aside", 0.2, 1.6, -1);
        assertThat(highlighter.find(eye, 2, 5)).isNull();
        assertThat(highlighter.find(eye, 2, 6)).isEqualTo(aside);
        Item far = item("far", 0, 1.6, -2.05);
        assertThat(highlighter.find(eye, 2, 6)).isEqualTo(far);
        Item near = item("near", 0.05, 1.6, -1.5);
        assertThat(highlighter.find(eye, 2, 6)).isEqualTo(near);
        assertThat(Allocation.bytesOf(() -> highlighter.find(eye, 2, 6))).isZero();
    }

    @Test
    void nothingOutOfReachOrBehindAWallIsHighlighted() {
        Item key = item("key", 0, 1.6, -2.2);
        assertThat(highlighter.find(eye, 2, 0)).isNull();
        assertThat(highlighter.find(eye, 3, 0)).isEqualTo(key);
        world.add(Shape.box(-1, 0, -2.16, 1, 3, -2.15));
        assertThat(highlighter.find(eye, 3, 0)).isNull();
    }

    @Test
    void neitherTheFloorThatItLiesOnNorItsOwnColliderHidesIt() {
        Item coin = item("coin", 0, 0, -1.6);
        assertThat(highlighter.find(eye.setAngles(0, -45, 0), 3, 0)).isEqualTo(coin);
        Prop door = props.add("door").place(Transform.at(2, 1.6, 0)).setUseRadius(0.5);
        door.setCollider(world.add(Shape.box(1.9, 0, -1, 2.1, 3, 1)));
        assertThat(highlighter.find(eye.setAngles(-90, 0, 0), 3, 0)).isEqualTo(door);
    }

    @Test
    void whatIsCarriedIsNotHighlighted() {
        Item key = item("key", 0, 1.6, -1);
        player.setNode("hand", Transform.at(0, 1.6, -1));
        var inventory = new Inventory(player, "hand", List.of(new Location("pocket", 1, 1)));
        inventory.pickUp(key);
        assertThat(highlighter.find(eye, 2, 5)).isNull();
        inventory.equip(key);
        assertThat(highlighter.find(eye, 2, 5)).isNull();
        inventory.drop(key);
        assertThat(highlighter.find(eye, 2, 5)).isEqualTo(key);
    }

    private Item item(String name, double x, double y, double z) {
        Item item = props.addItem(name, 1);
        item.place(Transform.at(x, y, z)).setUseRadius(0.1);
        return item;
    }
}
