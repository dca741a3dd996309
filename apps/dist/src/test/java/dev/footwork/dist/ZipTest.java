package dev.footwork.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.testkit.Shell;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZipTest {
    @TempDir
    Path temp;

    private Path home;

    @BeforeEach
    void unpack() throws IOException, InterruptedException {
        String name = "footwork-" + System.getProperty("footwork.version");
        Path programs = Files.createDirectory(temp.resolve("my programs"));
        Path unzip = TestData.installed("unzip", "/usr/bin/unzip");
        Shell.run(programs, unzip, "-q", TestData.project("apps/dist/target/" + name + ".zip"));
        home = programs.resolve(name);
    }

    @Test
    void unpackedElsewhereItRunsTheTourAndASearch() throws IOException, InterruptedException {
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
    }

    @Test
    void onWindowsJavaItMovesToTheSameBits() throws IOException, InterruptedException {
        Path jdk = TestData.named("FOOTWORK_WINDOWS_JDK", "the folder of a JDK for Windows");
        TestData.onPath("wine", "install the Debian package wine");
        for (String run : List.of(
                "run --preset parkour --level examples/course.obj --at 0,0,0 --inputs examples/course.tsv --hash",
                "run --preset agile --level examples/hills.tmx --inputs examples/hills.tsv --hash",
                "run --rules cpm --level examples/arena.map --inputs examples/strafe.tsv --hash",
                "replay examples/tricks/damage_boost.lmp --iwad examples/tricks/tricks.wad --trace -")) {
            assertThat(Shell.run(onWindows(jdk, run), 0).lines())
                    .containsExactlyElementsOf(Shell.run(home, "sh", "-c", "bin/footwork " + run)
                            .lines()
                            .toList());
        }
        assertThat(Shell.run(onWindows(jdk, "tour"), 0)).contains("--iwad footwork-tour\\tour.wad");
        assertThat(Shell.run(onWindows(jdk, "play --collide=a,b --help"), 0)).contains("Usage: footwork play");
        Shell.run(onWindows(jdk, "info missing.lmp"), 2);
        Shell.run(onWindows(temp, "--version"), 2);
    }

    private ProcessBuilder onWindows(Path jdk, String words) {
        ProcessBuilder wine = Shell.command(home, (Object[]) ("wine cmd /c bin\\footwork.cmd " + words).split(" ", -1));
        wine.environment()
                .putAll(Map.of(
                        "WINEPREFIX",
                        temp.resolve("wine").toString(),
                        "WINEDLLOVERRIDES",
                        "mscoree=;mshtml=", // Otherwise it offers to download .NET and a browser.
                        "JAVA_HOME",
                        "Z:" + jdk.toAbsolutePath().toString().replace('/', '\\')));
        return wine;
    }
}
