package dev.footwork.tas.tricks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.demo.LoadedRun;
import java.util.List;
import org.junit.jupiter.api.Test;

class TicStoryTest {
    @Test
    void aWallrunTicIsTwoRefusedHalvesASlideAndAFallback() {
        assertThat(String.join("\n", TicStory.of(Examples.load("wallrun_north"), 38, 0)))
                .containsSubsequence(
                        "MF50 SR50 on MAP07",
                        "Thrust",
                        "two halves",
                        "first half",
                        "refused by line 1",
                        "the rays meet line 1",
                        "along wall",
                        "accepted",
                        "second half",
                        "refused by line 1",
                        "found no wall",
                        "y alone",
                        "accepted",
                        "End        (-111.999985, 830.190277)");
    }

    @Test
    void itNamesWhatRefusedAndWhatWasTouched() {
        assertThat(story("bump_ledge", 38)).containsSubsequence("takes the red card (thing 1)", "too high a step");
        assertThat(story("thingrun_north", 30)).contains("refused by the decoration (thing ");
        assertThat(story("door_boost", 160)).contains("too low an opening", "the slide failed");
        assertThat(story("line_skip_south_miss", 32)).contains("sets off line 2, special 110");
        assertThat(story("side_switch", 261)).contains("reaches line 11");
        assertThat(story("rocket_boost", 63)).contains("95 from the rocket, which pushes by (11.874817, 0.004517)");
    }

    @Test
    void itSaysWhyNothingMoved() {
        LoadedRun run = Examples.load("sr50");
        Command pause = Command.WAIT.withButtons(Command.EVENT | 1);
        LoadedRun paused = run.withDemo(run.demo().withCommands(4, 0, List.of(pause)));

        assertThat(TicStory.of(paused, 7, 0)).last().asString().contains("the game is paused");
        assertThat(story("air_input", 45)).contains("none: the player is in the air");
    }

    private static String story(String demo, int tic) {
        return String.join("\n", TicStory.of(Examples.load(demo), tic, 0));
    }
}
