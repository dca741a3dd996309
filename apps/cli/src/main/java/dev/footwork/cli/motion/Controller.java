package dev.footwork.cli.motion;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Settings;
import dev.footwork.gear.AimSettings;
import dev.footwork.motion.Presets;
import dev.footwork.profiles.Profiles;
import dev.footwork.tiles.TilePresets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a profile can be for. */
public enum Controller {
    MOTION,
    TILES,
    AIM;

    /**
     * The one that a preset's name or a profile asks for. If several fit, or none does, that is {@code usual}, whose reader
     * will say what is wrong.
     */
    public static Controller of(String presetOrFile, Controller usual) {
        List<Controller> fitting = fitting(presetOrFile);
        return fitting.isEmpty() || fitting.contains(usual) ? usual : fitting.get(0);
    }

    /** Those that could read it; or the one that a file names, even if the rest of the file is wrong. */
    static List<Controller> fitting(String presetOrFile) {
        List<Controller> readers = Stream.of(values())
                .filter(controller -> controller.reads(presetOrFile))
                .toList();
        if (!readers.isEmpty() || !Files.isRegularFile(Path.of(presetOrFile))) {
            return readers;
        }
        Optional<String> named = Profiles.controllerOf(Path.of(presetOrFile));
        return Stream.of(values())
                .filter(controller -> named.equals(Optional.of(controller.word())))
                .toList();
    }

    /** As a profile names it. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<? extends Settings<?>> presets() {
        return switch (this) {
            case MOTION -> Presets.all();
            case TILES -> TilePresets.all();
            case AIM -> List.of(AimSettings.rifle());
        };
    }

    /** The settings as TOML: all of them, or only those that differ from the preset. */
    String format(String presetOrFile, boolean inFull) {
        return switch (this) {
            case MOTION -> format(presetOrFile, Presets.all(), inFull);
            case TILES -> format(presetOrFile, TilePresets.all(), inFull);
            case AIM -> format(presetOrFile, List.of(AimSettings.rifle()), inFull);
        };
    }

    private static <S extends Settings<S>> String format(String presetOrFile, List<S> presets, boolean inFull) {
        S settings = Profiles.presetOrFile(presetOrFile, presets);
        return inFull ? Profiles.formatInFull(settings) : Profiles.format(settings, presets);
    }

    private boolean reads(String presetOrFile) {
        try {
            return !format(presetOrFile, false).isEmpty();
        } catch (BadInputException refused) {
            return false;
        }
    }
}
