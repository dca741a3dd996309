package dev.footwork.editor.window;

import dev.footwork.cli.doom.Units;
import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.text.Notation;
import dev.footwork.editor.model.Edits;
import dev.footwork.editor.model.Refusal;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.Worker;
import dev.footwork.tas.edit.TicRange;
import dev.footwork.tas.edit.ViewEditor;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The commands that change tics. */
final class TicCommands {
    private static final int WEAPON_KEYS = 8;
    private static final int RUN_STRAFE = 40;

    private final Desk desk;
    private final Session session;
    private final Edits edits;
    private final Worker viewWorker;

    TicCommands(Desk desk) {
        this.desk = desk;
        session = desk.session;
        edits = desk.edits;
        viewWorker = new Worker(desk.threads);
    }

    void addTo(Keys keys) {
        keys.menu("Edit", 'E');
        keys.add("Undo", "ctrl Z, Z", session::undo);
        keys.add("Redo", "ctrl Y, ctrl shift Z, shift Z", session::redo);
        keys.separator();
        keys.add("Insert a tic", "I, INSERT", edits::insert);
        keys.add("Repeat\u2026", "R", this::askToRepeat);
        keys.add("Delete", "DELETE, BACK_SPACE", edits::delete);
        keys.add("Cut", "ctrl X", () -> {
            copy();
            edits.delete();
        });
        keys.add("Copy", "ctrl C", this::copy);
        keys.add("Paste after", "ctrl V", this::paste);
        keys.separator();
        keys.add("Transpose 90\u00b0 left", "T", () -> changeView((view, tics) -> view.transpose(tics, 1)));
        keys.add("Transpose 90\u00b0 right", "shift T", () -> changeView((view, tics) -> view.transpose(tics, 3)));
        keys.add("Transpose to turn least", "ctrl T", () -> changeView(ViewEditor::turnLeast));
        keys.add("Spread turns in the air", "Y", () -> changeView(ViewEditor::smooth));
        keys.separator();
        keys.add("Edit the next player", "P", session::nextPlayer);
        keys.toggle("Shift all players together", "", edits::movesAllPlayers, edits::moveAllPlayers);
        keys.toggle("Allow turbo", "", edits::allowsTurbo, edits::allowTurbo);
        addInputs(keys);
    }

    void askForInput() {
        TicRange tics = edits.range();
        desk.status.ask(
                (tics.length() == 1 ? "Tic " : "Tics ") + tics,
                Notation.format(edits.atCursor(), session.demo().longtics()),
                "Such as MF50 SR40 TL1; F fires, U uses, G3 picks a weapon, WT waits",
                edits::set);
    }

    private void addInputs(Keys keys) {
        keys.menu("Input", 'I');
        keys.add("Type it\u2026", "ENTER", this::askForInput);
        keys.add("Wait", "0", () -> edits.set("WT"));
        keys.separator();
        keys.add("Forward +1", "W", () -> edits.nudgeForward(1));
        keys.add("Forward \u22121", "S", () -> edits.nudgeForward(-1));
        keys.add("Strafe 1 more left", "A", () -> edits.nudgeStrafe(-1));
        keys.add("Strafe 1 more right", "D", () -> edits.nudgeStrafe(1));
        keys.add("Turn 1 more left", "LEFT, Q", () -> edits.nudgeTurn(1));
        keys.add("Turn 1 more right", "RIGHT, E", () -> edits.nudgeTurn(-1));
        keys.separator();
        keys.add("MF50", "shift W", () -> edits.toggleForward(Demo.FULL_SPEED));
        keys.add("MB50", "shift S", () -> edits.toggleForward(-Demo.FULL_SPEED));
        keys.add("SL40, then SL50", "shift A", () -> strafe(-1));
        keys.add("SR40, then SR50", "shift D", () -> strafe(1));
        keys.add("Turn 8 more left", "shift LEFT, shift Q", () -> edits.nudgeTurn(8));
        keys.add("Turn 8 more right", "shift RIGHT, shift E", () -> edits.nudgeTurn(-8));
        keys.separator();
        keys.add("Fire", "F", () -> edits.toggleButton(Command.FIRE));
        keys.add("Use", "U", () -> edits.toggleButton(Command.USE));
        keys.add("Weapon 1 (to 8 likewise)", "1", () -> edits.toggleWeapon(1));
        IntStream.rangeClosed(2, WEAPON_KEYS)
                .forEach(key -> keys.bind(String.valueOf(key), () -> edits.toggleWeapon(key)));
    }

    /** Goes round 40, 50 and none. */
    private void strafe(int side) {
        int now = edits.atCursor().strafe() * side;
        edits.toggleStrafe(side * (now == RUN_STRAFE || now == Demo.FULL_SPEED ? Demo.FULL_SPEED : RUN_STRAFE));
    }

    private void askToRepeat() {
        desk.status.ask("Repeat " + edits.range(), "1", "How many copies to add", text -> {
            if (!text.strip().matches("\\d+")) {
                throw new Refusal("Give a number of copies");
            }
            edits.repeat(Notation.count(text.strip()));
        });
    }

    private void copy() {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(edits.copy()), null);
        desk.status.say("Copied " + Units.count(edits.range().length(), "tic"));
    }

    private void paste() {
        try {
            edits.paste(
                    (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            desk.status.refuse("The clipboard holds no text");
        }
    }

    /** It replays the whole run to prove that nothing else changes, which is too slow for the window's thread. */
    private void changeView(BiFunction<ViewEditor, TicRange, ViewEditor.Result> how) {
        LoadedRun run = session.run();
        TicRange tics = edits.range();
        int slot = session.slot();
        desk.status.say("Changing the view\u2026");
        viewWorker.request(
                () -> how.apply(new ViewEditor(run, slot), tics),
                result -> {
                    if (session.run() != run) {
                        desk.status.refuse("The demo was edited meanwhile, so the view stays as it is");
                        return;
                    }
                    edits.replace(result.demo());
                    String kept = result.kept().stream()
                            .findFirst()
                            .map(it -> "; the view stays on " + it.tics() + ": " + it.reason())
                            .orElse("");
                    desk.status.say(Units.count(result.changedTics(), "tic")
                            + " changed, and every position is as before" + kept);
                },
                desk.status::refuse);
    }
}
