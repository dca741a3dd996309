package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.LoadedRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where in a demo a search begins, and whose inputs it changes. */
final class StartOptions {
    @Option(names = "--player", paramLabel = "N", description = "Whose inputs, 1 to 4. Default: the demo's viewer.")
    private @Nullable Integer player;

    /** The value of an option that names a tic of the demo. */
    static int tic(LoadedRun run, String option, @Nullable Integer given, int usual) {
        int tics = run.demo().tics();
        if (given != null && (given < 0 || given > tics)) {
            throw new BadInputException(run.source(), option + " " + given, "the demo has tics 0 to " + tics);
        }
        return given == null ? usual : given;
    }

    int slot(LoadedRun run) {
        if (player != null
                && (player < 1 || player > TicInput.SLOTS || !run.demo().hasPlayer(player - 1))) {
            throw new BadInputException(run.source(), "--player " + player, "the demo has no such player");
        }
        return player == null ? run.demo().viewSlot() : player - 1;
    }
}
