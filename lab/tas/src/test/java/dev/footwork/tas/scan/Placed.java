package dev.footwork.tas.scan;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.wad.MapSource;
import java.util.ArrayList;

/** The whole game, on a map whose player start has been moved. */
record Placed(Game game) {
    static Placed at(StillMap map, Spot spot, Direction facing) {
        MapData old = map.data();
        var things = new ArrayList<>(old.things());
        int start = things.stream().map(MapData.Thing::number).toList().lastIndexOf(1);
        things.set(start, new MapData.Thing(spot.x(), spot.y(), 90 * (facing.angle >>> 30), 1, 7));
        var moved = new MapData(
                old.name(),
                old.source(),
                things,
                old.lines(),
                old.sectors(),
                old.subsectors(),
                old.nodes(),
                old.blockmap(),
                old.reject());
        var source = new MapSource() {
            @Override
            public Edition edition() {
                return old.name().startsWith("MAP") ? Edition.COMMERCIAL : Edition.ULTIMATE;
            }

            @Override
            public boolean hasMap(String name) {
                return true;
            }

            @Override
            public MapData map(String name) {
                return moved;
            }
        };
        Game original = map.world().game;
        var placed = new Placed(Game.start(source, original.rules, original.setup));
        var walker = new Walker(map);
        if (walker.standAt(spot)) {
            placed.body().setVertical(walker.z(), 0); // A start is put on the floor under its centre alone.
        }
        return placed;
    }

    Thing body() {
        return game.player(0).body();
    }

    Spot spot() {
        return new Spot(body().x(), body().y());
    }

    Spot play(Command command) {
        game.step(new TicInput().set(0, command));
        return spot();
    }

    Spot dash(Spot momentum) {
        body().setMomentum(momentum.x(), momentum.y());
        return play(Command.WAIT);
    }

    /** Whether the game refuses the smallest move to that side. */
    boolean isBlocked(Direction side) {
        var verdicts = new ArrayList<Observer.Verdict>();
        game.observe(new Observer() {
            @Override
            public void tried(Thing body, int x, int y, Verdict verdict, Thing thing, Line wall) {
                verdicts.add(verdict);
            }
        });
        game.mark();
        dash(Spot.ORIGIN.moved(side, 1));
        game.undo();
        return verdicts.get(0) != Observer.Verdict.ACCEPTED;
    }

    boolean isSqueezed(Direction way) {
        return isBlocked(way.left()) && isBlocked(way.right());
    }

    boolean fired(int line) {
        return game.world().lastTriggered(line) > 0;
    }
}
