package dev.footwork.editor.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.play.Things;
import dev.footwork.tas.glide.PracticeGap;
import dev.footwork.tas.scan.Direction;
import dev.footwork.tas.tricks.Trick;
import dev.footwork.testkit.DsdaDoom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingsTest {
    private static Session at(String trick, int tic) {
        var session = new Session(Runs.trick(trick));
        session.select(Selection.of(tic));
        return session;
    }

    private static List<String> tracked(Session session, String subject) {
        return new Readings(session, false)
                .of(Subject.parse(subject, session.game().world().map()));
    }

    @Test
    void theReadoutIsDsdaDoomsPosition() {
        DsdaDoom.Playback played = DsdaDoom.with(Runs.iwad(), Runs.tricksWad()).play(Runs.trickFile("glide_east"));
        DsdaDoom.Position position = played.at(26);
        Session session = at("glide_east", 26);

        assertThat(new Readings(session, true).motion())
                .contains(
                        new Readings.Row("x", String.valueOf(position.x())),
                        new Readings.Row(
                                "moved",
                                String.valueOf(position.x() - played.at(25).x())));
        assertThat(new Readings(session, false).motion())
                .contains(
                        new Readings.Row("x", String.format(Locale.ROOT, "%.6f", position.x() / 65536.0)),
                        new Readings.Row("towards", "0.000000"),
                        new Readings.Row("angle", String.valueOf(position.angle() >>> 24)));
    }

    @Test
    void trackersFollowTheCursor() {
        assertThat(tracked(at("bump_wall", 37), "thing 1")).anyMatch(line -> line.startsWith("state "));
        assertThat(tracked(at("bump_wall", 38), "T1")).endsWith("taken on tic 38");
        assertThat(tracked(at("line_skip_north", 62), "line 2")).endsWith("has not fired");
        assertThat(tracked(at("line_skip_north_miss", 62), "l 2")).anyMatch(line -> line.startsWith("fired on tic "));
        assertThat(tracked(at("glide_east", 0), "sector 0")).endsWith("floor 0.000000", "ceiling 128.000000");
        assertThatThrownBy(() -> tracked(at("glide_east", 0), "line 999")).hasMessage("MAP01 has no line 999");
    }

    @Test
    void thingsAreNamedInWords() {
        var session = new Session(Runs.wander(Runs.trick("glide_east"), 29, 1));
        var readings = new Readings(session, false);
        Things things = session.game().world().things;

        assertThat(Stream.iterate(things.first(), Objects::nonNull, things::after)
                        .map(thing -> readings.of(thing).get(0)))
                .anyMatch(title -> title.endsWith(", shell box"));
    }

    @Test
    void gapsFollowTheSkill(@TempDir Path folder) throws IOException {
        byte[] wad = PracticeGap.PILLARS.wad(Direction.EAST);
        wad[12 + 10 + 8] = 4; // After the header and the player's start, the flags of a pillar: on hard skills only.
        byte[] demo = Demo.of(GameSetup.of(1, 1), List.of(Command.WAIT)).toBytes();
        var session = new Session(
                Runs.load(Files.write(folder.resolve("run.lmp"), demo), Files.write(folder.resolve("gap.wad"), wad)));
        var labels = new Labels(session, Runs.AT_ONCE, () -> {});
        labels.update();
        assertThat(labels.gaps()).isNotEmpty();

        new Edits(session).setHeader("skill=1");

        assertThat(labels.gaps()).isEmpty();
    }

    @Test
    void tricksAreLabelledAndGoWithTheEditThatSpoilsThem() {
        Session session = at("glide_east", 20);
        var labels = new Labels(session, Runs.AT_ONCE, () -> {});
        labels.update();
        assertThat(labels.tricks()).extracting(Trick::kind).contains(Trick.Kind.GLIDE_GUIDELESS);
        assertThat(labels.stops()).containsExactly(25, 26);

        new Edits(session).nudgeTurn(2);

        assertThat(labels.tricks()).isEmpty();
    }
}
