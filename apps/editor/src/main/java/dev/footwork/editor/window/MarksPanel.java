package dev.footwork.editor.window;

import dev.footwork.editor.model.Marker;
import dev.footwork.editor.model.Selection;
import dev.footwork.tas.edit.TicRange;
import dev.footwork.tas.tricks.Trick;
import java.awt.BorderLayout;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The markers and the tricks of the run, in the order of their tics. A click goes there. */
final class MarksPanel {
    private record Mark(int first, int last, String why) {}

    final JPanel view = Theme.padded(Theme.column());
    private final Desk desk;
    private final CardList<Mark> list =
            new CardList<>("Press M to name a tic. Tricks are listed here as they are found.");
    private final JTextArea why = Theme.prose();

    MarksPanel(Desk desk) {
        this.desk = desk;
        why.setRows(4);
        list.onClick(1, mark -> {
            why.setText(mark.why());
            desk.session.select(new Selection(mark.last(), mark.first()));
        });
        JPanel bottom = Theme.column();
        bottom.add(Theme.scrolled(why), BorderLayout.CENTER);
        bottom.add(desk.button("Mark or rename this tic (M)", this::ask), BorderLayout.SOUTH);
        view.add(list.view, BorderLayout.CENTER);
        view.add(bottom, BorderLayout.SOUTH);
        desk.onRefresh(this::refresh);
    }

    void ask() {
        int tic = desk.session.cursor();
        String name = desk.session.draft().markers().stream()
                .filter(marker -> marker.tic() == tic)
                .map(Marker::name)
                .findFirst()
                .orElse("marker");
        desk.status.ask("Marker on tic " + tic, name, "An empty name takes the marker away", desk.edits::mark);
    }

    private void refresh() {
        Stream<CardList.Card<Mark>> markers = desk.session.draft().markers().stream()
                .map(marker -> new CardList.Card<>(
                        new Mark(marker.tic(), marker.tic(), ""),
                        Theme.MARKER,
                        List.of(marker.name(), "tic " + marker.tic())));
        Stream<CardList.Card<Mark>> tricks = desk.labels.tricks().stream().map(MarksPanel::cardOf);
        list.show(Stream.concat(markers, tricks)
                .sorted(Comparator.comparingInt(card -> card.item().first()))
                .toList());
    }

    private static CardList.Card<Mark> cardOf(Trick trick) {
        var tics = new TicRange(trick.firstTic(), trick.lastTic());
        return new CardList.Card<>(
                new Mark(tics.first(), tics.last(), trick.why()),
                Theme.TRICK,
                List.of(trick.kind().title(), (tics.length() == 1 ? "tic " : "tics ") + tics + ": " + trick.gain()));
    }
}
