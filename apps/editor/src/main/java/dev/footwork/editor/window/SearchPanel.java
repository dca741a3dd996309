package dev.footwork.editor.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.footwork.editor.model.Pointed;
import dev.footwork.editor.model.SearchForm;
import dev.footwork.editor.model.Searcher;
import dev.footwork.editor.model.Session;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextField;
import javax.swing.Timer;

/** The form of a search, its size, its progress and its result. */
final class SearchPanel {
    private static final int STEPS = 1000;
    private static final int PAUSE_MS = 200;

    final JPanel view = Theme.padded(Theme.column());
    private final Desk desk;
    private final Searcher searcher;
    private final Timer measuring = new Timer(PAUSE_MS, event -> measure());
    private final Timer watching = new Timer(PAUSE_MS, event -> showProgress());
    private final JTextField target = field("right-click the map, or: take 7");
    private final JTextField goal = field("y==0,x>240");
    private final JTextField prefer = field("max x");
    private final JTextField forward = field("-50:50");
    private final JTextField strafe = field("-50:50");
    private final JTextField turn = field("all");
    private final JTextField buttons = field("fire?+use");
    private final JTextField around = field("off");
    private final JTextField more = field("--after 5 --count");
    private final JCheckBox byHand = check("By hand", "No turn with a strafe above 40");
    private final JCheckBox openEnded = check("As many tics as it takes", "Off: exactly the selected tics");
    private final JLabel size = Theme.label(" ", Theme.MUTED);
    private final JProgressBar progress = new JProgressBar(0, STEPS);
    private final ReportView report = new ReportView();
    private final JButton go;
    private final JButton putIn;
    private List<Object> measured = List.of();

    SearchPanel(Desk desk) {
        this.desk = desk;
        searcher = desk.searcher;
        go = desk.button("", () -> {
            if (searcher.isRunning()) {
                searcher.stop();
            } else {
                search();
            }
        });
        putIn = desk.button("Put in (F6)", searcher::putIn);
        measuring.setRepeats(false);
        size.setFont(size.getFont().deriveFont((float) Theme.scaled(12)));
        var form = new JPanel(new GridLayout(0, 1, 0, Theme.scaled(3)));
        form.add(named("Target", target));
        form.add(named("Goal", goal));
        form.add(Theme.row(named("Prefer", prefer), named("Around", around)));
        form.add(Theme.row(named("Forward", forward), named("Strafe", strafe)));
        form.add(Theme.row(named("Turn", turn), named("Buttons", buttons)));
        form.add(named("More", more));
        var checks = new JPanel(new BorderLayout());
        checks.add(openEnded, BorderLayout.WEST);
        checks.add(byHand, BorderLayout.EAST);
        form.add(checks);
        form.add(size);
        form.add(Theme.row(go, putIn));
        JPanel top = Theme.column();
        top.add(form, BorderLayout.CENTER);
        top.add(progress, BorderLayout.SOUTH);
        view.add(top, BorderLayout.NORTH);
        view.add(report.view, BorderLayout.CENTER);
        desk.onRefresh(this::refresh);
    }

    void focus() {
        goal.requestFocusInWindow();
    }

    void search() {
        searcher.search(options());
    }

    /** Searches for what was pointed at: in the selected tics if there are several, and otherwise in as many as it takes. */
    void search(Pointed.Aim aim) {
        target.setText(aim.target());
        goal.setText(aim.goal());
        prefer.setText("");
        openEnded.setSelected(desk.session.selection().tics().length() <= 1);
        search();
    }

    private List<String> options() {
        return new SearchForm(
                        target.getText(),
                        goal.getText(),
                        prefer.getText(),
                        forward.getText(),
                        strafe.getText(),
                        turn.getText(),
                        buttons.getText(),
                        around.getText(),
                        more.getText(),
                        byHand.isSelected(),
                        openEnded.isSelected())
                .options(desk.session.selection(), desk.edits.allowsTurbo());
    }

    private void measure() {
        Session session = desk.session;
        List<Object> subject = List.of(options(), session.selection(), session.revision());
        if (view.isShowing() && !subject.equals(measured) && session.game().tic() == session.cursor()) {
            measured = subject;
            searcher.measure(options());
        }
    }

    private void refresh() {
        measuring.restart();
        size.setText(searcher.size());
        go.setText(searcher.isRunning() ? "Stop (Esc)" : "Search (F5)");
        putIn.setEnabled(searcher.isWaiting());
        report.show(searcher.report());
        showProgress();
        if (searcher.isRunning()) {
            watching.start();
        } else {
            watching.stop();
        }
    }

    private void showProgress() {
        progress.setIndeterminate(searcher.isRunning() && searcher.progress() == 0);
        progress.setValue((int) (STEPS * searcher.progress()));
    }

    private JTextField field(String example) {
        var field = new JTextField();
        field.setFont(Theme.mono());
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, example);
        field.addCaretListener(event -> measuring.restart());
        field.addActionListener(event -> desk.attempt(this::search));
        return field;
    }

    private JCheckBox check(String text, String help) {
        var check = new JCheckBox(text);
        check.setToolTipText(help);
        check.setRequestFocusEnabled(false);
        check.addItemListener(event -> measuring.restart());
        return check;
    }

    private static JPanel named(String name, JTextField field) {
        JLabel label = Theme.label(name, Theme.MUTED);
        label.setFont(label.getFont().deriveFont((float) Theme.scaled(12)));
        label.setPreferredSize(new Dimension(Theme.scaled(54), 0));
        label.setLabelFor(field);
        var row = new JPanel(new BorderLayout());
        row.add(label, BorderLayout.WEST);
        row.add(field, BorderLayout.CENTER);
        return row;
    }
}
