package dev.footwork.editor.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The work file, and saving. */
class FilesTest {
    private static final Saver.Consent NOT_ASKED = question -> {
        throw new AssertionError(question);
    };

    @TempDir
    Path folder;

    private Path workPath() {
        return folder.resolve("run.lmp.footwork");
    }

    private Session resumed(LoadedRun run) {
        var session = new Session(run);
        new WorkFile(workPath(), session).resume();
        return session;
    }

    private static Session edited(LoadedRun run, int turn) {
        var session = new Session(run);
        session.select(Selection.of(7));
        new Edits(session).nudgeTurn(turn);
        return session;
    }

    private static String sample() throws IOException {
        return Files.readString(
                TestData.project("apps/editor/src/test/resources/dev/footwork/editor/version-1.footwork"));
    }

    @Test
    void workIsThereAgainAfterACrash() {
        LoadedRun run = Runs.corpus("coop-levels-press");
        Session session = edited(run, 1);
        var work = new WorkFile(workPath(), session);
        Branch main = session.branch();
        session.switchTo(session.addBranch("<html>\"second\"", session.draft()));
        session.compareWith(main);
        session.nextPlayer();
        new Edits(session).delete();
        new Edits(session).mark("T\u00fcr");
        session.toggleTracker(Subject.parse("line 1", session.game().world().map()));
        assertThat(work.isBehind()).isTrue();
        work.keep();

        Session again = resumed(run);

        assertThat(again.branches()).extracting(Branch::name).containsExactly("main", "<html>\"second\"");
        assertThat(again.demo().toBytes()).isEqualTo(session.demo().toBytes());
        assertThat(again.rival().demo().toBytes()).isEqualTo(main.demo().toBytes());
        assertThat(again.draft().markers()).containsExactly(new Marker(7, "T\u00fcr"));
        assertThat(again.trackers()).isEqualTo(session.trackers());
        assertThat(List.of(again.cursor(), again.slot())).containsExactly(7, 1);
    }

    @Test
    void version1IsReadEvenAsWindowsSavesIt() throws IOException {
        Files.writeString(workPath(), "\uFEFF" + sample().replace("\n", "\r\n"));

        Session session = resumed(Runs.trick("glide_east"));

        assertThat(session.branch().name()).isEqualTo("attempt");
        assertThat(Runs.inputs(session.rival().demo(), 0).get(19)).isEqualTo("MF50 TL2");
        assertThat(session.draft().markers()).containsExactly(new Marker(20, "run-up"));
        assertThat(session.trackers()).extracting(Subject::title).containsExactly("line 3", "sector 0", "thing 0");
    }

    @Test
    void aDemoThatChangedOnDiskIsOpenedBesideTheEarlierWork() throws IOException {
        Files.writeString(workPath(), sample());

        Session session = resumed(Runs.trick("glide_east_miss"));

        assertThat(session.demo()).isSameAs(session.opened().demo());
        assertThat(session.branches()).extracting(Branch::name).containsExactly("new on disk", "main", "attempt");
    }

    @Test
    void twoEditorsDoNotOverwriteEachOthersWork() {
        LoadedRun run = Runs.trick("glide_east");
        Session first = edited(run, 1);
        var one = new WorkFile(workPath(), first);
        var other = new WorkFile(workPath(), edited(run, 2));

        one.keep();
        other.keep();
        other.keep();

        assertThat(other.path()).hasFileName("run.lmp.footwork.2");
        assertThat(resumed(run).demo().toBytes()).isEqualTo(first.demo().toBytes());
    }

    @Test
    void aDamagedWorkFileIsOnlyEverBadInput() throws IOException {
        LoadedRun run = Runs.trick("glide_east");
        String sample = sample();
        List<String> junk = List.of("", "null", "-1", "99999999999", "7", "[", "{}", "\"", "\"x\"", ",", "[null]");
        var random = new Random(4);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            int at = round % 2 == 0
                    ? random.nextInt(sample.length())
                    : sample.indexOf(':', random.nextInt(sample.length() - 300)) + 1;
            int end = round % 2 == 0 ? at + random.nextInt(4) : Math.max(at, sample.indexOf(',', at));
            Files.writeString(
                    workPath(),
                    sample.substring(0, at)
                            + junk.get(random.nextInt(junk.size()))
                            + sample.substring(Math.min(end, sample.length())));
            try {
                Session session = resumed(run);
                session.trackers().forEach(new Readings(session, false)::of);
            } catch (BadInputException e) {
                assertThat(e).hasMessageContaining("run.lmp.footwork");
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 299);
    }

    @Test
    void noFileIsReplacedUnaskedAndNoWadAtAll() throws IOException {
        Path original = Files.copy(Runs.trickFile("glide_east"), folder.resolve("run.lmp"));
        Path wad = Files.copy(Runs.tricksWad(), folder.resolve("map.wad"));
        Session session = edited(Runs.load(original, wad), 1);
        var work = new WorkFile(workPath(), session);
        var saver = new Saver(session, work, original, null);
        List<String> questions = new ArrayList<>();

        assertThat(saver.saveTo(folder.resolve("./run.lmp"), question -> !questions.add(question)))
                .isFalse();
        assertThatThrownBy(() -> saver.saveTo(wad, question -> true)).isInstanceOf(BadInputException.class);
        assertThat(saver.saveTo(saver.suggestion(), NOT_ASKED)).isTrue();
        assertThat(saver.saveTo(saver.suggestion(), NOT_ASKED)).isTrue();

        assertThat(questions).containsExactly("run.lmp is the demo that you opened. Replace it?");
        assertThat(original).hasSameBinaryContentAs(Runs.trickFile("glide_east"));
        assertThat(folder.resolve("run-edit.lmp"))
                .hasBinaryContent(session.demo()
                        .withFooter(List.of("-iwad", "freedoom2.wad", "-file", "map.wad", "-complevel", "2"))
                        .toBytes());
        assertThat(saver.isSaved()).isTrue();

        saver.saveTo(original, question -> true);
        work.keep();

        assertThat(resumed(Runs.load(original, wad)).branches())
                .extracting(Branch::name)
                .containsExactly("main");
    }
}
