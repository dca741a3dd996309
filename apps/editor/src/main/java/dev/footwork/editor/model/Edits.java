package dev.footwork.editor.model;

import dev.footwork.core.text.Printable;
import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.text.Notation;
import dev.footwork.doom.text.StartLine;
import dev.footwork.files.Text;
import dev.footwork.tas.edit.TicEditor;
import dev.footwork.tas.edit.TicRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The changes that keys make to the selected tics of the edited player. Each is one step of undo, or else an
 * {@link IllegalArgumentException} with a message for the user.
 */
public final class Edits {
    private static final int MOST_SPEED = 127;
    private static final int MOST_PASTED_CHARACTERS = 4 << 20;

    private final Session session;
    private boolean allowsTurbo;
    private boolean movesAllPlayers;

    public Edits(Session session) {
        this.session = session;
    }

    public boolean allowsTurbo() {
        return allowsTurbo;
    }

    public void allowTurbo(boolean allowed) {
        allowsTurbo = allowed;
    }

    /** Whether inserting and deleting shift the other players' tics too. */
    public boolean movesAllPlayers() {
        return movesAllPlayers;
    }

    public void moveAllPlayers(boolean all) {
        movesAllPlayers = all;
    }

    public void nudgeForward(int by) {
        change(old -> new Command(nudged(old.forward(), by), old.strafe(), old.turn(), old.buttons()));
    }

    public void nudgeStrafe(int by) {
        change(old -> new Command(old.forward(), nudged(old.strafe(), by), old.turn(), old.buttons()));
    }

    /** Turns further left, in the smallest steps that the demo can hold. */
    public void nudgeTurn(int by) {
        int turn = by * (session.demo().longtics() ? 1 : Command.TURN_STEP);
        change(old -> new Command(old.forward(), old.strafe(), (short) (old.turn() + turn), old.buttons()));
    }

    /** Gives the tics a forward speed, or none if the cursor's tic has that one. */
    public void toggleForward(int speed) {
        int next = atCursor().forward() == speed ? 0 : speed;
        change(old -> new Command(next, old.strafe(), old.turn(), old.buttons()));
    }

    public void toggleStrafe(int speed) {
        int next = atCursor().strafe() == speed ? 0 : speed;
        change(old -> new Command(old.forward(), next, old.turn(), old.buttons()));
    }

    /** Presses {@link Command#FIRE} or {@link Command#USE}, or lets go if the cursor's tic presses it. */
    public void toggleButton(int button) {
        toggleButtons(button, button);
    }

    /** Picks the weapon on a number key, or none if the cursor's tic picks that one. */
    public void toggleWeapon(int key) {
        toggleButtons(
                Command.CHANGE_WEAPON | 7 << Command.WEAPON_SHIFT,
                Command.CHANGE_WEAPON | (key - 1) << Command.WEAPON_SHIFT);
    }

    /** Gives the tics a command such as {@code MF50 SR40 TL1}. */
    public void set(String text) {
        Command command = parse(text);
        change(old -> command);
    }

    /** The cursor's command, or a wait at the start. */
    public Command atCursor() {
        int tic = session.cursor();
        return tic == 0 ? Command.WAIT : session.demo().command(tic - 1, session.slot());
    }

    /** Adds a tic after the selection that goes on as the cursor's does, without its turn and buttons. */
    public void insert() {
        Command last = atCursor();
        insertAfterSelection(List.of(new Command(last.forward(), last.strafe(), 0, 0)));
    }

    /** Adds copies of the selected tics after them. */
    public void repeat(int times) {
        List<Command> once = selected();
        if (times < 1
                || (long) times * once.size() > Demo.MOST_TICS - session.demo().tics()) {
            throw new Refusal("Repeat at least once, and keep the demo within 24 hours");
        }
        insertAfterSelection(
                Collections.nCopies(times, once).stream().flatMap(List::stream).toList());
    }

