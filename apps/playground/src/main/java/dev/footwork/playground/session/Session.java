package dev.footwork.playground.session;

import dev.footwork.core.FrameClock;
import dev.footwork.core.PortableMath;
import dev.footwork.gear.AimSettings;
import dev.footwork.gear.Outcome;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Command;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.level.Pose;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One level being played: runs ticks as frames pass, and moves back and forth in what was played. */
public final class Session {

    private static final int REWIND_SPEED = 2;
    /** A take this young is taken for the respawn after the run that the player wants to see. */
    private static final double YOUNG_TAKE_SECONDS = 2;

    private final Arena arena;
    private final Latch latch;
    private final Notices notices;
    private final Timeline timeline;
    private Feel feel;
    private AimSettings aim;
    private @Nullable Ghost ghost;
    /** Gets the take when the recording ends; null while there is none. */
    private @Nullable Consumer<Take> recorder;

    private int stop;
    private boolean paused;
    private boolean rewinding;
    private boolean replaying;
    private FrameClock clock;
    private Pose before;
    private @Nullable Pose ghostBefore;

    Session(Arena arena, Feel feel, AimSettings aim, Place start, double rate, Latch latch, Notices notices) {
        this.arena = arena;
        this.feel = feel;
        this.aim = aim;
        this.latch = latch;
        this.notices = notices;
        clock = new FrameClock(rate);
        timeline = new Timeline(new Take(arena, feel, aim, start, rate));
        before = pose();
    }

    public Arena arena() {
        return arena;
    }

    public Timeline timeline() {
        return timeline;
    }

    public Rig rig() {
        return timeline.take().rig();
    }

    public Pose pose() {
        return rig().runner().pose();
    }

    /** What the player has chosen. The past keeps the feel that it was played with. */
    public Feel feel() {
        return feel;
    }

    public boolean isPaused() {
        return paused;
    }

    public boolean isRewinding() {
        return rewinding;
    }

    public boolean isReplaying() {
        return replaying;
    }

    public boolean isRecording() {
        return recorder != null;
    }

    public boolean isLive() {
        return !paused && !rewinding && !replaying;
    }

    /** The stop that was last passed, to which a fall leads back. */
    public Arena.Stop stop() {
        return arena.stops().get(stop);
    }

    public Optional<Take> ghost() {
        return Optional.ofNullable(ghost).map(Ghost::take);
    }

    /** Where to draw the character: between its last two ticks. */
    public Place drawnPlace() {
        return between(before, pose());
    }

    public Optional<Place> drawnGhostPlace() {
        return ghost().map(take -> take.rig().runner().pose())
                .map(now -> between(ghostBefore == null ? now : ghostBefore, now));
    }

    public void advance(double frameSeconds) {
        if (replaying && !paused && !rewinding && latch.isSteering()) {
            replaying = false;
        }
        if (!paused || rewinding) {
            if (clock.tickRate() != timeline.take().rate()) {
                clock = new FrameClock(timeline.take().rate());
            }
            for (int due = clock.advance(frameSeconds); due > 0 && (!paused || rewinding); due--) {
                if (rewinding) {
                    seek(timeline.position() - REWIND_SPEED);
                } else if (replaying) {
                    replayTick();
                } else {
                    playTick(due);
                }
            }
        }
        if (rewinding || replaying) {
            latch.settle();
        }
    }

    public void setPaused(boolean paused) {
        if (this.paused && !paused) {
            latch.settle();
        }
        this.paused = paused;
    }

    public void setRewinding(boolean rewinding) {
        this.rewinding = rewinding;
    }

    /** Pauses, and goes on by one tick: the one played before, unless there is none or the player steers. */
    public void stepForward() {
        paused = true;
        if (timeline.isAtEnd() || latch.isSteering()) {
            replaying = false;
            playTick(1);
        } else {
            replayTick();
        }
    }

    public void stepBack() {
        paused = true;
        seek(timeline.position() - 1);
    }

    /** Goes to a position of the {@link #timeline}, but not to before a running recording. */
    public void seek(int position) {
        timeline.seek(Math.max(position, isRecording() ? timeline.takeStart() : 0));
        arrive();
    }

    /** Plays the current take again from its start. Steering takes over. */
    public void replay() {
        stopRecording();
        Take take = timeline.take();
        if (take.length() < YOUNG_TAKE_SECONDS * take.rate()) {
            timeline.seek(timeline.takeStart() - 1);
        }
        seek(timeline.takeStart());
        latch.settle();
        replaying = true;
        paused = false;
    }

    /** Replays a run from elsewhere. The session must be new. */
    void watch(List<Command> commands) {
        commands.forEach(timeline.take()::repeat);
        replay();
    }

    /** Starts again at a stop, counted from the present one. */
    public void restart(int stopsOn) {
        stop = Math.floorMod(stop + stopsOn, arena.stops().size());
        begin(stop().place());
    }

    /**
     * Changes how the character moves, from the next tick that is played.
     *
     * @throws dev.footwork.core.BadInputException if the level cannot be played that way
     */
    public void choose(Feel wanted) {
        arena.spawn(wanted, stop().place(), wanted.rate());
        feel = wanted;
        if (timeline.isAtEnd() && !applyChoices()) {
            notices.hint("That body has no room here. It takes over as soon as it fits.");
        }
    }

