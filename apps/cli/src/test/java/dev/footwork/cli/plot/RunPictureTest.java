package dev.footwork.cli.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.plot.Figure;
import dev.footwork.testkit.TestData;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunPictureTest {
    private static LoadedRun load(String demo) {
        Path odd = TestData.project("testing/fixtures/doom/odd");
        return new RunLoader(warning -> {})
                .iwad(TestData.freedoom("freedoom2.wad").toString())
                .file(odd.resolve("yard.wad"))
                .load(odd.resolve(demo).toString());
    }

    private static String svg(RunPicture picture) {
        return new String(picture.figure().bytes(Figure.Format.SVG), StandardCharsets.UTF_8);
    }

    @Test
    void showsTheRangeAndTheTicThatMatters() {
        LoadedRun run = load("clean.lmp");
        var picture = new RunPicture(run)
                .tics(10, 60)
                .focus(40)
                .comparedWith(run.demo().slice(0, 30));

        assertThat(svg(picture.detail("<b>")))
                .contains(">clean.lmp<", "tics 10 to 60", "Tic 40: ", "original run", "&lt;b");
    }

    @Test
    void aRangeOrFocusOutsideTheDemoIsCutToIt() {
        LoadedRun run = load("clean.lmp");

        assertThat(svg(new RunPicture(run.withDemo(run.demo().slice(0, 20)))
                        .tics(-5, 99)
                        .focus(99)))
                .contains("tics 0 to 20", "Tic 20: ");
        assertThat(svg(new RunPicture(load("no-tics.lmp")))).contains("tics 0 to 0");
    }

    @Test
    void aTeleportIsNoSpeed() {
        LoadedRun run = load("teleport.lmp");
        Track track = Track.of(run, 0, 0, run.demo().tics(), 1);

        assertThat(track.points()).anyMatch(Track.Point::jumped);
        assertThat(track.fastest().speed()).isLessThan(30);
    }

    @Test
    void otherFormatsAreRefusedBeforeTheWork() {
        assertThatThrownBy(() -> PlotFile.of(Path.of("run.jpg"), List.of()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(".png or .svg");
    }
}
