package dev.footwork.cli;

import dev.footwork.core.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** Lists {@code play} in the help. The launcher builds and starts the playground itself, with its window library. */
@Command(description = "Opens the playground: play a level, tune the movement, rewind and record, or edit a Doom demo.")
final class PlayEntry implements Callable<Integer> {
    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() {
        throw new BadInputException("play", "is not in this jar; start it with the launcher, as ./footwork play");
    }
}
