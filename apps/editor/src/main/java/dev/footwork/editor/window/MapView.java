package dev.footwork.editor.window;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.editor.model.Pointed;
import dev.footwork.editor.model.Pointer;
import dev.footwork.editor.model.Selection;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.Subject;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The map: drag to move it, wheel to zoom, click the path to go there, right-click anything to track or aim at it. */
@SuppressWarnings("serial") // Swing's serialization is not used.
final class MapView extends JComponent {
    private static final int REACH_PIXELS = 6;
    private static final double ZOOM_STEP = 1.25;

    private final Desk desk;
    private final Session session;
    private final Consumer<Pointed.Aim> search;
    private final Viewport viewport = new Viewport();
    private LevelPainter level;
    private @Nullable Point2D mouse;
    private @Nullable Point2D followed;

    MapView(Desk desk, Consumer<Pointed.Aim> search, Runnable onPress) {
        this.desk = desk;
        this.search = search;
        session = desk.session;
        level = new LevelPainter(session.game().world());
        setOpaque(true);
        setFont(UIManager.getFont("Label.font").deriveFont((float) Theme.scaled(12)));
        var hand = new Hand(onPress);
        addMouseListener(hand);
        addMouseMotionListener(hand);
        addMouseWheelListener(hand);
        desk.onRefresh(this::repaint);
    }

    /** Zooms about the player, if the view follows it. */
    void zoom(int steps) {
        Point2D player = player();
        viewport.zoom(
                Math.pow(ZOOM_STEP, 2 * steps),
                viewport.shown().contains(player)
                        ? viewport.onScreen(player.getX(), player.getY())
                        : new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0));
        repaint();
    }

    void showAll() {
        viewport.fit(level.bounds());
        repaint();
    }

    void centreOnPlayer() {
        viewport.centreOn(player().getX(), player().getY());
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Game game = session.game();
        if (!level.isFor(game.world())) {
            level = new LevelPainter(game.world());
        }
        viewport.resize(getWidth(), getHeight());
        follow();
        Graphics2D g = Theme.smooth(graphics);
        g.setColor(Theme.BACKGROUND);
        g.fillRect(0, 0, getWidth(), getHeight());
        var pen = new Pen(g, viewport);
        level.paint(pen, game.world(), game.player(session.slot()).body(), desk.showsBlockmap);
        for (Subject tracked : session.trackers()) {
            Shape outline = level.outlineOf(tracked, game.world());
            if (outline != null) {
                pen.stroke(outline, Theme.faded(Theme.MARKER, 0.55), 4);
            }
        }
        new RunPainter(desk, pen).paint();
        if (mouse != null) {
            Optional<Pointed> pointed = pointedAt(mouse);
            pointed.ifPresent(it -> pen.stroke(it.outline(), Theme.faded(Theme.TEXT, 0.8), 2.2));
            Point2D place = viewport.onMap(mouse);
            List<String> words = new ArrayList<>(pointed.map(Pointed::words).orElse(List.of()));
            words.add(String.format(Locale.ROOT, "pointer %.2f, %.2f", place.getX(), place.getY()));
            paintPlate(g, words);
        }
        g.dispose();
    }

    /** The view moves only when the player does, so that it can be dragged away. */
    private void follow() {
        Point2D player = player();
        if (followed == null) {
            viewport.centreOn(player.getX(), player.getY());
        } else if (desk.followsPlayer && !followed.equals(player)) {
            viewport.keepInView(player.getX(), player.getY());
        }
        followed = player;
    }

    private Point2D player() {
        Thing body = session.game().player(session.slot()).body();
        return new Point2D.Double(DoomMap.units(body.x()), DoomMap.units(body.y()));
    }

    private void paintPlate(Graphics2D g, List<String> words) {
        FontMetrics font = g.getFontMetrics();
        int gap = Theme.scaled(Theme.GAP);
        int width = words.stream().mapToInt(font::stringWidth).max().orElse(0) + 2 * gap;
        g.setColor(Theme.faded(Theme.PANEL, 0.94));
        g.fillRoundRect(gap, gap, width, words.size() * font.getHeight() + gap, gap, gap);
        for (int line = 0; line < words.size(); line++) {
            g.setColor(line == 0 && words.size() > 1 ? Theme.TEXT : Theme.MUTED);
            g.drawString(words.get(line), 2 * gap, gap + gap / 2 + font.getAscent() + line * font.getHeight());
        }
    }

    private Optional<Pointed> pointedAt(Point2D pixel) {
        return new Pointer(session, desk.labels.gaps(), desk.showsRaw).at(viewport.onMap(pixel), reach());
    }

    private double reach() {
        return Theme.scaled(REACH_PIXELS) / viewport.scale();
    }

    private void offer(Pointed pointed, MouseEvent event) {
        var menu = new JPopupMenu();
        for (Pointed.Aim aim : pointed.aims()) {
            menu.add("Search: " + aim.title()).addActionListener(unused -> desk.attempt(() -> search.accept(aim)));
        }
        Subject subject = pointed.subject();
        if (subject != null) {
            String verb = session.trackers().contains(subject) ? "Stop tracking " : "Track ";
            menu.add(verb + subject.title()).addActionListener(unused -> session.toggleTracker(subject));
        }
        if (menu.getComponentCount() > 0) {
            menu.show(this, event.getX(), event.getY());
        }
    }

    private void goToPath(MouseEvent event) {
        Point2D point = viewport.onMap(event.getPoint());
        session.timeline()
                .trail()
                .nearest(session.game().map(), session.slot(), point, 2 * reach(), session.cursor())
                .ifPresent(tic -> session.select(
                        new Selection(event.isShiftDown() ? session.selection().anchor() : tic, tic)));
    }

    private final class Hand extends MouseAdapter {
        private final Runnable onPress;

        Hand(Runnable onPress) {
            this.onPress = onPress;
        }

        @Override
        public void mousePressed(MouseEvent event) {
            mouse = event.getPoint();
            onPress.run();
            offerIfAsked(event);
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            offerIfAsked(event);
        }

        @Override
        public void mouseClicked(MouseEvent event) {
            if (SwingUtilities.isLeftMouseButton(event)) {
                goToPath(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (mouse != null && !SwingUtilities.isRightMouseButton(event)) {
                viewport.drag(event.getX() - mouse.getX(), event.getY() - mouse.getY());
            }
            mouseMoved(event);
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            mouse = event.getPoint();
            repaint();
        }

        @Override
        public void mouseExited(MouseEvent event) {
            mouse = null;
            repaint();
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            viewport.zoom(Math.pow(ZOOM_STEP, -event.getPreciseWheelRotation()), event.getPoint());
            repaint();
        }

        private void offerIfAsked(MouseEvent event) {
            if (event.isPopupTrigger()) {
                pointedAt(event.getPoint()).ifPresent(pointed -> offer(pointed, event));
            }
        }
    }
}
