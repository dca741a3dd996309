package dev.footwork.cli.search;

import com.google.gson.JsonObject;
import dev.footwork.cli.doom.Json;
import dev.footwork.cli.doom.Units;
import dev.footwork.cli.plot.RunPicture;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.Demo;
import dev.footwork.tas.optimize.Shortening;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.tricks.Trick;
import dev.footwork.tas.tricks.Tricks;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What {@code optimize} came to, for people and for scripts.
 *
 * @param result null if the waypoint {@code unreached} was not reached
 * @param isNew whether the run was made from waypoints, so that there is no old one to beat
 */
record OptimizeReport(@Nullable Shortening result, boolean isNew, String unreached, long tics, double cpuSeconds) {
    boolean isFound() {
        return result != null && (isNew || result.isFaster());
    }

    void print(PrintWriter out) {
        if (result == null) {
            out.println(Units.labelled(
                    "Not found", "no way to the waypoint " + Printable.of(unreached) + "; one may still exist"));
        } else if (!isFound()) {
            out.println(Units.labelled(
                    "Not found", "nothing faster than " + length(result.oldTics()) + "; it may still exist"));
        } else {
            out.println(Units.labelled("Found", headline(result)));
            printTricks(result, out);
            if (!isNew && result.laterTics() > 0) {
                out.println(Report.later(result.laterTics(), result.firstChangedTic()));
            }
        }
        out.println(Report.work(tics, cpuSeconds));
    }

    void printJson(PrintWriter out) {
        var json = new JsonObject();
        json.addProperty("found", isFound());
        if (result == null) {
            json.addProperty("unreached", unreached);
        } else {
            OptionalInt changed = result.firstChangedTic();
            json.addProperty("exits", result.exits());
            json.addProperty("old_tics", isNew ? null : result.oldTics());
            json.addProperty("new_tics", result.newTics());
            json.addProperty("later_tics", result.laterTics());
            json.addProperty("first_changed_tic", changed.isPresent() ? changed.getAsInt() : null);
        }
        json.addProperty("tics", tics);
        json.addProperty("search_cpu_s", cpuSeconds);
        Json.print(json, out);
    }

    RunPicture picture(Shortening found) {
        Start start = found.start();
        var picture = new RunPicture(start.run().withDemo(found.demo()))
                .player(start.slot())
                .tics(start.tic(), start.tic() + found.newTics())
                .title(start.game().world().map().name() + ": " + headline(found));
        return isNew ? picture : picture.comparedWith(start.run().demo());
    }

    private String headline(Shortening found) {
        String reached = (found.exits() ? "the exit" : "the place") + " in " + length(found.newTics());
        int saved = found.oldTics() - found.newTics();
        return isNew
                ? reached
                : String.format(
                        Locale.ROOT,
                        "%s, %d fewer than %d (%.1f%%)",
                        reached,
                        saved,
                        found.oldTics(),
                        100.0 * saved / found.oldTics());
    }

    private static void printTricks(Shortening found, PrintWriter out) {
        Start start = found.start();
        Demo part = found.demo().slice(0, start.tic() + found.newTics());
        Map<String, Long> counts = Tricks.in(start.run().withDemo(part), start.slot()).found().stream()
                .filter(trick -> trick.lastTic() > start.tic())
                .filter(trick -> trick.kind() != Trick.Kind.SR40 && trick.kind() != Trick.Kind.SR50)
                .collect(Collectors.groupingBy(
                        trick -> trick.kind().title().toLowerCase(Locale.ROOT),
                        LinkedHashMap::new,
                        Collectors.counting()));
        if (!counts.isEmpty()) {
            out.println(Units.labelled(
                    "Uses",
                    counts.entrySet().stream()
                            .map(kind -> Units.count(kind.getValue(), kind.getKey()))
                            .collect(Collectors.joining(", "))));
        }
    }

    private static String length(int tics) {
        return Units.count(tics, "tic") + " (" + Units.time(tics) + ")";
    }
}
