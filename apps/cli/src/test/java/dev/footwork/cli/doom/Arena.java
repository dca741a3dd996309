package dev.footwork.cli.doom;

import dev.footwork.cli.Invocation;
import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A demo of the fixtures with its own map, which loads over Freedoom 2. */
record Arena(Path demo, Path wad, Path traceFile) {
    static Arena named(String name) {
        Path corpus = TestData.project("testing/fixtures/doom/corpus");
        return new Arena(
                corpus.resolve("demos/" + name + ".lmp"),
                corpus.resolve("wads/" + name + ".wad"),
                corpus.resolve("traces/" + name + ".tsv.gz"));
    }

    String trace() throws IOException {
        return Tsv.text(traceFile);
    }

    Invocation footwork(Object... arguments) {
        Stream<Object> files = Stream.of("--iwad", TestData.freedoom("freedoom2.wad"), "--file", wad);
        return Invocation.footwork(Stream.concat(Stream.of(arguments), files).toArray());
    }

    Invocation replay(Object... options) {
        return footwork(
                Stream.concat(Stream.of("replay", demo), Stream.of(options)).toArray());
    }

    DsdaDoom dsdaDoom() {
        return DsdaDoom.with(TestData.freedoom("freedoom2.wad"), wad);
    }
}
