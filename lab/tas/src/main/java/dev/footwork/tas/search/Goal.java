package dev.footwork.tas.search;

import dev.footwork.doom.play.Game;
import dev.footwork.tas.search.Measure.Sees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What must hold after the last tic, and which solution is wanted. Immutable. */
public final class Goal {
    /** Holds for every sequence. */
    public static final Goal ANYTHING = new Goal(List.of(), null);

    /** The conditions on x, y and their momenta, which can be reasoned about. */
    final Envelope wanted = new Envelope();

    private final List<Condition> conditions;
    private final Condition[] others;
    private final @Nullable Objective objective;
    private final Sees sees;

    private Goal(List<Condition> conditions, @Nullable Objective objective) {
        this.conditions = List.copyOf(conditions);
        this.objective = objective;
        for (int place = 0; place < Envelope.SIZE; place++) {
            wanted.set(place, -Condition.UNBOUNDED, Condition.UNBOUNDED);
        }
        List<Condition> rest = new ArrayList<>();
        Sees widest = objective == null ? Sees.POSITION : objective.measure().sees();
        for (Condition condition : conditions) {
            int place = condition.negated() ? -1 : Envelope.placeOf(condition.measure());
            if (place < 0) {
                rest.add(condition);
            } else {
                wanted.set(
                        place,
                        Math.max(wanted.least[place], condition.least()),
                        Math.min(wanted.most[place], condition.most()));
            }
            widest = condition.measure().sees().compareTo(widest) > 0
                    ? condition.measure().sees()
                    : widest;
        }
        others = rest.toArray(new Condition[0]);
        sees = widest;
    }

    public Goal and(List<Condition> more) {
        List<Condition> all = new ArrayList<>(conditions);
        all.addAll(more);
        return new Goal(all, objective);
    }

    public Goal preferring(Objective wish) {
        return new Goal(conditions, wish);
    }

    public List<Condition> conditions() {
        return conditions;
    }

    public Optional<Objective> objective() {
        return Optional.ofNullable(objective);
    }

    /** The goal in words, for a title. */
    public String text() {
        List<String> parts =
                new ArrayList<>(conditions.stream().map(Condition::text).toList());
        objective().ifPresent(wish -> parts.add(wish.text()));
        return parts.isEmpty() ? "any sequence" : String.join(", ", parts);
    }

    public Sees sees() {
        return sees;
    }

    /** 0 for a solution; otherwise the sum of what the conditions fall short by, in raw units. */
    public long miss(Runner runner, Game game) {
        long[] least = wanted.least;
        long[] most = wanted.most;
        long miss = Condition.outside(runner.x, least[Envelope.X], most[Envelope.X])
                + Condition.outside(runner.y, least[Envelope.Y], most[Envelope.Y]);
        if (sees != Sees.POSITION) {
            int x = Envelope.X + Envelope.MOMENTUM;
            int y = Envelope.Y + Envelope.MOMENTUM;
            miss += Condition.outside(runner.momX, least[x], most[x])
                    + Condition.outside(runner.momY, least[y], most[y]);
        }
        for (Condition other : others) {
            miss += other.miss(runner, game);
        }
        return miss;
    }

    /** Higher is better. Without an objective it is 0, so that the first solution wins. */
    public long score(Runner runner, Game game) {
        if (objective == null) {
            return 0;
        }
        long value = objective.measure().of(runner, game);
        return objective.bestScore(value, value);
    }

    /** No sequence that ends inside {@code reach} scores higher. */
    long bestScore(Envelope reach) {
        if (objective == null) {
            return 0;
        }
        int place = Envelope.placeOf(objective.measure());
        return place < 0 ? Long.MAX_VALUE : objective.bestScore(reach.least[place], reach.most[place]);
    }

    /** Whether every sequence that ends inside {@code reach} is a solution. */
    boolean holdsThroughout(Envelope reach) {
        return others.length == 0 && wanted.contains(reach);
    }

    /** Whether bounds on where the player ends are bounds on the score. */
    boolean hasBoundedScore() {
        return objective != null && Envelope.placeOf(objective.measure()) >= 0;
    }

    boolean hasObjective() {
        return objective != null;
    }
}
