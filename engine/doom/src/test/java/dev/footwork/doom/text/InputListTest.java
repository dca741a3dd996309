package dev.footwork.doom.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.wad.Lump;
import dev.footwork.testkit.TestData;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputListTest {
    private final List<String> warnings = new ArrayList<>();

    private Demo read(String text) {
        return InputList.read(Lump.of("in.txt", text.getBytes(StandardCharsets.UTF_8)), warnings::add);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MF50 SL4 TR1 U\nMF50 SL4 TR1 U",
                "x2 mf 50 sl 4 tr 1 u # twice",
                "\uFEFF\r\n\"GF50\",\"SL 4\",TR1,U\r\nMF50\u00A0SL4\tTR1 U\r\n\r\n",
                "MF50SL4TR1U *2",
                "```txt\nx2 MF50 SL4 TR1 U\n;;\n |\n```",
                "||  50,  -4,  -1,   0,.A.|\r||  50,  -4, 255,   0,.A.|\r"
            })
    void everyNotationGivesTheSameTics(String text) {
        Command expected = Command.move(50, -4, -1).withButtons(Command.USE);

        assertThat(read(text).commands(0)).containsExactly(expected, expected);
        assertThat(warnings).isEmpty();
    }

    @Property(seed = "1", tries = 300)
    void anyCommandSurvivesItsNotation(
            @ForAll @IntRange(min = -127, max = 127) int forward,
            @ForAll byte strafe,
            @ForAll short turn,
            @ForAll @IntRange(max = 255) int buttons) {
        var fine = new Command(forward, strafe, turn, buttons);
        var coarse = new Command(forward, strafe, turn & ~0xFF, buttons);

        assertThat(Notation.parse(Notation.format(fine, true), true)).isEqualTo(fine);
        assertThat(Notation.parse(Notation.format(coarse, false), false)).isEqualTo(coarse);
    }

    @ParameterizedTest
    @ValueSource(strings = {"clean", "coop", "longtics", "pause", "save-button", "fight", "byte-0x80", "no-tics"})
    void aDemoSurvivesTextByteForByte(String name) {
        byte[] bytes = Lump.read(TestData.project("testing/fixtures/doom/odd/" + name + ".lmp"))
                .bytes();

        assertThat(read(InputList.write(Demo.read(name, bytes, warnings::add))).toBytes())
                .startsWith(bytes);
    }

    @Test
    void versionOneKeepsItsMeaning() {
        Demo demo = read("""
                # footwork inputs: 1
                # start: episode=2 map=3 skill=5 players=1+3 view=3 fast=on longtics=on
                # footer: -iwad "doom.wad" -complevel 3
                TL3 G8 | B129
                """);

        assertThat(demo.toBytes())
                .startsWith(111, 4, 2, 3, 0, 0, 1, 0, 2, 1, 0, 1, 0, 0, 0, 3, 0, 60, 0, 0, 0, 0, -127);
        assertThat(demo.footer().values("-complevel")).containsExactly("3");
    }

    @Test
    void aTitleIsSkippedWithAWarning() {
        assertThat(read("Inputs for MAP01\nMF50").tics()).isEqualTo(1);
        assertThat(warnings).singleElement().asString().contains("line 1", "title");
    }

    @Test
    void blankLinesThatMayBeTicsAreReported() {
        assertThat(read("MF50\n\nMF50").tics()).isEqualTo(2);
        assertThat(warnings).singleElement().asString().contains("line 2", "WT");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "WT/MF50 MB5; line 2: forward is given twice",
                "MF500; MF500 is more than",
                "jump; \"JUMP\" is not an input",
                "MG50/WT; line 1",
                "WT/jump/WT; line 2",
                "x999999999 WT; limit",
                "x2147483647 MF50; line 1: passes the limit of 3024000 tics",
                "WT/MF50 x99999999999999999999999; line 2: passes the limit of 3024000 tics",
                "MF4294967297; MF4294967297 is more than the most, MF127",
                "WT/WT | WT; 2 players",
                "# footwork inputs: 2; newer footwork",
                "||   0,   0,   0,   3,...|; different weapons"
            })
    void aBadLineIsNamed(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n'))).hasMessageContaining(message);
    }
}
