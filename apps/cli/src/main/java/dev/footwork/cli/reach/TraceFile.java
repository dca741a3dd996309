package dev.footwork.cli.reach;

import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import dev.footwork.files.TextTable;
import dev.footwork.reach.Place;
import dev.footwork.reach.tune.TraceFit.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the positions of a trace. Without a {@code tick} column, the rows are the ticks from 0. */
final class TraceFile {
    private static final double FARTHEST = 1e9;

    private TraceFile() {}

    static List<Sample> read(Path file, Frame frame, int lastTick) {
        List<String> needed = frame == Frame.EDITOR ? List.of("x", "y") : List.of("x", "y", "z");
        var table = new TextTable(
                file.toString(),
                InputFile.text(file),
                Stream.concat(Stream.of("tick"), needed.stream()).toList());
        if (!table.columns().containsAll(needed)) {
            throw new BadInputException(file.toString(), "needs the columns " + String.join(" ", needed));
        }
        List<Sample> samples = new ArrayList<>();
        for (int earlier = -1; table.next(); ) {
            int tick = table.columns().contains("tick") ? table.wholeNumber("tick", 0, Integer.MAX_VALUE) : earlier + 1;
            if (tick <= earlier) {
                throw table.fault("tick " + tick + " follows tick " + earlier);
            }
            if (tick > lastTick) {
                throw table.fault("tick " + tick + " is after the last input, which is tick " + lastTick);
            }
            double x = coordinate(table, "x");
            double y = coordinate(table, "y");
            samples.add(new Sample(
                    tick, frame == Frame.EDITOR ? new Place(x, 0 - y, 0) : new Place(x, y, coordinate(table, "z"))));
            earlier = tick;
        }
        if (samples.size() < 2) {
            throw new BadInputException(file.toString(), "needs at least two rows");
        }
        return samples;
    }

    /** A table takes an empty cell for 0, which as a position would wreck the fit. */
    private static double coordinate(TextTable table, String column) {
        if (table.text(column).isEmpty()) {
            throw table.fault(column + " is empty");
        }
        return table.number(column, -FARTHEST, FARTHEST);
    }
}
