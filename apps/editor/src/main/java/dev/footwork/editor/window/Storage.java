package dev.footwork.editor.window;

import dev.footwork.cli.doom.Units;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.editor.model.Saver;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.WorkFile;
import java.io.File;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.Timer;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Keeps the work file up to date, and saves the demo when asked. */
final class Storage {
    private static final int KEEP_EVERY_MS = 300;

    private final Desk desk;
    private final JFrame frame;
    private final WorkFile work;
    private final Saver saver;
    private final Consumer<String> log;
    private final Timer keeping = new Timer(KEEP_EVERY_MS, event -> keep());
    private String trouble = "";

    Storage(Desk desk, JFrame frame, WorkFile work, Saver saver, Consumer<String> log) {
        this.desk = desk;
        this.frame = frame;
        this.work = work;
        this.saver = saver;
        this.log = log;
        keeping.setRepeats(false);
        desk.onRefresh(this::refresh);
    }

    void save() {
        saver.target().ifPresentOrElse(this::saveTo, this::saveAs);
    }

    void saveAs() {
        var chooser = new JFileChooser();
        chooser.setDialogTitle("Save the demo");
        chooser.setFileFilter(new FileNameExtensionFilter("Doom demos", "lmp"));
        chooser.setSelectedFile(saver.suggestion().toAbsolutePath().toFile());
        if (chooser.showSaveDialog(frame) == JFileChooser.APPROVE_OPTION) {
            File file = chooser.getSelectedFile();
            saveTo(Path.of(file.getName().contains(".") ? file.getPath() : file.getPath() + ".lmp"));
        }
    }

    /** Keeps the work, and returns whether the window may close: it asks only if something would be lost. */
    boolean mayClose() {
        if (work.isBehind() || work.exists()) {
            keep();
        }
        if (work.isBehind()) {
            return confirms(
                    trouble + ". Close, and lose " + (saver.isSaved() ? "branches and markers?" : "your edits?"));
        }
        if (!saver.isSaved()) {
            log.accept("Kept       the unsaved work in " + work.path() + "; open the demo again to go on");
        }
        return true;
    }

    private void saveTo(Path path) {
        if (saver.saveTo(path, this::confirms)) {
            desk.status.say("Saved " + path);
            log.accept("Wrote      " + path);
            desk.refresh();
        }
    }

    private boolean confirms(String question) {
        String[] answers = {"Yes", "No"};
        JLabel text = Theme.label(question, Theme.TEXT);
        return JOptionPane.showOptionDialog(
                        frame,
                        text,
                        "footwork",
                        JOptionPane.YES_NO_OPTION,
                        JOptionPane.WARNING_MESSAGE,
                        null,
                        answers,
                        answers[1])
                == 0;
    }

    private void keep() {
        try {
            work.keep();
            trouble = "";
        } catch (BadInputException e) {
            if (trouble.isEmpty()) {
                desk.status.refuse(e.getMessage() + "; name another place with --work");
            }
            trouble = String.valueOf(e.getMessage());
        }
        showState();
    }

    private void refresh() {
        if (work.isBehind() && !keeping.isRunning()) {
            keeping.start();
        }
        showState();
    }

    private void showState() {
        Session session = desk.session;
        boolean isSaved = saver.isSaved();
        String name = new File(session.opened().source()).getName();
        frame.setTitle((isSaved ? "" : "*") + Printable.of(name) + " \u2013 footwork");
        String state = isSaved ? "" : ", not saved";
        desk.status.showState(
                session.branch().name() + ", " + Units.count(session.demo().tics(), "tic") + state
                        + (trouble.isEmpty() ? "" : ", NOT safe from a crash"),
                trouble.isEmpty() ? Theme.MUTED : Theme.BAD);
    }
}
