package dev.footwork.editor.window;

import dev.footwork.cli.doom.Units;
import dev.footwork.editor.model.Refusal;
import dev.footwork.editor.model.Selection;
import dev.footwork.editor.model.Session;
import dev.footwork.tas.edit.TicRange;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The commands that move the cursor. */
final class GoCommands {
    private static final int SECOND = Units.TICS_A_SECOND;

    private final Desk desk;
    private final Session session;
    private final Timer playing = new Timer(1000 / SECOND / 2, event -> playOn());
    private long playBegan;
    private int playedFrom;
    private int playedTo;

    GoCommands(Desk desk) {
        this.desk = desk;
        session = desk.session;
    }

    void addTo(Keys keys) {
        keys.menu("Go", 'G');
        move(keys, "Back a tic", "UP", tic -> tic - 1);
        move(keys, "On a tic", "DOWN", tic -> tic + 1);
        move(keys, "Back a second", "PAGE_UP", tic -> tic - SECOND);
        move(keys, "On a second", "PAGE_DOWN", tic -> tic + SECOND);
        move(keys, "Start", "HOME", tic -> 0);
        move(keys, "End", "END", tic -> session.demo().tics());
        move(
                keys,
                "Last marker or trick",
                "COMMA",
                tic -> stop(desk.labels.stops().lower(tic)));
        move(
                keys,
                "Next marker or trick",
                "PERIOD",
                tic -> stop(desk.labels.stops().higher(tic)));
        keys.add("To a tic or range\u2026", "G, ctrl G", this::ask);
        keys.add(
                "Select all",
                "ctrl A",
                () -> session.select(new Selection(0, session.demo().tics())));
        keys.add("Play or pause", "SPACE", this::playOrPause);
    }

    /** With Shift, the selection grows. */
    private void move(Keys keys, String title, String key, IntUnaryOperator to) {
        keys.add(title, key, () -> session.select(Selection.of(to.applyAsInt(session.cursor()))));
        keys.bind(
                "shift " + key,
                () -> session.select(new Selection(session.selection().anchor(), to.applyAsInt(session.cursor()))));
    }

    private static int stop(@Nullable Integer tic) {
        if (tic == null) {
            throw new Refusal("There is no marker or trick that way");
        }
        return tic;
    }

    private void ask() {
        int tics = session.demo().tics();
        desk.status.ask("Go to", "", "A tic up to " + tics + ", or a range such as 12-20", text -> {
            if (text.strip().equals("0")) {
                session.select(Selection.of(0));
            } else {
                TicRange range = TicRange.parse(text, tics).within(tics);
                session.select(new Selection(range.first(), range.last()));
            }
        });
    }

    private void playOrPause() {
        if (playing.isRunning()) {
            playing.stop();
            return;
        }
        playBegan = System.nanoTime();
        playedFrom = session.cursor();
        playedTo = playedFrom;
        playing.start();
    }

    /** Goes by the clock, so that slow frames do not slow the run. Any other move of the cursor ends it. */
    private void playOn() {
        if (session.cursor() != playedTo || playedTo == session.demo().tics()) {
            playing.stop();
            return;
        }
        long due = playedFrom + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - playBegan) * SECOND / 1000;
        if (due > playedTo) {
            playedTo = (int) Math.min(due, session.demo().tics());
            session.select(Selection.of(playedTo));
        }
    }
}
