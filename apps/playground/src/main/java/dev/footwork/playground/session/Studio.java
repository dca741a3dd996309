package dev.footwork.playground.session;

import dev.footwork.cli.motion.Controller;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.RunSetup;
import dev.footwork.core.BadInputException;
import dev.footwork.core.Recording;
import dev.footwork.files.InputFile;
import dev.footwork.gear.AimSettings;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arena3;
import dev.footwork.playground.level.Arenas;
import dev.footwork.playground.level.Command;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.level.Place;
import dev.footwork.quake.Mode;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * All of the playground but its window: the open session, and the files that go in and out. Whatever throws a {@link
 * BadInputException} here has left the open session as it was.
 */
public final class Studio {
    private final Latch latch = new Latch();
    private final Notices notices;
    private final Saves saves;
    private Feel.Tuned<AimSettings> aim = new Feel.Tuned<>(AimSettings.rifle(), List.of(AimSettings.rifle()));
    private Session session;
    private Watcher watcher;

    /** Saves into {@code folder}. */
    public Studio(Arena first, Path folder, Notices notices) {
        this.notices = notices;
        saves = new Saves(folder, notices);
        Feel feel = first.feels().get(0);
        session = newSession(first, feel, first.stops().get(0).place(), feel.rate());
        watcher = new Watcher(first.files());
    }

    public Session session() {
        return session;
    }

    public Latch latch() {
        return latch;
    }

    public Notices notices() {
        return notices;
    }

    public Feel.Tuned<AimSettings> aim() {
        return aim;
    }

    public void advance(double frameSeconds) {
        notices.age(frameSeconds);
        if (watcher.hasChanged(frameSeconds)) {
            notices.attempt(this::reload);
        }
        session.advance(frameSeconds);
    }

    /** Whether {@link #open(Path)} would read a file as a level. */
    public static boolean takesAsLevel(Path file) {
        return !Set.of("toml", "fwr", "lmp").contains(InputFile.extension(file));
    }

    /** Opens a level, a profile or a recording. */
    public void open(Path file) {
        switch (InputFile.extension(file)) {
            case "toml" -> openProfile(file);
            case "fwr" -> openRecording(file);
            case "lmp" ->
                throw new BadInputException(file.toString(), "is a Doom demo; edit it with footwork play FILE");
            default ->
                open(Arenas.open(new LevelKind.Choice(file, "", List.of(), OptionalDouble.empty(), notices::warn)));
        }
    }

    /** Goes to another level, and keeps the feel unless that is between 2D and 3D. */
    public void open(Arena arena) {
        boolean alike = arena instanceof Arena3 == session.arena() instanceof Arena3;
        Feel feel = alike ? session.feel() : arena.feels().get(0);
        Place start = arena.stops().get(0).place();
        try {
            enter(newSession(arena, feel, start, feel.rate()));
        } catch (BadInputException feelDoesNotFit) {
            Feel usual = arena.feels().get(0);
            enter(newSession(arena, usual, start, usual.rate()));
            notices.fault(String.valueOf(feelDoesNotFit.getMessage()));
        }
    }

    /** Goes to another level of the open archive. */
    public void openMap(String map) {
        open(Arenas.open(Arenas.withMap(session.arena().source().orElseThrow(), map)));
    }

    /** Plays the level's own run, if it has one. */
    public void watchDemo() {
        Arena arena = session.arena();
        if (arena.demo().isEmpty()) {
            notices.hint("Only the " + Arenas.COURSE + " has a run to watch");
        } else {
            Feel feel = arena.feels().get(0);
            Session demo = newSession(arena, feel, arena.stops().get(0).place(), feel.rate());
            demo.watch(arena.demo());
            Feel chosen = session.feel();
            enter(demo);
            demo.choose(chosen);
        }
    }

    /** The feel that a word of the command line names: exact rules, a preset or a profile. */
    public Feel feelNamed(String word) {
        List<Feel> feels = session.arena().feels();
        return feels.stream()
                .filter(feel -> feel.name().equalsIgnoreCase("exact " + word))
                .findFirst()
                .orElseGet(() -> ((Feel.Tuned<?>) feels.get(0)).read(word));
    }

