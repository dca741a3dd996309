package dev.footwork.tas.tricks;

import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;

/** The demos of examples/tricks. */
final class Examples {
    private Examples() {}

    static LoadedRun load(String demo) {
        Path folder = TestData.project("examples/tricks");
        return new RunLoader(warning -> {})
                .iwad(TestData.freedoom("freedoom2.wad").toString())
                .file(folder.resolve(demo.startsWith("wobble") ? "wobble.wad" : "tricks.wad"))
                .load(folder.resolve(demo + ".lmp").toString());
    }
}
