package dev.footwork.tas.deep;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.Command;
import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Beam;
import dev.footwork.search.strategy.Climb;
import dev.footwork.search.strategy.Cluster;
import dev.footwork.search.strategy.Crew;
import dev.footwork.search.strategy.DeepSearch;
import dev.footwork.search.strategy.DeepSearch.Find;
import dev.footwork.search.strategy.Scattershot;
import dev.footwork.search.strategy.Space;
import dev.footwork.search.strategy.Trail;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches a quest in passes, each about four times as costly as the one before. A pass tries every plan, and ends in an
 * exact search over the last tics of the best run. docs/doom-deep-search.md tells when it stops.
 */
public final class Deep {
    /** The tics after which a search with no limits of its own gives up. */
    public static final long PATIENCE = 30_000_000;

    private static final int PASSES_UNASKED = 2;
    /** Passes over a tiny space would never use the tics up. */
    private static final int MOST_PASSES_UNASKED = 8;

    private static final int MOST_PASSES = 1000;
    private static final int FIRST_WIDTH = 64;
    private static final int LAST_PASS = 4;
    private static final long FIRST_SHARE = 100_000;
    private static final long ENDING_SHARE = 1_500_000;
    /** Room for one event that has not happened, which weighs 16 units, or for what one tic can change. */
    private static final long NEAR_MISS = 24L * UNIT;

    private static final int MOST_CELLS = 100_000;
    private static final int SHOTS_PER_ROUND = 32;
    private static final int LONGEST_BURST = 32;
    /** Each thread has a whole game, and a round has work for no more. */
    private static final int MOST_THREADS = 32;

    private static final int FINE = 0;
    private static final int COARSE = 2;

    /** The strategies, of which a search may use any. */
    public enum Method {
        BEAM,
        SCATTERSHOT,
        CLIMB
    }

    private enum Aim {
        ANY,
        BEST,
        BETTER
    }

    /** The best run so far, and the plan that it followed. */
    private record Leader(Find find, List<Stage> plan) {}

    private final Quest quest;
    private final Set<Method> methods;
    private final Aim aim;
    private final Random seeds;
    private final Limits limits;
    private final long budget;
    private final boolean isBounded;
    private final List<Start> starts = new ArrayList<>();
    private final Set<List<Object>> endingsTried = new HashSet<>();
    private @Nullable Cluster cluster;
    private @Nullable Leader leader;
    private long spent;

    private Deep(Quest quest, Set<Method> methods, Aim aim, long seed, Limits limits) {
        this.quest = quest;
        this.methods = methods;
        this.aim = aim;
        this.limits = limits;
        seeds = new Random(seed);
        isBounded = limits.isBounded();
        budget = isBounded ? limits.budget() : PATIENCE;
        starts.add(quest.problem().start());
        while (starts.size() < Math.min(MOST_THREADS, limits.threads())) {
            starts.add(starts.get(0).copy());
        }
    }

    /** Searches, and leaves the start's game as it was. The answer is never complete. */
    public static Answer search(Quest quest, Set<Method> methods, long seed, Limits limits) {
        return search(quest, methods, seed, limits, null);
    }

    /** The same, with scattershot's rounds on a cluster if there is one. Its sites' spaces are {@link #scatterSpace}. */
    public static Answer search(Quest quest, Set<Method> methods, long seed, Limits limits, @Nullable Cluster cluster) {
        if (methods.isEmpty()) {
            throw new IllegalArgumentException("a deep search needs a method");
        }
        var deep = new Deep(quest, methods, Aim.BEST, seed, limits);
        deep.cluster = cluster;
        return deep.search();
    }

    /** The space in which scattershot follows the plan with a number. */
    public static Space scatterSpace(Quest quest, int plan) {
        return new Pilot(quest, quest.plans().get(plan), quest.problem().start(), COARSE);
    }

    /** Settles for the first solution. */
    public static Answer sketch(Quest quest, long seed, Limits limits) {
        return new Deep(quest, EnumSet.allOf(Method.class), Aim.ANY, seed, limits).search();
    }

