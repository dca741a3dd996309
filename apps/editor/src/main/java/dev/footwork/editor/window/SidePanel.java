package dev.footwork.editor.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.footwork.editor.model.Session;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** The readout, and under it the tabs. */
final class SidePanel {
    final JPanel view = new JPanel(new BorderLayout());
    final SearchPanel search;
    final TrackersPanel trackers;
    final MarksPanel marks;
    final BranchesPanel branches;
    final FactsPanel facts;
    private final JTabbedPane tabs = new JTabbedPane();
    private final Session session;
    private int trackerCount;

    SidePanel(Desk desk) {
        session = desk.session;
        search = new SearchPanel(desk);
        trackers = new TrackersPanel(desk);
        marks = new MarksPanel(desk);
        branches = new BranchesPanel(desk);
        facts = new FactsPanel(desk);
        tabs.addTab("Search", search.view);
        tabs.addTab("Trackers", trackers.view);
        tabs.addTab("Marks", marks.view);
        tabs.addTab("Branches", branches.view);
        tabs.addTab("Demo", facts.view);
        tabs.setFocusable(false);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_AREA_ALIGNMENT, "fill");
        tabs.addChangeListener(event -> desk.refresh());
        view.add(new ReadoutPanel(desk).view, BorderLayout.NORTH);
        view.add(tabs, BorderLayout.CENTER);
        view.setPreferredSize(new Dimension(Theme.scaled(364), 0));
        view.setMinimumSize(new Dimension(Theme.scaled(340), 0));
        trackerCount = session.trackers().size();
        desk.onRefresh(this::showNewTracker);
    }

    void show(JPanel tab) {
        tabs.setSelectedComponent(tab);
    }

    private void showNewTracker() {
        if (session.trackers().size() > trackerCount) {
            show(trackers.view);
        }
        trackerCount = session.trackers().size();
    }
}
