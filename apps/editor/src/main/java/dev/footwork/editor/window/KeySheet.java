package dev.footwork.editor.window;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridLayout;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.KeyStroke;

/** Every key at a glance, read from the menus. */
final class KeySheet {
    private static final int ROWS = 33;

    private KeySheet() {}

    static JPanel of(JMenuBar bar) {
        var sheet = new JPanel(new GridLayout(1, 0, Theme.scaled(36), 0));
        var column = new JPanel();
        for (int index = 0; index < bar.getMenuCount(); index++) {
            List<JPanel> rows = rowsOf(bar.getMenu(index));
            if (index == 0 || column.getComponentCount() + rows.size() > ROWS) {
                column = new JPanel(new GridLayout(ROWS, 1));
                sheet.add(column);
            }
            rows.forEach(column::add);
        }
        JPanel page = Theme.column();
        page.setBorder(BorderFactory.createEmptyBorder(16, 32, 16, 32));
        page.add(sheet, BorderLayout.CENTER);
        page.add(
                Theme.label(
                        "Shift with a Go key selects. On the map: drag, wheel, click the path, right-click anything."
                                + " F1 or Esc closes this.",
                        Theme.MUTED),
                BorderLayout.SOUTH);
        return page;
    }

    private static List<JPanel> rowsOf(JMenu menu) {
        List<JPanel> rows = new ArrayList<>();
        rows.add(row(Theme.label(menu.getText(), Theme.PATH), ""));
        for (Component part : menu.getMenuComponents()) {
            if (part instanceof JMenuItem item && item.getAccelerator() != null) {
                KeyStroke key = item.getAccelerator();
                String held = InputEvent.getModifiersExText(key.getModifiers());
                rows.add(row(
                        Theme.label(item.getText(), Theme.TEXT),
                        (held.isEmpty() ? "" : held + "+") + KeyEvent.getKeyText(key.getKeyCode())));
            }
        }
        rows.add(new JPanel());
        return rows;
    }

    private static JPanel row(JLabel title, String key) {
        JPanel row = Theme.column();
        row.add(title, BorderLayout.CENTER);
        row.add(Theme.label(key, Theme.SELECTED), BorderLayout.EAST);
        return row;
    }
}
