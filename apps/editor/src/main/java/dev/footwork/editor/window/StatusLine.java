package dev.footwork.editor.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The bottom line of the window. It shows a message, or asks for one line of text in place of a dialog. */
final class StatusLine {
    private static final String HINT =
            "Up/Down step    W/S forward    A/D strafe    Left/Right turn    Enter type a tic"
                    + "    right-click the map to search    F1 all keys";

    final JPanel view = Theme.column();
    private final JLabel message = Theme.label(HINT, Theme.MUTED);
    private final JLabel question = Theme.label("", Theme.SELECTED);
    private final JLabel state = Theme.label("", Theme.MUTED);
    private final JTextField answer = new JTextField();
    private Consumer<String> asker = text -> {};
    private Runnable afterAsking = () -> {};

    /** {@code attempt} runs a request, and returns whether it was done. */
    StatusLine(Predicate<Runnable> attempt) {
        view.setBorder(BorderFactory.createEmptyBorder(3, Theme.scaled(Theme.GAP), 3, Theme.scaled(Theme.GAP)));
        view.setPreferredSize(new Dimension(0, Theme.scaled(32)));
        answer.setFont(Theme.mono());
        answer.addActionListener(event -> {
            message.setText("");
            if (attempt.test(() -> asker.accept(answer.getText()))) {
                close();
            }
        });
        lay(false);
    }

    void afterAsking(Runnable action) {
        afterAsking = action;
    }

    void say(String text) {
        message.setForeground(Theme.TEXT);
        message.setText(text);
    }

    void refuse(String text) {
        message.setForeground(Theme.BAD);
        message.setText(text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1));
    }

    void hint() {
        message.setForeground(Theme.MUTED);
        message.setText(HINT);
    }

    void showState(String text, Color colour) {
        state.setText(text);
        state.setForeground(colour);
    }

    /** Asks until the answer is accepted, or the user presses Escape. */
    void ask(String what, String suggestion, String help, Consumer<String> accept) {
        asker = accept;
        question.setText(what);
        message.setForeground(Theme.MUTED);
        message.setText(help);
        answer.setText(suggestion);
        answer.selectAll();
        lay(true);
        answer.requestFocusInWindow();
    }

    boolean isAsking() {
        return question.getParent() != null;
    }

    void close() {
        afterAsking.run();
        lay(false);
        if (message.getText().isEmpty() || message.getForeground().equals(Theme.MUTED)) {
            hint();
        }
    }

    private void lay(boolean asks) {
        view.removeAll();
        if (asks) {
            view.add(question, BorderLayout.WEST);
            view.add(Theme.row(answer, message), BorderLayout.CENTER);
        } else {
            view.add(message, BorderLayout.CENTER);
            view.add(state, BorderLayout.EAST);
        }
        view.revalidate();
        view.repaint();
    }
}
