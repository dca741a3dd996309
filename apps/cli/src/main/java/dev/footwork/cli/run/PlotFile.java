package dev.footwork.cli.run;

import dev.footwork.cli.OutputFile;
import dev.footwork.core.BadInputException;
import dev.footwork.plot.Figure;
import java.nio.file.Path;
import java.util.List;

/** The target of {@code --plot}, checked before the work starts. */
record PlotFile(OutputFile file, Figure.Format format) {
    static PlotFile of(Path path, List<Path> inputs) {
        Figure.Format format = Figure.Format.ofFileName(path.toString())
                .orElseThrow(() -> new BadInputException(path.toString(), "a picture's name must end in .png or .svg"));
        return new PlotFile(OutputFile.of(path, inputs), format);
    }

    void write(Figure figure) {
        file.write(figure.bytes(format));
    }
}
