package dev.footwork.editor.window;

import dev.footwork.editor.model.Selection;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.Trail;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JComponent;

/** The whole run as a strip under the map: its speed, markers and tricks. Click or drag to go to a tic. */
@SuppressWarnings("serial") // Swing's serialization is not used.
final class Scrubber extends JComponent {
    /** Raw: the speed that fills the strip. Only boosts and wallruns pass it. */
    private static final double TOP_SPEED = 32 << 16;

    private final Desk desk;
    private final Session session;

    Scrubber(Desk desk) {
        this.desk = desk;
        session = desk.session;
        setPreferredSize(new Dimension(0, Theme.scaled(52)));
        var hand = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int tic = ticAt(event.getX());
                session.select(
                        new Selection(event.isShiftDown() ? session.selection().anchor() : tic, tic));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        addMouseListener(hand);
        addMouseMotionListener(hand);
        desk.onRefresh(this::repaint);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Theme.smooth(graphics);
        int top = Theme.scaled(10);
        int height = getHeight() - top - 2;
        g.setColor(Theme.PANEL);
        g.fillRect(0, 0, getWidth(), getHeight());
        Trail trail = session.timeline().trail();
        var speeds = new Path2D.Double();
        speeds.moveTo(0, top + height);
        int step = Math.max(1, session.demo().tics() / Math.max(1, getWidth()));
        for (int tic = 0; tic <= trail.last(); tic += step) {
            speeds.lineTo(xOf(tic), top + height * (1 - Math.min(1, trail.moved(tic, session.slot()) / TOP_SPEED)));
        }
        speeds.lineTo(xOf(trail.last()), top + height);
        g.setColor(Theme.faded(Theme.PATH, 0.35));
        g.fill(speeds);
        desk.labels.tricks().forEach(trick -> bar(g, trick.firstTic(), trick.lastTic(), 2, top - 4, Theme.TRICK));
        session.draft().markers().forEach(marker -> bar(g, marker.tic(), marker.tic(), 2, top + height, Theme.MARKER));
        Selection selection = session.selection();
        bar(g, selection.first(), selection.last(), 0, getHeight(), Theme.faded(Theme.SELECTED, 0.2));
        bar(g, session.cursor(), session.cursor(), 0, getHeight(), Theme.SELECTED);
        g.dispose();
    }

    private void bar(Graphics2D g, int first, int last, int top, int height, Color colour) {
        g.setColor(colour);
        g.fill(new Rectangle2D.Double(xOf(first) - 1, top, xOf(last) - xOf(first) + 2, height));
    }

    private double xOf(int tic) {
        return 1 + (getWidth() - 2.0) * tic / Math.max(1, session.demo().tics());
    }

    private int ticAt(int x) {
        return (int) Math.round((x - 1.0) * session.demo().tics() / (getWidth() - 2));
    }
}