    /** For a quest to beat a known run. That may be impossible, so without limits it gives up as early as it would end. */
    public static Answer improve(Quest quest, long seed, Limits limits) {
        return new Deep(quest, EnumSet.of(Method.BEAM), Aim.BETTER, seed, limits).search();
    }

    private Answer search() {
        long before = -1;
        for (int pass = 0; spent > before && !isOver(pass); pass++) {
            before = spent;
            pass(pass);
        }
        return answer();
    }

    private boolean isOver(int pass) {
        boolean hasTriedEnough = !isBounded && pass >= PASSES_UNASKED;
        boolean isContent = isSolved()
                ? hasTriedEnough || aim == Aim.ANY || !quest.hasRanks()
                : hasTriedEnough && aim == Aim.BETTER;
        return isContent
                || pass >= (isBounded ? MOST_PASSES : MOST_PASSES_UNASKED)
                || limits.isStopped()
                || spent >= budget;
    }

    private void pass(int number) {
        int scale = 1 << (2 * Math.min(number, LAST_PASS));
        for (List<Stage> plan : quest.plans()) {
            if (methods.contains(Method.BEAM) && !isOver(number)) {
                run(new Beam(FIRST_WIDTH * scale, seeds.nextLong()), plan, FINE, budget);
            }
        }
        // Random bursts seldom beat a beam that has arrived.
        boolean isSettled = isSolved() && quest.timing() == Timing.SOONEST && methods.contains(Method.BEAM);
        for (List<Stage> plan : quest.plans()) {
            if (methods.contains(Method.SCATTERSHOT) && !isSettled && !isOver(number)) {
                var search = new Scattershot(MOST_CELLS, SHOTS_PER_ROUND, LONGEST_BURST, seeds.nextLong());
                run(
                        search,
                        plan,
                        COARSE,
                        2 * FIRST_SHARE * scale / quest.plans().size());
            }
        }
        if (methods.contains(Method.CLIMB) && !isSettled && !isOver(number)) {
            Leader from = leader == null ? demosOwn() : leader;
            long[] moves = isSolved()
                    ? from.find().trail().moves()
                    : padded(from.find().trail());
            run(new Climb(Trail.of(moves), seeds.nextLong()), from.plan(), FINE, FIRST_SHARE * scale);
        }
        if (number > 0 || !isSolved()) {
            endExactly();
        }
    }

    private void run(DeepSearch search, List<Stage> plan, int grain, long share) {
        Limits part = limits.part(Math.min(share, budget - spent));
        Iterator<Start> free = starts.iterator();
        try (var crew = new Crew(starts.size(), () -> new Pilot(quest, plan, free.next(), grain))) {
            search.run(part, () -> {
                limits.setProgress((double) (spent + search.ticks()) / Math.min(budget, spent + PATIENCE));
                if (hasNothingToGain(search)) {
                    return false;
                }
                if (cluster != null && search instanceof Scattershot shots) {
                    return shots.round(cluster, quest.plans().indexOf(plan), part);
                }
                return search.round(crew, part);
            });
        }
        spent += search.ticks();
        search.best().ifPresent(find -> offer(new Leader(find, plan)));
    }

    private boolean hasNothingToGain(DeepSearch search) {
        if (quest.timing() == Timing.SOONEST && search instanceof Beam) {
            return search.isSolved() || (leader != null && isSolved() && search.rounds() >= length(leader));
        }
        return search.isSolved() && !quest.hasRanks();
    }

    /** Tries to meet the goal, or to meet it better, or a tic sooner. */
    private void endExactly() {
        Leader from = leader;
        if (from == null) {
            return;
        }
        int length = quest.timing() == Timing.AT_END ? quest.problem().depth() : length(from);
        if (replay(from.plan(), Arrays.copyOf(padded(from.find().trail()), length), Pilot::miss) > NEAR_MISS) {
            return;
        }
        if (!isSolved() || quest.problem().goal().objective().isPresent()) {
            endAt(length, 0);
        }
        if (!isSolved()) {
            endAt(length, 1); // One tic more is too many to enumerate, but in open space bounds may do it.
        }
        boolean shortens = quest.timing() == Timing.SOONEST;
        while (shortens && leader != null && isSolved()) {
            shortens = endAt(length(leader) - 1, 0);
        }
    }

