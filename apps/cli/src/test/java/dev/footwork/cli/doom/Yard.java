package dev.footwork.cli.doom;

import dev.footwork.cli.Invocation;
import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The small map of the odd files, and commands that run on it. */
final class Yard {
    private Yard() {}

    static Path file(String name) {
        return TestData.project("testing/fixtures/doom/odd/" + name);
    }

    /** The map serves as its own IWAD, so these commands need no Freedoom. */
    static Invocation footwork(Object... arguments) {
        return Invocation.footwork(Stream.concat(Stream.of(arguments), Stream.of("--iwad", file("yard.wad")))
                .toArray());
    }

    static DsdaDoom dsdaDoom() {
        return DsdaDoom.with(TestData.freedoom("freedoom2.wad"), file("yard.wad"));
    }
}
