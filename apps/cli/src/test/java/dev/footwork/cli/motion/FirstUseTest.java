package dev.footwork.cli.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.levels.Level3;
import dev.footwork.levels.Levels;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.profiles.Profiles;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/motion.md and docs/profiles.md that read files. */
class FirstUseTest {
    @TempDir
    Path folder;

    @Test
    void aCharacterWalksOnALevelInNineStatements() throws IOException {
        Path path = Files.writeString(
                folder.resolve("floor.obj"), "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n");
        var camera = new Vec3();
        double strafe = 0;
        double forward = 1;
        boolean jumpHeld = false;
        boolean crouchHeld = false;
        double frameSeconds = 0.01;

        Level3 level = Levels.read(path); // glTF, GLB, OBJ or Quake .map.
        World3 world = level.world();
        Character3 hero = level.spawn(world, Presets.modern().jumpHeight(1.5));
        var input = new Input3();
        double yaw = level.start().yaw(); // Then the mouse turns it.

        double start = hero.z();
        for (int frame = 0; frame < 100; frame++) {
            input.move(strafe, forward).yaw(yaw).jump(jumpHeld).crouch(crouchHeld);
            hero.setInput(input);
            world.advance(frameSeconds);
            camera.set(hero.eyeX(), hero.eyeY(), hero.eyeZ());
        }

        // 6 m/s, less half of the tenth of a second in which it gets there.
        assertThat(start - camera.z).isCloseTo(5.7, within(0.1));
        assertThat(camera.y).isCloseTo(0.92 * 1.8, within(0.001));
        assertThat(hero.settings()).isNotEqualTo(Presets.modern());
    }

    @Test
    void theProfileOfTheManualLoadsAndSaves() throws IOException {
        String page = Files.readString(TestData.project("docs/profiles.md"));
        Path path = Files.writeString(folder.resolve("mine.toml"), page.split("```(toml)?", -1)[1]);

        MotionSettings settings = Profiles.read(path, Presets.all());
        String text = Profiles.format(settings.jumpHeight(50), Presets.all());

        assertThat(settings).isEqualTo(Presets.quake3().jumpHeight(48).with(MotionSettings.JUMP_AUTOHOP, true));
        assertThat(Profiles.parse("text", text, Presets.all())).isEqualTo(settings.jumpHeight(50));
    }
}