    void choose(AimSettings wanted) {
        aim = wanted;
        if (timeline.isAtEnd()) {
            applyChoices();
        }
    }

    /** Lets a ghost play the current take with another feel; null removes it. */
    public void setGhost(@Nullable Feel ghostFeel) {
        ghost = ghostFeel == null ? null : new Ghost(arena, ghostFeel, timeline.take());
        ghostBefore = null;
    }

    public Optional<Feel> ghostFeel() {
        return Optional.ofNullable(ghost).map(Ghost::feel);
    }

    /** Begins a take here, at rest, since that is all that a recording can say about its start. */
    void record(Consumer<Take> whenEnded) {
        begin(pose().place().atRest());
        recorder = whenEnded;
    }

    void stopRecording() {
        Consumer<Take> ended = recorder;
        recorder = null;
        if (ended != null) {
            ended.accept(timeline.take());
        }
    }

    /** Mounts an item on a node of the body or of another item. */
    public void mount(String item, String parent, String node) {
        editGear(item, gear -> gear.mount(item, parent, node));
    }

    public void stow(String item) {
        editGear(item, gear -> gear.stow(item));
    }

    public void drop(String item) {
        editGear(item, gear -> gear.drop(item));
    }

    private void editGear(String item, Function<Gear, Outcome> change) {
        Outcome outcome = change.apply(Objects.requireNonNull(rig().gear()));
        if (outcome.isDone()) {
            cut();
            timeline.take().edited();
        } else {
            notices.hint("The " + item + " cannot go there: " + outcome.reason());
        }
    }

    private void playTick(int ticksLeft) {
        cut();
        applyChoices();
        rememberPoses();
        Take take = timeline.take();
        take.play(latch.next(ticksLeft));
        followWithGhost();
        Gear gear = rig().gear();
        if (gear != null && !gear.remark().isEmpty()) {
            notices.hint(gear.remark());
        }
        Pose now = pose();
        notePlace(now);
        if (arena.isFinish(now.place()) && !arena.isFinish(before.place())) {
            notices.hint("Finished, %.2f s after the last start".formatted(take.cursor() / take.rate()));
        }
        if (arena.hasFallen(now.place()) && isRecording() && !arena.hasFallen(before.place())) {
            paused = true;
            notices.hint("Fallen. Rewind to go on recording, or unpause to save the take and start again.");
        } else if (arena.hasFallen(now.place())) {
            restart(0);
        } else if (take.length() >= Timeline.KEPT_TICKS) {
            begin(now.place());
        }
    }

    private void replayTick() {
        Take take = timeline.take();
        rememberPoses();
        timeline.seek(timeline.position() + 1);
        followWithGhost();
        notePlace(pose());
        if (!take.equals(timeline.take())) {
            rememberPoses();
        }
        if (timeline.isAtEnd()) {
            replaying = false;
            paused = true;
        }
    }

    /** Makes the rig what the player has chosen, and returns false if the new body has no room yet. */
    private boolean applyChoices() {
        if (!aim.equals(rig().aim())) {
            rig().retune(aim);
            timeline.take().edited();
        }
        if (feel.equals(rig().feel()) && feel.name().equals(rig().feel().name())) {
            return true;
        }
        stopRecording(); // A recording has one profile.
        if (!rig().runner().canTake(feel)) {
            begin(pose().place());
        } else if (rig().retune(feel)) {
            timeline.take().edited();
        } else {
            return false;
        }
        return true;
    }

    private void begin(Place place) {
        stopRecording();
        var next = new Take(arena, feel, aim, place, feel.rate());
        if (next.rig().runner().isStuck()) {
            next = new Take(arena, feel, aim, stop().place(), feel.rate());
        }
        next.rig().inherit(rig());
        next.edited();
        timeline.begin(next);
        replaying = false;
        arrive();
    }

    /** Standing near a stop makes it the one to come back to. */
    private void notePlace(Pose pose) {
        Place at = pose.place();
        for (int i = 0; pose.grounded() && i < arena.stops().size(); i++) {
            Place there = arena.stops().get(i).place();
            if (Math.abs(there.y() - at.y()) < pose.height() / 2
                    && PortableMath.length(there.x() - at.x(), there.z() - at.z()) < 1.25 * pose.height()) {
                stop = i;
            }
        }
    }

    private void cut() {
        timeline.cut();
        if (ghost != null) {
            ghost.cut();
        }
    }

    /** After a jump in time or space, there is nothing to blend from. */
    private void arrive() {
        followWithGhost();
        rememberPoses();
        notePlace(before);
    }

    private void followWithGhost() {
        if (ghost != null) {
            ghost.follow(timeline.take());
        }
    }

    private void rememberPoses() {
        before = pose();
        ghostBefore = ghost().map(take -> take.rig().runner().pose()).orElse(null);
    }

    private Place between(Pose from, Pose to) {
        double back = paused ? 0 : 1 - clock.blend();
        Place a = from.place();
        Place b = to.place();
        return new Place(
                b.x() + (a.x() - b.x()) * back,
                b.y() + (a.y() - b.y()) * back,
                b.z() + (a.z() - b.z()) * back,
                b.yaw(),
                b.vx(),
                b.vy(),
                b.vz());
    }
}
