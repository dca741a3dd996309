package dev.footwork.editor.window;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.text.Notation;
import dev.footwork.editor.model.Selection;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.Trail;
import dev.footwork.tas.tricks.Trick;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;

/** The table of tics. Row N is tic N: its command, and the state after it. */
final class TicList {
    private static final List<String> COLUMNS = List.of("Tic", "Input", "Angle", "Moved", "Note");
    private static final List<Integer> WIDTHS = List.of(54, 146, 48, 54, 110);
    private static final int TIC = 0;
    private static final int INPUT = 1;
    private static final int ANGLE = 2;
    private static final int MOVED = 3;
    private static final int NOTE = 4;
    private static final int ROWS_AROUND_CURSOR = 4;

    private record Cell(String text, Color colour) {}

    final JScrollPane view;
    private final Desk desk;
    private final Session session;
    private final Rows rows = new Rows();
    private final JTable table;
    private int rowCount;
    private int shownCursor = -1;
    private boolean isShowingSelection;

    TicList(Desk desk, Runnable onDoubleClick) {
        this.desk = desk;
        session = desk.session;
        table = new JTable(rows);
        table.setFont(Theme.mono());
        table.setRowHeight(Theme.scaled(19));
        table.setFillsViewportHeight(true);
        table.setSelectionMode(ListSelectionModel.SINGLE_INTERVAL_SELECTION);
        table.setAutoResizeMode(JTable.AUTO_RESIZE_LAST_COLUMN);
        table.getTableHeader().setReorderingAllowed(false);
        table.setDefaultRenderer(Object.class, Theme.plain(new Painter()));
        for (int column = 0; column < COLUMNS.size(); column++) {
            table.getColumnModel().getColumn(column).setPreferredWidth(Theme.scaled(WIDTHS.get(column)));
        }
        table.getSelectionModel().addListSelectionListener(event -> takeSelection());
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    desk.attempt(onDoubleClick);
                }
            }
        });
        view = Theme.scrolled(table);
        view.setPreferredSize(new Dimension(Theme.scaled(412), 0));
        desk.onRefresh(this::refresh);
    }

    void focus() {
        table.requestFocusInWindow();
    }

    private void takeSelection() {
        ListSelectionModel model = table.getSelectionModel();
        if (!isShowingSelection && !model.isSelectionEmpty()) {
            session.select(new Selection(model.getAnchorSelectionIndex(), model.getLeadSelectionIndex()));
        }
    }

    private void refresh() {
        isShowingSelection = true;
        if (rowCount != session.demo().tics() + 1) {
            rowCount = session.demo().tics() + 1;
            rows.fireTableDataChanged();
            view.validate();
        }
        table.setRowSelectionInterval(session.selection().anchor(), session.cursor());
        isShowingSelection = false;
        if (shownCursor != session.cursor() && !table.getSelectionModel().getValueIsAdjusting()) {
            Rectangle row = table.getCellRect(session.cursor(), 0, true);
            boolean isFar = Math.abs(shownCursor - session.cursor()) * row.height > view.getHeight() / 2;
            boolean jumps = isFar && !table.getVisibleRect().contains(row);
            row.grow(0, jumps ? table.getVisibleRect().height / 2 - row.height : ROWS_AROUND_CURSOR * row.height);
            table.scrollRectToVisible(row);
        }
        shownCursor = session.cursor();
        table.repaint();
    }

    private Cell cell(int tic, int column) {
        Trail trail = session.timeline().trail();
        int slot = session.slot();
        if (tic > session.demo().tics() || (tic > trail.last() && (column == ANGLE || column == MOVED))) {
            return new Cell("", Theme.MUTED);
        }
        return switch (column) {
            case TIC -> new Cell(String.valueOf(tic), tic == session.cursor() ? Theme.SELECTED : Theme.MUTED);
            case INPUT -> input(tic);
            case ANGLE -> new Cell(String.valueOf(trail.angle(tic, slot) >>> 24), Theme.MUTED);
            case MOVED ->
                new Cell(String.format(Locale.ROOT, "%.2f", DoomMap.units(trail.moved(tic, slot))), Theme.MUTED);
            default -> note(tic, trail);
        };
    }

    /** An input that the rival does not have on this tic stands out. */
    private Cell input(int tic) {
        if (tic == 0) {
            return new Cell("start", Theme.MUTED);
        }
        int slot = session.slot();
        Command command = session.demo().command(tic - 1, slot);
        Demo rival = session.rival().demo();
        boolean same = tic <= rival.tics() && rival.hasPlayer(slot) && command.equals(rival.command(tic - 1, slot));
        return new Cell(Notation.format(command, session.demo().longtics()), same ? Theme.TEXT : Theme.PATH);
    }

    private Cell note(int tic, Trail trail) {
        if (tic == trail.last() + 1 && session.timeline().fault().isPresent()) {
            return new Cell("cannot play", Theme.BAD);
        }
        Optional<Cell> marker = session.draft().markers().stream()
                .filter(it -> it.tic() == tic)
                .findFirst()
                .map(it -> new Cell(it.name(), Theme.MARKER));
        return marker.or(() -> trick(tic)).orElseGet(() -> new Cell(event(tic, trail), Theme.MUTED));
    }

    private Optional<Cell> trick(int tic) {
        return desk.labels.tricks().stream()
                .filter(trick -> trick.firstTic() <= tic && tic <= trick.lastTic())
                .max(Comparator.comparingInt(Trick::firstTic))
                .map(trick -> new Cell(trick.firstTic() == tic ? trick.kind().title() : "\u2502", Theme.TRICK));
    }

    private String event(int tic, Trail trail) {
        if (tic == 0 || tic > trail.last()) {
            return "";
        }
        if (trail.map(tic) != trail.map(tic - 1)) {
            return trail.map(tic) < 0 ? "exit" : "map " + trail.map(tic);
        }
        int damage = trail.damage(tic, session.slot());
        return damage > 0 ? "deals " + damage : "";
    }

    @SuppressWarnings("serial") // Swing's serialization is not used.
    private final class Rows extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rowCount;
        }

        @Override
        public int getColumnCount() {
            return COLUMNS.size();
        }

        @Override
        public String getColumnName(int column) {
            return COLUMNS.get(column);
        }

        @Override
        public Object getValueAt(int row, int column) {
            return cell(row, column);
        }
    }

    @SuppressWarnings("serial") // Swing's serialization is not used.
    private static final class Painter extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int column) {
            Cell cell = value instanceof Cell given ? given : new Cell("", Theme.TEXT);
            super.getTableCellRendererComponent(table, cell.text(), selected, false, row, column);
            setForeground(selected && cell.colour().equals(Theme.MUTED) ? Theme.TEXT : cell.colour());
            setHorizontalAlignment(column == INPUT || column == NOTE ? LEFT : RIGHT);
            setBorder(BorderFactory.createEmptyBorder(0, column == INPUT || column == NOTE ? 8 : 0, 0, 3));
            setFont(
                    column == NOTE
                            ? table.getTableHeader().getFont().deriveFont((float) Theme.scaled(11))
                            : table.getFont());
            return this;
        }
    }
}
