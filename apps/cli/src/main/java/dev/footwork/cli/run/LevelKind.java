package dev.footwork.cli.run;

import dev.footwork.core.Settings;
import dev.footwork.plot.MapPlot;
import dev.footwork.profiles.Profiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What {@code level} and {@code run --preset} need from each kind of level, 2D or 3D. */
public interface LevelKind {
    /**
     * A level as the user named it.
     *
     * @param map {@code --map}, or empty
     * @param collide the words of {@code --collide}; empty for the kind's own choice
     * @param unitSize {@code --unit}: the length of one of the file's units, in metres
     * @param warn takes one line for standard error
     */
    record Choice(Path file, String map, List<String> collide, OptionalDouble unitSize, Consumer<String> warn) {
        /** For a title. */
        public String name() {
            return map.isEmpty() ? String.valueOf(file.getFileName()) : map;
        }
    }

    /**
     * How a run begins.
     *
     * @param preset a preset's name or a profile's path; or the recording that holds {@code profile}
     * @param profile TOML that was read already, or empty
     * @param at the numbers of {@code --at}, which are finite; empty for the level's own start
     * @param rate {@code --rate}, in ticks a second
     */
    record Start(String preset, String profile, List<Double> at, OptionalDouble rate) {
        /** What was asked for, given the presets of the kind's controller. */
        public <S extends Settings<S>> S settings(List<S> presets) {
            return profile.isEmpty()
                    ? Profiles.presetOrFile(preset, presets)
                    : Profiles.parse(preset, profile, presets);
        }
    }

    /**
     * What collides in a level.
     *
     * @param facts in print order, named in snake case. Values are numbers, text, or lists or maps of those.
     * @param files those that the level needs or refers to, which no output may replace
     */
    record Report(Map<String, Object> facts, Supplier<MapPlot> picture, List<Path> files) {}

    /** Whether a file is of this kind, by its name. */
    boolean reads(Path file);

    Report describe(Choice level);

    PresetRun<?> start(Choice level, Start start);
}
