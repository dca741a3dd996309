package dev.footwork.cli.motion;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.Warnings;
import dev.footwork.core.Settings;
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
                + " With no name, it lists the presets of each controller: motion (3D), tiles (2D) and aim.",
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
        PrintWriter out = spec.commandLine().getOut();
        if (name == null) {
            for (Controller controller : flat ? List.of(Controller.TILES) : List.of(Controller.values())) {
                List<String> names =
                        controller.presets().stream().map(Settings::presetName).toList();
                out.printf("%-8s%s%n", controller.word(), String.join(" ", names));
            }
            return Footwork.DONE;
        }
        Controller controller = flat ? Controller.TILES : Controller.of(name, Controller.MOTION);
        out.print(controller.format(name, !changesOnly));
        if (!flat && Controller.fitting(name).size() > 1) {
            Warnings.print(spec.commandLine().getErr(), name + " is taken as 3D; add --2d for the 2D controller");
        }
        return Footwork.DONE;
    }
}
