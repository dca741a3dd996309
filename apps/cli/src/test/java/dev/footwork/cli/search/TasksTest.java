package dev.footwork.cli.search;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.footwork.cli.Invocation;
import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.Tsv;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Searches whose answers another simulation enumerated. */
class TasksTest {
    static final Path FOLDER = TestData.project("testing/fixtures/doom/tasks");
    private static final Path TRICKS = TestData.project("examples/tricks/tricks.wad");

    @TempDir
    Path folder;

    static Stream<Named<Map<String, String>>> enumerated() {
        return Tsv.read(FOLDER.resolve("tasks.tsv")).stream()
                .filter(task -> !task.get("solutions").equals("-"))
                .map(task -> Named.of(task.get("id") + " " + task.get("note"), task));
    }

    @ParameterizedTest
    @MethodSource("enumerated")
    void givesTheListedAnswerWhichPlaysInDsdaDoom(Map<String, String> task) {
        Path demo = folder.resolve("found.lmp");
        check(task, "--count", "--threads=2", "-o", demo.toString());
        if (Boolean.getBoolean("footwork.all")) {
            check(task, "--count", "--threads=1");
            check(task, "--threads=1");
            check(task, "--threads=2");
        }
        if (task.get("solutions").equals("0")) {
            assertThat(demo).doesNotExist();
            return;
        }
        Path[] pwads = task.get("pwad").equals("-") ? new Path[0] : new Path[] {TRICKS};
        DsdaDoom.Position end = DsdaDoom.with(TestData.freedoom(task.get("iwad")), pwads)
                .play(demo)
                .end();
        assertThat(end.x() + " " + end.y()).isEqualTo(task.get("end_x") + " " + task.get("end_y"));
    }

    private static void check(Map<String, String> task, String... more) {
        List<Object> words = new ArrayList<>(List.of("search", FOLDER.resolve(task.get("prefix")), "--raw", "--json"));
        words.addAll(List.of("--iwad", TestData.freedoom(task.get("iwad"))));
        words.addAll(List.of("--ranges=" + task.get("ranges"), "--goal=" + task.get("goal")));
        words.addAll(task.get("pwad").equals("-") ? List.of() : List.of("--file", TRICKS));
        words.addAll(
                task.get("objective").equals("-")
                        ? List.of()
                        : List.of("--" + task.get("objective").replace(':', '=')));
        words.addAll(List.of(more));
        Invocation search = footwork(words.toArray());
        JsonObject answer = JsonParser.parseString(search.out()).getAsJsonObject();
        assertThat(search.status()).isEqualTo(task.get("solutions").equals("0") ? 1 : 0);
        assertThat(answer.get("complete").getAsBoolean()).isTrue();
        assertThat(answer.has("solutions")).isEqualTo(words.contains("--count"));
        for (String field : List.of("candidates", "solutions", "best", "solution", "end_x", "end_y")) {
            if (answer.has(field)) {
                String value =
                        answer.get(field).isJsonNull() ? "-" : answer.get(field).getAsString();
                assertThat(value).as(field).isEqualTo(task.get(field));
            }
        }
    }
}
