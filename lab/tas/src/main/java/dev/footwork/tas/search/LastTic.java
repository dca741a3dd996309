package dev.footwork.tas.search;

import java.util.Arrays;

/** Tries the last tic's choices with the player alone. Nearly all the time of a search is spent here. */
final class LastTic {
    /** With fewer rows than this, trying them all is as quick as solving for them. */
    private static final int ROWS_WORTH_SOLVING = 16;

    private static final int CHOICES_WORTH_BOUNDING = 16;

    private final Plan plan;
    private final int tic;
    private final Choices choices;
    private final Path path;
    private final Runner before;
    private final Runner after;
    private final Judge judge;
    private final Walker whole;
    private final Headings headings;
    private final SquareWalls walls;
    private final int strongest;
    private boolean isBetweenSquareWalls;
    private final ThrustWindow window = new ThrustWindow();

    LastTic(Plan plan, Path path, Judge judge, Walker whole, Headings headings, SquareWalls walls) {
        this.walls = walls;
        this.plan = plan;
        this.path = path;
        this.judge = judge;
        this.whole = whole;
        this.headings = headings;
        tic = plan.depth - 1;
        choices = plan.tics[tic];
        strongest = Reach.strongest(choices);
        before = path.runners[tic];
        after = path.runners[tic + 1];
    }

    void search(Ghost ghost, long base, boolean open) {
        long first = judge.firstChoice(tic, base);
        long end = judge.endOfChoices(tic, base);
        int turns = choices.turns.length;
        ghost.setOpen(open);
        isBetweenSquareWalls = !open
                && choices.size() >= CHOICES_WORTH_BOUNDING
                && before.isOnGround()
                && !judge.seeksNearestMiss()
                && walls.applyTo(before, strongest);
        if (isBetweenSquareWalls) {
            judge.skipMisses();
        }
        if (open && !judge.seeksNearestMiss() && choices.size() >= (long) ROWS_WORTH_SOLVING * turns) {
            window.set(before, plan.goal.wanted);
            if (window.isEmpty() || window.isSmall()) {
                judge.skipMisses();
                solve(ghost, base, first, end);
                return;
            }
        }
        for (long row = first / turns; row * turns < end && !judge.isDone(); row++) {
            long start = row * turns;
            tryRow(ghost, base, row, (int) Math.max(0, first - start), (int) Math.min(turns, end - start));
        }
    }

    /** Of commands that push alike only the first is tried, and it counts for them all. */
    private void tryRow(Ghost ghost, long base, long row, int firstTurn, int endOfTurns) {
        int forward = choices.forwardOf(row);
        int strafe = choices.strafeOf(row);
        long start = row * choices.turns.length;
        if (headings.merges() && !before.isOnGround()) {
            // In the air a command adds no thrust. Only whether it is empty can matter, to friction after a step up.
            tryOne(ghost, base, start, firstTurn, forward, strafe, endOfTurns - firstTurn);
            return;
        }
        int matches = headings.hasTwins() ? headings.matchesOf(forward, strafe) : 0;
        int earlier = matches & Headings.earlierThan(forward, strafe);
        int[] twins = headings.twins;
        for (int turn = firstTurn; turn < endOfTurns; turn++) {
            if ((twins[turn] & earlier) == 0
                    && !tryOne(
                            ghost, base, start, turn, forward, strafe, 1 + Integer.bitCount(twins[turn] & matches))) {
                return;
            }
        }
    }

    /** This goes turn by turn, which is not the order of the search, so it goes on after a solution. */
    private void solve(Ghost ghost, long base, long first, long end) {
        for (int turn = 0; turn < choices.turns.length && !window.isEmpty(); turn++) {
            int most = window.mostSpeed(headings.aheadX[turn], headings.aheadY[turn]);
            int least = window.leastSpeed(headings.aheadX[turn], headings.aheadY[turn]);
            for (int forward = least; forward <= most; forward++) {
                solveStrafe(ghost, base, first, end, turn, forward);
            }
        }
    }

    private void solveStrafe(Ghost ghost, long base, long first, long end, int turn, int forward) {
        int forwardAt = Arrays.binarySearch(choices.forwards, forward);
        int most = window.mostSpeed(headings.rightX[turn], headings.rightY[turn]);
        int least = window.leastSpeed(headings.rightX[turn], headings.rightY[turn]);
        for (int strafe = least; strafe <= most && forwardAt >= 0; strafe++) {
            int strafeAt = Arrays.binarySearch(choices.strafes, strafe);
            for (long pressed = 0; pressed < choices.buttons.length && strafeAt >= 0; pressed++) {
                long row = (pressed * choices.forwards.length + forwardAt) * choices.strafes.length + strafeAt;
                long start = row * choices.turns.length;
                if (start + turn >= first && start + turn < end) {
                    tryOne(ghost, base, start, turn, forward, strafe, 1);
                }
            }
        }
    }

    /** Returns whether the search goes on. */
    private boolean tryOne(Ghost ghost, long base, long rowStart, int turn, int forward, int strafe, int count) {
        if (!choices.allowsAll() && !choices.isPossible(strafe, choices.turn(turn, before.angle))) {
            return true;
        }
        int thrustX = headings.thrustX(turn, forward, strafe);
        int thrustY = headings.thrustY(turn, forward, strafe);
        if (isBetweenSquareWalls && walls.rulesOut(thrustX, thrustY)) {
            return true;
        }
        if (!judge.takeTic()) {
            return false;
        }
        after.angle = headings.angles[turn];
        if (ghost.step(before, thrustX, thrustY, (forward | strafe) != 0, after)) {
            judge.judge(after, base + rowStart + turn, count);
        } else if (whole.play(tic, rowStart + turn)) {
            judge.judge(after, base + rowStart + turn, count);
            path.rewindTo(tic);
        }
        return !judge.isDone();
    }
}
