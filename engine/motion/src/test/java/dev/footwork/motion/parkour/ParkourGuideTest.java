package dev.footwork.motion.parkour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.core.Setting;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.course.Course;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;

/** The examples and tables of docs/parkour.md. */
class ParkourGuideTest {
    @Test
    void vaultingAFence() {
        World3 world = World3.of(Shape.box(-20, -1, -20, 20, 0, 20));
        world.add(Shape.box(-5, 0, -6.2, 5, 1.1, -6)); // A fence.
        Character3 hero = world.spawn(Presets.parkour(), 0, 0, 0);
        var input = new Input3().move(0, 1);
        for (int tick = 0; tick < 120; tick++) {
            world.step(input.jump(tick == 20)); // Early: the take-off waits.
        }

        assertThat(hero.z()).isLessThan(-11);
    }

    @Test
    void askingWhatIsPossible() {
        World3 world = World3.of(Shape.box(-20, -1, -20, 20, 0, 20));
        world.add(Shape.box(-5, 0, -3, 5, 1.6, -0.5));
        Character3 hero = world.spawn(Presets.parkour(), 0, 0, 0);
        world.tick();
        var prompts = new ArrayList<String>();

        var options = EnumSet.noneOf(Action.class);
        hero.parkour().options(options);
        for (Action action : options) {
            Trigger trigger = hero.settings().get(ParkourSettings.trigger(action));
            prompts.add(action.state() + ": " + trigger.prompt()); // "mantle: hold jump"
        }
        String why = hero.parkour().check(Action.VAULT).reason(); // "too high"

        assertThat(prompts).containsExactly("mantle: hold jump", "charged_jump: press jump while still");
        assertThat(why).isEqualTo("too high");
    }

    @Test
    void addingParkourToOtherSettings() {
        MotionSettings settings = Scheme.KEYS
                .applyTo(Presets.modern())
                .with(ParkourSettings.ENABLED, true)
                .with(ParkourSettings.enabled(Action.WALL_RUN), false)
                .with(ParkourSettings.MANTLE_HEIGHT, 1.5);

        Character3 hero = World3.of(Course.shape()).spawn(settings, 0, 0, -15.5);
        assertThat(hero.parkour().check(Action.WALL_RUN)).isEqualTo(Refusal.SWITCHED_OFF);
        assertThat(hero.parkour().check(Action.MANTLE)).isEqualTo(Refusal.TOO_HIGH);
    }

    @Test
    void thePageGivesEveryMoveWithItsTriggersAndEverySetting() throws IOException {
        String page = Files.readString(TestData.project("docs/parkour.md"));
        for (Action action : Action.values()) {
            assertThat(page)
                    .contains("| `" + action.state() + "` | "
                            + Scheme.ONE_BUTTON.trigger(action).prompt() + " | "
                            + Scheme.KEYS.trigger(action).prompt() + " |");
        }
        for (Setting setting : ParkourSettings.all()) {
            if (setting instanceof Setting.Quantity number) {
                String value = Presets.parkour().plainValue(number).toString().replaceAll("\\.0$", "");
                assertThat(page).contains("| `" + setting.name().substring("parkour.".length()) + "` | " + value + " ");
            }
        }
    }
}
