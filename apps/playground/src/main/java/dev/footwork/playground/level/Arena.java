package dev.footwork.playground.level;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.RunSetup;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An open level. */
public sealed interface Arena permits Arena2, Arena3 {
    /** A place to start from, with a line about what to try there. */
    record Stop(String name, Place place, String hint) {}

    /** A level that is in no file of the user's, so that a recording has to bring it along. */
    record Export(String extension, String text) {}

    /** The unit in which speed is shown, and its length in the level's unit. */
    record Scale(String unit, double length) {}

    String title();

    /** Where it came from; nothing for a built-in level. */
    Optional<LevelKind.Choice> source();

    /** Every file that was read for it. */
    List<Path> files();

    /** The levels that its file holds, if it is an archive. */
    default List<String> maps() {
        return List.of();
    }

    /** All that can be chosen here, the default first. */
    List<Feel> feels();

    /** At least one; the first is the start. */
    List<Stop> stops();

    /**
     * Starts a character in a new world.
     *
     * @throws dev.footwork.core.BadInputException if this level cannot be played that way
     */
    Runner<?> spawn(Feel feel, Place place, double rate);

    /** The place that a recording's set-up names. */
    Place startOf(RunSetup setup);

    /** Whether a body there is lost below the level. */
    boolean hasFallen(Place place);

    default boolean isFinish(Place place) {
        return false;
    }

    /** A run to watch from the start, under the first of the {@link #feels}. It may be empty. */
    default List<Command> demo() {
        return List.of();
    }

    /** The level as {@code footwork run} needs it for this feel, unless that is the {@link #source}. */
    Optional<Export> export(Feel feel);

    Scale scale(Feel feel);
}
