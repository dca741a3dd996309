package dev.footwork.tas.search;

import dev.footwork.doom.Command;
import java.util.List;
import java.util.OptionalLong;

/**
 * What a search came to, by any strategy.
 *
 * @param commands the solution if {@code found}; otherwise the nearest miss, or nothing
 * @param complete whether the answer is proven
 * @param solutions their number, if they were counted
 * @param tics the tics really simulated
 */
public record Answer(boolean found, List<Command> commands, boolean complete, OptionalLong solutions, long tics) {
    public Answer {
        commands = List.copyOf(commands);
    }
}
