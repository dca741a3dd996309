package dev.footwork.gear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of docs/gear-aim.md, gear-inventory.md and gear-mounts.md. */
class GearGuideTest {
    private final World3 world = World3.of(Shape.box(-20, -1, -20, 20, 0, 20));
    private final Character3 hero = world.spawn(Presets.modern(), 0, 0, 0);

    @Test
    void aiming() {
        var aim = new Aim(world, hero, AimSettings.rifle(), 42);
        var hands = new AimInput();
        var feet = new Input3();
        var camera = new Transform();
        var shot = new Transform();

        // On each tick:
        aim.step(hands.turn(20, 0).pose(WeaponPose.SHOULDER).lean(1).fire(true));
        world.step(feet.move(0, 1).yaw(aim.yaw()).pitch(aim.pitch()));
        boolean fired = aim.shot(shot); // If so, cast a ray along shot.forward.

        // On each frame:
        aim.eye(camera);

        assertThat(fired).isTrue();
        assertThat(aim.yaw()).isEqualTo(16);
        assertThat(camera.y()).isCloseTo(1.656, within(1e-3));
    }

    @Test
    void carrying() {
        var props = new Props();
        Prop soldier = props.add("soldier").setNode("hand", Transform.at(0.2, 1.3, -0.3));
        var inventory =
                new Inventory(soldier, "hand", List.of(new Location("backpack", 10, 5), new Location("belt", 5, 1)));
        Item gun = props.addItem("gun", 5);

        String refusal = inventory.pickUp(gun, "belt").reason(); // "it is too big for that place"
        inventory.pickUp(gun); // Into the backpack.
        inventory.cycle(1); // The key 1 puts the cursor on it,
        inventory.select(); // and a click mounts it on the hand.
        byte[] saved = inventory.save();

        assertThat(refusal).isEqualTo("it is too big for that place");
        inventory.drop(gun);
        inventory.load("slot 1", saved);
        assertThat(gun.parent()).isEqualTo(soldier);
    }

    @Test
    void highlighting() {
        var props = new Props();
        Prop soldier = props.add("soldier");
        Item gun = props.addItem("gun", 5);
        var aim = new Aim(world, hero, AimSettings.rifle(), 42);

        gun.place(Transform.at(0, 1.5, -1.5)).setUseRadius(0.2);
        var highlighter = new Highlighter(world, hero, soldier);
        Prop lookedAt = highlighter.find(aim.eye(new Transform()), 2, 5); // Within 2 m and 5 degrees.

        assertThat(lookedAt).isEqualTo(gun);
    }

    @Test
    void mounting() {
        var props = new Props();
        Prop player = props.add("player")
                .setNode("hand", Transform.at(0.2, 1.3, -0.3))
                .setNode("back", Transform.at(0, 1.4, 0.2).setAngles(0, 90, 0));
        Prop gun =
                props.add("gun").setNode("grip", Transform.at(0, -0.1, 0.2)).setNode("rail", Transform.at(0, 0.1, 0));
        Prop scope = props.add("scope");

        gun.setMountFrom("grip");
        player.mount(gun, "hand");
        gun.mount(scope, "rail");
        gun.setMountTo("back"); // The scope goes along.
        Transform drawAt = scope.transform(new Transform());
        Outcome refused = scope.mount(player); // CYCLE

        var outline = new StringBuilder();
        player.walk((prop, depth) -> outline.append("  ".repeat(depth) + prop.name() + "\n"));

        assertThat(drawAt.y()).isCloseTo(1.6, within(1e-9));
        assertThat(refused).isEqualTo(Outcome.CYCLE);
        assertThat(outline).hasToString("player\n  gun\n    scope\n");
    }
}
