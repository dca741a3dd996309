package dev.footwork.cli.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.core.Setting;
import dev.footwork.gear.AimSettings;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.parkour.ParkourSettings;
import dev.footwork.tiles.TileSettings;
import java.lang.reflect.Field;
import java.util.Locale;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingNamesTest {
    @ParameterizedTest
    @ValueSource(classes = {MotionSettings.class, ParkourSettings.class, AimSettings.class, TileSettings.class})
    void aConstantIsItsKeyInCapitals(Class<?> settings) throws IllegalAccessException {
        var keys = new TreeMap<String, String>();
        for (Field field : settings.getFields()) {
            if (field.get(null) instanceof Setting setting) {
                keys.put(field.getName(), setting.name().replaceFirst("^parkour\\.", ""));
            }
        }

        assertThat(keys)
                .isNotEmpty()
                .allSatisfy((constant, key) ->
                        assertThat(constant).isEqualTo(key.replace('.', '_').toUpperCase(Locale.ROOT)));
    }
}