    public void delete() {
        TicRange range = range();
        session.commit(new Draft(
                editor().delete(range),
                Marker.moved(session.draft().markers(), range, 0),
                Selection.of(range.first())));
    }

    /** The selected tics, one on each line. */
    public String copy() {
        return selected().stream()
                .map(command -> Notation.format(command, session.demo().longtics()) + "\n")
                .collect(Collectors.joining());
    }

    /** Adds the tics of a text after the selection. Blank lines are passed over. */
    public void paste(String text) {
        if (text.length() > MOST_PASTED_CHARACTERS) {
            throw new Refusal("That is too much to paste: the limit is 4 MB");
        }
        List<Command> commands = Text.tidy(text)
                .lines()
                .filter(line -> !line.isBlank())
                .map(this::parse)
                .toList();
        if (commands.isEmpty()) {
            throw new Refusal("There are no tics to paste");
        }
        insertAfterSelection(commands);
    }

    /** Changes the header by a text such as {@code map=7 skill=4 fast=on}. */
    public void setHeader(String settings) {
        replace(StartLine.apply(settings, session.demo()));
    }

    /** Puts in a demo whose tics keep their numbers. */
    public void replace(Demo demo) {
        if (!Arrays.equals(demo.toBytes(), session.demo().toBytes())) {
            session.commit(session.draft().with(demo));
        }
    }

    /** Names the cursor's tic; a blank name takes its markers away. */
    public void mark(String name) {
        List<Marker> markers = new ArrayList<>(session.draft().markers());
        markers.removeIf(marker -> marker.tic() == session.cursor());
        if (!name.isBlank()) {
            markers.add(new Marker(session.cursor(), Printable.of(name.strip())));
        }
        session.commit(new Draft(session.demo(), markers, session.selection()));
    }

    /** The selected tics, of which there must be one. */
    public TicRange range() {
        TicRange range = session.selection().tics();
        if (range.length() == 0) {
            throw new Refusal("Tic 0 is the start and has no input: step down, or add a tic with I");
        }
        return range;
    }

    private void toggleButtons(int mask, int pressed) {
        int next = (atCursor().buttons() & mask) == pressed ? 0 : pressed;
        // In a pause or a save, these bits mean something else.
        change(old -> (old.buttons() & Command.EVENT) != 0 ? old : old.withButtons((old.buttons() & ~mask) | next));
    }

    private void change(UnaryOperator<Command> how) {
        List<Command> before = selected();
        List<Command> after = before.stream().map(how).toList();
        if (!after.equals(before)) {
            replace(session.demo().withCommands(range().first() - 1, session.slot(), after));
        }
    }

    private void insertAfterSelection(List<Command> commands) {
        int after = session.selection().last();
        var added = new TicRange(after + 1, after + commands.size());
        Demo demo = editor().insert(added, Command.WAIT).withCommands(after, session.slot(), commands);
        session.commit(new Draft(
                demo,
                Marker.moved(session.draft().markers(), TicRange.after(after), added.length()),
                new Selection(added.first(), added.last())));
    }

    private List<Command> selected() {
        TicRange range = range();
        return IntStream.range(range.first() - 1, range.last())
                .mapToObj(index -> session.demo().command(index, session.slot()))
                .toList();
    }

    private TicEditor editor() {
        return movesAllPlayers ? TicEditor.of(session.demo()) : TicEditor.ofPlayer(session.demo(), session.slot());
    }

    private Command parse(String text) {
        Command command = Notation.parse(text, session.demo().longtics());
        if (!allowsTurbo && Math.max(Math.abs(command.forward()), Math.abs(command.strafe())) > Demo.FULL_SPEED) {
            throw new Refusal("A speed above 50 makes a run invalid; Edit > Allow turbo lets it in");
        }
        return command;
    }

    /** A speed that is turbo already may come down, and is not cut at once. */
    private int nudged(int speed, int by) {
        int most = allowsTurbo ? MOST_SPEED : Math.max(Demo.FULL_SPEED, Math.abs(speed));
        return Math.max(-most, Math.min(most, speed + by));
    }
}
