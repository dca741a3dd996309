package dev.footwork.cli.reach;

import dev.footwork.cli.Misuse;
import dev.footwork.cli.Warnings;
import dev.footwork.cli.doom.GameOptions;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.LevelOptions;
import dev.footwork.quake.Rules;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that say who moves in which level, and what to compare that with. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class VenueOptions {
    @Option(
            names = "--preset",
            paramLabel = "NAME|F.toml",
            description = "The tunable controller, 3D or 2D by the level.")
    private @Nullable String preset;

    @Option(names = "--rules", paramLabel = "GAME", description = "Exact movement: nq, qw, q2, q3 or cpm.")
    private @Nullable Rules rules;

    @Option(names = "--level", paramLabel = "FILE", description = "The level, for --preset and --rules.")
    private @Nullable Path level;

    @Option(names = "--at", paramLabel = "X,Y[,Z]", description = "Where to start. Default: the level's start point.")
    private String at = "";

    @Option(names = "--rate", paramLabel = "N", description = "With --preset: ticks a second.")
    private @Nullable Double rate;

    @Option(names = "--collide", paramLabel = "LAYER", split = ",", description = "With --preset: what collides.")
    private List<String> collide = new ArrayList<>();

    @Option(names = "--unit", paramLabel = "METRES", description = "With --preset: the length of the file's unit.")
    private @Nullable Double unit;

    @Mixin
    private GameOptions doom;

    @Option(names = "--other-preset", paramLabel = "NAME|F.toml", description = "Compares with other settings.")
    private @Nullable String otherPreset;

    @Option(names = "--other-rules", paramLabel = "GAME", description = "Compares with another Quake game.")
    private @Nullable Rules otherRules;

    @Option(
            names = "--other-level",
            paramLabel = "FILE",
            description = "Compares with another version of the level. In Doom it replaces the last --file.")
    private @Nullable Path otherLevel;

    Venue<?> first(CommandLine command) {
        boolean isDoom = command.getParseResult().hasMatchedOption("--iwad");
        if ((isDoom ? 1 : 0) + (preset == null ? 0 : 1) + (rules == null ? 0 : 1) != 1) {
            throw new ParameterException(command, "give one of --preset, --rules and --iwad");
        }
        Misuse.refuseUnless(command, preset != null, "--preset", "--rate", "--collide", "--unit", "--other-preset");
        Misuse.refuseUnless(command, rules != null, "--rules", "--other-rules");
        Misuse.refuseUnless(command, !isDoom, "--preset or --rules", "--level", "--at");
        Misuse.refuseUnless(command, isDoom, "--iwad", "--file", "--deh", "--complevel", "--skill", "--nomonsters");
        if (isDoom) {
            return new DoomVenue(doom.loadStart(command.getErr()), "");
        }
        if (level == null) {
            throw new ParameterException(command, "give the level with --level");
        }
        return open(level, preset, rules, command.getErr());
    }

    /** What to compare with. Call {@link #first} before, which checks the options. */
    Optional<Venue<?>> other(PrintWriter err) {
        if (level == null) {
            return Optional.ofNullable(otherLevel)
                    .map(pwad -> new DoomVenue(doom.loadStart(pwad, err), pwad.getFileName() + ", "));
        }
        if (otherLevel == null && otherPreset == null && otherRules == null) {
            return Optional.empty();
        }
        return Optional.of(open(
                otherLevel == null ? level : otherLevel,
                otherPreset == null ? preset : otherPreset,
                otherRules == null ? rules : otherRules,
                err));
    }

    private Venue<?> open(Path file, @Nullable String settings, @Nullable Rules game, PrintWriter err) {
        var choice = new LevelKind.Choice(
                file, doom.map().orElse(""), List.copyOf(collide), LevelOptions.unit(unit), Warnings.to(err));
        List<Double> start = LevelOptions.point("--at", at);
        return game != null
                ? new QuakeVenue(choice, game, start)
                : PresetVenue.open(
                        choice, new LevelKind.Start(String.valueOf(settings), "", start, LevelOptions.rate(rate)));
    }
}
