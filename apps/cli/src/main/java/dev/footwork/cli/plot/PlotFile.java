package dev.footwork.cli.plot;

import dev.footwork.cli.OutputFile;
import dev.footwork.cli.Warnings;
import dev.footwork.core.BadInputException;
import dev.footwork.plot.Figure;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collection;

/** The file of a {@code --plot} option, checked before the work starts. */
public final class PlotFile {
    private final OutputFile file;
    private final Figure.Format format;

    private PlotFile(OutputFile file, Figure.Format format) {
        this.file = file;
        this.format = format;
    }

    /** Refuses a name that ends in neither .png nor .svg, and all that {@link OutputFile} refuses. */
    public static PlotFile of(Path path, Collection<Path> inputs) {
        Figure.Format format = Figure.Format.ofFileName(path.toString())
                .orElseThrow(() -> new BadInputException(path.toString(), "a plot's name must end in .png or .svg"));
        return new PlotFile(OutputFile.of(path, inputs), format);
    }

    public Path path() {
        return file.path();
    }

    /** Writes the picture. Warnings go to {@code err}. */
    public void write(Figure figure, PrintWriter err) {
        if (format == Figure.Format.PNG && !Figure.hasFonts()) {
            Warnings.print(err, "this machine has no font, so the picture has no text; an .svg would");
        }
        file.write(figure.bytes(format));
    }
}
