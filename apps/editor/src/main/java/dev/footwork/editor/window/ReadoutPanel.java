package dev.footwork.editor.window;

import dev.footwork.editor.model.Lead;
import dev.footwork.editor.model.Readings;
import dev.footwork.editor.model.Session;
import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The edited player's state after the cursor's tic. */
final class ReadoutPanel {
    final JPanel view = Theme.padded(Theme.column());
    private final Desk desk;
    private final JLabel tic = Theme.label("", Theme.SELECTED);
    private final JLabel place = Theme.label("", Theme.MUTED);
    private final JLabel lead = Theme.label("", Theme.RIVAL);
    private final List<JLabel> values = new ArrayList<>();

    ReadoutPanel(Desk desk) {
        this.desk = desk;
        tic.setFont(tic.getFont().deriveFont(Font.BOLD, Theme.scaled(15)));
        JPanel heading = Theme.column();
        heading.add(tic, BorderLayout.WEST);
        heading.add(place, BorderLayout.EAST);
        var grid = new JPanel(new GridLayout(0, 2, Theme.scaled(14), 1));
        for (Readings.Row row : rows()) {
            JLabel name = Theme.label(row.label(), Theme.MUTED);
            name.setFont(name.getFont().deriveFont((float) Theme.scaled(12)));
            JLabel value = Theme.label("", Theme.TEXT);
            value.setFont(Theme.mono());
            values.add(value);
            var cell = new JPanel(new BorderLayout());
            cell.add(name, BorderLayout.WEST);
            cell.add(value, BorderLayout.EAST);
            grid.add(cell);
        }
        view.add(heading, BorderLayout.NORTH);
        view.add(grid, BorderLayout.CENTER);
        view.add(lead, BorderLayout.SOUTH);
        desk.onRefresh(this::refresh);
    }

    private List<Readings.Row> rows() {
        Readings readings = desk.readings();
        return Stream.concat(readings.motion().stream(), readings.status().stream())
                .toList();
    }

    private void refresh() {
        Session session = desk.session;
        List<Readings.Row> rows = rows();
        for (int row = 0; row < rows.size(); row++) {
            values.get(row).setText(rows.get(row).value());
        }
        boolean hasCompany = Integer.bitCount(session.run().setup().players()) > 1;
        tic.setText("Tic " + session.game().tic() + (hasCompany ? ", player " + (session.slot() + 1) : ""));
        place.setText(desk.readings().place());
        String rival = " \u201c" + session.rival().name() + "\u201d";
        if (session.game().tic() < session.cursor()) {
            Optional<String> fault = session.timeline().fault();
            lead.setText(
                    fault.isPresent()
                            ? "the next tic cannot be played"
                            : "playing on to tic " + session.cursor() + "\u2026");
            fault.filter(unused -> !desk.status.isAsking()).ifPresent(desk.status::refuse);
        } else if (!session.rivalTimeline().isScouted()
                && session.rivalTimeline().trail().last() <= session.cursor()) {
            lead.setText("playing" + rival + "\u2026");
        } else {
            lead.setText(Lead.at(session).map(Lead::words).orElse("not on the route of") + rival);
        }
    }
}
