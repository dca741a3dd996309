package dev.footwork.editor.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import dev.footwork.plot.Palette;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.RenderingHints;
import java.util.Arrays;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.text.DefaultCaret;

/** The editor's colours and fonts, which are those of footwork's pictures, and the small widgets made from them. */
final class Theme {
    static final Color BACKGROUND = new Color(Palette.BACKGROUND);
    static final Color PANEL = new Color(0x1a202b);
    static final Color TEXT = new Color(Palette.TEXT);
    static final Color MUTED = new Color(Palette.MUTED);
    static final Color PATH = new Color(Palette.BLUE);
    static final Color SELECTED = new Color(Palette.YELLOW);
    static final Color RIVAL = new Color(Palette.PURPLE);
    static final Color FOUND = new Color(Palette.GREEN);
    static final Color TRICK = new Color(Palette.ORANGE);
    static final Color MARKER = new Color(Palette.PINK);
    static final Color BAD = new Color(Palette.RED);
    static final int GAP = 8;

    private Theme() {}

    static void install() {
        FlatLaf.setGlobalExtraDefaults(Map.ofEntries(
                Map.entry("@background", "#1a202b"),
                Map.entry("@foreground", "#dde4ee"),
                Map.entry("@componentBackground", "#11151c"),
                Map.entry("@menuBackground", "#1f2734"),
                Map.entry("@accentColor", "#3d8bd4"),
                Map.entry("@selectionBackground", "#27496d"),
                Map.entry("@selectionInactiveBackground", "#27496d"),
                Map.entry("@selectionInactiveForeground", "#ffffff"),
                Map.entry("@disabledForeground", "#66738a"),
                Map.entry("TabbedPane.tabInsets", "4,7,4,7"),
                Map.entry("TableHeader.background", "#1a202b"),
                Map.entry("TableHeader.foreground", "#8b98ab"),
                Map.entry("SplitPaneDivider.style", "plain")));
        FlatDarkLaf.setup();
        UIManager.put("defaultFont", UIManager.getFont("defaultFont").deriveFont((float) scaled(13)));
    }

    /** A length in pixels, for the density of the screen. */
    static int scaled(int pixels) {
        return UIScale.scale(pixels);
    }

    static Font mono() {
        return new Font(Font.MONOSPACED, Font.PLAIN, scaled(12));
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }

    /** A label that shows its text as it is, even if that looks like HTML. */
    static JLabel label(String text, Color colour) {
        var label = plain(new JLabel());
        label.setText(text);
        label.setForeground(colour);
        return label;
    }

    static <T extends JComponent> T plain(T component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    static <T extends JComponent> T padded(T component) {
        int gap = scaled(GAP);
        component.setBorder(BorderFactory.createEmptyBorder(gap, gap, gap, gap));
        return component;
    }

    /** A button that leaves the keyboard with the tics. */
    static JButton button(String text, Runnable action) {
        var button = new JButton(text);
        button.setFocusable(false);
        button.setMargin(new Insets(3, 6, 3, 6));
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Equal columns. */
    static JPanel row(JComponent... parts) {
        var row = new JPanel(new GridLayout(1, 0, scaled(6), 0));
        Arrays.stream(parts).forEach(row::add);
        return row;
    }

    static JPanel column() {
        return new JPanel(new BorderLayout(scaled(6), scaled(6)));
    }

    /** Wrapped text that can be read and copied. */
    static JTextArea prose() {
        var area = new JTextArea();
        area.setEditable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBackground(BACKGROUND);
        area.setFont(area.getFont().deriveFont((float) scaled(12)));
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        return padded(area);
    }

    static JScrollPane scrolled(JComponent view) {
        var pane = new JScrollPane(view);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        return pane;
    }

    static Graphics2D smooth(Graphics graphics) {
        var g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }
}
