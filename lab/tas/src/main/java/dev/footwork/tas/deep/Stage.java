package dev.footwork.tas.deep;

import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Sectors;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Sign;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step towards a goal, with the hints that a search needs for it. Set it up before the search begins; after that
 * threads share it.
 */
public final class Stage {
    /** Holds or not after a tic. */
    @FunctionalInterface
    public interface Check {
        boolean holds(Runner runner, Game game);
    }

    /** How far a state is from where it should be, in map units. */
    @FunctionalInterface
    public interface Cost {
        double of(Runner runner, Game game);
    }

    /** More than any cost, so that a state in a later stage always ranks higher. */
    private static final double DECISIVE = 100_000;

    private static final double AIMING_RANGE = 256;
    /** A runner can move aside by this times the square of the tics, with thrust to spare. */
    private static final double SWERVE = 0.5;

    final Check done;
    Check lost = (runner, game) -> false;
    Cost cost = (runner, game) -> 0;
    double reward = DECISIVE;
    List<Rail> rails = List.of();

    @Nullable
    Way way;

    @Nullable
    Line toUse;

    Sign.@Nullable Gap gap;
    int buttons;
    boolean fires;
    /** Whether any buttons that the ranges allow are worth trying, since nothing says which are needed. */
    boolean guessesButtons;

    private Stage(Check done) {
        this.done = done;
    }

    /** A stage that ends with the first tic after which a check holds. A tic ends at most one. */
    public static Stage until(Check done) {
        return new Stage(done);
    }

    /** The stage after all others, which only the goal ends. */
    public static Stage last() {
        return new Stage((runner, game) -> false);
    }

    /** Whether a line could start anything now. A switch does nothing while all its sectors are still moving. */
    public static boolean canStart(Line line, Game game) {
        Sectors sectors = game.world().sectors;
        int first = line.tag == 0 ? -1 : sectors.nextTagged(line.tag, -1);
        for (int sector = first; sector >= 0; sector = sectors.nextTagged(line.tag, sector)) {
            if (!sectors.isBusy(sector)) {
                return true;
            }
        }
        return first < 0;
    }

    /** Follows a way, with its gaps and doors. */
    public Stage along(Way route) {
        way = route;
        return this;
    }

    /** A cost on top of the way's. */
    public Stage costing(Cost more) {
        cost = more;
        return this;
    }

    /** For a small target: a run that is too fast to steer into it any more costs what it will miss by. */
    public Stage aimingAt(Vector point, double reach) {
        return costing((runner, game) -> {
            Vector ahead = point.minus(Vector.placeOf(runner));
            Vector momentum = Vector.momentumOf(runner);
            double tics = Math.max(0, ahead.dot(momentum.unit())) / (1 + momentum.length());
            double aside = Math.abs(ahead.dot(momentum.unit().right())) - reach / 2;
            boolean isNear = ahead.length() < AIMING_RANGE;
            return isNear ? Math.max(0, aside - SWERVE * tics * tics) * momentum.length() / 4 : 0;
        });
    }

    /** For a stage whose cost carries on into the next one's: ending it is then worth only this distance. */
    public Stage worth(double distance) {
        reward = distance;
        return this;
    }

    public Stage lostIf(Check check) {
        lost = check;
        return this;
    }

    public Stage landingOn(List<Rail> wanted) {
        rails = List.copyOf(wanted);
        return this;
    }

    /** For a way that ends at the mouth of a gap. */
    public Stage entering(Rail centre, Vector mouth) {
        gap = new Sign.Gap(centre, mouth);
        return this;
    }

    /** Tries to press use on a line whenever it is in reach and can start something. */
    public Stage using(Line line) {
        toUse = line;
        return this;
    }

    /** Holds these buttons on every tic. */
    public Stage pressing(int held) {
        buttons = held;
        return this;
    }

    Stage guessingButtons() {
        guessesButtons = true;
        return this;
    }

    /** Tries one shot, at any time and in any direction. */
    public Stage firing() {
        fires = true;
        return this;
    }
}
