package dev.footwork.cli.doom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import dev.footwork.cli.Invocation;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each row of the odd files' table, through {@code replay}. */
class OddFilesTest {
    private static final String[] POSITION = {"tic", "player", "episode", "map", "x", "y", "z", "angle"};

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everyCaseHasItsOutcome() throws IOException {
        return Tsv.rows(Tsv.text(Yard.file("cases.tsv"))).stream()
                .map(row -> dynamicTest(row.get("file"), () -> check(row)));
    }

    private void check(Map<String, String> row) throws IOException {
        Path trace = folder.resolve(row.get("file") + ".tsv");
        Invocation replay = replay(row, trace);
        String outcome = row.get("outcome");
        boolean refused = outcome.equals("refuse") || (outcome.equals("refuse-or-play") && replay.status() != 0);

        assertThat(replay.status()).as(replay.err()).isEqualTo(refused ? 2 : 0);
        if (refused || outcome.equals("warn")) {
            assertThat(replay.err())
                    .containsPattern("(?i)" + row.get("message_has").replace(".", "\\."))
                    .contains(row.get("file").equals("wrong-game.lmp") ? "yard.wad" : row.get("file"));
            assertThat(replay.err().lines()).hasSize(1);
        } else {
            assertThat(replay.err()).isEmpty();
        }
        if (refused) {
            assertThat(replay.out()).isEmpty();
            assertThat(trace).doesNotExist();
            return;
        }
        List<String> expected = Tsv.columns(Tsv.text(Yard.file(row.get("trace"))), POSITION);
        List<String> played = Tsv.columns(Files.readString(trace), POSITION);
        assertThat(played.stream().filter(line -> !line.startsWith("0 ")).limit(expected.size()))
                .containsExactlyElementsOf(expected);
        JsonArray levels =
                JsonParser.parseString(replay.out()).getAsJsonObject().getAsJsonArray("levels");
        assertThat(
                        levels.isEmpty()
                                ? "-"
                                : levels.get(0).getAsJsonObject().get("tics").getAsString())
                .isEqualTo(row.get("level_tics"));
    }

    private static Invocation replay(Map<String, String> row, Path trace) {
        List<Object> arguments = new ArrayList<>(List.of("replay", Yard.file(row.get("demo")), "--json"));
        arguments.addAll(List.of("--trace", trace, "--iwad", TestData.freedoom(row.get("iwad"))));
        for (String file : row.get("load").split(" ", -1)) {
            arguments.addAll(List.of("--file", Yard.file(file)));
        }
        if (row.get("demo").startsWith("inputs")) {
            arguments.addAll(List.of("--map", "MAP01", "--skill", 4, "--nomonsters"));
        }
        return Invocation.footwork(arguments.toArray());
    }
}
