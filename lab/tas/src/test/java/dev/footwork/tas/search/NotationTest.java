package dev.footwork.tas.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.Command;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    private static Start start;
    private static Ranges ranges;

    @BeforeAll
    static void load() {
        start = Scenes.trick("sr50", 5);
        ranges = new Ranges(start.run().demo(), 5, 0, false);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1:2/0/-1:0          | 1/0/-1;1/0/0;2/0/-1;2/0/0",
                "50,49,2:1/0/0       | 1/0/0;2/0/0;49/0/0;50/0/0",
                "0/0/0/use?+fire     | 0/0/0/fire;0/0/0/fire+use",
                "0/0/0/w2:3?         | 0/0/0;0/0/0/w2;0/0/0/w3",
                "~1/keep/keep        | 49/50/0;50/50/0",
                "keep                | 50/50/0",
                "0/0/128             | 0/0/-128",
                "0/0/@-1:1           | 0/0/-64;0/0/-63;0/0/-65",
                "' 0 / \u22121 / 0 / USE; ' | 0/-1/0/use"
            })
    void readsATicsChoicesInOrder(String text, String expected) {
        Choices choices = ranges.parse("--ranges", text).get(0);
        int north = 1 << 30;
        List<Command> all = LongStream.range(0, choices.size())
                .mapToObj(number -> choices.command(number, north))
                .toList();
        assertThat(ranges.format(all)).isEqualTo(expected);
    }

    @Test
    void keepsToTheHand() {
        Choices choices = ranges.parse("--ranges", "50/39:42/-1:1").get(0).byHand();
        assertThat(choices.allowedCount()).isEqualTo(8);
        assertThat(LongStream.range(0, choices.size()).filter(number -> choices.allows(number, 0)))
                .hasSize(8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "40:51/0/0     | forward 51 is beyond 50, which takes --turbo",
                "0/0/200       | turns are from -128 to 127",
                "0/0           | a tic is forward/strafe/turn",
                "0/a/0         | strafe \"a\" is not a whole number",
                "0/0/0*0       | a search has 1 to 2100 tics",
                "0/0/0*999999  | a search has 1 to 2100 tics",
                "keep;keep*4294967297 | a search has 1 to 2100 tics",
                "0/0/0/jump    | button \"jump\" is not",
                "0/0/0/w1+w2   | a tic picks one weapon",
                ";             | names no tic"
            })
    void refusesBadRanges(String text, String cause) {
        assertThatThrownBy(() -> ranges.parse("--ranges", text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("--ranges")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "x==16, 1048576, 1048576",
        "x = 16.000015, 1048577, 1048577",
        "x==16+13/65536, 1048589, 1048589",
        "x==-1/2, -32768, -32768",
        "x==0.1..0.2, 6554, 13107",
        "x>0.1, 6554, 1099511627776",
        "x>=16.000015, 1048577, 1099511627776",
        "VX<0, -1099511627776, -1",
        "health<=99.5, -1099511627776, 99"
    })
    void readsExactBounds(String text, long least, long most) {
        Condition condition = goal(text).conditions().get(0);
        assertThat(List.of(condition.least(), condition.most())).containsExactly(least, most);
    }

    @Test
    void readsGoalsAsDsdaDoomWritesThem() {
        assertThat(goal("x < 1056, vx > 5, lack rkc, y acap 3").text())
                .isEqualTo("x<1056, vx>5, lackrkc, y closest to 3.000000");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x==0.1            | the nearest values are 0.099991 and 0.100006",
                "x>15728640        | for raw 16.16 add --raw",
                "width>3           | \"width\" is not a value",
                "act:9999          | has no line 9999",
                "act:0             | has no special",
                "got:9999          | has no thing 9999",
                "x max,y min       | this is a second",
                "x>                | a condition is a comparison"
            })
    void refusesBadGoals(String text, String cause) {
        assertThatThrownBy(() -> goal(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anyTextIsReadOrRefused() {
        String[] words = ("0 1 -5 50 99999999999 0.5 . .. : / ; * , ~ @ + ? keep use w3 x momy thing: line: sector: to:"
                        + " .x .floor == < >= != max acap act got: have sg exit")
                .split(" ", -1);
        var random = new Random(1);
        int read = 0;
        for (int i = 0; i < (Boolean.getBoolean("footwork.all") ? 300_000 : 10_000); i++) {
            var text = new StringBuilder(i % 4 == 0 ? "0/0/" : i % 4 == 1 ? "x>" : "");
            random.ints(1 + random.nextInt(5), 0, words.length).forEach(word -> text.append(words[word]));
            try {
                read += i % 2 == 0
                        ? ranges.parse("--ranges", text.toString()).size()
                        : goal(text.toString()).conditions().size();
            } catch (BadInputException refused) {
                assertThat(refused.getMessage()).startsWith("--");
            }
        }
        assertThat(read).isGreaterThan(50);
    }

    private static Goal goal(String text) {
        return new GoalText(start, false).addTo(Goal.ANYTHING, "--goal", text);
    }
}
