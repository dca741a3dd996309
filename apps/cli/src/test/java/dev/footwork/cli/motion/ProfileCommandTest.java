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

class ProfileCommandTest {
    @TempDir
    Path folder;

    @Test
    void everyPresetIsListedAndPrintsAProfileThatLoadsBack() {
        assertThat(footwork("profile").out().lines())
                .isEqualTo(
                        Presets.all().stream().map(MotionSettings::presetName).toList());
        for (MotionSettings preset : Presets.all()) {
            assertThat(Profiles.parse(
                            "out", footwork("profile", preset.presetName()).out(), Presets.all()))
                    .isEqualTo(preset);
        }
        assertThat(footwork("profile", "plain", "--2d").out()).contains("controller = \"tiles\"");
        assertThat(footwork("profile", "agile").out()).contains("controller = \"tiles\"");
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
