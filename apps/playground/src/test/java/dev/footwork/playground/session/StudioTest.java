package dev.footwork.playground.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.gear.AimSettings;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.playground.Commands;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.level.Place;
import dev.footwork.profiles.Profiles;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudioTest {
    private static final String FLOOR = "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "3D, parkour",
        "3D, doom",
        "3D, nq",
        "3D, qw",
        "3D, q2",
        "3D, q3",
        "3D, cpm",
        "2D, agile",
        "examples/arena.map, modern",
        "examples/arena.map, q3",
        "examples/hills.tmx, modern",
        "examples/tricks/tricks.wad, doom",
        "examples/tricks/tricks.wad, q2",
        "mesh, plain",
        "mesh, q3"
    })
    void aTakeWithRewindsReplaysOnTheCommandLineAndHere(String level, String feel) throws IOException {
        var player = new Player(level.equals("2D") ? Player.TILES : Player.COURSE, folder);
        if (level.length() > 2) {
            player.studio.open(level.equals("mesh") ? write("floor.obj", FLOOR) : TestData.project(level));
        }
        player.choose(feel);
        player.hold(20, Button.FORWARD);
        assertThat(player.session().pose().grounded()).isTrue();
        player.studio.toggleRecording();
        var random = new Random(feel.hashCode());
        for (int frame = 1; frame <= 65; frame++) {
            player.fidget(random);
            if (player.session().isPaused()) {
                break;
            }
            if (frame % 30 == 0) {
                player.session().seek(player.session().timeline().position() - 25);
            }
        }
        long played = player.session().rig().runner().hash();
        player.studio.toggleRecording();
        assertThat(player.lastLine()).endsWith("%016x".formatted(played));
        player.studio.open(Commands.assertReplays(player.lastLine()));
        player.session().seek(player.session().timeline().length());
        assertThat(player.session().rig().runner().hash()).isEqualTo(played);
    }

    @Test
    void aFallPausesARecordingSoThatItCanBeUndone() {
        var player = new Player(Player.COURSE, folder);
        player.studio.toggleRecording();
        player.hold(200, Button.RIGHT);
        assertThat(player.session().isPaused() && player.session().isRecording())
                .isTrue();
        player.session().setPaused(false);
        player.ticks(20);
        Commands.assertReplays(player.lastLine());
        assertThat(player.session().pose().grounded()).isTrue();
    }

    @Test
    void aRecordingOfTheCommandLinePlaysHere() {
        Path recording = TestData.project("examples/strafe.fwr");
        var player = new Player(Player.TILES);
        player.studio.open(recording);
        player.session().seek(player.session().timeline().length());
        assertThat(Commands.footwork("run", "--replay", recording))
                .contains("%016x".formatted(player.session().rig().runner().hash()));
    }

    @Test
    void aChangeOfSettingsARestartOrClosingSavesTheRecording() {
        var player = new Player(Player.COURSE, folder);
        List<Runnable> endings = List.of(
                () -> player.choose("modern"),
                () -> player.session().restart(0),
                () -> player.studio.open(Player.TILES),
                player.studio::close);
        for (int i = 0; i < endings.size(); i++) {
            player.studio.toggleRecording();
            player.hold(10, Button.RIGHT);
            endings.get(i).run();
            assertThat(player.session().isRecording()).isFalse();
            assertThat(Commands.assertReplays(player.lastLine())).hasFileName("take-" + (i + 1) + ".fwr");
        }
    }

    @Test
    void aSavedProfileLoadsUnchangedInAGameAndHere() throws IOException {
        var player = new Player(Player.COURSE, folder);
        write("parkour-1.toml", "mine");
        player.studio.tune(((Feel.Tuned<?>) player.session().feel()).with(MotionSettings.JUMP_HEIGHT, 1.75));
        player.studio.saveProfile(player.session().feel());
        player.studio.saveProfile(player.studio.aim().with(AimSettings.RECOIL_PITCH, 4.0));
        MotionSettings expected = Presets.parkour().jumpHeight(1.75);
        assertThat(folder.resolve("parkour-1.toml")).hasContent("mine");
        assertThat(Profiles.read(folder.resolve("parkour-2.toml"), Presets.all()))
                .isEqualTo(expected);

        var other = new Player(Player.COURSE);
        other.studio.open(folder.resolve("parkour-2.toml"));
        other.studio.open(folder.resolve("rifle-1.toml"));
        assertThat(((Feel.Tuned<?>) other.session().feel()).settings()).isEqualTo(expected);
        assertThat(other.studio.aim().settings().get(AimSettings.RECOIL_PITCH)).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.obj", "a.glb", "a.map", "a.wad", "a.pk3", "a.tmx", "a.ldtk", "a.toml", "a.fwr", "a.lmp", "a.txt"
            })
    void aBadOrMissingFileIsNamedAndChangesNothing(String name) throws IOException {
        var player = new Player(Player.COURSE);
        player.hold(10, Button.FORWARD);
        Session open = player.session();
        long state = player.hash();
        for (Path file : List.of(write(name, "{ f 1 <x"), folder.resolve("missing " + name))) {
            assertThat(player.studio.notices().attempt(() -> player.studio.open(file)))
                    .isFalse();
            assertThat(player.notice()).startsWith(file.toString());
        }
        assertThat(player.session()).isSameAs(open);
        assertThat(player.hash()).isEqualTo(state);
    }

    @Test
    void aLevelIsReloadedUnderThePlayerAndABrokenSaveLeavesIt() throws IOException {
        var player = new Player(Player.COURSE);
        player.studio.open(write("floor.obj", FLOOR));
        player.hold(15, Button.FORWARD);
        player.ticks(30);
        Place before = player.place();
        write("floor.obj", "f 1 2 3\n");
        player.ticks(60);
        assertThat(player.err.toString().lines()).singleElement().asString().contains("floor.obj, line 1");
        assertThat(player.place()).isEqualTo(before);
        write("floor.obj", FLOOR.replace(" 0 ", " -1 "));
        player.ticks(90);
        assertThat(player.lastLine()).isEqualTo("Reloaded floor.obj");
        assertThat(player.place().z()).isEqualTo(before.z());
        assertThat(player.place().y()).isCloseTo(-1, within(0.01));
    }

    @Test
    void aRecordingWhoseLevelHasChangedIsRefused() throws IOException {
        var player = new Player(Player.COURSE, folder);
        player.studio.open(write("floor.obj", FLOOR));
        player.studio.toggleRecording();
        player.hold(15, Button.FORWARD);
        player.studio.toggleRecording();
        write("floor.obj", FLOOR.replace(" 0 ", " -1 "));
        assertThatThrownBy(() -> player.studio.open(folder.resolve("take-1.fwr")))
                .hasMessageEndingWith("plays otherwise than recorded; has its level changed?");
    }

    @Test
    void anotherMapOfAWadOpensWithTheSameFeel() {
        var player = new Player(Player.COURSE);
        player.choose("doom");
        player.studio.open(TestData.project("examples/tricks/tricks.wad"));
        player.studio.openMap(player.session().arena().maps().get(1));
        assertThat(player.session().arena().title()).isEqualTo("tricks.wad MAP02");
        assertThat(player.session().feel().name()).isEqualTo("doom");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
