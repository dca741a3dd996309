package dev.footwork.editor.window;

import dev.footwork.editor.model.Pointed;
import dev.footwork.editor.model.Saver;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.WorkFile;
import dev.footwork.editor.model.Worker;
import java.awt.BorderLayout;
import java.awt.Container;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/** The window: the tics on the left, the map in the middle, the readout and the tabs on the right. */
public final class EditorWindow {
    /** The run is played ahead in slices this long, between which keys and frames have their turn. */
    private static final long SLICE_NANOS = 8_000_000;

    private static final int SLICES_A_FRAME = 16;

    private final JFrame frame = new JFrame();
    private final Desk desk;
    private final Keys keys;
    private final TicList tics;
    private final MapView map;
    private final SidePanel side;
    private final Storage storage;
    private final Container workplace = new JPanel(new BorderLayout());
    private final Timer scouting = new Timer(1, event -> scout());
    private final Runnable closed;
    private int slices;

    private EditorWindow(Session session, WorkFile work, Saver saver, Consumer<String> log, Runnable closed) {
        this.closed = closed;
        desk = new Desk(session, new Worker.Threads(EditorWindow::inBackground, SwingUtilities::invokeLater));
        keys = new Keys(desk);
        var ticCommands = new TicCommands(desk);
        tics = new TicList(desk, ticCommands::askForInput);
        side = new SidePanel(desk);
        map = new MapView(desk, this::aimAt, this::backToTheTics);
        storage = new Storage(desk, frame, work, saver, log);
        desk.status.afterAsking(tics::focus);
        session.listen(scouting::start);
        session.listen(this::closeKeySheet);
        addFileMenu();
        ticCommands.addTo(keys);
        new GoCommands(desk).addTo(keys);
        addRunMenu();
        addViewMenu();
    }

    /**
     * Opens the window. Call it on Swing's thread, which owns the session from then on.
     *
     * @param greeting the first message, if not empty
     * @param log gets a line for each file that is written
     */
    public static void open(
            Session session, WorkFile work, Saver saver, String greeting, Consumer<String> log, Runnable closed) {
        Theme.install();
        var window = new EditorWindow(session, work, saver, log, closed);
        window.show();
        if (!greeting.isEmpty()) {
            window.desk.status.say(greeting);
        }
    }

    private void show() {
        var middle = new JPanel(new BorderLayout());
        middle.add(map, BorderLayout.CENTER);
        middle.add(new Scrubber(desk), BorderLayout.SOUTH);
        var right = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, middle, side.view);
        right.setResizeWeight(1);
        var all = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, tics.view, right);
        workplace.add(all, BorderLayout.CENTER);
        workplace.add(desk.status.view, BorderLayout.SOUTH);
        frame.setContentPane(workplace);
        frame.setJMenuBar(keys.bar);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }
        });
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keys);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(Math.min(screen.width, Theme.scaled(1440)), Math.min(screen.height, Theme.scaled(860)));
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        tics.focus();
        desk.labels.update();
        desk.refresh();
        scouting.start();
    }

    private void addFileMenu() {
        keys.menu("File", 'F');
        keys.add("Save the demo", "ctrl S", storage::save);
        keys.add("Save as\u2026", "ctrl shift S", storage::saveAs);
        keys.add("Compare with a file\u2026", "ctrl O", in(side.branches.view, side.branches::addFromFile));
        keys.add("Header\u2026", "H", in(side.facts.view, side.facts::ask));
        keys.add("Quit", "ctrl Q", this::close);
    }

    private void addRunMenu() {
        keys.menu("Run", 'R');
        keys.add("Fill in a search", "ctrl F, SLASH", in(side.search.view, side.search::focus));
        keys.add("Search", "F5", in(side.search.view, side.search::search));
        keys.add("Stop, or back to the tics", "ESCAPE", this::escape);
        keys.add("Put the result in", "F6", () -> {
            desk.searcher.putIn();
            backToTheTics();
        });
        keys.separator();
        keys.add("Marker\u2026", "M", side.marks::ask);
        keys.add("Track\u2026", "K", side.trackers::ask);
        keys.add("New branch\u2026", "B", in(side.branches.view, side.branches::askForNew));
        keys.add("Edit the next branch", "N", side.branches::editNext);
        keys.add("Compare with the next", "shift N", side.branches::compareWithNext);
    }

    private void addViewMenu() {
        keys.menu("View", 'V');
        keys.add("Zoom in", "EQUALS, shift EQUALS, PLUS, ADD", () -> map.zoom(1));
        keys.add("Zoom out", "MINUS, SUBTRACT", () -> map.zoom(-1));
        keys.add("Whole map", "V", map::showAll);
        keys.add("Centre on the player", "C", map::centreOnPlayer);
        keys.toggle("Follow the player", "shift C", () -> desk.followsPlayer, on -> desk.followsPlayer = on);
        keys.toggle("Blockmap grid", "L", () -> desk.showsBlockmap, on -> desk.showsBlockmap = on);
        keys.toggle("Raw values", "X", () -> desk.showsRaw, on -> desk.showsRaw = on);
        keys.separator();
        keys.add("Trackers", "F2", () -> side.show(side.trackers.view));
        keys.add("Markers and tricks", "F3", () -> side.show(side.marks.view));
        keys.add("Branches", "F4", () -> side.show(side.branches.view));
        keys.add("Demo facts", "F7", () -> side.show(side.facts.view));
        keys.add("All keys", "F1", this::toggleKeySheet);
    }

    private Runnable in(JPanel tab, Runnable action) {
        return () -> {
            side.show(tab);
            action.run();
        };
    }

    private void aimAt(Pointed.Aim aim) {
        side.show(side.search.view);
        side.search.search(aim);
    }

    private void escape() {
        if (frame.getContentPane() == workplace && !desk.status.isAsking()) {
            desk.searcher.stop();
        }
        backToTheTics();
    }

    private void backToTheTics() {
        closeKeySheet();
        desk.status.hint();
        desk.status.close();
    }

    private void closeKeySheet() {
        if (frame.getContentPane() != workplace) {
            toggleKeySheet();
        }
    }

    private void toggleKeySheet() {
        frame.setContentPane(frame.getContentPane() == workplace ? KeySheet.of(keys.bar) : workplace);
        frame.revalidate();
        frame.repaint();
        tics.focus();
    }

    private void scout() {
        long end = System.nanoTime() + SLICE_NANOS;
        boolean goesOn = desk.session.scout();
        boolean played = goesOn;
        while (goesOn && System.nanoTime() - end < 0) {
            goesOn = desk.session.scout();
        }
        if (!goesOn) {
            scouting.stop();
        }
        if (goesOn ? ++slices % SLICES_A_FRAME == 0 : played) {
            desk.refresh();
        }
    }

    private void close() {
        if (storage.mayClose()) {
            desk.searcher.stop();
            scouting.stop();
            KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keys);
            frame.dispose();
            closed.run();
        }
    }

    private static void inBackground(Runnable work) {
        var thread = new Thread(work, "footwork-editor");
        thread.setDaemon(true);
        thread.start();
    }
}
