package dev.footwork.cli.scan;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.glide.Advice;
import dev.footwork.tas.glide.Gap;
import dev.footwork.tas.glide.PracticeGap;
import dev.footwork.tas.scan.Direction;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code footwork glide}. */
@Command(
        description = {
            "Measures a gap in a Doom map for people who glide by hand.",
            "Prints the odds, the drift, the safe and the fast way, and the pixel cues."
        },
        footer = {
            "%nExamples:",
            "  footwork glide --iwad freedoom2 --map MAP12 --at 976,0 --plot gap.png",
            "  footwork glide --practice bars"
        })
public final class GlideCommand implements Callable<Integer> {
    private static final int MOST_ATTEMPTS = 100_000;
    /** How far from a gap's centre line {@code --at} may be, in map units. */
    private static final double REACH = 48;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private final MapOptions game = new MapOptions();

    @Option(names = "--map", paramLabel = "M", description = "The map, such as MAP07 or E1M3. Default: the first.")
    private @Nullable String mapName;

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            description =
                    "A place in or near the gap; `footwork scan --kind gap` lists them. Not needed if there is one.")
    private @Nullable String at;

    @Option(
            names = "--practice",
            paramLabel = "KIND",
            description = "A built-in gap in place of a map's, in all four directions: ${COMPLETION-CANDIDATES}.")
    private @Nullable PracticeGap practice;

    @Option(names = "--direction", paramLabel = "D", description = "Only this way: ${COMPLETION-CANDIDATES}.")
    private @Nullable Direction direction;

    @Option(names = "--attempts", paramLabel = "N", description = "Attempts for each figure. Default: 2000.")
    private int attempts = 2000;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the random attempts. Default: 1.")
    private long seed = 1;

    @Option(names = "--tsv", description = "Print the figures as rows of: direction, measure, of, value.")
    private boolean tsv;

    @Option(names = "--plot", paramLabel = "F", description = "Draw the first direction, as a .png or an .svg.")
    private @Nullable Path plot;

    /** The ways through one gap. */
    private record Choice(String name, List<Gap> ways, List<Path> inputs) {}

    public GlideCommand() {}

    @Override
    public Integer call() {
        if (attempts < 1 || attempts > MOST_ATTEMPTS) {
            throw new BadInputException("--attempts", "must be from 1 to " + MOST_ATTEMPTS + ", but is " + attempts);
        }
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Choice choice = practice == null ? fromMap(game.load(mapName, err)) : builtIn(practice);
        PlotFile picture = plot == null ? null : PlotFile.of(plot, choice.inputs());
        List<Advice> advice = choice.ways().stream()
                .map(gap -> Advice.of(gap, attempts, seed))
                .toList();
        if (tsv) {
            GlideRows.print(advice, out);
        } else {
            new GlideReport(advice, out).print(choice.name(), attempts);
        }
        if (picture != null) {
            picture.write(GlidePicture.of(advice.get(0), choice.name(), seed), err);
        }
        return Footwork.DONE;
    }

    private Choice builtIn(PracticeGap kind) {
        if (at != null || mapName != null) {
            throw new BadInputException("--practice", "is a gap of its own, so it takes no --map or --at");
        }
        return new Choice(
                "Practice gap (" + kind + ")",
                Arrays.stream(Direction.values())
                        .filter(this::isWanted)
                        .map(kind::going)
                        .toList(),
                List.of());
    }

    private Choice fromMap(LoadedRun run) {
        String map = run.mapName();
        List<Gap> gaps = Gap.allIn(MapOptions.stillMap(run, map)).stream()
                .filter(gap -> isWanted(gap.direction()))
                .toList();
        if (gaps.isEmpty()) {
            throw new BadInputException(
                    map, "has no gap to glide through" + (direction == null ? "" : " going " + direction));
        }
        Gap gap = at == null ? gaps.get(0) : nearest(gaps, at, map);
        List<Gap> ways = gaps.stream().filter(gap::isSameOpening).toList();
        if (at == null && ways.size() < gaps.size()) {
            throw new BadInputException(
                    map, "has several gaps: pick one with --at X,Y, from `footwork scan --map " + map + " --kind gap`");
        }
        return new Choice(map + ", gap at " + Table.place(gap.middle()), ways, run.inputs());
    }

    private boolean isWanted(Direction way) {
        return direction == null || direction == way;
    }

    private static Gap nearest(List<Gap> gaps, String place, String map) {
        String[] parts = place.replaceAll("[()\\s]", "").split(",", -1);
        if (parts.length != 2 || !Arrays.stream(parts).allMatch(part -> part.matches("[-+]?\\d{1,5}(\\.\\d*)?"))) {
            throw new BadInputException("--at", "must be X,Y in map units, such as 976,0");
        }
        double x = Double.parseDouble(parts[0]) * Fixed.UNIT;
        double y = Double.parseDouble(parts[1]) * Fixed.UNIT;
        Gap gap = gaps.stream()
                .min(Comparator.comparingDouble(it -> it.distanceFrom(x, y)))
                .orElseThrow();
        if (gap.distanceFrom(x, y) > REACH * Fixed.UNIT) {
            throw new BadInputException(
                    "--at", map + " has no gap to glide through there; the nearest is at " + Table.place(gap.middle()));
        }
        return gap;
    }
}
