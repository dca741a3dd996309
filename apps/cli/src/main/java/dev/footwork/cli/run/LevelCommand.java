package dev.footwork.cli.run;

import com.google.gson.GsonBuilder;
import dev.footwork.cli.Footwork;
import dev.footwork.cli.Warnings;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.core.text.Printable;
import dev.footwork.plot.Figure;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork level}. */
@Command(
        description = "Says what collides in a level file.",
        sortOptions = false,
        footer = {"%nExample:", "  footwork level examples/arena.map --plot arena.png"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class LevelCommand implements Callable<Integer> {
    /** A longer list is cut short for people. JSON has all of it. */
    private static final int MAX_ITEMS = 24;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "glTF, GLB, OBJ, .map, BSP, pak, pk3, plane table, WAD, Tiled or LDtk.")
    private Path file;

    @Mixin
    private LevelOptions options;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Option(names = "--plot", paramLabel = "F.png|F.svg", description = "Draw the level.")
    private @Nullable Path plot;

    /** For picocli. */
    public LevelCommand() {}

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        LevelKind.Report report = LevelKinds.of(file)
                .describe(options.choice(file, Warnings.to(spec.commandLine().getErr())));
        if (plot != null) {
            List<Path> inputs =
                    Stream.concat(Stream.of(file), report.files().stream()).toList();
            PlotFile.of(plot, inputs)
                    .write(
                            new Figure(report.picture().get()).title((file.getFileName() + " " + options.map).strip()),
                            spec.commandLine().getErr());
        }
        if (json) {
            out.println(new GsonBuilder().disableHtmlEscaping().create().toJson(report.facts()));
        } else {
            print(report.facts(), out);
        }
        return Footwork.DONE;
    }

    private static void print(Map<String, Object> facts, PrintWriter out) {
        int width = facts.keySet().stream().mapToInt(String::length).max().orElse(0) + 2;
        facts.forEach((name, value) -> {
            String text = Printable.of(describe(value, false));
            out.println(name.replace('_', ' ') + " ".repeat(width - name.length()) + text);
        });
    }

    private static String describe(Object value, boolean nested) {
        if (value instanceof Map<?, ?> map) {
            return join(
                    map.entrySet().stream()
                            .map(entry -> entry.getKey() + " " + describe(entry.getValue(), true))
                            .toList(),
                    nested);
        }
        if (value instanceof List<?> list) {
            return join(list.stream().map(item -> describe(item, true)).toList(), nested);
        }
        return value instanceof Number number ? Numerals.rounded(number.doubleValue()) : value.toString();
    }

    private static String join(List<String> items, boolean nested) {
        String more = items.size() > MAX_ITEMS ? " and " + (items.size() - MAX_ITEMS) + " more" : "";
        String text =
                items.isEmpty() ? "none" : items.stream().limit(MAX_ITEMS).collect(Collectors.joining(", ")) + more;
        return nested ? "(" + text + ")" : text;
    }
}
