package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.testkit.Damage;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTableTest {
    private static TextTable table(String text) {
        return new TextTable("in.tsv", text, List.of("side", "jump"));
    }

    private static void assertOneRow(TextTable table) {
        assertThat(table.next()).isTrue();
        assertThat(table.number("side", -1, 1)).isEqualTo(-0.5);
        assertThat(table.flag("jump")).isTrue();
        assertThat(table.number("missing", -1, 1)).isZero();
        assertThat(table.next()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "side\tjump\n-0.5\t1",
                "\"Side\",\"JUMP\",,\n\"-.5\",TRUE,,\n,,,\n",
                "sep=;\nside;jump\n-0,5;1\n",
                "My best jump so far\n\n# note\n  side   jump\n  -5e-1   1.0\n"
            })
    void tablesAsPeopleSaveThemReadAlike(String text) {
        assertOneRow(table(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndWindowsLineEndsMakeNoDifference(String encoding) {
        assertOneRow(table(InputFile.text("\uFEFFside\tjump\r\n-0.5\t1\r\n".getBytes(Charset.forName(encoding)))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "side/NaN|line 2: side must be a number, but is \"NaN\"",
                "side/#VALUE!|line 2: side must be a number",
                "side jump/0 7.000|jump is \"7.000\", which can be read in two ways",
                "side/2|line 2: side must be from -1 to 1, but is \"2\"",
                "side jump/1,000 0|can be read in two ways",
                "side,jump/0,5,1|line 2: has 3 cells, but the header has 2",
                "side side/0 0|line 1: the header has the column side twice",
                "0 1|has no header row"
            })
    void aFaultNamesItsLine(String lines, String message) {
        assertThatThrownBy(() -> {
                    TextTable table = table(lines.replace('/', '\n'));
                    table.next();
                    table.number("side", -1, 1);
                    table.wholeNumber("jump", 0, 9000);
                })
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", ",", ";", " "})
    void damageGivesNumbersInRangeOrOneLine(String separator) {
        String sound = "A title\nticks|side|jump\n3|-0.5|1\n# note\n\"12\"|1e-1|no\n".replace("|", separator);
        var damage = new Damage(3);
        int rows = 0;
        for (int i = Damage.cases(500, 40_000); i > 0; i--) {
            try {
                var table = new TextTable("in", damage.to(sound), List.of("ticks", "side", "jump"));
                while (table.next()) {
                    assertThat(table.wholeNumber("ticks", 0, 99)).isBetween(0, 99);
                    assertThat(table.floatNumber("side", 1)).isBetween(-1f, 1f);
                    rows += table.flag("jump") ? 1 : 0;
                }
            } catch (BadInputException e) {
                assertThat(e.getMessage()).startsWith("in");
            }
        }
        assertThat(rows).isPositive();
    }
}
