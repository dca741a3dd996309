package dev.footwork.editor.window;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JScrollPane;
import javax.swing.JTextPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.LabelView;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import javax.swing.text.StyledEditorKit;
import javax.swing.text.TabSet;
import javax.swing.text.TabStop;
import javax.swing.text.ViewFactory;

/** Shows the report of a command, whose lines are a label and a text, wrapped to fit a side panel. */
final class ReportView {
    private static final Pattern LABELLED = Pattern.compile("(.{10}) (\\S.*)");
    private static final int LABEL_WIDTH = 74;

    final JScrollPane view;
    private final JTextPane pane = Theme.padded(new JTextPane());
    private List<String> shown = List.of();

    ReportView() {
        pane.setEditorKit(new BreakingKit());
        pane.setEditable(false);
        pane.setBackground(Theme.BACKGROUND);
        pane.setFont(pane.getFont().deriveFont((float) Theme.scaled(12)));
        ((DefaultCaret) pane.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        view = Theme.scrolled(pane);
    }

    /** A line whose label fills eleven columns has its text hang beside it; any other stands as it is. */
    void show(List<String> lines) {
        if (lines.equals(shown)) {
            return;
        }
        shown = lines;
        pane.setText("");
        for (String line : lines) {
            Matcher parts = LABELLED.matcher(line);
            if (parts.matches() && parts.group(1).endsWith(" ")) {
                append(
                        parts.group(1).strip() + "\t",
                        parts.group(2).replaceAll(" {2,}", "  "),
                        Theme.scaled(LABEL_WIDTH));
            } else {
                append("", line, 0);
            }
        }
    }

    private void append(String label, String text, int indent) {
        StyledDocument document = pane.getStyledDocument();
        int start = document.getLength();
        var paragraph = new SimpleAttributeSet();
        StyleConstants.setForeground(paragraph, Theme.TEXT);
        StyleConstants.setLeftIndent(paragraph, indent);
        StyleConstants.setFirstLineIndent(paragraph, -indent);
        StyleConstants.setSpaceAbove(paragraph, label.equals("\t") ? 0 : 3);
        StyleConstants.setTabSet(paragraph, new TabSet(new TabStop[] {new TabStop(0)}));
        var muted = new SimpleAttributeSet();
        StyleConstants.setForeground(muted, Theme.MUTED);
        try {
            document.insertString(start, label, muted);
            document.insertString(document.getLength(), text + "\n", SimpleAttributeSet.EMPTY);
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
        document.setParagraphAttributes(start, 1, paragraph, false);
    }

    /** Lets a word that is wider than the panel, such as a path or a checksum, break. */
    @SuppressWarnings("serial") // Swing's serialization is not used.
    private static final class BreakingKit extends StyledEditorKit {
        @Override
        public ViewFactory getViewFactory() {
            ViewFactory usual = super.getViewFactory();
            return element -> !element.isLeaf()
                    ? usual.create(element)
                    : new LabelView(element) {
                        @Override
                        public float getMinimumSpan(int axis) {
                            return axis == X_AXIS ? 0 : super.getMinimumSpan(axis);
                        }
                    };
        }
    }
}
