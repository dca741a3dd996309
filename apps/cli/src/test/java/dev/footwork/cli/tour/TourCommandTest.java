package dev.footwork.cli.tour;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import dev.footwork.tas.tour.TourMap;
import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TourCommandTest {
    @TempDir
    static Path folder;

    private static Invocation tour;

    @BeforeAll
    static void takeTheTour() {
        tour = footwork("tour", "-o", folder);
    }

    @Test
    void theGlidePlaysInDsdaDoomAndTheMissDoesNotPass() {
        DsdaDoom game = DsdaDoom.with(TestData.freedoom("freedoom2.wad"), folder.resolve("tour.wad"));

        DsdaDoom.Playback glide = game.play(folder.resolve("tour.lmp"));

        assertThat(glide.at(TourMap.RUN_UP_TICS + 1).y()).isZero();
        assertThat(glide.at(TourMap.RUN_UP_TICS + 1).x()).isGreaterThan(TourMap.MOUTH_X << 16);
        String seconds = tour.out().replaceFirst("(?s).*exits in ([\\d.]+) s.*", "$1");
        assertThat(glide.levelstat()).singleElement().asString().contains("0:0" + seconds);
        assertThat(game.play(folder.resolve("tour-miss.lmp")).end().x()).isLessThanOrEqualTo(TourMap.MOUTH_X << 16);
    }

    @Test
    void theSearchThatItSuggestsFindsTheSameInput() {
        String line =
                tour.out().substring(tour.out().indexOf("footwork search")).strip();
        String deepest = tour.out().replaceFirst("(?s).*The deepest is ([^.]+).*", "$1");

        Invocation search = footwork(
                Arrays.stream(line.replace("\"", "").split(" ")).skip(1).toArray());

        assertThat(search.status()).isZero();
        assertThat(search.out()).contains(deepest);
        assertThat(folder.resolve("tour.png")).isNotEmptyFile();
    }

    @Test
    void aFileInPlaceOfTheFolderIsRefused() {
        Invocation refused = footwork("tour", "-o", folder.resolve("tour.wad"));

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).hasLineCount(1);
    }
}
