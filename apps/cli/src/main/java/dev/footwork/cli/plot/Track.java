package dev.footwork.cli.plot;

import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Where one player was, tic by tic, during one visit to a level. */
final class Track implements Observer {
    /**
     * The player after a tic, in map units.
     *
     * @param speed the distance moved in the tic
     * @param jumped whether a teleporter or a new life took the player here
     */
    record Point(int tic, float x, float y, float speed, boolean jumped) {}

    private final List<Point> points = new ArrayList<>();
    private final Game game;
    private final int slot;
    private boolean teleported;

    private Track(Game game, int slot) {
        this.game = game;
        this.slot = slot;
    }

    /** The tics {@code from} to {@code to}, as far as they lie in the same level as the tic {@code within}. */
    static Track of(LoadedRun run, int slot, int from, int to, int within) {
        var track = new Track(Games.start(run), slot);
        track.follow(run, from, to, within);
        return track;
    }

    /** At least one. */
    List<Point> points() {
        return points;
    }

    Point first() {
        return points.get(0);
    }

    Point last() {
        return points.get(points.size() - 1);
    }

    Point fastest() {
        return points.stream().max(Comparator.comparingDouble(Point::speed)).orElseThrow();
    }

    @Override
    public void teleported(Thing body) {
        teleported |= body == game.player(slot).body();
    }

    private void follow(LoadedRun run, int from, int to, int within) {
        game.observe(this);
        points.add(standing());
        while (game.tic() < to) {
            World world = game.world();
            boolean playing = game.phase() == Phase.LEVEL;
            Thing body = game.player(slot).body();
            int x = body.x();
            int y = body.y();
            teleported = false;
            game.step(run.demo());
            if (game.world() != world) {
                if (game.tic() >= within) {
                    return;
                }
                points.clear();
                points.add(standing());
            } else if (playing) {
                if (game.tic() <= from) {
                    points.clear();
                }
                boolean jumped = teleported || body != game.player(slot).body();
                double moved = Math.hypot(DoomMap.units((long) body.x() - x), DoomMap.units((long) body.y() - y));
                points.add(here(jumped ? 0 : moved, jumped));
            }
        }
    }

    private Point standing() {
        return here(0, false);
    }

    private Point here(double speed, boolean jumped) {
        Thing body = game.player(slot).body();
        return new Point(
                game.tic(), (float) DoomMap.units(body.x()), (float) DoomMap.units(body.y()), (float) speed, jumped);
    }
}
