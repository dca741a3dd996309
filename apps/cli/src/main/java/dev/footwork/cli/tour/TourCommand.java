package dev.footwork.cli.tour;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.OutputFile;
import dev.footwork.cli.doom.Units;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.cli.plot.RunPicture;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.text.Notation;
import dev.footwork.tas.tour.Tour;
import dev.footwork.tas.tour.TourMap;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code footwork tour}. */
@Command(
        description =
                "Finds a glide on a built-in Doom map, and writes the map, the demo and a picture. Needs no IWAD.",
        footer = {"%nExample:", "  footwork tour"})
public final class TourCommand implements Callable<Integer> {
    private static final int GLIDE_TIC = TourMap.RUN_UP_TICS + 1;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Where to write. Default: footwork-tour.")
    private Path folder = Path.of("footwork-tour");

    public TourCommand() {}

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        makeFolder();
        OutputFile map = OutputFile.of(folder.resolve("tour.wad"), List.of());
        OutputFile miss = OutputFile.of(folder.resolve("tour-miss.lmp"), List.of());
        OutputFile glide = OutputFile.of(folder.resolve("tour.lmp"), List.of());
        PlotFile picture = PlotFile.of(folder.resolve("tour.png"), List.of());
        map.write(TourMap.wad());
        miss.write(TourMap.missedRun().toBytes());
        // The map holds all that the game needs but pictures and sounds, so it can stand in for the IWAD.
        LoadedRun missed = new RunLoader(warning -> {})
                .iwad(map.path().toAbsolutePath().toString())
                .load(miss.path().toAbsolutePath().toString());

        Tour tour = Tour.of(missed);

        String finding = String.format(
                Locale.ROOT,
                "%d of the %,d inputs for tic %d enter the slot. The deepest is %s.",
                tour.answer().solutions().orElseThrow(),
                tour.problem().candidates(),
                GLIDE_TIC,
                Notation.format(tour.answer().commands().get(0), false));
        glide.write(tour.demo().toBytes());
        picture.write(
                new RunPicture(missed.withDemo(tour.demo()))
                        .focus(GLIDE_TIC)
                        .comparedWith(missed.demo())
                        .title("A glide at full speed through a slot exactly as wide as the player")
                        .detail(finding)
                        .figure(),
                spec.commandLine().getErr());

        out.println("The slot is as wide as the player: 1/65536 of a unit to either side does not fit.");
        out.println("A well-aimed run misses it on tic " + GLIDE_TIC + ", and stops.");
        out.println(finding);
        out.printf(Locale.ROOT, "With it, the run exits in %.2f s.%n%n", (double) tour.exitTic() / Units.TICS_A_SECOND);
        out.printf(
                "Wrote %s, %s, %s and %s%n%n",
                word(map.path()), word(miss.path()), word(glide.path()), word(picture.path()));
        out.println("Watch it, with any Doom II IWAD:");
        out.printf("  dsda-doom -iwad freedoom2.wad -file %s -playdemo %s%n", word(map.path()), word(glide.path()));
        out.println("Run the same search yourself:");
        out.printf(
                Locale.ROOT,
                "  %s search %s --iwad %s --tic %d --ranges=%s --goal \"%s\" --max x --count%n",
                Files.isRegularFile(Path.of("footwork")) ? "./footwork" : "footwork",
                word(miss.path()),
                word(map.path()),
                TourMap.RUN_UP_TICS,
                Tour.RANGES,
                Tour.GOAL);
        return Footwork.DONE;
    }

    private void makeFolder() {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadInputException(folder.toString(), "is not a folder, and cannot be made one");
        }
    }

    /** A path as one word of a shell command. */
    private static String word(Path path) {
        String text = Printable.of(path).replaceFirst("^-", "./-");
        if (File.separatorChar == '\\') { // Windows knows only double quotes, and no file's name holds one.
            return text.matches("[\\w.:\\\\/-]+") ? text : '"' + text + '"';
        }
        return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
