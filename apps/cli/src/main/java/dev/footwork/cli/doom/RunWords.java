package dev.footwork.cli.doom;

import dev.footwork.doom.demo.LoadedRun;
import java.util.List;

/** What {@code info} and {@code diff} print, for another program to show. */
public final class RunWords {
    private RunWords() {}

    /** The demo's header, inputs and footer. */
    public static List<String> facts(LoadedRun run) {
        return DemoFacts.of(run.source(), run.demo()).lines();
    }

    /** Plays both runs, and says where they part and what B gains. */
    public static List<String> comparison(LoadedRun a, LoadedRun b) {
        return DiffCommand.lines(Comparison.of(a, b));
    }
}
