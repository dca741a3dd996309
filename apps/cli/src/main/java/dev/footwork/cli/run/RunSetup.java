package dev.footwork.cli.run;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.footwork.core.BadInputException;
import dev.footwork.quake.Mode;
import dev.footwork.quake.Rules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * How a recorded run was set up. Its {@link #description} goes into a {@link dev.footwork.core.Recorder}, and lets
 * {@code footwork run --replay} build the same world again.
 *
 * @param at where it starts, as {@code --at}; empty for the level's own start
 */
public record RunSetup(LevelKind.Choice level, List<Double> at, Controller controller) {
    private static final int VERSION = 1;

    /** What moves. */
    public sealed interface Controller {}

    /**
     * A tunable controller, alone in the level's world.
     *
     * @param profile its settings as TOML
     */
    public record Tunable(String profile, double ticksPerSecond) implements Controller {}

    /** A Quake player, with the three numbers of its first velocity. */
    public record Exact(Rules rules, Mode mode, List<Double> velocity) implements Controller {}

    /**
     * The level, wherever it is now: a recording is often played from another folder, or sent with its level to another
     * machine.
     *
     * @throws BadInputException if it is neither where it was nor beside the recording
     */
    public LevelKind.Choice levelNear(Path recording) {
        Path named = level.file();
        Path beside = recording.resolveSibling(String.valueOf(named.getFileName()));
        for (Path candidate : List.of(named, recording.resolveSibling(named), beside)) {
            if (Files.exists(candidate)) {
                return levelIn(candidate);
            }
        }
        throw new BadInputException(recording.toString(), "its level " + named + " is not here; give it with --level");
    }

    LevelKind.Choice levelIn(Path file) {
        return new LevelKind.Choice(file, level.map(), level.collide(), level.unitSize(), level.warn());
    }

    /** One JSON object. */
    public String description() {
        var gson = new Gson();
        var json = new JsonObject();
        json.addProperty("version", VERSION);
        json.addProperty("level", level.file().toString().replace('\\', '/'));
        json.addProperty("map", level.map());
        json.add("collide", gson.toJsonTree(level.collide()));
        level.unitSize().ifPresent(unit -> json.addProperty("unit", unit));
        json.add("at", gson.toJsonTree(at));
        if (controller instanceof Tunable tunable) {
            json.addProperty("rate", tunable.ticksPerSecond());
            json.addProperty("profile", tunable.profile());
        } else if (controller instanceof Exact exact) {
            json.addProperty("rules", Numerals.cell(exact.rules()));
            json.addProperty("mode", Numerals.cell(exact.mode()));
            json.add("velocity", gson.toJsonTree(exact.velocity()));
        }
        return json.toString();
    }

    /**
     * Reads a {@link #description}.
     *
     * @param source names the recording in a refusal
     * @throws BadInputException if it is not one
     */
    public static RunSetup parse(String source, String description, Consumer<String> warn) {
        try {
            JsonObject json = JsonParser.parseString(description).getAsJsonObject();
            int version = field(json, "version").getAsInt();
            if (version != VERSION) {
                throw new BadInputException(
                        source, "its set-up is of version " + version + "; this release reads " + VERSION);
            }
            var level = new LevelKind.Choice(
                    Path.of(field(json, "level").getAsString()),
                    field(json, "map").getAsString(),
                    field(json, "collide").getAsJsonArray().asList().stream()
                            .map(JsonElement::getAsString)
                            .toList(),
                    json.has("unit") ? LevelOptions.unit(json.get("unit").getAsDouble()) : OptionalDouble.empty(),
                    warn);
            return new RunSetup(level, numbers(json, "at"), controllerOf(json));
        } catch (JsonParseException
                | IllegalStateException
                | IllegalArgumentException
                | UnsupportedOperationException e) {
            throw new BadInputException(
                    source, "does not say how its run was set up; give --level with --preset or --rules");
        }
    }

    private static Controller controllerOf(JsonObject json) {
        if (!json.has("rules")) {
            return new Tunable(
                    field(json, "profile").getAsString(),
                    LevelOptions.rate(field(json, "rate").getAsDouble()).orElseThrow());
        }
        return new Exact(
                Rules.valueOf(field(json, "rules").getAsString().toUpperCase(Locale.ROOT)),
                Mode.valueOf(field(json, "mode").getAsString().toUpperCase(Locale.ROOT)),
                numbers(json, "velocity"));
    }

    private static List<Double> numbers(JsonObject json, String name) {
        JsonArray array = field(json, name).getAsJsonArray();
        List<Double> numbers =
                array.asList().stream().map(JsonElement::getAsDouble).toList();
        if (!LevelOptions.isPoint(numbers)) {
            throw new JsonParseException(name);
        }
        return numbers;
    }

    private static JsonElement field(JsonObject json, String name) {
        if (!json.has(name)) {
            throw new JsonParseException(name);
        }
        return json.get(name);
    }
}
