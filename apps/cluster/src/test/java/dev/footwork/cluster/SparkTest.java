package dev.footwork.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Footwork;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The answer is the same on threads and on Spark. Everything here stays on loopback. */
class SparkTest {
    private static final Path HOME = TestData.project("apps/cluster");
    private static final String COUNT = "--tic=24 --goal=y==0,x>240 --count";
    private static final String SCATTER = "--tic=1 --depth=26 --max=x --strategy=scattershot --budget=25000";

    @ParameterizedTest
    @ValueSource(strings = {COUNT, COUNT + " --budget=100000", SCATTER})
    void localModeAgreesWithThreads(String options) {
        assertThat(answer(options + " --spark=local[2]"))
                .isEqualTo(answer(options + " --threads=1"))
                .isEqualTo(answer(options + " --threads=2"));
    }

    @Test
    void aBadAddressIsOneLine() {
        var err = new StringWriter();
        int status = Footwork.run(
                new PrintWriter(new StringWriter()), new PrintWriter(err), words(COUNT + " --spark=local-ish"));
        assertThat(status).isEqualTo(Footwork.BAD_INPUT);
        assertThat(err.toString().lines()).singleElement().asString().startsWith("footwork: Spark at local-ish: ");
    }

    @Test
    @EnabledIfSystemProperty(
            named = "footwork.all",
            matches = "true",
            disabledReason = "starts six JVMs: ./verify --all")
    void aSubmittedJobSurvivesTheDeathOfAWorker(@TempDir Path folder) throws Exception {
        String options = "--tic=23 --ranges=40:50/40:50/24:39;-50:50/-50:50/30:32 --goal=y==0,x>240 --count";
        Path checkpoint = folder.resolve("progress");
        try {
            String master = output(
                            new ProcessBuilder(HOME.resolve("local-cluster").toString(), "start"))
                    .strip();
            CompletableFuture<String> onCluster = CompletableFuture.supplyAsync(
                    () -> submit(master, options + " --spark=submit --checkpoint-every=0 --checkpoint=" + checkpoint));
            while (!onCluster.isDone() && !Files.exists(checkpoint)) {
                Thread.sleep(50);
            }
            ProcessHandle worker = worker("worker1");
            while (!onCluster.isDone() && worker.descendants().findAny().isEmpty()) {
                Thread.sleep(50);
            }
            assertThat(onCluster).as("the search, when the worker dies").isNotDone();
            worker.descendants().forEach(ProcessHandle::destroyForcibly);
            worker.destroyForcibly();
            assertThat(withoutTime(onCluster.get())).isEqualTo(answer(options));
        } finally {
            output(new ProcessBuilder(HOME.resolve("local-cluster").toString(), "stop"));
        }
    }

    private static ProcessHandle worker(String name) throws IOException {
        String pid = Files.readString(HOME.resolve("target/local-cluster/" + name + ".pid"));
        return ProcessHandle.of(Long.parseLong(pid.strip())).orElseThrow();
    }

    /** What the spark-submit script runs. */
    private static String submit(String master, String options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", HOME.resolve("target/spark/jars") + "/*", "org.apache.spark.deploy.SparkSubmit"));
        command.addAll(List.of("--master", master, "--conf", "spark.cores.max=2", "--conf", "spark.log.level=OFF"));
        command.addAll(List.of("--conf", "spark.scheduler.minRegisteredResourcesRatio=1"));
        command.add(HOME.resolve("target/footwork-cluster.jar").toString());
        command.addAll(List.of(words(options)));
        var builder = new ProcessBuilder(command);
        builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        return output(builder);
    }

    private static String output(ProcessBuilder builder) {
        try {
            Process process =
                    builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
            return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static String answer(String options) {
        var out = new StringWriter();
        Footwork.run(new PrintWriter(out), new PrintWriter(out), words(options));
        return withoutTime(out.toString());
    }

    private static String withoutTime(String json) {
        assertThat(json).contains("\"found\": true");
        return json.replaceAll("\"search_cpu_s.*", "");
    }

    private static String[] words(String options) {
        List<String> words = new ArrayList<>(List.of("search", "--json"));
        words.add(TestData.project("examples/tricks/glide_east.lmp").toString());
        words.add("--iwad=" + TestData.project("examples/tricks/tricks.wad"));
        words.addAll(List.of(options.split(" ", -1)));
        return words.toArray(String[]::new);
    }
}
