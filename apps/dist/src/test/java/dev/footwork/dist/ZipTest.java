package dev.footwork.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZipTest {
    @Test
    void unpackedElsewhereItRunsTheTourAndASearch(@TempDir Path temp) throws IOException, InterruptedException {
        String name = "footwork-" + System.getProperty("footwork.version");
        Path programs = Files.createDirectory(temp.resolve("my programs"));
        Path unzip = TestData.installed("unzip", "/usr/bin/unzip");
        Shell.run(programs, unzip, "-q", TestData.project("apps/dist/target/" + name + ".zip"));
        Path home = programs.resolve(name);
        Path footwork = Files.createSymbolicLink(temp.resolve("footwork"), home.resolve("bin/footwork"));

        Shell.run(temp, footwork, "tour");
        try (var written = Files.list(temp.resolve("footwork-tour"))) {
            assertThat(written.map(file -> file.toString().replaceAll(".*\\.", "")))
                    .contains("wad", "lmp", "png");
        }

        Path tricks = home.resolve("examples/tricks");
        String found = Shell.run(
                temp,
                footwork,
                "search",
                tricks.resolve("glide_east_miss.lmp"),
                "--iwad=" + tricks.resolve("tricks.wad"),
                "--tic=24",
                "--goal=y==0,x>240",
                "--count",
                "--json");
        assertThat(found).startsWith("{").contains("\"solutions\": 20,");

        assertThat(Shell.run(temp, footwork, "play", "--help")).contains("Usage: footwork play");

        String completion = "source completion/footwork.bash && complete -p footwork";
        assertThat(Shell.run(home, "bash", "-c", completion)).contains("_complete_footwork");
        assertThat(home.resolve("bin/footwork.cmd")).content().contains("footwork-cli.jar");
    }
}
