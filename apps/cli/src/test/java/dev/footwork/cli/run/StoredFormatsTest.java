package dev.footwork.cli.run;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import dev.footwork.core.BadInputException;
import dev.footwork.core.Recording;
import dev.footwork.motion.Presets;
import dev.footwork.profiles.Profiles;
import dev.footwork.testkit.Damage;
import dev.footwork.testkit.TestData;
import dev.footwork.tiles.TilePresets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as the first release stored them. Users have such files, so never make these again: fix the reader. */
class StoredFormatsTest {
    private static final Path V1 = TestData.project("apps/cli/src/test/resources/dev/footwork/cli/run/v1");

    /** Each names every setting, so no name can be dropped or changed unnoticed. */
    @Test
    void profilesOpen() {
        assertThat(Profiles.read(V1.resolve("motion.toml"), Presets.all()))
                .isEqualTo(Presets.parkour().jumpHeight(2));
        assertThat(Profiles.read(V1.resolve("tiles.toml"), TilePresets.all()))
                .isEqualTo(TilePresets.agile().jumpHeight(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"exact.fwr", "motion.fwr", "tiles.fwr"})
    void recordingsPlayToTheirHashes(String name) {
        Invocation replay = footwork("run", "--replay", V1.resolve(name));

        assertThat(replay.out()).startsWith("60 ticks").contains("state hash");
        assertThat(replay.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"exact.fwr, room.map", "motion.fwr, room.map", "tiles.fwr, room.tmx"})
    void aDamagedRecordingIsRefusedInOneLineOrPlays(String name, String level, @TempDir Path folder)
            throws IOException {
        byte[] sound = Files.readAllBytes(V1.resolve(name));
        var damage = new Damage(1);
        for (int i = Damage.cases(8, 1000); i > 0; i--) {
            Path file = Files.write(folder.resolve(name), damage.underChecksum(sound));
            Invocation replay = footwork("run", "--replay", file, "--level", V1.resolve(level));

            assertThat(replay.err().lines()).allMatch(line -> line.startsWith("footwork: "));
            assertThat(replay.out().isEmpty()).isEqualTo(replay.status() == 2);
        }
    }

    @Test
    void aDamagedSetUpIsRefusedInOneLineOrRead() throws IOException {
        String sound = Recording.fromBytes("run", Files.readAllBytes(V1.resolve("exact.fwr")))
                .description();
        var damage = new Damage(2);
        int read = 0;
        for (int i = Damage.cases(500, 50_000); i > 0; i--) {
            try {
                assertThat(RunSetup.parse("run", damage.to(sound), warning -> {})
                                .at())
                        .hasSizeLessThan(4);
                read++;
            } catch (BadInputException e) {
                assertThat(e.getMessage()).startsWith("run: ");
            }
        }
        assertThat(read).isPositive();
    }
}