    /** Chooses a later or an earlier one of the level's feels. */
    public void nextFeel(int steps) {
        List<Feel> feels = session.arena().feels();
        int now = feels.stream().map(Feel::name).toList().indexOf(session.feel().name());
        session.choose(feels.get(Math.floorMod(now + steps, feels.size())));
    }

    /** Takes changed settings, of the movement or of the aim. */
    public void tune(Feel.Tuned<?> tuned) {
        if (tuned.settings() instanceof AimSettings settings) {
            aim = new Feel.Tuned<>(settings, aim.presets());
            session.choose(settings);
        } else {
            session.choose(tuned);
        }
    }

    public void saveProfile(Feel feel) {
        if (feel instanceof Feel.Tuned<?> tuned) {
            saves.profile(tuned);
        } else {
            notices.hint("The exact rules have no settings to save");
        }
    }

    /** Starts a recording, or ends and saves it. */
    public void toggleRecording() {
        if (session.isRecording()) {
            session.stopRecording();
        } else {
            Arena arena = session.arena();
            session.record(take -> notices.attempt(() -> saves.recording(arena, take)));
        }
    }

    /** Saves a recording that is still running. */
    public void close() {
        session.stopRecording();
    }

    private void openProfile(Path file) {
        Feel.Tuned<?> movement = (Feel.Tuned<?>) session.arena().feels().get(0);
        boolean isAim = Controller.of(file.toString(), Controller.MOTION) == Controller.AIM;
        tune((isAim ? aim : movement).read(file.toString()));
        notices.hint("Opened " + file.getFileName());
    }

    private void openRecording(Path file) {
        String source = file.toString();
        Recording recording = Recording.fromBytes(source, InputFile.bytes(file));
        if (recording.ticks() > Timeline.KEPT_TICKS) {
            throw new BadInputException(
                    source, "has over " + Timeline.KEPT_TICKS + " ticks; play it with footwork run");
        }
        RunSetup setup = RunSetup.parse(source, recording.description(), notices::warn);
        Arena arena = Arenas.open(setup.levelNear(file));
        Feel feel;
        double rate;
        if (setup.controller() instanceof RunSetup.Tunable tunable) {
            feel = ((Feel.Tuned<?>) arena.feels().get(0)).parse(source, tunable.profile());
            rate = tunable.ticksPerSecond();
        } else {
            var exact = (RunSetup.Exact) setup.controller();
            if (exact.mode() != Mode.WALK) {
                throw new BadInputException(
                        source, "is a flight, and the playground only walks; play it with footwork run");
            }
            feel = new Feel.Exact(exact.rules());
            rate = feel.rate();
        }
        Place start = arena.startOf(setup);
        List<Command> commands = arena.spawn(feel, start, rate).replay(source, recording);
        Session replay = newSession(arena, feel, start, rate);
        replay.watch(commands);
        enter(replay);
    }

    /** The character stays where it is, if the new level leaves it room. */
    private void reload() {
        Arena arena = Arenas.open(session.arena().source().orElseThrow());
        Feel feel = session.feel();
        Session next = newSession(arena, feel, session.pose().place(), feel.rate());
        next.rig().inherit(session.rig());
        next.timeline().take().edited();
        if (next.rig().runner().isStuck()) {
            next.restart(0);
        }
        next.setPaused(session.isPaused());
        enter(next);
        notices.result("Reloaded " + arena.title());
    }

    private Session newSession(Arena arena, Feel feel, Place start, double rate) {
        return new Session(arena, feel, aim.settings(), start, rate, latch, notices);
    }

    private void enter(Session next) {
        Session last = session;
        last.stopRecording();
        session = next;
        watcher = new Watcher(next.arena().files());
        if (next.arena() instanceof Arena3 == last.arena() instanceof Arena3) {
            last.ghostFeel().ifPresent(feel -> notices.attempt(() -> next.setGhost(feel)));
        }
    }
}
