package dev.footwork.cli.doom;

import dev.footwork.cli.OutputFile;
import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.text.InputList;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;

/** The file of an {@code -o} option, checked before the work starts: a list of inputs if it is a .txt, else a .lmp. */
public final class DemoFile {
    private final OutputFile file;

    private DemoFile(OutputFile file) {
        this.file = file;
    }

    public static DemoFile of(Path path, Collection<Path> inputs) {
        if (endsWith(path, ".sol") || endsWith(path, ".zip")) {
            throw new BadInputException(
                    path.toString(), "footwork reads this format but does not write it; use .lmp or .txt");
        }
        return new DemoFile(OutputFile.of(path, inputs));
    }

    public void write(Demo demo) {
        if (endsWith(file.path(), ".txt")) {
            file.writeText(text -> text.write(InputList.write(demo)));
        } else {
            file.write(demo.toBytes());
        }
    }

    private static boolean endsWith(Path path, String ending) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
