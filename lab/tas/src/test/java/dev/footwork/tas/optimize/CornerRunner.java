package dev.footwork.tas.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Ground;
import dev.footwork.tas.ways.Sign;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * The run to beat: SR50 on every tic, straight from corner to corner of the shortest way. It steers against its own
 * drift, and presses each door and switch on the first tic at which that can work.
 */
final class CornerRunner {
    private static final double TOP_SPEED = 23.57;
    private static final double USE_REACH = 64;
    /** A corner counts as rounded this near to it. */
    private static final double ROUNDED = 12;

    private static final int MOST_TICS = 2000;

    private final Game game;
    private final Player player;
    private final List<Command> commands = new ArrayList<>();

    private CornerRunner(Start start) {
        game = start.game().copy();
        player = game.player(0);
    }

    /** Takes items and sets off lines in turn; the last is the exit. */
    static LoadedRun through(Start start, List<Waypoint> waypoints) {
        var runner = new CornerRunner(start);
        waypoints.forEach(runner::runTo);
        runner.commands.addAll(Collections.nCopies(35, Command.WAIT));
        return start.run().withDemo(start.demoWith(runner.commands));
    }

    private void runTo(Waypoint waypoint) {
        World world = game.world();
        int since = game.tic();
        if (waypoint instanceof Waypoint.Item it) {
            Thing item = world.things.fromSpot(it.thing());
            follow(Target.touching(item, player.body()), place -> Vector.placeOf(item), null, () -> !item.isPresent());
        } else {
            Line line = world.terrain.level.lines[((Waypoint.Trigger) waypoint).line()];
            boolean isUsed =
                    LineSpecial.of(world.terrain.lineSpecials.get(line.index)).trigger() != LineSpecial.Trigger.WALK;
            follow(
                    Target.line(line, isUsed),
                    place -> nearest(line, place),
                    isUsed ? line : null,
                    () -> world.lastTriggered(line.index) > since);
        }
    }

    private void follow(Target target, Function<Vector, Vector> end, Line toUse, BooleanSupplier done) {
        var way = new Way(Ground.around(game, player), target, Set.of());
        while (!done.getAsBoolean()) {
            assertThat(commands.size())
                    .as("stuck at %s", Vector.placeOf(player.body()))
                    .isLessThan(MOST_TICS);
            if (way.signAt(Vector.placeOf(player.body())) == null) {
                way = new Way(Ground.around(game, player), target, Set.of()); // It has fallen off something.
            }
            Command command = next(way, end, toUse);
            commands.add(command);
            game.step(new TicInput().set(0, command));
        }
    }

    private Command next(Way way, Function<Vector, Vector> end, Line last) {
        Vector place = Vector.placeOf(player.body());
        Sign sign = way.signAt(place);
        assertThat(sign).as("a way on from %s at tic %d", place, game.tic()).isNotNull();
        Vector corner = sign.corner();
        for (int ahead = 0; ahead < 3 && corner.distanceTo(place) < ROUNDED; ahead++) {
            corner = way.signAt(corner).corner();
        }
        corner = corner.distanceTo(place) < ROUNDED ? end.apply(place) : corner;
        Vector wanted = corner.minus(place).unit().times(1.5 * TOP_SPEED);
        int facing = wanted.minus(Vector.momentumOf(player.body())).bearing() + (1 << 13);
        Line door = sign.door();
        boolean isShut = door != null
                && !game.world().sectors.isBusy(door.back)
                && !game.world().terrain.isOpen(door);
        Line toUse = isShut ? door : last != null && Stage.canStart(last, game) ? last : null;
        boolean wasHeld =
                !commands.isEmpty() && commands.get(commands.size() - 1).buttons() != 0;
        if (toUse == null || wasHeld || nearest(toUse, place).distanceTo(place) >= USE_REACH) {
            return new Command(50, 50, turnTo(facing), 0);
        }
        return new Command(50, 0, turnTo(nearest(toUse, place).minus(place).bearing()), Command.USE);
    }

    private int turnTo(int facing) {
        return (short) ((facing - (player.body().angle() >>> 16) + 128) & 0xFF00);
    }

    private static Vector nearest(Line line, Vector place) {
        Vector along = Vector.ofRaw(line.dx, line.dy);
        double part = place.minus(Vector.startOf(line)).dot(along) / along.dot(along);
        return Vector.startOf(line).plus(along.times(Math.max(0.1, Math.min(0.9, part))));
    }
}
