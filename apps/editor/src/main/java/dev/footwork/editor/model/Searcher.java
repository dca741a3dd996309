package dev.footwork.editor.model;

import dev.footwork.cli.search.EmbeddedSearch;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.search.Limits;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.search.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs {@code footwork search} in the background on the selected tics, while the editing goes on. */
public final class Searcher {
    /**
     * What a search came to.
     *
     * @param from the demo that was searched
     * @param after the tic after which the searched ones begin
     * @param path the player's x and y, raw, from that tic to some time after the searched ones
     */
    public record Finding(EmbeddedSearch.Result result, Demo from, int after, String map, List<Spot> path) {}

    private static final int TICS_SHOWN_AFTER = 35;

    private final Session session;
    private final Runnable listener;
    private final Worker searches;
    private final Worker sizes;
    private @Nullable Limits running;
    private @Nullable Finding finding;
    private boolean isWaiting;
    private String size = "";
    private String refusal = "";

    /** The listener is told when a search starts or ends, and when a size is known. */
    public Searcher(Session session, Worker.Threads threads, Runnable listener) {
        this.session = session;
        this.listener = listener;
        searches = new Worker(threads);
        sizes = new Worker(threads);
    }

    /** Works out the size of a search, or what is wrong with it. */
    public void measure(List<String> options) {
        Start start = start();
        sizes.request(() -> EmbeddedSearch.of(start, options).size(), this::takeSize, this::takeSize);
    }

    public String size() {
        return size;
    }

    /** Searches from the tic before the selection, with the options of the command. */
    public void search(List<String> options) {
        if (running != null) {
            throw new Refusal("A search is running; Esc stops it");
        }
        Start start = start();
        Limits limits = Limits.none();
        running = limits;
        finding = null;
        isWaiting = false;
        refusal = "";
        searches.request(() -> find(start, options, limits), found -> end(found, ""), message -> end(null, message));
        listener.run();
    }

    public boolean isRunning() {
        return running != null;
    }

    /** From 0 to 1. */
    public double progress() {
        return running == null ? 0 : running.progress();
    }

    /** Makes the search end soon, with the best that it has. */
    public void stop() {
        if (running != null) {
            running.stop();
        }
    }

    public Optional<Finding> finding() {
        return Optional.ofNullable(finding);
    }

    /** Whether there is a result that has not been put in. */
    public boolean isWaiting() {
        return isWaiting;
    }

    /** The last search's report, or why it could not run. */
    public List<String> report() {
        return finding != null ? finding.result().report() : refusal.lines().toList();
    }

    /** Puts the solution or nearest miss into the demo; into a new branch if the demo has been edited meanwhile. */
    public void putIn() {
        Finding found = finding().orElseThrow(() -> new Refusal("There is no search result to put in"));
        Demo demo = found.result().demo().orElseThrow(() -> new Refusal("The search ended with nothing to put in"));
        var tics =
                new Selection(found.after() + 1, found.after() + found.result().tics());
        isWaiting = false;
        var draft = new Draft(demo, session.draft().markers(), tics);
        if (Arrays.equals(session.demo().toBytes(), demo.toBytes())) {
            session.select(tics);
        } else if (Arrays.equals(session.demo().toBytes(), found.from().toBytes())) {
            session.commit(draft);
        } else {
            session.switchTo(session.addBranch("search", draft));
        }
    }

    private Start start() {
        int after = session.selection().tics().first() - 1;
        Game game = session.timeline().at(after);
        if (game.tic() != after) {
            throw new Refusal(session.timeline().fault().orElseThrow());
        }
        return new Start(session.run(), after, session.slot(), game.copy());
    }

    private void takeSize(String words) {
        size = words;
        listener.run();
    }

    private void end(@Nullable Finding found, String message) {
        running = null;
        finding = found;
        isWaiting = found != null && found.result().demo().isPresent();
        refusal = message;
        listener.run();
    }

    private static Finding find(Start start, List<String> options, Limits limits) {
        EmbeddedSearch.Result result = EmbeddedSearch.of(start.copy(), options).run(limits);
        String map = start.game().world().map().name();
        List<Spot> path = result.demo()
                .map(demo -> path(start, demo, result.tics() + TICS_SHOWN_AFTER))
                .orElse(List.of());
        return new Finding(result, start.run().demo(), start.tic(), map, path);
    }

    private static List<Spot> path(Start start, Demo demo, int tics) {
        Game game = start.game();
        World world = game.world();
        List<Spot> path = new ArrayList<>();
        while (game.world() == world) {
            Thing body = game.player(start.slot()).body();
            path.add(new Spot(body.x(), body.y()));
            if (path.size() > tics || game.tic() == demo.tics()) {
                break;
            }
            game.step(demo);
        }
        return List.copyOf(path);
    }
}
