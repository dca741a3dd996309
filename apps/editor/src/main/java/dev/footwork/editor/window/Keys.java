package dev.footwork.editor.window;

import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** The commands of the window. Each has a place in the menus, a key, and a line in the list of keys. */
final class Keys implements KeyEventDispatcher {
    /** Those that a text field has a use of its own for. */
    private static final Set<Integer> TEXT_KEYS =
            Set.of(KeyEvent.VK_A, KeyEvent.VK_C, KeyEvent.VK_V, KeyEvent.VK_X, KeyEvent.VK_Y, KeyEvent.VK_Z);

    final JMenuBar bar = new Bar();
    private final Desk desk;
    private final Map<KeyStroke, Runnable> actions = new HashMap<>();
    private JMenu menu = new JMenu();
    private boolean swallowsTyping;

    Keys(Desk desk) {
        this.desk = desk;
    }

    /** Begins a menu, which takes the commands that follow. */
    void menu(String title, char mnemonic) {
        menu = bar.add(new JMenu(title));
        menu.setMnemonic(mnemonic);
    }

    void separator() {
        menu.addSeparator();
    }

    /**
     * Adds a command.
     *
     * @param keys such as {@code ctrl S}, with commas between several; the menu shows the first
     */
    void add(String title, String keys, Runnable action) {
        add(new JMenuItem(title), keys, action);
    }

    void toggle(String title, String keys, BooleanSupplier state, Consumer<Boolean> set) {
        var item = new JCheckBoxMenuItem(title, state.getAsBoolean());
        add(item, keys, () -> {
            set.accept(!state.getAsBoolean());
            item.setSelected(state.getAsBoolean());
            desk.refresh();
        });
    }

    /** A key that goes with a command of the menu, and has no line of its own. */
    void bind(String keys, Runnable action) {
        strokes(keys).forEach(stroke -> actions.put(stroke, action));
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_TYPED) {
            // The letter that opened a question must not become its answer.
            return swallowsTyping;
        }
        if (event.getID() != KeyEvent.KEY_PRESSED) {
            return false;
        }
        Runnable action = actions.get(KeyStroke.getKeyStrokeForEvent(event));
        swallowsTyping = action != null && isForUs(event);
        if (action != null && swallowsTyping) {
            run(action);
            return true;
        }
        return false;
    }

    private void add(JMenuItem item, String keys, Runnable action) {
        strokes(keys).stream().findFirst().ifPresent(item::setAccelerator);
        item.addActionListener(event -> run(action));
        menu.add(item);
        bind(keys, action);
    }

    private void run(Runnable action) {
        if (!desk.status.isAsking()) {
            desk.status.hint();
        }
        desk.attempt(action);
    }

    private boolean isForUs(KeyEvent event) {
        Component owner = event.getComponent();
        int code = event.getKeyCode();
        if (SwingUtilities.getRoot(owner) != SwingUtilities.getRoot(bar)
                || MenuSelectionManager.defaultManager().getSelectedPath().length > 0) {
            return false;
        }
        if (code == KeyEvent.VK_ESCAPE) {
            return true;
        }
        if (desk.status.isAsking()) {
            return false;
        }
        boolean isChord = event.isControlDown() || event.isMetaDown();
        if (owner instanceof JTextComponent text) {
            boolean isFunctionKey = code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12;
            boolean copies = isChord && code == KeyEvent.VK_C;
            return text.isEditable() ? isFunctionKey || (isChord && !TEXT_KEYS.contains(code)) : !copies;
        }
        return !(owner instanceof JCheckBox && code == KeyEvent.VK_SPACE);
    }

    /** On a Mac, Command stands for Control. */
    private static List<KeyStroke> strokes(String keys) {
        boolean usesCommand = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
        return Arrays.stream(keys.split(", ", -1))
                .filter(key -> !key.isEmpty())
                .map(key -> Objects.requireNonNull(
                        KeyStroke.getKeyStroke(usesCommand ? key.replace("ctrl", "meta") : key), key))
                .toList();
    }

    /** Shows the keys and leaves them to the dispatcher: a menu would take plain letters from text fields too. */
    @SuppressWarnings("serial") // Swing's serialization is not used.
    private static final class Bar extends JMenuBar {
        @Override
        protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
            return (event.isAltDown() || event.getKeyCode() == KeyEvent.VK_F10)
                    && super.processKeyBinding(stroke, event, condition, pressed);
        }
    }
}
