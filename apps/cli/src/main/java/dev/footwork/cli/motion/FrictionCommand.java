package dev.footwork.cli.motion;

import com.google.gson.GsonBuilder;
import dev.footwork.cli.Footwork;
import dev.footwork.motion.Friction;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code footwork friction}: one row for each friction and tick rate. */
@Command(
        description = {
            "Converts between Quake friction, the share of speed kept in a tick, and half-times; and between"
                    + " acceleration, friction and top speed.",
            "Give one kind of friction, or an acceleration and a top speed. With neither, it prints Quake frictions 1"
                    + " to 6 at the usual frame rates."
        },
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  footwork friction --quake 4 --rate 72,77",
            "  footwork friction --kept 0.90625 --rate 35 --acceleration 1914.0625"
        })
public final class FrictionCommand implements Callable<Integer> {
    private static final List<Double> USUAL_RATES = List.of(60.0, 72.0, 77.0, 85.0, 125.0);

    @Option(names = "--quake", split = ",", paramLabel = "Q", description = "Quake's friction, such as 4 or 6.")
    private List<Double> quake = new ArrayList<>();

    @Option(names = "--kept", split = ",", paramLabel = "F", description = "The share of a speed kept in one tick.")
    private List<Double> kept = new ArrayList<>();

    @Option(
            names = "--half-time",
            split = ",",
            paramLabel = "T",
            description = "The seconds in which a speed halves; -1 for no friction.")
    private List<Double> halfTimes = new ArrayList<>();

    @Option(names = "--rate", split = ",", paramLabel = "N", description = "Ticks a second. Default: 60. Doom has 35.")
    private List<Double> rates = new ArrayList<>();

    @Option(names = "--acceleration", paramLabel = "A", description = "In units per second squared.")
    private @Nullable Double acceleration;

    @Option(
            names = "--top-speed",
            paramLabel = "V",
            description = "In units a second: where friction balances the acceleration, with no cap.")
    private @Nullable Double topSpeed;

    @Option(names = "--tsv", description = "Print tab-separated columns in full precision.")
    private boolean tsv;

    @Option(names = "--json", description = "Print a list of objects. An infinite figure is null.")
    private boolean json;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    /** For picocli. */
    public FrictionCommand() {}

    @Override
    public Integer call() {
        if (tsv && json) {
            throw refusal("give only one of --tsv and --json");
        }
        List<Map<String, Double>> rows;
        try {
            rows = rows();
        } catch (IllegalArgumentException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            rows.forEach(row -> row.replaceAll((name, value) -> value.isInfinite() ? null : value));
            out.println(new GsonBuilder().serializeNulls().create().toJson(rows));
        } else {
            out.println(line(List.copyOf(rows.get(0).keySet())));
            rows.forEach(row ->
                    out.println(line(row.entrySet().stream().map(this::cell).toList())));
        }
        return Footwork.DONE;
    }

    private List<Map<String, Double>> rows() {
        boolean balance = acceleration != null && topSpeed != null;
        long kinds = List.of(quake, kept, halfTimes).stream()
                .filter(given -> !given.isEmpty())
                .count();
        if (kinds + (balance ? 1 : 0) > 1) {
            throw refusal("give only one of --quake, --kept, --half-time, or --acceleration with --top-speed");
        }
        if (kinds == 0 && !balance) {
            if (acceleration != null || topSpeed != null) {
                throw refusal("give a friction too, or both --acceleration and --top-speed");
            }
            quake = DoubleStream.of(1, 2, 3, 4, 5, 6).boxed().toList();
            rates = rates.isEmpty() ? USUAL_RATES : rates;
        }
        var rows = new ArrayList<Map<String, Double>>();
        quake.forEach(friction -> addRows(rows, rate -> Friction.keptFromQuake(friction, rate)));
        kept.forEach(share -> addRows(rows, rate -> share));
        halfTimes.forEach(halfTime -> addRows(rows, rate -> Friction.keptFromHalfTime(halfTime, rate)));
        if (acceleration != null && topSpeed != null) {
            double thrust = acceleration;
            double top = topSpeed;
            addRows(rows, rate -> Friction.keptFromTopSpeed(top, thrust, rate));
        }
        return rows;
    }

    private void addRows(List<Map<String, Double>> rows, DoubleUnaryOperator keptAt) {
        for (double rate : rates.isEmpty() ? List.of(60.0) : rates) {
            double share = keptAt.applyAsDouble(rate);
            var row = new LinkedHashMap<String, Double>();
            row.put("rate", rate);
            row.put("quake", Friction.quakeFromKept(share, rate));
            row.put("kept", share);
            row.put("half_time", Friction.halfTimeFromKept(share, rate));
            if (acceleration != null) {
                row.put("acceleration", acceleration);
                row.put("top_speed", topSpeed != null ? topSpeed : Friction.topSpeed(acceleration, share, rate));
            } else if (topSpeed != null) {
                row.put("acceleration", Friction.acceleration(topSpeed, share, rate));
                row.put("top_speed", topSpeed);
            }
            rows.add(row);
        }
    }

    private String cell(Map.Entry<String, Double> cell) {
        double value = cell.getValue();
        if (Double.isInfinite(value)) {
            return "inf";
        }
        if (cell.getKey().equals("rate") && value == Math.rint(value)) {
            return String.format(Locale.ROOT, "%.0f", value);
        }
        return tsv ? Double.toString(value) : String.format(Locale.ROOT, "%.6f", value);
    }

    private String line(List<String> cells) {
        return tsv
                ? String.join("\t", cells)
                : cells.stream()
                        .map(cell -> String.format(Locale.ROOT, "%12s", cell))
                        .collect(Collectors.joining(" "));
    }

    private ParameterException refusal(String cause) {
        return new ParameterException(spec.commandLine(), cause);
    }
}
