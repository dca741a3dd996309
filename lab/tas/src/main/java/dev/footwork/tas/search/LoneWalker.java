package dev.footwork.tas.search;

import dev.footwork.doom.play.Calm;
import dev.footwork.doom.play.World;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Probe;
import dev.footwork.doom.space.Vicinity;
import dev.footwork.tas.search.Measure.Sees;
import org.jspecify.annotations.Nullable;

/** Walks a branch of the tree with the player alone, and in open space leaves out what bounds rule out. */
final class LoneWalker {
    /** Proving a calm, or that space is open, costs about as much as trying this many sequences. */
    private static final int WORTH_PROVING = 16;

    private final Plan plan;
    private final Vicinity vicinity;
    private final Path path;
    private final Judge judge;
    private final Walker whole;
    private final World world;
    private final Calm calm;
    private final Reach reach;
    private final Probe probe;
    private final OpenSpace openSpace;
    private final LastTic lastTic;
    private final Headings[] headings;
    /** One for each tic from which the player has been moved alone: a calm can begin again inside a tic handed back. */
    private final @Nullable Ghost[] ghosts;

    private final Area area = new Area();
    /** Every slice begins at the root, where a calm need be proven only once. */
    private @Nullable Ghost rootGhost;

    private boolean isRootOpen;

    LoneWalker(Plan plan, Vicinity vicinity, Start start, Path path, Judge judge, Walker whole) {
        this.plan = plan;
        this.vicinity = vicinity;
        this.path = path;
        this.judge = judge;
        this.whole = whole;
        world = start.game().world();
        calm = new Calm(start.player(), world, vicinity, plan.scope);
        reach = new Reach(plan.tics);
        probe = new Probe(world.terrain);
        openSpace = new OpenSpace(world.terrain, vicinity, calm, plan.scope == Calm.Scope.POSITION);
        headings = new Headings[plan.depth];
        ghosts = new Ghost[plan.depth];
        int last = plan.depth - 1;
        for (int tic = plan.firstPlainTic; tic <= last; tic++) {
            boolean merges = tic == last && plan.goal.sees() != Sees.FACING && plan.tics[tic].allowsAll();
            headings[tic] = new Headings(plan.tics[tic], merges);
        }
        lastTic = new LastTic(
                plan, path, judge, whole, headings[last], new SquareWalls(world.terrain, vicinity, plan.goal.wanted));
    }

    /** Searches the branch at which the whole game stands, and returns true, if a calm lasts to its end. */
    boolean takesOver(int tic, long base) {
        if (tic < plan.firstPlainTic || plan.spans[tic] < WORTH_PROVING || path.game.world() != world) {
            return false;
        }
        if (tic == 0 && rootGhost != null) {
            walk(rootGhost, 0, base, world.time(), isRootOpen);
            return true;
        }
        Runner runner = path.runners[tic];
        vicinity.clip(Reach.likely(plan.tics, tic, runner, area));
        if (!area.meets(runner.x, runner.y, 0)) {
            return false;
        }
        Ghost ghost = ghostFor(tic);
        ghost.gather(area, path.body());
        int startTime = world.time() - tic;
        boolean open = isOpen(ghost, tic, startTime);
        if (!calm.lasts(plan.depth - tic, open ? reach.hull : area)) {
            return false;
        }
        if (tic == 0) {
            rootGhost = ghost;
            isRootOpen = open;
        }
        walk(ghost, tic, base, startTime, open);
        return true;
    }

    /** @param startTime the level time of tic 0, had there been no pause since */
    private void walk(Ghost ghost, int tic, long base, int startTime, boolean open) {
        Runner runner = path.runners[tic];
        if (open && plan.spans[tic] > 1) {
            reach.bound(tic, runner);
            if (judge.settles(tic, base, reach.end)) {
                return;
            }
        }
        if (!open && calm.isStirredBy(runner.sector, startTime + tic, startTime + tic)) {
            whole.playEach(tic, base);
            return;
        }
        headings[tic].face(runner.angle);
        if (tic == plan.depth - 1) {
            lastTic.search(ghost, base, open);
            return;
        }
        long first = judge.firstChoice(tic, base);
        long end = judge.endOfChoices(tic, base);
        boolean ordered = open && end - first > 1 && judge.gainsByOrder();
        long lead = ordered ? likeliest(ghost, tic, first, end) : first;
        descend(ghost, tic, base, lead, startTime, open);
        for (long number = first; number < end && !judge.isDone(); number++) {
            if (number != lead) {
                descend(ghost, tic, base, number, startTime, open);
            }
        }
    }

    private void descend(Ghost ghost, int tic, long base, long number, int startTime, boolean open) {
        if (!plan.tics[tic].allows(number, path.runners[tic].angle) || !judge.takeTic()) {
            return;
        }
        long next = base + number * plan.spans[tic + 1];
        path.choose(tic, number);
        if (step(ghost, tic, number, open)) {
            boolean opens = open || (plan.spans[tic + 1] >= 2 * WORTH_PROVING && isOpen(ghost, tic + 1, startTime));
            walk(ghost, tic + 1, next, startTime, opens);
        } else if (whole.play(tic, number)) {
            whole.walk(tic + 1, next);
        }
    }

    private long likeliest(Ghost ghost, int tic, long first, long end) {
        long likeliest = first;
        long most = Long.MIN_VALUE;
        for (long number = first; number < end && judge.takeTic(); number++) {
            step(ghost, tic, number, true);
            reach.bound(tic + 1, path.runners[tic + 1]);
            long promise = judge.promise(reach.end);
            if (promise > most) {
                most = promise;
                likeliest = number;
            }
        }
        return likeliest;
    }

    private boolean step(Ghost ghost, int tic, long number, boolean open) {
        Choices choices = plan.tics[tic];
        Headings heading = headings[tic];
        long row = number / choices.turns.length;
        int turn = (int) (number - row * choices.turns.length);
        int forward = choices.forwardOf(row);
        int strafe = choices.strafeOf(row);
        Runner after = path.runners[tic + 1];
        after.angle = heading.angles[turn];
        ghost.setOpen(open);
        return ghost.step(
                path.runners[tic],
                heading.thrustX(turn, forward, strafe),
                heading.thrustY(turn, forward, strafe),
                (forward | strafe) != 0,
                after);
    }

    private boolean isOpen(Ghost ghost, int tic, int startTime) {
        if (!reach.canBound(tic)) {
            return false;
        }
        Runner runner = path.runners[tic];
        reach.bound(tic, runner);
        return ghost.isFreeOfThings(reach.hull, runner.radius)
                && openSpace.holds(runner, reach, startTime + tic, startTime + plan.depth - 1);
    }

    private Ghost ghostFor(int tic) {
        Ghost ghost = ghosts[tic];
        if (ghost == null) {
            ghost = new Ghost(world, vicinity, probe, plan.scope == Calm.Scope.POSSESSIONS);
            ghosts[tic] = ghost;
        }
        return ghost;
    }
}
