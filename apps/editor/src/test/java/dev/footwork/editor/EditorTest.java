package dev.footwork.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Footwork;
import dev.footwork.editor.model.Runs;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private String refusalOf(Path demo, String... more) {
        Stream<String> game = Stream.of(demo.toString(), "--iwad=" + Runs.iwad(), "--file=" + Runs.tricksWad());
        int status = Editor.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.concat(game, Stream.of(more)).toArray(String[]::new));
        assertThat(status).isEqualTo(Footwork.BAD_INPUT);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).hasLineCount(1);
        return err.toString();
    }

    @Test
    void withNoDisplayItSaysSoInOneLine() {
        assertThat(refusalOf(Runs.trickFile("glide_east"))).contains("no display");
    }

    @Test
    void aBadDemoIsOneLine() throws IOException {
        assertThat(refusalOf(Files.write(folder.resolve("empty.lmp"), new byte[0])))
                .contains("empty.lmp");
    }

    @Test
    void aTicPastTheEndIsOneLine() {
        assertThat(refusalOf(Runs.trickFile("glide_east"), "--tic=33")).contains("tics 0 to 32");
    }

    @Test
    void aWorkFileOfALaterReleaseIsLeftAlone() throws IOException {
        String later = "{\"format\": \"footwork-editor\", \"version\": 2, \"branches\": 5}";
        Path work = Files.writeString(folder.resolve("work"), later);

        assertThat(refusalOf(Runs.trickFile("glide_east"), "--work=" + work)).contains("version 2");
        assertThat(work).hasContent(later);
    }

    @Test
    void demosAreTheEditorsAndLevelsAreNot() {
        assertThat(Editor.isAskedFor("--iwad", "doom2.wad", "RUN.LMP")).isTrue();
        assertThat(Editor.isAskedFor("lump:DEMO1")).isTrue();
        assertThat(Editor.isAskedFor("run.zip", "--edit")).isTrue();
        assertThat(Editor.isAskedFor("doom2.wad", "--map", "MAP01")).isFalse();
    }
}
