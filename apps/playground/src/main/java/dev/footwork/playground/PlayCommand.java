package dev.footwork.playground;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.Misuse;
import dev.footwork.cli.OutputFile;
import dev.footwork.cli.motion.Controller;
import dev.footwork.cli.run.LevelOptions;
import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arenas;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Notices;
import dev.footwork.playground.session.Studio;
import dev.footwork.playground.window.Display;
import dev.footwork.quake.Rules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork play}, for all but Doom demos. */
@Command(
        description = "Opens the playground: play a level, tune the movement, rewind and record. F1 lists the keys.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  footwork play",
            "  footwork play --2d --preset agile",
            "  footwork play examples/arena.map --rules cpm --ghost q3 --first-person",
            "  footwork play DEMO.lmp      opens the Doom demo editor; add --help for its options"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PlayCommand implements Callable<Integer> {
    private static final int MAX_SIDE = 8192;
    /** A film's frames are held in memory, at 4 bytes a pixel. */
    private static final double MAX_FILM_PIXEL_SECONDS = 8e6;

    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A level, a profile or a recording. Default: the 3D course.")
    private @Nullable Path file;

    @Option(names = "--2d", description = "Open the 2D course.")
    private boolean tiles;

    @Mixin
    private LevelOptions levelOptions;

    @Option(names = "--preset", paramLabel = "NAME|F.toml", description = "Start with these settings.")
    private @Nullable String preset;

    @Option(names = "--rules", paramLabel = "GAME", description = "Start with exact movement: nq, qw, q2, q3 or cpm.")
    private @Nullable Rules rules;

    @Option(
            names = "--ghost",
            paramLabel = "NAME|F.toml",
            description = "Add a ghost with a preset, a profile or rules.")
    private @Nullable String ghost;

    @Option(names = "--first-person", description = "Start in first person.")
    private boolean firstPerson;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Where profiles and recordings go. Default: here.")
    private Path folder = Path.of("");

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Of the window. Default: 1280x720, or 640x360 for a film.")
    private @Nullable String size;

    @Option(names = "--fast", description = "Plain edges and coarse shadows, for a machine with no graphics card.")
    private boolean fast;

    @Option(
            names = "--film",
            paramLabel = "F.gif",
            description = "Film the recording, or a run of the course, and quit.")
    private @Nullable Path film;

    @Option(names = "--seconds", paramLabel = "N", description = "With --film: the most to film. Default: 30.")
    private double seconds = 30;

    @Override
    public Integer call() {
        Display display = display();
        Studio studio = openStudio();
        var viewing = new Viewing();
        if (firstPerson) {
            viewing.togglePerson();
        }
        if (film == null) {
            display.play(studio, viewing);
        } else {
            display.film(studio, viewing, seconds, prepareFilm(film, studio, display));
        }
        return Footwork.DONE;
    }

    private Studio openStudio() {
        if (!Files.isDirectory(folder.toAbsolutePath())) {
            throw new BadInputException(
                    folder.toString(), Files.exists(folder) ? "is not a folder" : "no such folder; make it first");
        }
        if (preset != null && rules != null) {
            throw new BadInputException("--rules", "does not go with --preset");
        }
        CommandLine command = spec.commandLine();
        Path level = file != null && Studio.takesAsLevel(file) ? file : null;
        Misuse.refuseUnless(command, level != null, "a level file", "--map", "--collide", "--unit");
        Misuse.refuseUnless(command, film != null, "--film", "--seconds");
        var notices = new Notices(command.getOut(), command.getErr());
        if (level != null && tiles) {
            throw new BadInputException("--2d", "is for the built-in course; a level file says by itself what it is");
        }
        Arena arena = level != null
                ? Arenas.open(levelOptions.choice(level, notices::warn))
                : tiles || asksFor2d() ? Arenas.tiles() : Arenas.course();
        var studio = new Studio(arena, folder, notices);
        if (file != null && level == null) {
            studio.open(file);
        }
        if (preset != null || rules != null) {
            studio.session().choose(rules != null ? new Feel.Exact(rules) : studio.feelNamed(String.valueOf(preset)));
        }
        if (ghost != null) {
            studio.session().setGhost(studio.feelNamed(ghost));
        }
        return studio;
    }

    private boolean asksFor2d() {
        boolean isProfile = file != null && InputFile.extension(file).equals("toml");
        String settings = isProfile ? String.valueOf(file) : preset;
        return settings != null && Controller.of(settings, Controller.MOTION) == Controller.TILES;
    }

    private OutputFile prepareFilm(Path gif, Studio studio, Display display) {
        if (!InputFile.extension(gif).equals("gif")) {
            throw new BadInputException(gif.toString(), "must end in .gif");
        }
        double longest = MAX_FILM_PIXEL_SECONDS / display.width() / display.height();
        if (!(seconds > 0 && seconds <= longest)) {
            throw new BadInputException(
                    "--seconds", "must be above 0 and, at this size, at most %.1f".formatted(longest));
        }
        if (!studio.session().isReplaying()) {
            if (studio.session().arena().demo().isEmpty()) {
                throw new BadInputException("--film", "needs a recording, or the 3D course");
            }
            studio.watchDemo();
        }
        return OutputFile.of(
                gif,
                Stream.concat(Stream.ofNullable(file), studio.session().arena().files().stream())
                        .toList());
    }

    private Display display() {
        String text = size != null ? size : film == null ? "1280x720" : "640x360";
        if (text.matches("\\d{1,4}[xX]\\d{1,4}")) {
            String[] sides = text.split("[xX]", -1);
            int width = Integer.parseInt(sides[0]);
            int height = Integer.parseInt(sides[1]);
            if (Math.min(width, height) >= 100 && Math.max(width, height) <= MAX_SIDE) {
                return new Display(width, height, fast);
            }
        }
        throw new BadInputException("--size", "must be like 1280x720, each side from 100 to " + MAX_SIDE);
    }
}
