package dev.footwork.cli.run;

import dev.footwork.cli.Misuse;
import dev.footwork.cli.Warnings;
import dev.footwork.core.Recording;
import dev.footwork.files.InputFile;
import dev.footwork.quake.Mode;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code footwork run}. */
@Command(
        description = "Plays a table of inputs in a level, under exact Quake rules or with a tunable controller.",
        sortOptions = false,
        footer = {
            "%nThe inputs are a table with a header. A missing column is 0, and the column ticks repeats a row.",
            "  --rules      msec forward side up jump pitch yaw, in the game's units (65536 to a turn).",
            "               A row 0 with x y z vx vy vz gives the start.",
            "  --preset 3D  forward side (-1 to 1), yaw pitch (degrees; yaw 0 faces -Z), jump crouch dash up",
            "  --preset 2D  side up (-1 to 1), jump crouch dash",
            "%nExamples:",
            "  footwork run --rules q3 --level examples/arena.map --inputs examples/strafe.tsv --plot run.png",
            "  footwork run --preset plain --level examples/arena.map --inputs examples/walk.tsv --trace -",
            "  footwork run --replay walk.fwr"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class RunCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--rules", paramLabel = "GAME", description = "Exact movement: nq, qw, q2, q3 or cpm.")
    private @Nullable Rules rules;

    @Option(
            names = "--preset",
            paramLabel = "NAME|F.toml",
            description = "The tunable controller, 3D or 2D by the level.")
    private @Nullable String preset;

    @Option(names = "--level", paramLabel = "FILE", description = "The level.")
    private @Nullable Path level;

    @Mixin
    private LevelOptions levelOptions;

    @Option(names = "--inputs", paramLabel = "FILE", description = "The table of inputs.")
    private @Nullable Path inputs;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description =
                    "Play a recording in place of --inputs, and check its hashes. It names its level and settings.")
    private @Nullable Path replay;

    @Option(names = "--at", paramLabel = "X,Y[,Z]", description = "Where to start. Default: the level's start point.")
    private String at = "";

    @Option(names = "--rate", paramLabel = "N", description = "With --preset: ticks a second. Default: 60.")
    private @Nullable Double rate;

    @Option(names = "--mode", paramLabel = "MODE", description = "With --rules: walk (default), fly or noclip.")
    private Mode mode = Mode.WALK;

    @Option(names = "--strafe", description = "With --rules: say how much of the possible speed the run gained.")
    private boolean strafe;

    @Mixin
    private RunOutputs outputs;

    /** The files that no output may replace. */
    private final List<Path> read = new ArrayList<>();

    private @Nullable Recording recording;

    /** For picocli. */
    public RunCommand() {}

    @Override
    public Integer call() {
        Consumer<String> warn = Warnings.to(spec.commandLine().getErr());
        if ((inputs == null) == (replay == null)) {
            throw misuse("give either --inputs or --replay");
        }
        read.add(replay == null ? inputs : replay);
        if (replay != null) {
            recording = Recording.fromBytes(replay.toString(), InputFile.bytes(replay));
            if (rules == null && preset == null) {
                return playAsRecorded(replay, RunSetup.parse(replay.toString(), recording.description(), warn));
            }
        }
        if (level == null) {
            throw misuse("give the level with --level");
        }
        LevelKind.Choice choice = levelOptions.choice(level, warn);
        if (rules != null && preset == null) {
            refuseWithout("--preset", "--rate", "--collide", "--unit");
            return playExact(choice, new RunSetup.Exact(rules, mode, List.of()), startPoint());
        }
        if (preset == null || rules != null) {
            throw misuse("give either --rules or --preset");
        }
        return playPreset(choice, new LevelKind.Start(preset, "", startPoint(), LevelOptions.rate(rate)));
    }

    private int playAsRecorded(Path file, RunSetup setup) {
        refuseWithout("--preset or --rules", "--map", "--collide", "--unit", "--at", "--rate", "--mode");
        LevelKind.Choice choice = level == null ? setup.levelNear(file) : setup.levelIn(level);
        if (setup.controller() instanceof RunSetup.Tunable tunable) {
            OptionalDouble ticks = OptionalDouble.of(tunable.ticksPerSecond());
            return playPreset(choice, new LevelKind.Start(file.toString(), tunable.profile(), setup.at(), ticks));
        }
        return playExact(choice, (RunSetup.Exact) setup.controller(), setup.at());
    }

    private int playExact(LevelKind.Choice choice, RunSetup.Exact game, List<Double> start) {
        var run = new ExactPlayback(choice, game);
        List<Playback.Row<QuakeInput>> rows = inputs == null ? List.of() : run.read(inputs, choice.warn());
        run.begin(start, choice.warn());
        if (strafe) {
            run.scoreStrafing();
        }
        return play(run, rows, run.setup(choice), Numerals.cell(game.rules()));
    }

    private int playPreset(LevelKind.Choice choice, LevelKind.Start start) {
        refuseWithout("--rules", "--mode", "--strafe");
        return playPreset(LevelKinds.of(choice.file()).start(choice, start), choice, start);
    }

    private <I> int playPreset(PresetRun<I> controller, LevelKind.Choice choice, LevelKind.Start start) {
        read.add(Path.of(start.preset()));
        read.addAll(controller.otherInputs());
        var run = new PresetPlayback<>(controller);
        var tunable = new RunSetup.Tunable(controller.profile(), controller.ticksPerSecond());
        return play(
                run,
                inputs == null ? List.of() : run.read(inputs, choice.warn()),
                new RunSetup(choice, start.at(), tunable),
                start.preset());
    }

    private <I> int play(Playback<I> run, List<Playback.Row<I>> rows, RunSetup setup, String controller) {
        LevelKind.Choice choice = setup.level();
        read.add(choice.file());
        Script<I> script = recording == null
                ? new Script.Table<>(rows)
                : new Script.Recorded<>(String.valueOf(replay), recording, run.codec());
        String title = choice.name() + ", " + controller;
        return outputs.play(run, script, setup, title, read, spec.commandLine());
    }

    private void refuseWithout(String needed, String... options) {
        Misuse.refuseUnless(spec.commandLine(), false, needed, options);
    }

    private ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    private List<Double> startPoint() {
        return LevelOptions.point("--at", at);
    }
}
