package dev.footwork.cli.reach;

import dev.footwork.cli.OutputFile;
import dev.footwork.cli.doom.Json;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What {@code reach} writes, and the options that ask for it. */
final class ReachOutputs {
    @Option(names = "--plot", paramLabel = "F.png|F.svg", description = "Draws all that was reached, coloured by time.")
    private @Nullable Path plot;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Writes the fastest route to the target: a recording, or in Doom a demo.")
    private @Nullable Path output;

    @Option(names = "--finds", paramLabel = "FOLDER", description = "Writes such a file for every find that is listed.")
    private @Nullable Path folder;

    @Option(names = "--json", description = "Prints one object.")
    private boolean json;

    private final List<Path> written = new ArrayList<>();
    private List<Path> inputs = List.of();

    /** Refuses what cannot be written, before the search begins. */
    void check(List<Path> read) {
        inputs = read;
        if (plot != null) {
            PlotFile.of(plot, inputs);
        }
        if (output != null) {
            OutputFile.of(output, inputs);
        }
        if (folder != null) {
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                throw new BadInputException(folder.toString(), "cannot be made a folder");
            }
        }
    }

    void write(List<Study<?>> studies, CommandLine command) {
        PrintWriter out = command.getOut();
        print(studies, out);
        writeRoutes(studies.get(0), "", output);
        if (studies.size() > 1) {
            writeRoutes(studies.get(1), "other-", null);
        }
        if (plot != null) {
            PlotFile.of(plot, inputs).write(ReachPicture.of(studies), command.getErr());
            written.add(plot);
        }
        if (!json) {
            written.forEach(file -> out.println("wrote " + Printable.of(file)));
        }
    }

    private void print(List<Study<?>> studies, PrintWriter out) {
        if (json) {
            Map<String, Object> facts = new ReachReport<>(studies.get(0)).json();
            if (studies.size() > 1) {
                facts.put("other", new ReachReport<>(studies.get(1)).json());
            }
            Json.print(facts, out);
        } else {
            studies.forEach(
                    study -> new ReachReport<>(study).lines(studies.size() > 1).forEach(out::println));
        }
    }

    private <I> void writeRoutes(Study<I> study, String prefix, @Nullable Path fastestFile) {
        Venue<I> venue = study.venue();
        if (fastestFile != null) {
            study.fastest().ifPresent(route -> save(fastestFile, venue.recording(route)));
        }
        if (folder != null) {
            for (Study.Find<I> find : study.shown()) {
                String name = prefix + find.name().replace(' ', '-') + venue.recordingSuffix();
                save(folder.resolve(name), venue.recording(find.route()));
            }
        }
    }

    private void save(Path file, byte[] bytes) {
        OutputFile.of(file, inputs).write(bytes);
        written.add(file);
    }
}
