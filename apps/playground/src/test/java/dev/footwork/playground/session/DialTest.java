package dev.footwork.playground.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.gear.AimSettings;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.tiles.TilePresets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DialTest {
    private static final List<Settings<?>> PRESETS = Stream.of(
                    Presets.all(), TilePresets.all(), List.of(AimSettings.rifle()))
            .<Settings<?>>flatMap(List::stream)
            .toList();

    @Test
    void everySliderGivesOnlyAllowedValuesAndShowsThePresetsOwn() {
        for (Settings<?> preset : PRESETS) {
            for (Setting setting : preset.all()) {
                if (setting instanceof Setting.Quantity quantity) {
                    var dial = new Dial(quantity, preset);
                    IntStream.rangeClosed(0, 10).forEach(tenth -> setting.check(dial.valueAt(tenth / 10.0)));
                    assertThat(dial.valueAt(1)).as(setting.name()).isNotEqualTo(dial.valueAt(0));
                    double own = preset.get(quantity);
                    assertThat(((Number) dial.valueAt(dial.travelOf(own))).doubleValue())
                            .as("%s of %s", setting.name(), preset.presetName())
                            .matches(shown -> shown == own || Math.abs(shown - own) <= 0.01 * Math.abs(own));
                    setting.check(dial.parse(dial.text(own)));
                }
            }
        }
    }

    @Test
    void typedTextIsANumberAWordOrRefused() {
        var dial = new Dial(MotionSettings.GROUND.maxSpeed(), Presets.modern());
        assertThat(Stream.of(" 7,5 ", "1E3", "None").map(dial::parse)).containsExactly(7.5, 1000.0, -1.0);
        for (String text : List.of("", "fast", "NaN", "1d", "0x10")) {
            assertThatThrownBy(() -> dial.parse(text)).hasMessageStartingWith("ground.max_speed must be");
        }
    }
}
