package dev.footwork.editor.window;

import dev.footwork.editor.model.Readings;
import dev.footwork.editor.model.Subject;
import java.awt.BorderLayout;
import javax.swing.JPanel;

/** The lines, sectors and things that are watched. */
final class TrackersPanel {
    final JPanel view = Theme.padded(Theme.column());
    private final Desk desk;
    private final CardList<Subject> list = new CardList<>(
            "Right-click a line, a floor or a thing on the map to track it, or press K and type its number.");

    TrackersPanel(Desk desk) {
        this.desk = desk;
        view.add(list.view, BorderLayout.CENTER);
        view.add(
                Theme.row(
                        desk.button("Add (K)", this::ask),
                        desk.button("Remove", () -> desk.session.toggleTracker(list.picked()))),
                BorderLayout.SOUTH);
        desk.onRefresh(this::refresh);
    }

    void ask() {
        desk.status.ask(
                "Track",
                "",
                "line 12, sector 3 or thing 7; one that is tracked is taken off",
                text -> desk.session.toggleTracker(
                        Subject.parse(text, desk.session.game().world().map())));
    }

    private void refresh() {
        Readings readings = desk.readings();
        list.show(desk.session.trackers().stream()
                .map(subject -> new CardList.Card<>(subject, Theme.MARKER, readings.of(subject)))
                .toList());
    }
}
