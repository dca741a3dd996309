package dev.footwork.editor.window;

import dev.footwork.cli.doom.RunWords;
import dev.footwork.cli.doom.Units;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.editor.model.Branch;
import dev.footwork.editor.model.Refusal;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.Worker;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The attempts that are kept, and how the edited one compares with another. */
final class BranchesPanel {
    final JPanel view = Theme.padded(Theme.column());
    private final Desk desk;
    private final Session session;
    private final CardList<Branch> list = new CardList<>("");
    private final ReportView comparison = new ReportView();
    private final Worker worker;
    private List<Object> compared = List.of();

    BranchesPanel(Desk desk) {
        this.desk = desk;
        session = desk.session;
        worker = new Worker(desk.threads);
        list.onClick(2, branch -> desk.attempt(() -> session.switchTo(branch)));
        var buttons = new JPanel(new GridLayout(0, 3, Theme.scaled(4), Theme.scaled(4)));
        buttons.add(desk.button("New (B)", this::askForNew));
        buttons.add(desk.button("Edit", () -> session.switchTo(list.picked())));
        buttons.add(desk.button("Compare", () -> session.compareWith(list.picked())));
        buttons.add(desk.button("Rename", () -> askForName(list.picked())));
        buttons.add(desk.button("Delete", () -> askToDelete(list.picked())));
        buttons.add(desk.button("From file\u2026", this::addFromFile));
        JPanel top = Theme.column();
        list.view.setPreferredSize(new Dimension(0, Theme.scaled(168)));
        top.add(list.view, BorderLayout.CENTER);
        top.add(buttons, BorderLayout.SOUTH);
        view.add(top, BorderLayout.NORTH);
        view.add(comparison.view, BorderLayout.CENTER);
        desk.onRefresh(this::refresh);
    }

    /** Goes on in a copy, and compares with the branch that is left as it is. */
    void askForNew() {
        desk.status.ask("New branch", "attempt", "This one is kept as it is, and the copy is edited", name -> {
            Branch kept = session.branch();
            session.switchTo(session.addBranch(name, session.draft()));
            session.compareWith(kept);
        });
    }

    void editNext() {
        List<Branch> all = session.branches();
        if (all.size() == 1) {
            throw new Refusal("There is only one branch; B makes another");
        }
        session.switchTo(all.get((all.indexOf(session.branch()) + 1) % all.size()));
    }

    void compareWithNext() {
        List<Branch> others = all().filter(branch -> branch != session.branch()).toList();
        session.compareWith(others.get((others.indexOf(session.rival()) + 1) % others.size()));
    }

    void addFromFile() {
        var chooser = new JFileChooser(Path.of("").toAbsolutePath().toFile());
        chooser.setDialogTitle("Compare with another run on the same WADs");
        if (chooser.showOpenDialog(SwingUtilities.getRoot(view)) == JFileChooser.APPROVE_OPTION) {
            File file = chooser.getSelectedFile();
            session.addRival(file.getName(), new RunLoader(desk.status::say).read(file.getPath()));
        }
    }

    private void askForName(Branch branch) {
        desk.status.ask("Name", branch.name(), "", name -> session.rename(branch, name));
    }

    private void askToDelete(Branch branch) {
        desk.status.ask(
                "Delete \u201c" + branch.name() + "\u201d?", "no", "Type yes; this cannot be undone", answer -> {
                    if (answer.strip().equalsIgnoreCase("yes")) {
                        session.remove(branch);
                    }
                });
    }

    private Stream<Branch> all() {
        return Stream.concat(Stream.of(session.original()), session.branches().stream());
    }

    private void refresh() {
        list.show(all().map(this::cardOf).toList());
        LoadedRun rival = session.rivalTimeline().run();
        LoadedRun own = session.run();
        String heading = "A is \u201c" + session.rival().name() + "\u201d and B is \u201c"
                + session.branch().name() + "\u201d.";
        List<Object> subject = List.of(rival, own, heading);
        if (view.isShowing() && !subject.equals(compared)) {
            compared = subject;
            show(heading, List.of("Comparing\u2026"));
            worker.request(
                    () -> RunWords.comparison(rival, own),
                    lines -> show(heading, lines),
                    fault -> show(heading, List.of(fault)));
        }
    }

    private void show(String heading, List<String> lines) {
        comparison.show(Stream.concat(Stream.of(heading), lines.stream()).toList());
    }

    private CardList.Card<Branch> cardOf(Branch branch) {
        boolean isEdited = branch == session.branch();
        boolean isRival = branch == session.rival();
        String role = isEdited ? ", being edited" : isRival ? ", compared with" : "";
        return new CardList.Card<>(
                branch,
                isEdited ? Theme.PATH : isRival ? Theme.RIVAL : Theme.TEXT,
                List.of(branch.name(), Units.count(branch.demo().tics(), "tic") + role));
    }
}
