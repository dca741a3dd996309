package dev.footwork.doom.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.wad.Lump;
import dev.footwork.testkit.Allocation;
import dev.footwork.testkit.TestData;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoTest {
    private static byte[] bytes(String name) {
        return Lump.read(TestData.project("testing/fixtures/doom/odd/" + name)).bytes();
    }

    private static Demo read(byte[] bytes) {
        return Demo.read("demo", bytes, warning -> {});
    }

    @ParameterizedTest
    @ValueSource(strings = {"clean", "coop", "longtics", "flag-bytes", "byte-0x80", "footer-dsda", "footer-text"})
    void anUnchangedDemoIsWrittenByteForByte(String name) {
        byte[] bytes = bytes(name + ".lmp");

        assertThat(read(bytes).toBytes()).isEqualTo(bytes);
    }

    @Test
    void changingOnePlayersTicChangesNoOtherByte() {
        byte[] expected = bytes("coop.lmp");
        Demo changed = read(expected).withCommands(2, 1, List.of(new Command(7, -8, -512, Command.USE)));
        System.arraycopy(new byte[] {7, -8, -2, 2}, 0, expected, 13 + 2 * 8 + 4, 4);

        assertThat(changed.toBytes()).isEqualTo(expected);
    }

    @Test
    void othersWaitWhereOnePlayerExtendsTheDemo() {
        Demo demo = read(bytes("coop.lmp"));
        Demo longer = demo.withCommands(demo.tics(), 0, List.of(Command.move(50, 0, 0)));

        assertThat(longer.command(demo.tics(), 1)).isEqualTo(Command.WAIT);
        assertThat(longer.slice(0, demo.tics()).toBytes()).isEqualTo(demo.toBytes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"footer-dsda.lmp", "footer-xdre.lmp", "footer-text.lmp"})
    void anEditKeepsTheCommandLineAndDropsTheSignature(String name) {
        Demo demo = read(bytes(name));
        byte[] edited = demo.withCommands(0, 0, List.of(Command.move(1, 2, 3))).toBytes();

        assertThat(read(edited).footer().arguments())
                .contains("-iwad")
                .isEqualTo(demo.footer().arguments());
        assertThat(read(edited).footer().port()).hasValue("footwork");
        assertThat(new String(edited, StandardCharsets.ISO_8859_1)).doesNotContain("FEATURES");
    }

    @Test
    void aNewDemoKeepsItsSetupAndFineTurns() {
        GameSetup setup = GameSetup.of(1, 7, GameSetup.Option.FAST, GameSetup.Option.SOLO_NET);
        List<Command> commands = List.of(new Command(50, -128, -129, 1), new Command(-127, 3, 384, 0x81));
        Demo demo = read(Demo.of(setup, commands).toBytes());

        assertThat(demo.setup(2)).isEqualTo(setup);
        assertThat(demo.commands(0)).isEqualTo(commands);
    }

    @Test
    void whatADemoCannotHoldIsNotWritten() {
        Demo demo = read(bytes("clean.lmp"));

        assertThatThrownBy(() -> demo.withCommands(0, 0, List.of(Command.move(-128, 0, 0))))
                .hasMessageContaining("-128");
        assertThatThrownBy(() -> demo.withCommands(0, 0, List.of(new Command(0, 0, 1, 0))))
                .hasMessageContaining("longtics");
    }

    @Test
    void aDemoCutAnywhereKeepsItsWholeTics() {
        byte[] bytes = bytes("footer-dsda.lmp");
        int tics = read(bytes).tics();
        for (int length = 13; length < bytes.length; length++) {
            assertThat(read(Arrays.copyOf(bytes, length)).tics()).isEqualTo(Math.min(tics, (length - 13) / 4));
        }
    }

    @Test
    void readingInputsAllocatesNothing() {
        Demo demo = read(bytes("coop.lmp"));
        var input = new TicInput();

        assertThat(Allocation.bytesOf(() -> demo.input(5, input))).isZero();
    }
}
