package dev.footwork.playground.level;

import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.profiles.Profiles;
import dev.footwork.quake.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How a character moves: by settings, or by the exact rules of a game. */
public sealed interface Feel {
    /** As the panel lists it. */
    String name();

    /** The ticks a second at which it is played. */
    double rate();

    /** Settings of any kind, with the presets that a profile of them may start from. */
    record Tuned<S extends Settings<S>>(S settings, List<S> presets) implements Feel {
        /** Each preset, unchanged, with one of them moved to the front. */
        static <S extends Settings<S>> List<Feel> eachOf(List<S> presets, S first) {
            return presets.stream()
                    .sorted(Comparator.comparing(one -> !one.presetName().equals(first.presetName())))
                    .<Feel>map(one -> new Tuned<>(one, presets))
                    .toList();
        }

        @Override
        public String name() {
            return settings.presetName();
        }

        @Override
        public double rate() {
            return 60;
        }

        /** The preset that these settings started from. */
        public S preset() {
            return presets.stream()
                    .filter(one -> one.presetName().equals(name()))
                    .findFirst()
                    .orElse(settings);
        }

        public boolean isChanged() {
            return !settings.equals(preset());
        }

        public Tuned<S> reset() {
            return new Tuned<>(preset(), presets);
        }

        /**
         * The same but for one value.
         *
         * @throws IllegalArgumentException if the value is not allowed
         */
        public Tuned<S> with(Setting setting, Object plainValue) {
            return new Tuned<>(settings.withAll(Map.of(setting, plainValue)), presets);
        }

        public String profile() {
            return Profiles.format(settings, presets);
        }

        /** Other settings of this kind: a preset's name or a profile's path. */
        public Tuned<S> read(String presetOrFile) {
            return new Tuned<>(Profiles.presetOrFile(presetOrFile, presets), presets);
        }

        public Tuned<S> parse(String source, String profile) {
            return new Tuned<>(Profiles.parse(source, profile, presets), presets);
        }
    }

    /** One of the Quake games. */
    record Exact(Rules rules) implements Feel {
        @Override
        public String name() {
            return "exact " + rules.name().toLowerCase(Locale.ROOT);
        }

        @Override
        public double rate() {
            return 1000.0 / rules.usualMsec();
        }
    }
}
