package dev.footwork.tas.optimize;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * Something that a run does and a faster one must do too.
 *
 * @param hints adds to its stage what a search should try
 */
record Milestone(Stage.Check done, Target target, UnaryOperator<Stage> hints) {
    /** Lines that lie close together may be crossed in either order. */
    private static final int RECENTLY = 8;

    /** A switch is pressed from about where the old run pressed it, since elsewhere a wall may be in between. */
    private static final double AROUND_THE_OLD_SPOT = 64;

    /** @param from where the old run stood when it set the line off */
    static Milestone ofLine(Line line, LineSpecial special, Vector from, Start start) {
        int[] alike = Arrays.stream(start.game().world().terrain.level.lines)
                .filter(other -> other == line
                        || (line.tag != 0
                                && other.tag == line.tag
                                && special.equals(LineSpecial.of(start.game()
                                        .world()
                                        .terrain
                                        .lineSpecials
                                        .get(other.index)))))
                .mapToInt(other -> other.index)
                .toArray();
        int map = start.game().map();
        Stage.Check done = (runner, game) -> {
            int since = special.repeats() ? Math.max(start.tic(), game.tic() - RECENTLY) : start.tic();
            for (int i = 0; i < alike.length && game.map() == map; i++) {
                if (game.world().lastTriggered(alike[i]) > since) {
                    return true;
                }
            }
            return false;
        };
        if (special.trigger() == LineSpecial.Trigger.WALK) {
            return new Milestone(done, Target.line(line, false), stage -> stage);
        }
        Target front = Target.line(line, true);
        var target = new Target(
                point -> front.miss().applyAsDouble(point) + Math.max(0, point.distanceTo(from) - AROUND_THE_OLD_SPOT),
                front.onward());
        return new Milestone(done, target, stage -> stage.using(line));
    }

    static Milestone ofItem(Thing item, Start start) {
        int spot = item.spot();
        int map = start.game().map();
        return new Milestone(
                (runner, game) -> game.map() == map && game.world().lastCollected(spot) > start.tic(),
                Target.touching(item, start.player().body()),
                stage -> stage);
    }

    static Milestone ofPoint(Vector point, double reach) {
        return new Milestone(
                (runner, game) -> Vector.placeOf(runner).distanceTo(point) <= reach,
                Target.near(point, reach),
                stage -> stage.aimingAt(point, reach));
    }
}
