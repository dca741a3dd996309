package dev.footwork.cli.doom;

import dev.footwork.cli.OutputFile;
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
        return new DemoFile(OutputFile.of(path, inputs));
    }

    public void write(Demo demo) {
        if (file.path().toString().toLowerCase(Locale.ROOT).endsWith(".txt")) {
            file.writeText(text -> text.write(InputList.write(demo)));
        } else {
            file.write(demo.toBytes());
        }
    }
}
