package dev.footwork.cli.doom;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InfoTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "footer-dsda.lmp | -iwad freedoom2.wad -file yard.wad -complevel 2",
                "footer-xdre.lmp | XDRE",
                "coop.lmp | Player 2",
                "byte-0x80.lmp | turbo on",
                "demo.zip | 169 tics (0:04.83)",
                "inputs.sol | 169 tics",
                "yard.zip | 11 things, 49 lines, 12 sectors",
                "udmf.wad | UDMF",
                "deh-radius.wad | changes things",
                "boom-map.wad | COMPLVL asks for boom"
            })
    void aFileIsToldInWordsAndInJson(String file, String fact) {
        assertThat(footwork("info", Yard.file(file)).out()).contains(fact);
        assertThat(JsonParser.parseString(
                                footwork("info", Yard.file(file), "--json").out())
                        .getAsJsonArray())
                .hasSize(1);
    }

    @Test
    void aPatchIsCalledOne(@TempDir Path folder) throws IOException {
        Path patch = Files.writeString(folder.resolve("p.deh"), "Thing 1\nWidth = 524288\n");

        assertThat(footwork("info", patch).out()).contains("a DeHackEd patch", "it changes things");
        assertThat(footwork("replay", patch).err()).contains("is a DeHackEd patch, not a demo");
    }

    @Test
    void aMapThatTheHeaderContradictsIsRefusedWithTheHeadersOwn() {
        assertThat(footwork("info", Yard.file("clean.lmp"), "--map=MAP07").err())
                .contains("its header says MAP01, skill 4, nomonsters");
    }

    @Test
    void whatIsNeitherIsRefused() {
        assertThat(footwork("info", Yard.file("web-page.wad")).err()).contains("not a WAD", "web page");
    }
}
