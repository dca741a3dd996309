package dev.footwork.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Times {@code footwork search} as a user runs it: through the launcher, in a fresh JVM, so with all its warm-up. */
final class OurSearch {
    private OurSearch() {}

    /** The median of some runs. */
    static Timing time(Task task, int runs) throws IOException, InterruptedException {
        var timings = new ArrayList<Timing>();
        for (int run = 0; run < runs; run++) {
            timings.add(timeOnce(task));
        }
        timings.sort(Comparator.comparingDouble(Timing::cpuSeconds));
        return timings.get(runs / 2);
    }

    static List<String> arguments(Task task) {
        var arguments = new ArrayList<>(List.of("search", task.demo().toString(), "--iwad=" + task.iwad()));
        task.pwads().forEach(pwad -> arguments.add("--file=" + pwad));
        arguments.addAll(List.of("--ranges=" + task.ranges(), "--json"));
        arguments.addAll(task.options());
        return arguments;
    }

    private static Timing timeOnce(Task task) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(Task.ROOT.resolve("footwork").toString()));
        command.addAll(arguments(task));
        Path errors = Files.createTempFile("footwork-bench", ".log");
        try {
            var builder = new ProcessBuilder(command).redirectError(errors.toFile());
            builder.environment().merge("FOOTWORK_OPTS", "-Xmx256m", (own, limit) -> own + " " + limit);
            Process search = builder.start();
            String json = new String(search.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (search.waitFor() != 0) {
                throw new BadInputException(task.name(), "the search failed: " + Files.readString(errors));
            }
            JsonObject result = JsonParser.parseString(json).getAsJsonObject();
            if (!result.get("complete").getAsBoolean()) {
                throw new BadInputException(task.name(), "the search did not cover the whole space");
            }
            return new Timing(
                    result.get("candidates").getAsDouble(),
                    result.get("search_cpu_s").getAsDouble());
        } finally {
            Files.delete(errors);
        }
    }
}
