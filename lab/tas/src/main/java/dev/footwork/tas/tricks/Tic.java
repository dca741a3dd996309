package dev.footwork.tas.tricks;

import dev.footwork.doom.Command;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Physics;
import dev.footwork.doom.space.Stride;
import java.util.List;

/** All that happened to one player in one tic of a level. */
record Tic(int number, String map, Command command, Pose before, List<Step> steps, Pose after) {
    /** A player's body between two tics. */
    record Pose(Point at, int z, Point momentum, int momZ, int angle, boolean onFloor, boolean alive, boolean frozen) {
        static Pose of(Thing body, boolean alive) {
            return new Pose(
                    new Point(body.x(), body.y()),
                    body.z(),
                    new Point(body.momX(), body.momY()),
                    body.momZ(),
                    body.angle(),
                    body.z() <= body.floor(),
                    alive,
                    body.reaction() != 0);
        }
    }

    <S extends Step> List<S> all(Class<S> kind) {
        return steps.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    List<Step.Try> accepted() {
        return all(Step.Try.class).stream().filter(Step.Try::accepted).toList();
    }

    List<Step.Try> refused() {
        return all(Step.Try.class).stream().filter(tried -> !tried.accepted()).toList();
    }

    /** The momentum that the move was made with: after thrust and the cap, before friction. */
    Point momentum() {
        for (Step step : steps) {
            if (step instanceof Step.Move move) {
                return new Point(
                        Physics.capped(move.momentum().x()),
                        Physics.capped(move.momentum().y()));
            }
        }
        return Point.ZERO;
    }

    Point moved() {
        return after.at.minus(before.at);
    }

    boolean isSplit() {
        return Math.max(momentum().x(), momentum().y()) > Stride.SPLIT_ABOVE;
    }

    boolean teleported() {
        return !all(Step.Teleport.class).isEmpty();
    }
}
