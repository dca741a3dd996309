package dev.footwork.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.footwork.cli.Footwork;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

/** Checks that the benchmark can run and judges rightly. It times nothing. */
class BenchTest {
    @Test
    void searchAcceptsTheTasks() throws IOException {
        TestData.freedoom("freedoom1.wad");
        String wanted = Boolean.getBoolean("footwork.all") ? ".*" : "t20|t38|map01-deep-whole";
        for (Task task :
                Task.all().stream().filter(it -> it.name().matches(wanted)).toList()) {
            var arguments = new ArrayList<>(OurSearch.arguments(task));
            arguments.add("--budget=1");
            var out = new StringWriter();

            int status = Footwork.run(
                    new PrintWriter(out), new PrintWriter(Writer.nullWriter()), arguments.toArray(String[]::new));

            assertThat(status).as(task.name()).isNotEqualTo(Footwork.BAD_INPUT);
            assertThat(JsonParser.parseString(out.toString())
                            .getAsJsonObject()
                            .get("candidates")
                            .getAsLong())
                    .isIn(2_611_456L, 1_305_728L, 512_000L);
        }
    }

    @Test
    void rangesBecomeThePeersConsoleCommand() {
        assertThat(PeerSearch.consoleCommand("49:50/48:50/-2:2*3")).isEqualTo("bf.start 3 49:50 48:50 -2:2 z>9999");
    }

    @Test
    void oneMissedTargetFailsTheRun() {
        var text = new StringWriter();
        var report = new Report(new PrintWriter(text));

        report.addSpeed("fast", new Timing(3000, 1), new Timing(4, 2), 1000);
        assertThat(report.allMet()).isTrue();
        report.addGrowth("large", new Timing(1, 1), new Timing(1, 1.6), 1.5);

        assertThat(report.allMet()).isFalse();
        assertThat(text.toString()).contains("1,500", ">= 1,000 ok", "<= 1.50 MISS");
    }
}
