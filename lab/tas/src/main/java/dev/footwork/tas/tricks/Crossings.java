package dev.footwork.tas.tricks;

import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.tricks.Trick.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps so long that the box clears a line: a trigger that does not fire, or a wall that does not stop the player. */
final class Crossings implements Detector {
    private static final int NEAR_MISS = 3 * Fixed.UNIT;

    static boolean leavesTheMap(Tic tic, Probe probe) {
        return tic.accepted().stream()
                .flatMap(tried -> crossedBy(tried, probe).stream())
                .anyMatch(line -> !line.hasBack());
    }

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        for (Step.Try tried : tic.refused()) {
            Line wall = tried.wall();
            if (wall != null && !wall.hasBack() && crosses(tried, wall)) {
                noteMiss(Kind.VOID_GLIDE, tic, tried, wall, probe, findings);
            }
        }
        for (Step.Try tried : tic.accepted()) {
            for (Line line : crossedBy(tried, probe)) {
                cross(tic, tried, line, probe, findings);
            }
        }
    }

    private static void cross(Tic tic, Step.Try tried, Line line, Probe probe, Findings findings) {
        String name = "line " + line.index;
        String step =
                "a step of " + Words.rounded(tried.to().minus(tried.from()).length()) + " units";
        List<Step.Trigger> fired = tic.all(Step.Trigger.class).stream()
                .filter(trigger -> trigger.line() == line)
                .toList();
        if (!line.hasBack()) {
            String why = "Only the end of a step is tested, and " + step + " cleared the wall.";
            boolean out = line.isBehind(tried.to().x(), tried.to().y());
            findings.trick(Kind.VOID_GLIDE, tic, name, why, out ? "left the map" : "came back into the map");
            findings.succeeded(Kind.VOID_GLIDE, tic, name);
        } else if (fired.isEmpty() && firesByWalking(probe.specialOf(line))) {
            String why = "Only lines under the box at the end of a step fire, and " + step + " cleared this one.";
            findings.trick(Kind.LINE_SKIP, tic, name, why, "the line did not fire");
        } else if (!fired.isEmpty()
                && firesByWalking(LineSpecial.of(fired.get(0).special()))) {
            noteMiss(Kind.LINE_SKIP, tic, tried, line, probe, findings);
        }
    }

    private static void noteMiss(Kind kind, Tic tic, Step.Try tried, Line line, Probe probe, Findings findings) {
        Bearing end = Bearing.of(tried.to(), line);
        double cornerReach =
                probe.radius() * ((Math.abs((double) line.dx) + Math.abs((double) line.dy)) / end.length());
        double past = Math.abs(end.inFront());
        double stride = past + Math.abs(Bearing.of(tried.from(), line).inFront());
        long shortBy = Math.max(1, Math.round(cornerReach - past));
        String name = "line " + line.index;
        String when = " on tic " + tic.number();
        if (shortBy <= NEAR_MISS) {
            findings.miss(
                    kind, tic, name, shortBy, "fell " + Words.distance(shortBy) + " short of clearing " + name + when);
        } else if (kind == Kind.LINE_SKIP && past <= NEAR_MISS && stride > cornerReach) {
            // From just before the line, the next such step would have cleared it.
            long over = Math.max(1, Math.round(past));
            findings.miss(kind, tic, name, over, "stepped " + Words.distance(over) + " over " + name + when);
        }
    }

    private static boolean firesByWalking(@Nullable LineSpecial special) {
        return special != null && special.isWalkedByPlayers();
    }

    private static List<Line> crossedBy(Step.Try tried, Probe probe) {
        int reach = (int) tried.to().gapTo(tried.from(), 0);
        return probe.linesNear(tried.to(), reach).stream()
                .filter(line -> crosses(tried, line))
                .toList();
    }

    /** Whether the player's centre passes between a line's ends. */
    private static boolean crosses(Step.Try tried, Line line) {
        if (line.isBehind(tried.from().x(), tried.from().y())
                == line.isBehind(tried.to().x(), tried.to().y())) {
            return false;
        }
        Bearing from = Bearing.of(tried.from(), line);
        Bearing to = Bearing.of(tried.to(), line);
        double share = Math.max(0, Math.min(1, from.inFront() / (from.inFront() - to.inFront())));
        double along = from.along() + share * (to.along() - from.along());
        return along >= 0 && along <= from.length();
    }
}
