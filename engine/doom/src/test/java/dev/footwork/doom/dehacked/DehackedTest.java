package dev.footwork.doom.dehacked;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.rules.Action;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Lump;
import dev.footwork.testkit.TestData;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DehackedTest {
    private static final String PATCH = """
            Patch File for DeHackEd v3.0
            # A comment.
            Doom version = 21
            Patch format = 6

            Thing 12 (Imp)
            ID # = 3333
            Hit points = 7 # weak
            Bits = SOLID+SHOOTABLE | TRANSLUCENT
            Alert sound = 41
            Action sound = 0

            Text 10 5
            Thing 1
            x
            Frame

            Frame 174
            Duration = 0x10

            Pointer 1 (Frame 175)
            Codep Frame = 176

            Weapon 1 (Pistol)
            Deselect frame = 4

            Ammo 1 (Shells)
            Max ammo = 9

            Misc 0
            Monsters Infight = 221

            [STRINGS]
            GOTCLIP = one \\
            Thing 1

            [CODEPTR]
            FRAME 176 = NULL

            Frame 177 = A_Explode

            [PARS]
            par 1 2 33
            par 7 44
            """;

    private final List<String> warnings = new ArrayList<>();

    private Rules apply(String... patches) {
        return Dehacked.apply(
                Arrays.stream(patches)
                        .map(patch -> Lump.of("a.deh", patch.getBytes(StandardCharsets.UTF_8)))
                        .toList(),
                warnings::add);
    }

    @Test
    void everySectionChangesItsTable() {
        Rules rules = apply(PATCH);

        assertThat(rules.things().get(11)).satisfies(imp -> {
            assertThat(imp.mapNumber()).isEqualTo(3333);
            assertThat(imp.health()).isEqualTo(7);
            assertThat(imp.flags()).isEqualTo(Flags.SOLID | Flags.SHOOTABLE);
            assertThat(List.of(imp.drawsOnSight(), imp.drawsOnDeath(), imp.drawsWhileChasing()))
                    .containsExactly(false, true, false);
        });
        assertThat(rules.states().get(174).tics()).isEqualTo(16);
        assertThat(rules.states().subList(175, 178))
                .extracting(state -> state.action())
                .containsExactly(Action.CHASE, Action.NONE, Action.EXPLODE);
        assertThat(rules.weapons().get(1).raise()).isEqualTo(4);
        assertThat(rules.ammo().get(1).limit()).isEqualTo(9);
        assertThat(rules.misc().monstersInfight()).isTrue();
        assertThat(rules.parSeconds()).containsEntry("E1M2", 33).containsEntry("MAP07", 44);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aPatchSavedOnWindowsReadsAlike() {
        String saved = "\uFEFF" + PATCH.replace("\n", "\r\n") + "\u001A";
        Lump wide = Lump.of("a.deh", saved.getBytes(StandardCharsets.UTF_16LE));

        assertThat(apply(saved)).isEqualTo(apply(PATCH));
        assertThat(Dehacked.apply(List.of(wide), warnings::add)).isEqualTo(apply(PATCH));
    }

    @Test
    void aPointerCopiesTheUnpatchedAction() {
        Rules rules = apply("[CODEPTR]\nFRAME 176 = NULL", "Pointer 1 (Frame 175)\nCodep Frame = 176");

        assertThat(rules.states().get(175).action()).isEqualTo(Action.CHASE);
    }

    @Test
    void aSectionGoesOnUntilABlankLine() {
        Rules rules = apply("Thing 2\nMass = 5\nThing 3\nHit points = 1\n\nSpeed = 3");

        assertThat(rules.things().get(1).health()).isEqualTo(1);
        assertThat(rules.things().get(1).speed()).isEqualTo(8);
        assertThat(warnings).hasSize(2).first().asString().startsWith("a.deh, line 3: no blank line");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Thing 140/Mass = 1 | line 2: Thing 140 is beyond vanilla",
                "Frame 5/Next frame = 1089 | Frame 1089 is beyond vanilla",
                "Thing 2/MBF21 Bits = LOGRAV | MBF21",
                "Thing 2/Bits = FRIEND | FRIEND",
                "Thing 2/Mass = heavy | whole number",
                "[CODEPTR]/FRAME 5 = Mushroom | mushroom",
                "[HELPER]/Type = 140 | [HELPER]",
                "INCLUDE other.deh | INCLUDE",
                "<html>Not found</html> | not a DeHackEd patch"
            })
    void whatVanillaLacksIsRefusedByName(String patch, String message) {
        assertThatThrownBy(() -> apply(patch.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void freedoomsOwnPatchChangesParTimesAlone() {
        GameFiles files = GameFiles.load(TestData.freedoom("freedoom2.wad"), List.of(), warnings::add);
        Rules rules = Dehacked.apply(Dehacked.patchesOf(files), warnings::add);

        assertThat(Dehacked.changedTables(rules)).containsExactly("par times");
        assertThat(warnings).isEmpty();
    }
}
