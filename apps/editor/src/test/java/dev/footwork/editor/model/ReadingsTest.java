package dev.footwork.editor.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.tas.tricks.Trick;
import dev.footwork.testkit.DsdaDoom;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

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
