package dev.footwork.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.Setting;
import dev.footwork.motion.scenes.Rubble;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetsTest {
    private static final List<MotionSettings> CLASSES =
            List.of(Presets.quake1(), Presets.quake2(), Presets.quake3(), Presets.qcSlider(), Presets.hybrid());

    /** Each row has the factor from the mod's unit to ours, then its Q1, Q2, Q3/Q4, QC Slider and Hybrid values. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            ground.acceleration,    1,     4400 4400 4400 4400 3500
            crouch.acceleration,    1,     1375 1375 1100 1375 1375
            air.acceleration,       1,     4400 440 440 440 4400
            fly.acceleration,       1,     3520 3520 3520 3520 3520
            water.acceleration,     1,     2200 2200 880 2200 2200
            slide.acceleration,     1,     2200 2200 2200 4400 2200
            ground.max_speed,       1,     440 440 440 440 583.333
            crouch.max_speed,       1,     137.5 137.5 110 137.5 137.5
            air.max_speed,          1,     41.25 440 440 440 41.25
            fly.max_speed,          1,     440 440 440 440 440
            water.max_speed,        1,     220 220 220 220 220
            slide.max_speed,        1,     220 220 220 440 220
            ground.friction,        1,     0.168746 0.111397 0.109647 0.110963 0.110963
            crouch.friction,        1,     0.111397 0.111397 0.111397 0.111397 0.111397
            air.friction,           1,     -1 -1 -1 -1 -1
            fly.friction,           1,     0.228265 0.228265 0.228265 0.228265 0.228265
            water.friction,         1,     0.168746 0.226947 0.225223 0.168746 0.226518
            slide.friction,         1,     0.687355 0.687355 0.687355 0.688636 0.687355
            ground.stop_speed,      1,     137.5 137.5 137.5 137.5 137.5
            crouch.stop_speed,      1,     137.5 137.5 137.5 137.5 137.5
            air.stop_speed,         1,     0 0 0 0 0
            fly.stop_speed,         1,     137.5 137.5 137.5 137.5 137.5
            water.stop_speed,       1,     0 0 0 0 0
            slide.stop_speed,       1,     137.5 137.5 137.5 137.5 137.5
            water.wading_scale,     1,     0.666 0.666 0.666 0.666 0.666
            gravity,                1225,  0.65 0.65 0.65 0.65 0.6
            jump.height,            1,     40 40 40 40 36
            air.step_height,        1,     0 16 16 16 24
            jump.double_factor,     1,     1 1 0 0.5 1
            jump.ramp_factor,       1,     0.707 0.707 0 0 0.707
            slide.time,             tic,   0 0 6 0 0
            slide.time_scale,       1,     0 0 1.5 2.5 0
            slide.time_max,         tic,   0 0 105 175 0
            ground.ledge_friction,  1,     1.5 0 0 0 1.5
            jump.autohop,           flag,  0 0 0 0 0
            slide.auto,             flag,  0 0 0 0 0
            jump.ground_tick,       flag,  0 0 0 0 0
            slide.easy,             flag,  0 0 1 1 0
            air.flawed_move,        flag,  0 0 0 0 0
            water.instant_vertical, flag,  1 1 0 0 1
            water.surface_tension,  flag,  0 1 0 0 0
            view.roll_scale,        tic,   0.125 0.125 0.125 0.125 0.05
            view.roll_speed,        1,     22.5 22.5 22.5 22.5 22.5
            view.roll_max,          1,     5 5 5 5 4
            """)
    void theFiveClassesHaveTheModsValues(String name, String unit, String values) {
        double factor = unit.equals("tic") ? 1 / 35.0 : unit.equals("flag") ? 1 : Double.parseDouble(unit);
        String[] wanted = values.split(" ", -1);
        for (int i = 0; i < CLASSES.size(); i++) {
            MotionSettings preset = CLASSES.get(i);
            Object value = preset.plainValue(preset.find(name).orElseThrow());
            assertThat(value instanceof Boolean on ? (on ? 1.0 : 0.0) : (double) value)
                    .as(preset.presetName())
                    .isCloseTo(Double.parseDouble(wanted[i]) * factor, within(1e-9));
        }
    }

    @Test
    void aBadValueIsRefusedByNameWhenItIsSet() {
        MotionSettings modern = Presets.modern();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> modern.jumpHeight(Double.NaN))
                .withMessageStartingWith("jump.height must be");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> modern.with(MotionSettings.CROUCH_HEIGHT, 2))
                .withMessage("crouch.height (2.0) must not be above body.height (1.8)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> modern.with(MotionSettings.BODY_WIDTH, 1.2))
                .withMessageContaining("in a capsule");
    }

    @Test
    void whateverSettingsAreAcceptedKeepTheStateFinite() {
        var random = new Random(1);
        var room = Rubble.room(1);
        for (int round = 0; round < (Boolean.getBoolean("footwork.all") ? 1000 : 40); round++) {
            MotionSettings settings = Presets.all().get(round % Presets.all().size());
            settings = settings.scaled(1.8 / settings.body().height());
            for (int change = 0; change < 12; change++) {
                settings = withAnExtreme(settings, random);
            }
            var world = new World3(List.of(1, 60, 10_000).get(random.nextInt(3)));
            world.add(room);
            Character3 hero = world.spawn(settings, 0, 3, 0);
            var input = new Input3();
            for (int tick = 0; tick < 60; tick++) {
                world.step(Rubble.stir(input.move(0.5, 1), random).dash(tick == 30));
            }
            assertThat(hero.eyeX() + hero.eyeY() + hero.vy() + hero.speed() + hero.roll())
                    .as("round %d", round)
                    .isFinite();
        }
    }

    private static MotionSettings withAnExtreme(MotionSettings settings, Random random) {
        Setting setting = settings.all().get(random.nextInt(settings.all().size()));
        try {
            if (setting instanceof Setting.Quantity quantity) {
                return settings.with(quantity, random.nextBoolean() ? quantity.min() : quantity.max());
            }
            return setting instanceof Setting.Flag flag ? settings.with(flag, !settings.get(flag)) : settings;
        } catch (IllegalArgumentException refused) {
            return settings;
        }
    }
}
