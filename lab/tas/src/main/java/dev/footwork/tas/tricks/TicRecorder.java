package dev.footwork.tas.tricks;

import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Stride;
import dev.footwork.tas.tricks.Step.Purpose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a run, and writes down the inside of each tic for one player. */
final class TicRecorder implements Observer {

    private final Game game;
    private final Demo demo;
    private final Player player;
    private final List<Step> steps = new ArrayList<>();
    private Probe probe;
    private Purpose next = Purpose.WHOLE_MOVE;
    private Purpose last = Purpose.WHOLE_MOVE;
    private boolean wallIsAtFullReach;

    TicRecorder(LoadedRun run, int slot) {
        if (!run.demo().hasPlayer(slot)) {
            throw new IllegalArgumentException("The demo has no player in slot " + slot);
        }
        game = Games.start(run);
        demo = run.demo();
        player = game.player(slot);
        probe = new Probe(game.world(), player.body());
    }

    Game game() {
        return game;
    }

    /** Looks into the world of the tic last recorded. */
    Probe probe() {
        return probe;
    }

    void skipTo(int tic) {
        game.observe(Observer.NONE);
        while (game.tic() < tic) {
            game.step(demo);
        }
    }

    /** Plays one tic. There is no record of a pause, of a tic between levels, or of one that brings a new body. */
    Optional<Tic> record() {
        World world = game.world();
        Thing body = player.body();
        if (!probe.isFor(world, body)) {
            probe = new Probe(world, body);
        }
        boolean inLevel = game.phase() == Phase.LEVEL;
        Tic.Pose before = Tic.Pose.of(body, player.isAlive());
        steps.clear();
        game.observe(this);
        game.step(demo);
        if (!inLevel || game.isPaused() || !probe.isFor(game.world(), player.body())) {
            return Optional.empty();
        }
        Tic.Pose after = Tic.Pose.of(body, player.isAlive());
        return Optional.of(new Tic(
                game.tic(),
                world.map().name(),
                demo.command(game.tic() - 1, player.slot),
                before,
                List.copyOf(steps),
                after));
    }

    @Override
    public void thrust(Thing body, int dx, int dy) {
        add(body, new Step.Thrust(new Point(dx, dy), body.angle()));
    }

    @Override
    public void moving(Thing body) {
        if (add(body, new Step.Move(new Point(body.momX(), body.momY())))) {
            next = Math.max(body.momX(), body.momY()) > Stride.SPLIT_ABOVE ? Purpose.FIRST_HALF : Purpose.WHOLE_MOVE;
        }
    }

    @Override
    public void tried(Thing body, int x, int y, Verdict verdict, @Nullable Thing thing, @Nullable Line wall) {
        if (body != player.body()) {
            return;
        }
        var to = new Point(x, y);
        String obstacle = switch (verdict) {
            case ACCEPTED -> "";
            case THING -> thing == null ? "a thing" : "the " + Words.name(thing);
            case WALL -> wall == null ? "a wall" : "line " + wall.index;
            case TOO_LOW -> "too low an opening (" + probe.room(to) + ")";
            case TOO_HIGH_A_STEP -> "too high a step (" + probe.room(to) + ")";
            case DROP -> "a drop";
        };
        Line refusing = verdict == Verdict.WALL ? wall : null;
        steps.add(new Step.Try(next, new Point(body.x(), body.y()), to, verdict, obstacle, refusing));
        last = next;
        if (next == Purpose.UP_TO_WALL && !wallIsAtFullReach) {
            next = Purpose.ALONG_WALL;
        } else {
            next = next == Purpose.Y_ALONE && verdict != Verdict.ACCEPTED ? Purpose.X_ALONE : Purpose.SECOND_HALF;
        }
    }

    @Override
    public void sliding(Thing body, Line wall, int fraction) {
        if (add(body, new Step.Slide(wall, fraction))) {
            next = fraction > Stride.WALL_MARGIN ? Purpose.UP_TO_WALL : Purpose.ALONG_WALL;
            wallIsAtFullReach = fraction == Fixed.UNIT;
        }
    }

    @Override
    public void fallingBack(Thing body) {
        if (add(body, new Step.Fallback(last == Purpose.UP_TO_WALL || last == Purpose.ALONG_WALL))) {
            next = Purpose.Y_ALONE;
        }
    }

    @Override
    public void moved(Thing body) {
        add(body, new Step.Moved(new Point(body.momX(), body.momY())));
    }

    @Override
    public void pickedUp(Thing body, Thing item) {
        var at = new Point(item.x(), item.y());
        add(body, new Step.Pickup(Words.name(item), item.spot(), at, body.radius() + item.radius()));
    }

    @Override
    public void triggered(Thing body, Line line) {
        add(body, new Step.Trigger(line, game.world().terrain.lineSpecials.get(line.index)));
    }

    @Override
    public void used(Thing body, @Nullable Line line) {
        add(body, new Step.Use(line));
    }

    @Override
    public void teleported(Thing body) {
        add(body, new Step.Teleport(new Point(body.x(), body.y())));
    }

    @Override
    public void damaged(Thing victim, @Nullable Thing inflictor, int amount, int pushX, int pushY) {
        if (victim == player.body()) {
            String by = inflictor == null ? "the sector" : "the " + Words.name(inflictor);
            boolean byRocket = inflictor != null && inflictor.type() == Types.ROCKET;
            steps.add(new Step.Hurt(by, byRocket, amount, new Point(pushX, pushY)));
        }
    }

    private boolean add(Thing body, Step step) {
        return body == player.body() && steps.add(step);
    }
}
