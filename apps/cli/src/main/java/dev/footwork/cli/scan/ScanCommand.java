package dev.footwork.cli.scan;

import static dev.footwork.cli.scan.Table.units;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.doom.TrickNames;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Wad;
import dev.footwork.tas.scan.Find;
import dev.footwork.tas.scan.Scan;
import dev.footwork.tas.scan.StillMap;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code footwork scan}. */
@Command(
        description = {
            "Lists the places in a Doom map where tricks work.",
            "Each is tried in the map as it is at the start, without monsters."
        },
        footer = {"%nExample:", "  footwork scan --iwad freedoom2 --map MAP12 --plot map12.png"})
public final class ScanCommand implements Callable<Integer> {
    private static final List<String> COLUMNS =
            List.of("map", "kind", "direction", "x", "y", "length", "run_up", "line", "thing", "detail");

    /** A map has hundreds of straight walls, so people see only the longest unless they ask. */
    private static final int MOST_WALLS = 10;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private final MapOptions game = new MapOptions();

    @Option(
            names = "--map",
            paramLabel = "M",
            description = "The map, such as MAP07 or E1M3. Default: every map of the PWADs, or else of the IWAD.")
    private @Nullable String mapName;

    @Option(
            names = "--kind",
            paramLabel = "K",
            split = ",",
            description =
                    "Only these, with none left out: gap, bump, skip, switch, wallrun, zero. The names of their tricks work too.")
    private List<String> asked = new ArrayList<>();

    @Option(names = "--tsv", description = "Print every find as a row of tab-separated values.")
    private boolean tsv;

    @Option(names = "--plot", paramLabel = "F", description = "Draw one map's finds, as a .png or an .svg.")
    private @Nullable Path plot;

    private final Set<Find.Kind> kinds = EnumSet.allOf(Find.Kind.class);

    public ScanCommand() {}

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        kinds.retainAll(asked.isEmpty() ? List.of(Find.Kind.values()) : TrickNames.places("--kind", asked));
        LoadedRun run = game.load(mapName, err);
        List<String> names = mapName != null ? List.of(run.mapName()) : mapsOf(run);
        if (names.size() != 1) {
            if (plot != null) {
                throw new BadInputException("--plot", "draws one map: pick it with --map");
            }
            return scanAll(run, names, out, err);
        }
        PlotFile picture = plot == null ? null : PlotFile.of(plot, run.inputs());
        StillMap map = MapOptions.stillMap(run, names.get(0));
        List<Find> finds = Scan.of(map, kinds);
        List<Find> shown = asked.isEmpty() ? withoutShortWalls(finds) : finds;
        if (tsv) {
            out.println(String.join("\t", COLUMNS));
            printRows(names.get(0), finds, out);
        } else {
            printTable(names.get(0), finds, shown, out);
        }
        if (picture != null) {
            picture.write(ScanPicture.of(map, shown, summary(finds, shown)), err);
        }
        return Footwork.DONE;
    }

    /** A map that cannot be read does not hold up the others, but it does set the exit status. */
    private int scanAll(LoadedRun run, List<String> names, PrintWriter out, PrintWriter err) {
        var counts = new Table(Stream.concat(Stream.of("map"), kinds.stream()).toList());
        int status = Footwork.DONE;
        if (tsv) {
            out.println(String.join("\t", COLUMNS));
        }
        for (String name : names) {
            try {
                List<Find> finds = Scan.of(MapOptions.stillMap(run, name), kinds);
                counts.add(Stream.concat(Stream.of(name), kinds.stream().map(kind -> count(finds, kind)))
                        .toList());
                if (tsv) {
                    printRows(name, finds, out);
                }
            } catch (BadInputException fault) {
                err.println("footwork: " + fault.getMessage());
                status = Footwork.BAD_INPUT;
            }
        }
        if (!tsv) {
            counts.print(out);
            out.println("Add --map for the places in one map, or --tsv for all of them.");
        }
        return status;
    }

    private static List<String> mapsOf(LoadedRun run) {
        GameFiles files = Run.of(run).files();
        List<String> all = files.mapNames();
        List<String> added = files.wads().stream()
                .skip(1)
                .map(Wad::maps)
                .flatMap(List::stream)
                .toList();
        List<String> own = all.stream().filter(added::contains).toList();
        return own.isEmpty() ? all : own;
    }

    private static List<Find> withoutShortWalls(List<Find> finds) {
        var kept = new ArrayList<Find>();
        for (Find.Kind kind : Find.Kind.values()) {
            Stream<Find> ofKind = finds.stream().filter(find -> find.kind() == kind);
            kept.addAll((kind.isWall()
                            ? ofKind.sorted(Comparator.comparingInt(Find::length)
                                            .reversed())
                                    .limit(MOST_WALLS)
                            : ofKind)
                    .toList());
        }
        return kept;
    }

    private void printTable(String name, List<Find> finds, List<Find> shown, PrintWriter out) {
        out.println(name + ": " + summary(finds, shown));
        if (!shown.isEmpty()) {
            var table = new Table(COLUMNS.subList(1, COLUMNS.size()));
            shown.forEach(find -> table.add(cells(find)));
            out.println();
            table.print(out);
        }
    }

    private String summary(List<Find> finds, List<Find> shown) {
        String counts = String.join(
                ", ",
                kinds.stream().map(kind -> count(finds, kind) + " " + kind).toList());
        return shown.size() == finds.size()
                ? counts + "."
                : counts + ". Of the walls, the " + MOST_WALLS + " longest of each kind are shown; --kind shows all.";
    }

    private static void printRows(String name, List<Find> finds, PrintWriter out) {
        finds.forEach(find -> out.println(name + "\t" + String.join("\t", cells(find))));
    }

    private static List<String> cells(Find find) {
        String subject = find.subject() == Find.NO_SUBJECT ? "-" : String.valueOf(find.subject());
        boolean item = find.kind() == Find.Kind.BUMP;
        return List.of(
                find.kind().toString(),
                find.direction().toString(),
                units(find.at().x()),
                units(find.at().y()),
                units(find.length()),
                units(find.runUp()),
                item ? "-" : subject,
                item ? subject : "-",
                Printable.of(find.detail()));
    }

    private static long count(List<Find> finds, Find.Kind kind) {
        return finds.stream().filter(find -> find.kind() == kind).count();
    }
}
