package dev.footwork.cli.plot;

import static dev.footwork.cli.plot.DoomMap.units;

import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.plot.Style;
import org.jspecify.annotations.Nullable;

/** Draws one tic from close by as it is played: the player's box before and after, and what the game refused. */
final class CloseUp implements Observer {
    static final Style AFTER = Style.tinted(Palette.YELLOW).outlined(Palette.YELLOW, 2);

    private static final Style BEFORE = Style.stroke(Palette.BLUE, 1.6).dashed();
    private static final Style REFUSED = Style.stroke(Palette.RED, 1.2).dashed();
    private static final Style OBSTACLE = Style.stroke(Palette.RED, 3);
    private static final Style TAKEN = Style.tinted(Palette.GREEN).outlined(Palette.GREEN, 2.5);
    private static final Style FIRED = Style.stroke(Palette.GREEN, 3.5);
    private static final Style FACING = Style.stroke(Palette.TEXT, 1.2);
    /** The room around the two boxes, in map units. */
    private static final double MARGIN = 28;

    private static final double LONGEST_MOVE = 128;

    private final MapPlot plot;
    private final Thing body;
    private final int startX;
    private final int startY;

    /** Starts on a map of the level as it is before the tic. */
    CloseUp(MapPlot plot, Thing body) {
        this.plot = plot;
        this.body = body;
        startX = body.x();
        startY = body.y();
        DoomMap.box(plot.legend(BEFORE, "from " + place()), BEFORE, startX, startY, body.radius());
    }

    @Override
    public void tried(Thing mover, int x, int y, Verdict verdict, @Nullable Thing thing, @Nullable Line wall) {
        if (mover == body && verdict != Verdict.ACCEPTED) {
            DoomMap.box(plot.legend(REFUSED, "refused"), REFUSED, x, y, body.radius());
            if (thing != null) {
                DoomMap.box(plot, OBSTACLE, thing.x(), thing.y(), thing.radius());
            } else if (wall != null) {
                draw(wall, OBSTACLE);
            }
        }
    }

    @Override
    public void pickedUp(Thing mover, Thing item) {
        if (mover == body) {
            DoomMap.box(plot.legend(TAKEN, "taken"), TAKEN, item.x(), item.y(), item.radius());
        }
    }

    @Override
    public void triggered(Thing mover, Line line) {
        if (mover == body) {
            plot.legend(FIRED, "set off");
            draw(line, FIRED);
        }
    }

    /** Ends the picture, after the tic. */
    MapPlot finish() {
        double x = units(body.x());
        double y = units(body.y());
        boolean far = Math.hypot(x - units(startX), y - units(startY)) > LONGEST_MOVE;
        double fromX = far ? x : units(startX);
        double fromY = far ? y : units(startY);
        double radius = units(body.radius());
        double room = radius + MARGIN;
        DoomMap.box(plot, AFTER, body.x(), body.y(), body.radius());
        double facingX = x + radius * units(Angles.cos(body.angle()));
        double facingY = y + radius * units(Angles.sin(body.angle()));
        return plot.legend(AFTER, "to " + place())
                .legend(FACING, "facing")
                .arrow(FACING, x, y, facingX, facingY)
                .dot(Palette.BLUE, fromX, fromY)
                .dot(Palette.YELLOW, x, y)
                .view(
                        Math.min(x, fromX) - room,
                        Math.min(y, fromY) - room,
                        Math.max(x, fromX) + room,
                        Math.max(y, fromY) + room);
    }

    private String place() {
        return Fixed.inUnits(body.x()) + ", " + Fixed.inUnits(body.y());
    }

    private void draw(Line line, Style style) {
        plot.line(style, units(line.x), units(line.y), units(line.x + line.dx), units(line.y + line.dy));
    }
}
