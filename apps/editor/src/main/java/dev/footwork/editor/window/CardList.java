package dev.footwork.editor.window;

import dev.footwork.editor.model.Refusal;
import java.awt.Color;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;

/** A list of cards, each a coloured heading with lines under it. It leaves the keyboard with the tics. */
final class CardList<T> {
    /** What is shown for an item. */
    record Card<T>(T item, Color colour, List<String> lines) {}

    final JScrollPane view;
    private final JList<Card<T>> list;
    private final DefaultListModel<Card<T>> model = new DefaultListModel<>();
    private final JTextArea whenEmpty = Theme.prose();
    private List<Card<T>> cards = List.of();

    CardList(String emptyText) {
        list = new JList<>(model);
        list.setFocusable(false);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(1);
        list.setCellRenderer((unused, card, index, selected, focused) -> draw(card, selected));
        whenEmpty.setText(emptyText);
        whenEmpty.setForeground(Theme.MUTED);
        whenEmpty.setFocusable(false);
        view = Theme.scrolled(whenEmpty);
    }

    void onClick(int clicks, Consumer<T> action) {
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == clicks) {
                    selected().ifPresent(action);
                }
            }
        });
    }

    Optional<T> selected() {
        return Optional.ofNullable(list.getSelectedValue()).map(Card::item);
    }

    /** The selected item, for a button that needs one. */
    T picked() {
        return selected().orElseThrow(() -> new Refusal("Click one in the list first"));
    }

    void show(List<Card<T>> next) {
        if (next.equals(cards)) {
            return;
        }
        Optional<T> selected = selected();
        cards = next;
        model.clear();
        model.addAll(next);
        selected.ifPresent(item ->
                list.setSelectedIndex(next.stream().map(Card::item).toList().indexOf(item)));
        JComponent wanted = next.isEmpty() ? whenEmpty : list;
        if (view.getViewport().getView() != wanted) {
            view.setViewportView(wanted);
        }
    }

    private JPanel draw(Card<T> card, boolean selected) {
        var panel = new JPanel(new GridLayout(0, 1));
        panel.setBackground(selected ? list.getSelectionBackground() : Theme.BACKGROUND);
        panel.setBorder(BorderFactory.createEmptyBorder(4, Theme.GAP, 4, Theme.GAP));
        panel.add(Theme.label(card.lines().get(0), card.colour()));
        for (String line : card.lines().subList(1, card.lines().size())) {
            JLabel label = Theme.label(line, selected ? Theme.TEXT : Theme.MUTED);
            label.setFont(label.getFont().deriveFont((float) Theme.scaled(12)));
            panel.add(label);
        }
        return panel;
    }
}
