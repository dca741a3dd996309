package dev.footwork.editor.window;

import dev.footwork.editor.Editor;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Window;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;

/** The editor, which answers each line of its input with what its window shows. It changes nothing. */
public final class Watched {
    static final String ANSWER = "> ";

    private Watched() {}

    public static void main(String[] args) {
        var questions = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        new Thread(() -> questions.lines().forEach(unused -> EventQueue.invokeLater(Watched::answer))).start();
        Editor.main(args);
    }

    private static void answer() {
        String shown =
                Arrays.stream(Window.getWindows()).flatMap(Watched::words).collect(Collectors.joining("|"));
        System.out.println(ANSWER + shown.replace('\n', '|'));
    }

    private static Stream<String> words(Component part) {
        if (!part.isShowing()) {
            return Stream.of();
        } else if (part instanceof MapView) {
            return Stream.of("map centre " + (part.getLocationOnScreen().x + part.getWidth() / 2) + " "
                    + (part.getLocationOnScreen().y + part.getHeight() / 2));
        } else if (part instanceof JLabel label) {
            return Stream.of(label.getText());
        } else if (part instanceof AbstractButton button) {
            return Stream.of(button.getText());
        } else if (part instanceof JTextComponent text) {
            return Stream.of(text.getText());
        }
        return part instanceof Container parts
                ? Arrays.stream(parts.getComponents()).flatMap(Watched::words)
                : Stream.of();
    }
}
