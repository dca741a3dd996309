package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TricksCommandTest {
    @ParameterizedTest
    @ValueSource(strings = {"door_boost", "rocket_boost", "zero_south_on", "air_idle"})
    void theTableIsTheReferenceAndNothingElse(String demo) throws IOException {
        List<String> events = Files.readAllLines(TestData.project("testing/fixtures/doom/tricks/events.tsv"));

        assertThat(tricks(demo, "--tsv").out())
                .isEqualTo(events.stream()
                        .filter(row -> row.startsWith("demo\t") || row.startsWith(demo + "\t"))
                        .map(row -> row.substring(row.indexOf('\t') + 1) + "\n")
                        .collect(Collectors.joining()));
    }

    @Test
    void attemptsAreListedOnlyOnRequest() {
        assertThat(tricks("glide_east_miss").out()).doesNotContain("missed");
        assertThat(tricks("glide_east_miss", "--attempts").out()).contains("missed the gap by 1/65536 on tic 25");
        assertThat(tricks("glide_east_miss", "--attempts", "--tsv", "--only", "glide_guideless")
                        .out()
                        .lines())
                .endsWith("glide_guideless_miss\t25\t32\tmissed the gap by 1/65536 on tic 25")
                .hasSize(2);
    }

    @Test
    void commonTricksDoNotBuryTheOthers() {
        Invocation run = Invocation.footwork("tricks", "lump:DEMO1", "--iwad", TestData.freedoom("freedoom2.wad"));

        assertThat(run.out())
                .contains("Item bump, thing 12 ledge, tic 679", "List them with --only damage_boost.")
                .doesNotContain("Damage boost, damage");
    }

    @Test
    void jsonHoldsTheMarginAsANumber() {
        JsonObject report = JsonParser.parseString(
                        tricks("bump_wall_miss", "--attempts", "--json").out())
                .getAsJsonObject();

        JsonObject attempt = report.getAsJsonArray("attempts").get(0).getAsJsonObject();
        assertThat(attempt.keySet())
                .containsExactly("trick", "first_tic", "last_tic", "closest_tic", "map", "x", "y", "margin", "why");
        assertThat(attempt.get("margin").getAsInt()).isEqualTo(368);
        assertThat(report.getAsJsonArray("tricks").get(0).getAsJsonObject().keySet())
                .containsExactly("trick", "first_tic", "last_tic", "detail", "map", "x", "y", "why", "gain");
    }

    @Test
    void thePlotShowsTheTrickRatherThanTheStrafeRun(@TempDir Path folder) {
        Path plot = folder.resolve("bump.svg");

        assertThat(tricks("bump_wall", "--plot", plot).status()).isZero();
        assertThat(plot).content().contains("Item bump, thing 1 wall, tic 38");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--player 2", "--player -2147483648", "--only hop", "--tsv --json", "--plot a.gif"})
    void badOptionsGetOneLine(String words) {
        Invocation run = tricks("sr50", (Object[]) words.split(" ", -1));

        assertThat(run.status()).isEqualTo(Footwork.BAD_INPUT);
        assertThat(run.err().lines()).hasSize(1);
        assertThat(run.out()).isEmpty();
    }

    private static Invocation tricks(String demo, Object... more) {
        Path folder = TestData.project("examples/tricks");
        Stream<Object> game = Stream.of(
                "tricks",
                folder.resolve(demo + ".lmp"),
                "--iwad",
                TestData.freedoom("freedoom2.wad"),
                "--file",
                folder.resolve("tricks.wad"));
        return Invocation.footwork(Stream.concat(game, Stream.of(more)).toArray());
    }
}
