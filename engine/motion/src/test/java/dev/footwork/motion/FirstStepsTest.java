package dev.footwork.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.collision.Shape;
import org.junit.jupiter.api.Test;

class FirstStepsTest {
    @Test
    void everyPresetFallsToTheFloorAndWalksToTheWall() {
        for (MotionSettings preset : Presets.all()) {
            MotionSettings settings = preset.scaled(1.8 / preset.body().height());
            World3 world = World3.of(Shape.box(-20, -1, -20, 20, 0, 20));
            world.add(Shape.box(-20, 0, -6, 20, 3, -5));
            Character3 hero = world.spawn(settings, 0, 2, 0);
            hero.setInput(new Input3().move(0, 1));
            for (int tick = 0; tick < 300; tick++) {
                world.tick();
            }
            assertThat(hero.isGrounded()).as(preset.presetName()).isTrue();
            assertThat(hero.y()).isCloseTo(0, within(0.001));
            assertThat(hero.z()).isCloseTo(-5 + settings.body().width() / 2, within(0.001));
        }
    }
}
