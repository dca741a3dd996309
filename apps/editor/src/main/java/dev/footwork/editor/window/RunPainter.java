package dev.footwork.editor.window;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.editor.model.Pointed;
import dev.footwork.editor.model.Searcher;
import dev.footwork.editor.model.Selection;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.Trail;
import dev.footwork.plot.Palette;
import dev.footwork.tas.scan.Find;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.tricks.Trick;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Draws the run over the level: its path, the rival's, a search's, the labels and the player. */
final class RunPainter {
    /** Paths are drawn for a minute each way, so that a long stay in one level does not bury it. */
    private static final int TICS_SHOWN = 2100;
    /** Beyond these, the path is faint. */
    private static final int TICS_NEAR = Session.LOOK_AHEAD;
    /** Raw. No move is this long, so it is a teleport. */
    private static final long LEAP = 64 << 16;

    private static final double SCALE_FOR_DOTS = 0.5;
    private static final int TICS_OF_MOMENTUM = 3;

    private final Desk desk;
    private final Session session;
    private final Pen pen;
    private final Game game;
    private final Trail trail;
    private final int slot;
    private final int cursor;

    RunPainter(Desk desk, Pen pen) {
        this.desk = desk;
        this.pen = pen;
        session = desk.session;
        game = session.game();
        trail = session.timeline().trail();
        slot = session.slot();
        cursor = game.tic();
    }

    void paint() {
        desk.labels.gaps().forEach(this::paintGap);
        Trail rival = session.rivalTimeline().trail();
        if (rival.hasPlayer(slot)) {
            pen.stroke(path(rival, cursor - TICS_NEAR, cursor + TICS_NEAR), Theme.faded(Theme.RIVAL, 0.85), 1.4);
            if (cursor <= rival.last() && rival.map(cursor) == game.map()) {
                double half = DoomMap.units(game.player(slot).body().radius());
                double x = DoomMap.units(rival.x(cursor, slot));
                double y = DoomMap.units(rival.y(cursor, slot));
                pen.stroke(new Rectangle2D.Double(x - half, y - half, 2 * half, 2 * half), Theme.RIVAL, 1);
            }
        }
        pen.stroke(path(trail, cursor - TICS_SHOWN, cursor + TICS_SHOWN), Theme.faded(Theme.PATH, 0.4), 1);
        paintStretch(cursor - TICS_NEAR, cursor, new Color(Palette.mix(Palette.BLUE, Palette.FLOOR, 0.45)));
        paintStretch(cursor, cursor + TICS_NEAR, Theme.PATH);
        Selection selection = session.selection();
        paintStretch(
                Math.max(cursor - TICS_SHOWN, selection.first() - 1),
                Math.min(cursor + TICS_SHOWN, selection.last()),
                Theme.SELECTED);
        desk.searcher.finding().ifPresent(this::paintFinding);
        paintPlayer(game.player(slot).body());
        paintLabels();
    }

    private void paintGap(Find gap) {
        Point2D mouth = Pointed.mouthOf(gap);
        double size = 5 / pen.scale();
        double dx = gap.direction().dx * size;
        double dy = gap.direction().dy * size;
        var arrow = new Path2D.Double();
        arrow.moveTo(mouth.getX() - dx / 2 + dy, mouth.getY() - dy / 2 + dx);
        arrow.lineTo(mouth.getX() + dx / 2, mouth.getY() + dy / 2);
        arrow.lineTo(mouth.getX() - dx / 2 - dy, mouth.getY() - dy / 2 - dx);
        pen.stroke(arrow, Theme.TRICK, 1.8);
    }

    private void paintStretch(int from, int to, Color colour) {
        pen.stroke(path(trail, from, to), colour, 2);
        if (pen.scale() >= SCALE_FOR_DOTS) {
            for (int tic = Math.max(0, from + 1); tic <= Math.min(to, trail.last()); tic++) {
                if (trail.map(tic) == game.map()) {
                    pen.dot(x(tic), y(tic), 2.2, colour);
                }
            }
        }
    }

    private Path2D path(Trail of, int from, int to) {
        var path = new Path2D.Double();
        for (int tic = Math.max(0, from); tic <= Math.min(to, of.last()); tic++) {
            if (of.map(tic) == game.map()) {
                double x = DoomMap.units(of.x(tic, slot));
                double y = DoomMap.units(of.y(tic, slot));
                if (tic > from && of.continues(tic) && of.moved(tic, slot) < LEAP) {
                    path.lineTo(x, y);
                } else {
                    path.moveTo(x, y);
                }
            }
        }
        return path;
    }

    private void paintFinding(Searcher.Finding finding) {
        if (!finding.map().equals(game.world().map().name()) || !desk.searcher.isWaiting()) {
            return;
        }
        Color colour = finding.result().found() ? Theme.FOUND : Theme.BAD;
        var path = new Path2D.Double();
        for (Spot spot : finding.path()) {
            double x = DoomMap.units(spot.x());
            double y = DoomMap.units(spot.y());
            if (path.getCurrentPoint() == null) {
                path.moveTo(x, y);
            }
            path.lineTo(x, y);
            pen.dot(x, y, 2.2, colour);
        }
        pen.stroke(path, colour, 2);
    }

    private void paintPlayer(Thing body) {
        double x = DoomMap.units(body.x());
        double y = DoomMap.units(body.y());
        double facing = body.angle() * Math.PI / (1L << 31);
        double reach = DoomMap.units(body.radius()) + 12 / pen.scale();
        pen.tint(Pointed.boxOf(body), Theme.SELECTED);
        double aheadX = x + TICS_OF_MOMENTUM * DoomMap.units(body.momX());
        double aheadY = y + TICS_OF_MOMENTUM * DoomMap.units(body.momY());
        pen.stroke(new Line2D.Double(x, y, aheadX, aheadY), Theme.faded(Theme.TEXT, 0.45), 1);
        pen.stroke(
                new Line2D.Double(x, y, x + reach * Math.cos(facing), y + reach * Math.sin(facing)), Theme.TEXT, 1.8);
        pen.dot(x, y, 3, Theme.TEXT);
    }

    private void paintLabels() {
        for (Trick trick : desk.labels.tricks()) {
            flag(trick.firstTic(), trick.kind().title(), Theme.TRICK, true);
        }
        session.draft().markers().forEach(marker -> flag(marker.tic(), marker.name(), Theme.MARKER, false));
    }

    private void flag(int tic, String text, Color colour, boolean above) {
        if (tic <= trail.last() && Math.abs(tic - cursor) <= TICS_SHOWN && trail.map(tic) == game.map()) {
            pen.flag(x(tic), y(tic), text, colour, above);
        }
    }

    private double x(int tic) {
        return DoomMap.units(trail.x(tic, slot));
    }

    private double y(int tic) {
        return DoomMap.units(trail.y(tic, slot));
    }
}
