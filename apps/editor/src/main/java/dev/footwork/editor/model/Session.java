package dev.footwork.editor.model;

import dev.footwork.core.text.Printable;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The open demo: its branches, the one being edited, the selection in it, and the game as it stands there. */
public final class Session {
    /** After a change, this many later tics are played before anything is drawn: ten seconds. */
    public static final int LOOK_AHEAD = 350;

    /** A jump into tics that are not played yet waits for this many. {@link #scout} plays the rest. */
    private static final int MOST_AT_ONCE = 2000;

    private static final int SLICE = 256;

    private final LoadedRun opened;
    private final Branch original;
    private final List<Branch> branches = new ArrayList<>();
    private final List<Subject> trackers = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Branch branch;
    private Branch rival;
    private Timeline timeline;
    private Timeline rivalTimeline;
    private int slot;
    private long revision;

    public Session(LoadedRun run) {
        opened = run;
        original = new Branch("as opened", Draft.of(run.demo()));
        branch = new Branch("main", Draft.of(run.demo()));
        branches.add(branch);
        rival = original;
        timeline = new Timeline(run);
        rivalTimeline = Timeline.trailOf(run);
        slot = run.demo().viewSlot();
        timeline.scoutTo(LOOK_AHEAD);
    }

    /** The listener is told of every change, of the selection too. */
    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    /** The run as it was loaded. */
    public LoadedRun opened() {
        return opened;
    }

    public LoadedRun run() {
        return timeline.run();
    }

    public Demo demo() {
        return branch.demo();
    }

    public Draft draft() {
        return branch.draft;
    }

    public Timeline timeline() {
        return timeline;
    }

    /** Counts the changes that are worth keeping: all but those of the selection. */
    public long revision() {
        return revision;
    }

    public Selection selection() {
        return branch.draft.selection();
    }

    public int cursor() {
        return selection().cursor();
    }

    /** The game after the cursor's tic, or after the last one played so far. Read it only, and do not keep it. */
    public Game game() {
        return timeline.at(Math.min(cursor(), timeline.trail().last()));
    }

    public void select(Selection selection) {
        branch.draft = branch.draft.with(selection);
        tell();
    }

    /** The slot of the player who is edited. */
    public int slot() {
        return slot;
    }

    public void nextPlayer() {
        do {
            slot = (slot + 1) % TicInput.SLOTS;
        } while (!demo().hasPlayer(slot));
        changed();
    }

    /** Makes a draft the present one, as one step of undo. */
    void commit(Draft draft) {
        show(draft.demo());
        branch.history.record(branch.draft, draft);
        branch.draft = draft;
        changed();
    }

    public void undo() {
        goBackTo(branch.history.undo(branch.draft).orElseThrow(() -> new Refusal("There is nothing to undo")));
    }

    public void redo() {
        goBackTo(branch.history.redo(branch.draft).orElseThrow(() -> new Refusal("There is nothing to redo")));
    }

    public List<Subject> trackers() {
        return List.copyOf(trackers);
    }

    /** Tracks a subject, or stops if it is tracked. */
    public void toggleTracker(Subject subject) {
        if (!trackers.remove(subject)) {
            trackers.add(subject);
        }
        changed();
    }

    public List<Branch> branches() {
        return List.copyOf(branches);
    }

    public Branch branch() {
        return branch;
    }

    /** The demo as it was opened. It can be compared with and copied, but not edited. */
    public Branch original() {
        return original;
    }

    /** The branch that this one is compared with. */
    public Branch rival() {
        return rival;
    }

    public Timeline rivalTimeline() {
        return rivalTimeline;
    }

    /** Adds a branch, under a name that no other has. */
    public Branch addBranch(String name, Draft draft) {
        var added = new Branch(freeName(name), draft);
        branches.add(added);
        changed();
        return added;
    }

    /** Adds another run on the same files, and compares with it. */
    public void addRival(String name, Demo demo) {
        rivalTimeline = Timeline.trailOf(opened.withDemo(demo));
        rival = addBranch(name, Draft.of(demo));
        changed();
    }

    /** Goes on in another branch; from the original, in a copy of it. */
    public void switchTo(Branch other) {
        Branch next = other == original ? addBranch("fresh", original.draft.with(selection())) : other;
        show(next.demo());
        Branch left = branch;
        branch = next;
        if (rival == next) {
            compareWith(left == next ? original : left);
        }
        changed();
    }

    public void compareWith(Branch other) {
        if (other == branch) {
            throw new Refusal("That is the branch being edited; pick another to compare it with");
        }
        rivalTimeline = rivalTimeline.with(other.demo());
        rival = other;
        changed();
    }

    public void rename(Branch which, String name) {
        if (which == original) {
            throw new Refusal("The demo as opened keeps its name");
        }
        which.name = name.equals(which.name) ? name : freeName(name);
        changed();
    }

    public void remove(Branch which) {
        if (which == branch || which == original) {
            throw new Refusal("Neither the branch being edited nor the demo as opened can be deleted");
        }
        if (which == rival) {
            compareWith(original);
        }
        branches.remove(which);
        changed();
    }

    /** Plays a little further ahead, and returns whether there was anything left to play. */
    public boolean scout() {
        // First what is on the screen, and of that first the edited run.
        for (int wanted : new int[] {cursor() + LOOK_AHEAD, Demo.MOST_TICS}) {
            for (Timeline next : List.of(timeline, rivalTimeline)) {
                if (!next.isScouted() && next.trail().last() < wanted) {
                    next.scoutTo(next.trail().last() + SLICE);
                    return true;
                }
            }
        }
        return false;
    }

    private void goBackTo(Draft draft) {
        show(draft.demo());
        branch.draft = draft;
        changed();
    }

    private void show(Demo demo) {
        timeline = timeline.with(demo);
        slot = demo.hasPlayer(slot) ? slot : demo.viewSlot();
    }

    private String freeName(String wanted) {
        String stem = wanted.isBlank() ? "branch" : Printable.of(wanted.strip());
        Set<String> taken = Stream.concat(Stream.of(original), branches.stream())
                .map(Branch::name)
                .collect(Collectors.toSet());
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + " " + number;
        }
        return name;
    }

    private void changed() {
        revision++;
        tell();
    }

    private void tell() {
        timeline.scoutTo(Math.min(cursor() + LOOK_AHEAD, timeline.trail().last() + MOST_AT_ONCE));
        listeners.forEach(Runnable::run);
    }
}
