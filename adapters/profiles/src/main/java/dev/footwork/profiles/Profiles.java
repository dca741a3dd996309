package dev.footwork.profiles;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.files.InputFile;
import dev.footwork.files.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tomlj.Toml;

/**
 * Reads and writes profiles: TOML that names a preset and lists what differs from it.
 *
 * <pre>
 * version = 1
 * preset = "plain"
 *
 * [jump]
 * height = 1.5
 * </pre>
 *
 * Each method takes the presets of one controller, and refuses bad input with a {@link BadInputException}.
 */
public final class Profiles {
    static final long VERSION = 1;
    private static final int MAX_BYTES = 1 << 18;

    private Profiles() {}

    /** The preset of that name, or else the profile in the file of that name. */
    public static <S extends Settings<S>> S presetOrFile(String name, List<S> presets) {
        for (S preset : presets) {
            if (preset.presetName().equalsIgnoreCase(name)) {
                return preset;
            }
        }
        if (name.toLowerCase(Locale.ROOT).endsWith(".toml") || Files.isRegularFile(Path.of(name))) {
            return read(Path.of(name), presets);
        }
        throw new BadInputException(name, "neither a .toml file nor a preset; the presets are " + names(presets));
    }

    /** Reads a file of at most 256 KiB, in UTF-8 or UTF-16. */
    public static <S extends Settings<S>> S read(Path file, List<S> presets) {
        return parse(file.toString(), textOf(file), presets);
    }

    /** The {@linkplain Settings#kind controller} that a file says it is for. Every saved profile says so. */
    public static Optional<String> controllerOf(Path file) {
        return new ProfileReader(file.toString(), textOf(file)).controller();
    }

    /** Reads the text of a profile; {@code source} names it in a refusal. */
    public static <S extends Settings<S>> S parse(String source, String text, List<S> presets) {
        return new ProfileReader(source, text).settings(presets);
    }

    /** The shortest profile for {@code settings}: only what differs from their preset. */
    public static <S extends Settings<S>> String format(S settings, List<S> presets) {
        S preset = presets.stream()
                .filter(candidate -> candidate.presetName().equals(settings.presetName()))
                .findFirst()
                .orElse(presets.get(0));
        return write(settings, preset.presetName(), settings.differencesFrom(preset));
    }

    /** A profile that lists every setting with its meaning, to start editing from. */
    public static <S extends Settings<S>> String formatInFull(S settings) {
        return write(settings, settings.presetName(), settings.all());
    }

    private static String textOf(Path file) {
        return Text.decode(InputFile.bytes(file, MAX_BYTES));
    }

    static String names(List<? extends Settings<?>> presets) {
        return presets.stream().map(Settings::presetName).collect(Collectors.joining(", "));
    }

    private static String write(Settings<?> settings, String preset, List<Setting> listed) {
        Map<String, StringBuilder> groups = new LinkedHashMap<>();
        groups.put(
                "",
                new StringBuilder("version = " + VERSION + "\ncontroller = " + literal(settings.kind()) + "\npreset = "
                        + literal(preset) + "\n"));
        for (Setting setting : listed) {
            int dot = setting.name().lastIndexOf('.');
            String unit = setting instanceof Setting.Quantity quantity ? quantity.unit() : "";
            groups.computeIfAbsent(
                            setting.name().substring(0, Math.max(dot, 0)),
                            group -> new StringBuilder("\n[" + group + "]\n"))
                    .append(setting.name().substring(dot + 1))
                    .append(" = ")
                    .append(literal(settings.plainValue(setting)))
                    .append(unit.isEmpty() ? "  # " : "  # (" + unit + ") ")
                    .append(setting.doc())
                    .append('\n');
        }
        return String.join("", groups.values());
    }

    private static String literal(Object value) {
        if (value instanceof Double number && number.isInfinite()) {
            return number > 0 ? "inf" : "-inf";
        }
        return value instanceof String word ? "\"" + Toml.tomlEscape(word) + "\"" : value.toString();
    }
}
