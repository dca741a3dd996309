package dev.footwork.cli.motion;

import dev.footwork.cli.Footwork;
import dev.footwork.core.BadInputException;
import dev.footwork.core.Settings;
import dev.footwork.motion.Presets;
import dev.footwork.profiles.Profiles;
import dev.footwork.tiles.TilePresets;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork profile}: the text to start a profile from, and a check of one. */
@Command(
        description = "Prints a preset, or checks and prints a profile, as TOML with every setting and its meaning."
                + " With no name, it lists the presets.",
        sortOptions = false,
        footer = {"%nExamples:", "  footwork profile quake3 > mine.toml", "  footwork profile mine.toml --changes"})
public final class ProfileCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "NAME|FILE.toml", description = "A preset or a profile.")
    private @Nullable String name;

    @Option(names = "--2d", description = "The 2D controller's settings, where the name or file fits the 3D one too.")
    private boolean flat;

    @Option(names = "--changes", description = "Print only what differs from the preset.")
    private boolean changesOnly;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    /** For picocli. */
    public ProfileCommand() {}

    @Override
    public Integer call() {
        if (flat) {
            print(TilePresets.all());
        } else {
            printWhicheverFits();
        }
        return Footwork.DONE;
    }

    private void printWhicheverFits() {
        try {
            print(Presets.all());
        } catch (BadInputException asThreeD) {
            try {
                print(TilePresets.all());
            } catch (BadInputException asTwoD) {
                asThreeD.addSuppressed(asTwoD);
                throw asThreeD;
            }
        }
    }

    private <S extends Settings<S>> void print(List<S> presets) {
        PrintWriter out = spec.commandLine().getOut();
        if (name == null) {
            presets.forEach(preset -> out.println(preset.presetName()));
        } else {
            S settings = Profiles.presetOrFile(name, presets);
            out.print(changesOnly ? Profiles.format(settings, presets) : Profiles.formatInFull(settings));
        }
    }
}
