package dev.footwork.cli.doom;

import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.tas.tricks.Attempt;
import dev.footwork.tas.tricks.TicStory;
import dev.footwork.tas.tricks.Trick;
import dev.footwork.tas.tricks.Tricks;
import java.util.ArrayList;
import java.util.List;

/** The inside of one tic, and the tricks that it is part of. */
final class Explain {
    /** Where the text of a labelled line starts. */
    private static final String INDENT = " ".repeat(11);

    private Explain() {}

    /** For the player through whose eyes the demo is shown. */
    static List<String> lines(LoadedRun run, int tic) {
        if (tic < 1 || tic > run.demo().tics()) {
            String range = run.demo().tics() == 0
                    ? "has no tic"
                    : "has tics 1 to " + run.demo().tics();
            throw new BadInputException("--tic " + tic, run.source() + " " + range + " to explain");
        }
        List<String> lines = new ArrayList<>(TicStory.of(run, tic, run.demo().viewSlot()));
        Tricks tricks = Tricks.in(run);
        for (Trick trick : tricks.found()) {
            if (trick.firstTic() <= tic && tic <= trick.lastTic()) {
                lines.add(
                        "Trick      " + trick.kind().title() + ", tics " + trick.firstTic() + " to " + trick.lastTic());
                lines.add(INDENT + trick.why());
            }
        }
        for (Attempt attempt : tricks.attempts()) {
            if (attempt.closestTic() == tic) {
                lines.add("Attempt    " + attempt.kind().title() + ": " + attempt.why());
            }
        }
        return lines.stream().map(Printable::of).toList();
    }
}
