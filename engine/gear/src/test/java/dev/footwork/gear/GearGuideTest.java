package dev.footwork.gear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples of docs/gear-aim.md, gear-inventory.md and gear-mounts.md. */
class GearGuideTest {
    private final World3 world = World3.of(Shape.box(-20, -1, -20, 20, 0, 20));
    private final Character3 hero = world.spawn(Presets.modern(), 0, 0, 0);

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void aiming(int framesPerSecond) {
        double frameSeconds = 1.0 / framesPerSecond;
        double startYaw = 30;
        double mouseLeft = 64 * frameSeconds;
        double mouseUp = 0;
        double strafe = 0;
        double forward = 1;
        double lean = 0;
        boolean jumpHeld = false;
        var shots = new ArrayList<Vec3>();

        var aim = new Aim(world, hero, AimSettings.rifle(), 42);
        aim.face(startYaw, 0); // In a level, level.start().yaw().
        var hands = new AimInput();
        var feet = new Input3();
        var camera = new Transform();
        var shot = new Transform();

        Runnable beforeTick = () -> {
            aim.step(hands);
            hands.turn(0, 0).fire(false); // This tick has used them up.
            hero.setInput(feet.yaw(aim.yaw()).pitch(aim.pitch()));
            if (aim.shot(shot)) {
                shots.add(shot.forward(new Vec3())); // Cast your ray from the shot, this way.
            }
        };

        for (int frame = 0; frame < framesPerSecond; frame++) {
            boolean clicked = frame == 0;

            hands.addTurn(mouseLeft, mouseUp).lean(lean).fire(hands.fire() || clicked);
            hero.setInput(feet.move(strafe, forward).jump(jumpHeld));
            world.advance(frameSeconds, beforeTick);
            aim.carry(hero.carriedYaw());
            aim.preview(hands);
            aim.eye(camera);
        }

        assertThat(shots).hasSize(1);
        // The weapon leads by the 4 degrees of the dead zone.
        assertThat(hero.yaw()).isCloseTo(30 + 64 - 4, within(1e-9));
        assertThat(camera.forward(new Vec3()).x).isCloseTo(-1, within(1e-3));
        assertThat(camera.y()).isCloseTo(1.656, within(1e-3));
    }

    @Test
    void carryingAndHighlighting() {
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
        var aim = new Aim(world, hero, AimSettings.rifle(), 42);

        inventory.drop(gun);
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
