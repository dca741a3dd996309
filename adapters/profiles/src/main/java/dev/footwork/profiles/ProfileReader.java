package dev.footwork.profiles;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.files.InputFile;
import dev.footwork.files.Text;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/** Turns the text of one profile into settings, or into the first fault with its line. */
final class ProfileReader {
    private static final Set<String> HEADER = Set.of("version", "controller", "preset");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}&&[^\\t\\n]]");

    private final String source;

    /** By dotted name in lower case, in the order of the file. */
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    private record Entry(String key, Object value, int line) {}

    ProfileReader(String source, String text) {
        this.source = source;
        TomlParseResult toml = Toml.parse(cleaned(text));
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw new BadInputException(source, "line " + error.position().line(), "not TOML: " + error.getMessage());
        }
        toml.keyPathSet().stream()
                .map(path -> entryAt(toml, path))
                .sorted(Comparator.comparingInt(Entry::line))
                .forEach(entry -> {
                    if (entries.put(entry.key(), entry) != null) {
                        throw fault(entry.key(), entry.key() + " is set twice");
                    }
                });
    }

    <S extends Settings<S>> S settings(List<S> presets) {
        checkHeader(presets.get(0).kind());
        S preset = preset(presets);
        Map<Setting, Object> changes = new LinkedHashMap<>();
        entries.keySet().stream().filter(key -> !HEADER.contains(key)).forEach(key -> {
            Setting setting = preset.find(key).orElseThrow(() -> unknown(key, preset.all()));
            changes.put(setting, checkedValue(setting));
        });
        try {
            return preset.withAll(changes);
        } catch (IllegalArgumentException e) {
            throw conflict(String.valueOf(e.getMessage()), preset.presetName());
        }
    }

    Optional<String> controller() {
        return Optional.ofNullable(valueOf("controller"))
                .map(name -> name.toString().toLowerCase(Locale.ROOT));
    }

    /** A rule between settings names them, and often the file sets only one. */
    private BadInputException conflict(String rule, String preset) {
        List<String> named = entries.keySet().stream()
                .filter(key -> !HEADER.contains(key) && rule.contains(key))
                .toList();
        if (named.isEmpty()) {
            return new BadInputException(source, rule);
        }
        return fault(
                named.get(named.size() - 1),
                named.size() > 1 ? rule : rule + "; the other value is that of the preset " + preset);
    }

    private String cleaned(String text) {
        String clean = Text.tidy(text);
        // TOML allows none, and one in a header's comment trips an assertion of the parser.
        Matcher control = CONTROL.matcher(clean);
        if (control.find()) {
            long line = clean.substring(0, control.end()).lines().count();
            throw new BadInputException(source, "line " + line, "not TOML: it holds a control character");
        }
        return clean;
    }

    private void checkHeader(String kind) {
        Object version = valueOf("version");
        if (version == null) {
            throw new BadInputException(source, "has no version; start it with the line: version = 1");
        }
        if (version instanceof String) {
            throw fault("version", "the version is a number: write it without quotes");
        }
        if (!version.equals(Profiles.VERSION)) {
            throw fault("version", "this release reads profiles of version = " + Profiles.VERSION + " only");
        }
        Object controller = valueOf("controller");
        if (controller != null && !kind.equalsIgnoreCase(controller.toString())) {
            throw fault("controller", "a profile for the controller " + controller + ", but " + kind + " is needed");
        }
    }

    private <S extends Settings<S>> S preset(List<S> presets) {
        Object name = valueOf("preset");
        String choices = "the presets are " + Profiles.names(presets);
        if (name == null) {
            throw new BadInputException(source, "has no line preset = \"NAME\" above its first [group]; " + choices);
        }
        return presets.stream()
                .filter(preset -> preset.presetName().equalsIgnoreCase(name.toString()))
                .findFirst()
                .orElseThrow(
                        () -> fault("preset", "unknown preset " + InputFile.quote(name.toString()) + "; " + choices));
    }

    private Object checkedValue(Setting setting) {
        Object value = Objects.requireNonNull(valueOf(setting.name()));
        if (value instanceof TomlArray) {
            throw fault(setting.name(), setting.name() + " must be " + setting.allowed() + ", but is a list");
        }
        try {
            setting.check(value);
            return value;
        } catch (IllegalArgumentException e) {
            throw fault(setting.name(), String.valueOf(e.getMessage()));
        }
    }

    private BadInputException unknown(String key, List<Setting> known) {
        String nearest = known.stream()
                .map(Setting::name)
                .max(Comparator.comparingDouble(name -> likeness(key, name)))
                .orElse("");
        return fault(key, "unknown setting " + key + "; the nearest is " + nearest);
    }

    /** The share of letter pairs that two names have in common. */
    private static double likeness(String typed, String name) {
        int shared = 0;
        for (int i = 0; i + 2 <= name.length(); i++) {
            shared += typed.contains(name.substring(i, i + 2)) ? 1 : 0;
        }
        return (double) shared / (typed.length() + name.length());
    }

    private BadInputException fault(String key, String cause) {
        return new BadInputException(
                source, "line " + Objects.requireNonNull(entries.get(key)).line(), cause);
    }

    private @Nullable Object valueOf(String key) {
        Entry entry = entries.get(key);
        return entry == null ? null : entry.value();
    }

    private static Entry entryAt(TomlParseResult toml, List<String> path) {
        TomlPosition position = toml.inputPositionOf(path);
        return new Entry(
                String.join(".", path).toLowerCase(Locale.ROOT),
                Objects.requireNonNull(toml.get(path)),
                position == null ? 1 : position.line());
    }
}