    private boolean endAt(int length, int ticsMore) {
        Leader from = leader;
        if (from == null || limits.isStopped() || spent >= budget) {
            return false;
        }
        var ending = new Ending(quest.problem());
        long[] moves = Arrays.copyOf(padded(from.find().trail()), length);
        List<Command> commands = replay(from.plan(), moves, Pilot::commands);
        int tics = ending.ticsOf(commands, length);
        int first = length - tics - ticsMore;
        if (tics == 0
                || first < 0
                || replay(from.plan(), moves, Pilot::hasCrashed)
                || !replay(from.plan(), Arrays.copyOf(moves, first), Pilot::isInLastStage)) {
            return false;
        }
        if (!endingsTried.add(List.of(commands.subList(0, first), length))
                || !ending.canSearch(commands, first, length)) {
            return false;
        }
        Answer answer = ending.search(
                commands, first, length, limits.part(Math.min(ENDING_SHARE >> (2 * ticsMore), budget - spent)));
        spent += answer.tics();
        return answer.found() && offer(leaderOf(answer.commands(), from.plan()));
    }

    private boolean offer(Leader next) {
        boolean leads = leader == null || next.find().beats(leader.find());
        leader = leads ? next : leader;
        return leads;
    }

    private Leader demosOwn() {
        Start start = quest.problem().start();
        List<Command> commands = IntStream.range(0, quest.problem().depth())
                .mapToObj(tic -> start.inputAt(tic).command(start.slot()))
                .toList();
        return leaderOf(commands, quest.plans().get(0));
    }

    private Leader leaderOf(List<Command> commands, List<Stage> plan) {
        var pilot = new Pilot(quest, plan, starts.get(0), FINE);
        Trail trail = Trail.START;
        for (Command command : commands) {
            long move = Move.of(command, pilot.runner().angle()).pack();
            trail = trail.then(move);
            pilot.play(move);
        }
        var find = new Find(trail, pilot.isSolved(), pilot.isSolved() ? pilot.merit() : pilot.score());
        commands.forEach(command -> pilot.undo());
        return new Leader(find, plan);
    }

    /** As long as the search is deep, by holding the last move. */
    private long[] padded(Trail trail) {
        long[] moves = Arrays.copyOf(trail.moves(), quest.problem().depth());
        Arrays.fill(moves, trail.length(), moves.length, moves[Math.max(0, trail.length() - 1)]);
        return moves;
    }

    private <T> T replay(List<Stage> plan, long[] moves, Function<Pilot, T> read) {
        var pilot = new Pilot(quest, plan, starts.get(0), FINE);
        Arrays.stream(moves).forEach(pilot::play);
        T result = read.apply(pilot);
        Arrays.stream(moves).forEach(move -> pilot.undo());
        return result;
    }

    private Answer answer() {
        Leader last = leader;
        if (last == null) {
            return new Answer(false, List.of(), false, OptionalLong.empty(), spent);
        }
        Trail trail = last.find().trail();
        return replay(last.plan(), quest.timing() == Timing.AT_END ? padded(trail) : trail.moves(), pilot -> {
            // A run that meets the goal without going through the stages is neither a solution nor a miss.
            boolean isShown = pilot.isSolved() || (pilot.miss() != 0 && !pilot.hasCrashed());
            return new Answer(
                    pilot.isSolved(), isShown ? pilot.commands() : List.of(), false, OptionalLong.empty(), spent);
        });
    }

    private boolean isSolved() {
        return leader != null && leader.find().solved();
    }

    private static int length(Leader run) {
        return run.find().trail().length();
    }
}
