package dev.footwork.cli.doom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    /** Works the page as a user would, and writes down what it then shows. */
    private static final String USER = """
            <script>
            const seen = [];
            const find = selector => document.querySelector(selector);
            const see = (name, value) => seen.push(`${name}=${value}`);
            const readout = row => document.querySelectorAll("#readout dd")[row].textContent;
            const inked = id => find(id).getContext("2d").getImageData(0, 0, find(id).width, find(id).height).data.some(v => v);
            see("title", find("h1").textContent);
            see("elements from names", document.querySelectorAll("img, marquee").length);
            see("drawn", inked("#map") && inked("#chart"));
            const scale = parseFloat(find("#zoom").textContent);
            find("#zoom-in").click();
            see("zoom", Math.round(parseFloat(find("#zoom").textContent) / scale));
            find("#time").value = 10;
            find("#time").dispatchEvent(new Event("input"));
            see("slider", readout(0) + ", x " + readout(2));
            dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
            see("key", readout(0));
            const glide = [...document.querySelectorAll("#tricks button")].find(button => button.textContent.includes("glide"));
            glide.click();
            see("trick", glide.firstChild.textContent + " at " + readout(0));
            document.body.replaceChildren(seen.join("\\n"));
            </script>
            """;

    @Test
    void thePageWorksInABrowserAndNamesStayText(@TempDir Path folder) throws IOException, InterruptedException {
        // With the folder's name, the WAD's path holds a closing script tag.
        Path wad = Files.createDirectory(folder.resolve("<")).resolve("script><marquee>.wad");
        Files.copy(TestData.project("examples/tricks/tricks.wad"), wad);
        Path demo = Files.copy(
                TestData.project("examples/tricks/glide_east.lmp"), folder.resolve("<img src=x>{{run}}.lmp"));
        Path page = folder.resolve("run.html");
        Invocation replay = Invocation.footwork("replay", demo, "--iwad", wad, "--html", page, "--trace", "-");
        double x = Integer.parseInt(Tsv.rows(replay.out()).get(10).get("x")) / 65536.0;

        assertThat(page).content().doesNotContain("<marquee", "<img", "http:", "https:");
        Files.writeString(page, USER, StandardOpenOption.APPEND);
        assertThat(Browser.open(page, folder))
                .contains("title=&lt;img src=x&gt;{{run}}.lmp\n", "elements from names=0\n", "drawn=true\n", "zoom=2\n")
                .contains(String.format(Locale.ROOT, "slider=10 of 32, MAP01, x %.6f\n", x), "key=11 of 32")
                .contains("trick=Guideless glide, tics 25 to 27 at 25 of 32");
    }
}
