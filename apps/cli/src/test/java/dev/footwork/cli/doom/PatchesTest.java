package dev.footwork.cli.doom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of DeHackEd change alters a run, and alters it as it does in dsda-doom. */
class PatchesTest {
    private static final String[] POSITION = {"tic", "player", "x", "y", "z", "angle"};

    @TempDir
    Path folder;

    static Stream<Arguments> patches() {
        return Stream.of(
                Arguments.of("infight-heavy", "Thing 1/Width = 1310720/Height = 2621440/Mass = 30"),
                Arguments.of(
                        "group-revenant", "Thing 6/Hit points = 20/Speed = 14/Pain chance = 256/Reaction time = 1"),
                Arguments.of("group-revenant", "Thing 7/Speed = 983040/Missile damage = 2"),
                Arguments.of("group-revenant", "Thing 6/Bits = SOLID+SHOOTABLE+FLOAT+NOGRAVITY+SHADOW"),
                Arguments.of("group-revenant", "Thing 6/Alert sound = 36/Death sound = 59/Action sound = 0"),
                Arguments.of("group-revenant", "Thing 6/ID # = -1//Thing 12/ID # = 66"),
                Arguments.of("group-revenant", "Thing 6/Far attack frame = 452/Injury frame = 0"),
                Arguments.of("group-revenant", "Frame 323/Duration = 9/Next frame = 326"),
                Arguments.of("group-revenant", "Pointer 1 (Frame 341)/Codep Frame = 185"),
                Arguments.of("group-revenant", "[CODEPTR]/FRAME 341 = FatAttack1"),
                Arguments.of("group-revenant", "Weapon 2/Deselect frame = 12/Shooting frame = 52/Ammo type = 5"),
                Arguments.of("rebirth-arena", "Misc 0/Initial Health = 10/Initial Bullets = 0"),
                Arguments.of(
                        "longtics-arena",
                        "Misc 0/Max Health = 20/Max Armor = 5/Blue Armor Class = 1/Max Soulsphere = 30/Soulsphere Health = 3/Megasphere Health = 20"),
                Arguments.of(
                        "skill5-arena", "Ammo 0/Max ammo = 3/Per ammo = 1//Ammo 1/Max ammo = 2//Ammo 2/Per ammo = 1"),
                Arguments.of("pause-arena", "Misc 0/Monsters Infight = 221"),
                Arguments.of("weapon-bfg", "Misc 0/BFG Cells\\Shot = 250"));
    }

    @ParameterizedTest
    @MethodSource("patches")
    void aPatchedRunIsDsdaDooms(String name, String lines) throws IOException {
        var arena = Arena.named(name);
        String text =
                "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n" + lines.replace('/', '\n');
        Path patch = Files.writeString(folder.resolve("a.deh"), text.replace('\\', '/') + "\n");
        List<String> expected = arena.dsdaDoom().and("-deh", patch.toString()).play(arena.demo()).positions().stream()
                .map(at -> String.format(
                        Locale.ROOT,
                        "%d %d %d %d %d %d",
                        at.tic(),
                        at.player(),
                        at.x(),
                        at.y(),
                        at.z(),
                        Integer.toUnsignedLong(at.angle())))
                .toList();

        Invocation replay = arena.replay("--deh", patch, "--trace", "-");

        assertThat(replay.err()).isEmpty();
        assertThat(Tsv.columns(replay.out(), POSITION)).containsSequence(expected);
        assertThat(Tsv.columns(arena.trace(), POSITION)).as("unpatched").doesNotContainSequence(expected);
    }
}
