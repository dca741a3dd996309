package dev.footwork.cli.run;

import dev.footwork.core.BadInputException;
import dev.footwork.quake.QuakePlayer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which part of a level file is meant, and the choice of its reader. */
public final class LevelOptions {
    @Option(names = "--map", paramLabel = "NAME", description = "The level inside a pak, pk3, WAD or project.")
    String map = "";

    @Option(
            names = "--collide",
            paramLabel = "LAYER",
            split = ",",
            description =
                    "What collides, by the layer names that the level command lists. In 3D also *, !NAME and +NAME;"
                            + " in 2D also class:NAME, property:NAME, shapes and value:N, each with an optional =ROLE.")
    List<String> collide = new ArrayList<>();

    @Option(
            names = "--unit",
            paramLabel = "METRES",
            description = "The length of one of the file's units, where it is not the usual one of its format.")
    @Nullable
    Double unit;

    /** For picocli. */
    public LevelOptions() {}

    /** The two or three numbers of an option such as {@code --at}; none for an empty text. */
    public static List<Double> point(String option, String text) {
        var numbers = new ArrayList<Double>();
        for (String word : text.isEmpty() ? new String[0] : text.split(",", -1)) {
            numbers.add(
                    word.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
                            ? Double.parseDouble(word)
                            : Double.NaN);
        }
        if (!isPoint(numbers)) {
            throw new BadInputException(option, "must be X,Y or X,Y,Z, each within a million of 0, but is " + text);
        }
        return numbers;
    }

    /** Whether these are no numbers, or two or three that are each within about a million of 0. */
    static boolean isPoint(List<Double> numbers) {
        return numbers.size() != 1
                && numbers.size() <= 3
                && numbers.stream().allMatch(number -> Math.abs(number) <= QuakePlayer.MAX_VALUE);
    }

    public static OptionalDouble rate(@Nullable Double ticksPerSecond) {
        return within("--rate", ticksPerSecond, 1, 10_000);
    }

    public static OptionalDouble unit(@Nullable Double metres) {
        return within("--unit", metres, 0.0001, 1000);
    }

    private static OptionalDouble within(String option, @Nullable Double value, double min, double max) {
        if (value == null) {
            return OptionalDouble.empty();
        }
        if (!(value >= min && value <= max)) {
            throw new BadInputException(
                    option,
                    "must be from " + Numerals.cell(min) + " to " + Numerals.cell(max) + ", but is "
                            + Numerals.cell(value));
        }
        return OptionalDouble.of(value);
    }

    public LevelKind.Choice choice(Path file, Consumer<String> warn) {
        return new LevelKind.Choice(file, map, List.copyOf(collide), unit(unit), warn);
    }
}
