package dev.footwork.cli.motion;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.profiles.Profiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileCommandTest {
    @TempDir
    Path folder;

    @Test
    void everyPresetIsListedAndPrintsAProfileThatLoadsBack() {
        assertThat(footwork("profile").out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("motion").contains("modern", "quake3"),
                        line -> assertThat(line).startsWith("tiles").contains("agile"),
                        line -> assertThat(line).isEqualTo("aim     rifle"));
        for (MotionSettings preset : Presets.all()) {
            assertThat(Profiles.parse(
                            "out", footwork("profile", preset.presetName()).out(), Presets.all()))
                    .isEqualTo(preset);
        }
        assertThat(footwork("profile", "plain", "--2d").out()).contains("controller = \"tiles\"");
        assertThat(footwork("profile", "agile").out()).contains("controller = \"tiles\"");
    }

    @ParameterizedTest
    @CsvSource({"agile, jump.height", "rifle, recoil.pitch"})
    void aProfileIsReadAndRefusedAsThatOfItsOwnController(String preset, String setting) throws IOException {
        String header = footwork("profile", preset, "--changes").out();
        Path mine = Files.writeString(folder.resolve("mine.toml"), header + setting + " = 3\n");
        assertThat(footwork("profile", mine, "--changes").out())
                .startsWith(header)
                .contains("= 3.0");

        Files.writeString(mine, header + setting + "t = 3\n");
        assertThat(footwork("profile", mine).err()).contains("line 4", "the nearest is " + setting);
    }

    @Test
    void aProfileThatFitsBothControllersGetsAWarning() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.toml"), "version = 1\npreset = 'modern'\njump.height = 3\n");

        assertThat(footwork("profile", mine).err()).contains("is taken as 3D; add --2d");
        assertThat(footwork("profile", mine, "--2d").err()).isEmpty();
    }

    @Test
    void aConflictWithThePresetNamesTheLineAndThePreset() throws IOException {
        Path mine =
                Files.writeString(folder.resolve("mine.toml"), "version = 1\npreset = 'quake3'\nbody.height = 1.8\n");

        assertThat(footwork("profile", mine).err()).contains("line 3: crouch.height", "of the preset quake3");
    }

    @Test
    void aProfileIsCutToItsChangesOrRefusedWithItsLine() throws IOException {
        String full = footwork("profile", "quake3").out();
        Path mine = Files.writeString(folder.resolve("mine.toml"), full.replace("autohop = false", "autohop = true"));
        assertThat(footwork("profile", mine, "--changes").out()).hasLineCount(6).contains("autohop = true");

        Files.writeString(mine, "version = 1\npreset = \"quake3\"\njump.hieght = 3\n");
        Invocation refused = footwork("profile", mine);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).hasLineCount(1).contains("line 3", "jump.height");
    }
}
