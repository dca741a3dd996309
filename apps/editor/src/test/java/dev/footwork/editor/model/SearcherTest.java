package dev.footwork.editor.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.doom.play.Thing;
import dev.footwork.tas.tricks.Trick;
import dev.footwork.tas.tricks.Tricks;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class SearcherTest {
    private final BlockingQueue<Runnable> endings = new LinkedBlockingQueue<>();
    private final Worker.Threads threads = new Worker.Threads(work -> new Thread(work).start(), endings::add);
    private Session session;
    private Searcher searcher;

    private void open(String trick, int first, int last) {
        session = new Session(Runs.trick(trick));
        session.select(new Selection(first, last));
        searcher = new Searcher(session, threads, () -> {});
    }

    private List<String> options(String target, String goal, String more, boolean openEnded) {
        return new SearchForm(target, goal, "", "", "", "", "", "", more, false, openEnded)
                .options(session.selection(), false);
    }

    private void await() throws InterruptedException {
        endings.take().run();
    }

    private List<Pointed.Aim> aimsAt(Point2D point) {
        var labels = new Labels(session, Runs.AT_ONCE, () -> {});
        labels.update();
        return new Pointer(session, labels.gaps(), false)
                .at(point, 4)
                .orElseThrow()
                .aims();
    }

    private void searchAndPutIn(Pointed.Aim aim) throws InterruptedException {
        searcher.search(options(aim.target(), aim.goal(), "", false));
        await();
        assertThat(searcher.report().get(0)).startsWith("Found");
        searcher.putIn();
    }

    @Test
    void pointingAtAGapFindsTheGlide() throws InterruptedException {
        open("glide_east_miss", 25, 25);

        searchAndPutIn(aimsAt(new Point2D.Double(256, 0)).get(0));

        assertThat(session.game().player(0).body().y()).isZero();
        assertThat(session.game().player(0).body().x()).isGreaterThan(240 << 16);
        session.undo();
        assertThat(session.demo().toBytes()).isEqualTo(session.opened().demo().toBytes());
    }

    @Test
    void withOneTicSelectedTheGlideGoesAllTheWayThrough() throws InterruptedException {
        open("glide_east_miss", 25, 25);
        searcher.search(options(aimsAt(new Point2D.Double(256, 0)).get(0).target(), "", "", true));
        await();

        searcher.putIn();

        assertThat(Tricks.in(session.run(), 0).found()).extracting(Trick::kind).contains(Trick.Kind.GLIDE_GUIDELESS);
    }

    @Test
    void itemsLinesAndWallsOfferSearchesThatTheCommandKnows() throws InterruptedException {
        open("bump_wall_miss", 30, 30);
        Thing key = session.game().world().things.fromSpot(1);
        List<Pointed.Aim> aims = aimsAt(new Point2D.Double(key.x() / 65536.0, key.y() / 65536.0));
        assertThat(aims).extracting(Pointed.Aim::target).containsExactly("take 1");
        assertAllMeasure(aims);

        open("line_skip_north_miss", 30, 30);
        Rectangle2D line =
                Pointed.segmentOf(session.game().world().map().lines().get(2)).getBounds2D();
        aims = aimsAt(new Point2D.Double(line.getCenterX(), line.getCenterY()));
        assertThat(aims).extracting(Pointed.Aim::title).containsExactly("Skip this line", "Set it off");
        assertAllMeasure(aims);

        open("glide_east_miss", 10, 10);
        aims = aimsAt(new Point2D.Double(256, 80));
        assertThat(aims.get(0).target()).startsWith("flush ");
        assertAllMeasure(aims);
        assertAllMeasure(aimsAt(new Point2D.Double(100, 80)).subList(0, 1));
    }

    private void assertAllMeasure(List<Pointed.Aim> aims) throws InterruptedException {
        for (Pointed.Aim aim : aims) {
            searcher.measure(options(aim.target(), aim.goal(), "", true));
            await();
            assertThat(searcher.size()).as(aim.title()).matches("(up to|[\\d,]+ sequences of) .*");
        }
    }

    @Test
    void theSizeIsKnownBeforeTheStart() throws InterruptedException {
        open("glide_east", 24, 25);

        searcher.measure(new SearchForm("", "", "max x", "49:50", "0", "@0:2", "use?", "", "", true, false)
                .options(session.selection(), false));
        await();

        assertThat(searcher.size()).isEqualTo("144 sequences of 2 tics, exhaustive");
    }

    @Test
    void aStoppedSearchSaysSo() throws InterruptedException {
        open("glide_east", 5, 6);
        searcher.search(options("", "x>9000", "--whole-world", false));
        assertThatThrownBy(() -> searcher.search(List.of())).isInstanceOf(Refusal.class);

        searcher.stop();
        await();

        assertThat(searcher.isRunning()).isFalse();
        assertThat(searcher.report().get(0)).contains("stopped early");
    }

    @Test
    void editsMadeDuringASearchAreKeptInTheirBranch() throws InterruptedException {
        open("glide_east_miss", 25, 25);
        searcher.search(options("", "y==0,x>240", "", false));
        new Edits(session).delete();
        Branch edited = session.branch();
        await();

        searcher.putIn();

        assertThat(edited.demo().tics()).isEqualTo(31);
        assertThat(session.branch().name()).isEqualTo("search");
        assertThat(session.game().player(0).body().y()).isZero();
    }

    @Test
    void aBadFormIsAMessage() throws InterruptedException {
        open("glide_east", 5, 5);

        searcher.search(options("fly 3", "", "", false));
        await();

        assertThat(searcher.report()).singleElement().asString().contains("--fly");
        assertThatThrownBy(searcher::putIn).isInstanceOf(Refusal.class);
    }
}
