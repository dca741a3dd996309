package dev.footwork.cli.doom;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.footwork.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"levels-secret", "levels-text-06", "coop-levels-press", "icon-short"})
    void theTraceIsTheReferencesAndTheTimesAreDsdaDooms(String name) throws IOException {
        var arena = Arena.named(name);
        Path levelstat = folder.resolve("levelstat.txt");

        Invocation replay = arena.replay("--trace", "-", "--levelstat", levelstat);

        assertThat(replay.out()).isEqualTo(arena.trace());
        assertThat(Files.readString(levelstat))
                .isEqualTo(
                        String.join("\r\n", arena.dsdaDoom().play(arena.demo()).levelstat()) + "\r\n");
    }

    /** No fixture has both an exit and such kills, so a patch makes a player's or an arch-vile's death end the level. */
    @ParameterizedTest
    @CsvSource({"vile-raise, skill=4", "vile-raise, solo-net", "icon-short, fast", "infight-heavy, respawn"})
    void killsAreCountedAsDsdaDoomCountsThem(String name, String header) throws IOException {
        var arena = Arena.named(name);
        Path demo = folder.resolve("long.lmp");
        Invocation.footwork("edit", arena.demo(), "--header", header, "--set", "725-4000=TL1 F", "-o", demo);
        Path patch = Files.writeString(folder.resolve("exit.deh"), """
                Frame 280
                Duration = 99
                Next frame = 158

                [CODEPTR]
                FRAME 158 = BrainDie
                FRAME 165 = BrainDie
                """);

        Invocation replay = arena.footwork("replay", demo, "--deh", patch, "--levelstat", "-");

        assertThat(replay.out().lines().toList())
                .isNotEmpty()
                .isEqualTo(arena.dsdaDoom()
                        .and("-deh", patch.toString())
                        .play(demo)
                        .levelstat());
    }

    @Test
    void peopleAreToldWhatWasLoadedAndWhy() {
        Invocation replay = Yard.footwork("replay", Yard.file("fight.lmp"), "--complevel", 4);

        assertThat(replay.out())
                .contains("yard.wad, md5 8eb22d44d06705b3845d4ab611bc93b7", "4 (Final Doom), as given")
                .contains("MAP01 - 0:08.03 (0:08)  K: 1/4  I: 0/0  S: 1/1");
    }

    @Test
    void jsonHasTheStateOfTheTicThatWasAskedFor() {
        Invocation replay = Yard.footwork("replay", Yard.file("clean.lmp"), "--json", "--tic", 162);
        JsonObject state =
                JsonParser.parseString(replay.out()).getAsJsonObject().getAsJsonObject("state");

        assertThat(state.getAsJsonArray("players").get(0).toString())
                .contains("\"x\":84144912,\"y\":17195342,\"z\":-1572864");
    }

    @Test
    void thePlotShowsTheChosenTicAndPlayer() {
        Path plot = folder.resolve("run.svg");
        Yard.footwork("replay", Yard.file("coop.lmp"), "--plot", plot, "--tic", 20, "--player", 2);
        String secondPlayer = Yard.footwork("edit", Yard.file("coop.lmp"))
                .out()
                .lines()
                .filter(line -> line.contains("|"))
                .toList()
                .get(19)
                .replaceAll(".*\\| ", "");

        assertThat(plot).content().contains("Tic 20: " + secondPlayer + "<");
    }

    @Test
    void aTicIsExplainedOnRequest() {
        assertThat(Yard.footwork("replay", Yard.file("clean.lmp"), "--tic", 5, "--explain")
                        .out())
                .contains("Tic 5", "Thrust");
        assertThat(Yard.footwork("replay", Yard.file("clean.lmp"), "--explain").err())
                .contains("needs a tic");
    }

    @Test
    void whatCannotBeDoneIsRefusedBeforeAnythingIsWritten() throws IOException {
        Path demo = Files.copy(Yard.file("clean.lmp"), folder.resolve("run.lmp"));
        Path trace = folder.resolve("run.tsv");

        assertThat(Yard.footwork("replay", demo, "--trace", trace, "--levelstat", demo)
                        .err())
                .contains("is an input");
        assertThat(Yard.footwork("replay", demo, "--trace", trace, "--levelstat", trace)
                        .err())
                .contains("two outputs");
        assertThat(Yard.footwork("replay", demo, "--trace", trace, "--tic", 170).err())
                .contains("tics 0 to 169");
        assertThat(Yard.footwork("replay", demo, "--trace", "-", "--json").status())
                .isEqualTo(2);
        assertThat(trace).doesNotExist();
        assertThat(demo).hasSameBinaryContentAs(Yard.file("clean.lmp"));
    }
}
