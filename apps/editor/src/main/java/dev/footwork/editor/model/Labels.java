package dev.footwork.editor.model;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.Run;
import dev.footwork.tas.scan.Find;
import dev.footwork.tas.scan.Scan;
import dev.footwork.tas.scan.StillMap;
import dev.footwork.tas.tricks.Trick;
import dev.footwork.tas.tricks.Tricks;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The tricks of the edited run and the gaps of its level, found in the background and kept up to date. */
public final class Labels {
    private final Session session;
    private final Runnable listener;
    private final Worker trickWorker;
    private final Worker gapWorker;
    private List<Trick> tricks = List.of();
    private List<Find> gaps = List.of();
    private @Nullable LoadedRun labelled;
    private int labelledSlot;
    private String scannedMap = "";
    private int scannedSkill;

    /** The listener is told when labels arrive. */
    public Labels(Session session, Worker.Threads threads, Runnable listener) {
        this.session = session;
        this.listener = listener;
        trickWorker = new Worker(threads);
        gapWorker = new Worker(threads);
        session.listen(this::update);
    }

    /** In the order of their first tics. After an edit, those that follow it are missing until they are found again. */
    public List<Trick> tricks() {
        return tricks;
    }

    /** The gaps of the shown level that are exactly as wide as the player. */
    public List<Find> gaps() {
        return gaps;
    }

    /** Whether a trick is one to point out. Straferunning is most of any run, and the input shows it. */
    private static boolean standsOut(Trick trick) {
        return trick.kind() != Trick.Kind.SR40 && trick.kind() != Trick.Kind.SR50;
    }

    /** The tics of the markers and of the tricks. */
    public NavigableSet<Integer> stops() {
        NavigableSet<Integer> stops = new TreeSet<>();
        session.draft().markers().forEach(marker -> stops.add(marker.tic()));
        tricks.forEach(trick -> stops.add(trick.firstTic()));
        return stops;
    }

    /** Starts the work for whatever has changed. */
    public void update() {
        LoadedRun run = session.run();
        int slot = session.slot();
        if (run != labelled || slot != labelledSlot) {
            int same =
                    labelled != null && slot == labelledSlot && labelled.setup().equals(run.setup())
                            ? Timeline.sharedTics(labelled.demo(), run.demo())
                            : 0;
            tricks = tricks.stream().filter(trick -> trick.lastTic() <= same).toList();
            labelled = run;
            labelledSlot = slot;
            trickWorker.request(() -> tricksIn(run, slot), this::takeTricks, fault -> {});
        }
        String map = session.game().world().map().name();
        // The skill decides which pillars stand.
        if (!map.equals(scannedMap) || run.setup().skill() != scannedSkill) {
            scannedMap = map;
            scannedSkill = run.setup().skill();
            gaps = List.of();
            gapWorker.request(() -> gapsIn(run, map), this::takeGaps, fault -> {});
        }
    }

    private void takeTricks(List<Trick> found) {
        tricks = found.stream().filter(Labels::standsOut).toList();
        listener.run();
    }

    private void takeGaps(List<Find> found) {
        gaps = found;
        listener.run();
    }

    private static List<Trick> tricksIn(LoadedRun run, int slot) {
        try {
            return Tricks.in(run, slot).found();
        } catch (BadInputException e) {
            // The window shows the fault itself. The tics before it still have their tricks.
            Timeline timeline = Timeline.trailOf(run);
            timeline.scoutTo(run.demo().tics());
            return Tricks.in(run.withDemo(run.demo().slice(0, timeline.trail().last())), slot)
                    .found();
        }
    }

    private static List<Find> gapsIn(LoadedRun run, String map) {
        return Scan.of(
                StillMap.atStart(
                        Run.of(run).files(),
                        Run.of(run).rules(),
                        map,
                        run.setup().skill()),
                Set.of(Find.Kind.GAP));
    }
}
