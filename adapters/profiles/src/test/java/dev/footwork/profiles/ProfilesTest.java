package dev.footwork.profiles;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.testkit.Damage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfilesTest {
    private enum Gait {
        WALK,
        FAST_TROT
    }

    private static final Setting.Quantity HEIGHT = Setting.quantity("jump.height", "u", 1, 0, 10, "Of a jump.");
    private static final Setting.Quantity JUMPS = Setting.count("jump.extra", 0, 0, 5, "Jumps in the air.");
    private static final Setting.Quantity CAP = Setting.quantity("cap", "u/s", 9, 0, Double.POSITIVE_INFINITY, "Cap.");
    private static final Setting.Flag HOP = Setting.flag("jump.hop", false, "Hops.");
    private static final Setting.Choice<Gait> GAIT = Setting.choice("a.b.gait", Gait.WALK, Gait.values(), "Gait.");

    private static final class Pony extends Settings<Pony> {
        Pony() {
            super("pony", List.of(HEIGHT, GAIT, JUMPS, CAP, HOP));
        }

        Pony(Values values) {
            super(values);
            if (get(HOP) && get(HEIGHT) == 0) {
                throw new IllegalArgumentException("jump.hop needs a jump.height");
            }
        }

        @Override
        protected Pony create(Values values) {
            return new Pony(values);
        }
    }

    private static final Pony LIVELY = new Pony().with(HOP, true).asPreset("lively");
    private static final List<Pony> PRESETS = List.of(new Pony(), LIVELY);

    @Test
    void settingsSurviveBothFormsToTheBit() {
        new Random(1).doubles(50, 0, 10).forEach(height -> {
            Pony pony = LIVELY.with(HEIGHT, height * height / 1e4)
                    .with(JUMPS, 2)
                    .with(CAP, Double.POSITIVE_INFINITY)
                    .with(GAIT, Gait.FAST_TROT);

            assertThat(Profiles.parse("p", Profiles.format(pony, PRESETS), PRESETS))
                    .isEqualTo(pony);
            assertThat(Profiles.parse("p", Profiles.formatInFull(pony), PRESETS))
                    .isEqualTo(pony);
        });
    }

    @Test
    void aProfileListsOnlyWhatDiffers() {
        assertThat(Profiles.format(LIVELY.with(HEIGHT, 2), PRESETS)).isEqualTo("""
                version = 1
                controller = "pony"
                preset = "lively"

                [jump]
                height = 2.0  # (u) Of a jump.
                """);
    }

    @Test
    void rulesBetweenSettingsAreCheckedOnlyAtTheEnd() {
        String text = "version = 1\npreset = 'lively'\njump.height = 0\njump.hop = false";

        assertThat(Profiles.parse("p", text, PRESETS).get(HEIGHT)).isZero();
    }

    @Test
    void filesReadAsEditorsSaveThem(@TempDir Path folder) throws IOException {
        String text = "\uFEFFVersion = 1\r\npreset = \"Lively\"  \r\n[JUMP]\r\n\tHeight\u00A0= 3";
        for (byte[] bytes : List.of(text.getBytes(UTF_8), text.getBytes(UTF_16LE))) {
            Path file = Files.write(folder.resolve("my.toml"), bytes);

            assertThat(Profiles.presetOrFile(file.toString(), PRESETS)).isEqualTo(LIVELY.with(HEIGHT, 3));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jump.height = 11    | p, line 3: jump.height must be a number from 0 to 10 (u), but is 11
            jump.height = nan   | but is nan
            jump.height = "2"   | but is "2"
            jump.height = [1]   | but is a list
            jump.extra = 1.5    | must be a whole number from 0 to 5
            jump.hop = 1        | must be true or false
            a.b.gait = "gallop" | must be one of walk, fast_trot
            jump.hieght = 1     | p, line 3: unknown setting jump.hieght; the nearest is jump.height
            jump.height = 0     | p, line 3: jump.hop needs a jump.height
            controller = "fish" | for the controller fish, but pony is needed
            Preset = "default"  | p, line 3: preset is set twice
            jump.height =       | p, line 3: not TOML
            """)
    void aBadLineIsNamed(String line, String message) {
        assertRefused("version = 1\npreset = \"lively\"\n" + line, message);
    }

    @Test
    void aBadHeaderIsNamed() {
        assertRefused("", "has no version");
        assertRefused("version = 1\n[jump] # a\0b", "line 2: not TOML: it holds a control character");
        assertRefused("version = 2", "line 1: this release reads profiles of version = 1 only");
        assertRefused("version = '1'", "without quotes");
        assertRefused("version = " + "[".repeat(100_000), "not TOML");
        assertRefused("version = 1", "the presets are default, lively");
        assertRefused("version = 1\npreset = 'x'", "line 2: unknown preset \"x\"");
        assertRefused("a = " + "[".repeat(50_000), "not TOML");
    }

    @Test
    void damageGivesSettingsOrOneLine() {
        String sound = Profiles.format(
                        LIVELY.with(HEIGHT, 2).with(JUMPS, 1).with(CAP, 3).with(GAIT, Gait.FAST_TROT), PRESETS)
                .replaceAll("#.*", "");
        var damage = new Damage(2);
        int read = 0;
        for (int i = Damage.cases(400, 60_000); i > 0; i--) {
            try {
                assertThat(Profiles.parse("mine", damage.to(sound), PRESETS).get(HEIGHT))
                        .isBetween(0.0, 10.0);
                read++;
            } catch (BadInputException e) {
                assertThat(e.getMessage()).startsWith("mine");
            }
        }
        assertThat(read).isPositive();
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> Profiles.parse("p", text, PRESETS))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
