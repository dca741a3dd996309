package dev.footwork.cli.reach;

import static dev.footwork.cli.plot.DoomMap.units;

import dev.footwork.core.BadInputException;
import dev.footwork.core.PortableMath;
import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import dev.footwork.doom.Command;
import dev.footwork.doom.Phase;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.reach.Axes;
import dev.footwork.reach.Controls;
import dev.footwork.reach.Physique;
import dev.footwork.reach.Physique.Skill;
import dev.footwork.reach.Place;
import dev.footwork.reach.Player;
import dev.footwork.reach.Stance;
import dev.footwork.reach.Stance.Fate;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.scan.StillMap;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Doom's first player, who runs, strafes at 40 and presses use, but never fires. */
final class DoomRunner implements Player<Command>, Simulation<Command> {
    private static final int TICS_PER_SECOND = 35;
    private static final int FORWARD = 50;
    private static final int STRAFE = 40;
    /** A held use key does nothing, so it is tapped once in this many tics. */
    private static final int TAP = 4;

    private final Game game;
    private final TicInput input = new TicInput();
    private final int[] specialLines;
    /** Whether the original would have crashed. That ends a try, and not the search. */
    private boolean crashed;

    DoomRunner(Game game) {
        this.game = game;
        World world = game.world();
        specialLines = IntStream.range(0, world.terrain.level.lines.length)
                .filter(line -> world.terrain.lineSpecials.get(line) != 0)
                .toArray();
    }

    @Override
    public Simulation<Command> simulation() {
        return this;
    }

    @Override
    public Physique physique() {
        Thing body = game.player(0).body();
        return new Physique(
                Axes.Z_UP,
                2 * units(body.radius()),
                units(body.height()),
                TICS_PER_SECOND,
                Set.of(Skill.ACT, Skill.STRAFE));
    }

    @Override
    public Stance stance() {
        Thing body = game.player(0).body();
        return new Stance(
                new Place(units(body.x()), units(body.y()), units(body.z())),
                new Place(perSecond(body.momX()), perSecond(body.momY()), perSecond(body.momZ())),
                body.z() <= body.floor(),
                busySectors() % 2,
                Integer.bitCount(game.player(0).keys()) + spentLines(),
                fate(body));
    }

    @Override
    public Command input(Controls controls) {
        int strafe = controls.moves() && controls.strafes() ? STRAFE : 0;
        double facing = controls.heading() + PortableMath.atan2Degrees(strafe, FORWARD);
        int turn = (int) Math.round(facing * 256 / 360) - (game.player(0).body().angle() >>> 24);
        boolean uses = controls.act() && game.tic() % TAP == 0;
        return Command.move(controls.moves() ? FORWARD : 0, strafe, turn).withButtons(uses ? Command.USE : 0);
    }

    @Override
    public void step(Command command) {
        try {
            if (!crashed) {
                game.step(input.set(0, command));
            }
        } catch (BadInputException crash) {
            crashed = true;
        }
    }

    @Override
    public void writeState(Snapshot out) {
        out.putBoolean(crashed);
        game.writeState(out);
    }

    @Override
    public void readState(Snapshot in) {
        crashed = in.getBoolean();
        game.readState(in);
    }

    @Override
    public List<String> valueNames() {
        return List.of();
    }

    @Override
    public DoubleSupplier value(String name) {
        throw new IllegalArgumentException("a search reads the stance, and there is no value " + name);
    }

    private Fate fate(Thing body) {
        if (game.phase() != Phase.LEVEL) {
            return Fate.FINISHED;
        }
        if (crashed || !game.player(0).isAlive()) {
            return Fate.DEAD;
        }
        return new StillMap(game.world()).isInside(new Spot(body.x(), body.y())) ? Fate.PLAYING : Fate.OUTSIDE;
    }

    /** One more or less tells a run that has just set off a door or a lift from one that has not. */
    private int busySectors() {
        int busy = 0;
        for (int sector = 0; sector < game.world().sectors.count(); sector++) {
            busy += game.world().sectors.isBusy(sector) ? 1 : 0;
        }
        return busy;
    }

    /** Lines that work once, and have. */
    private int spentLines() {
        int spent = 0;
        for (int line : specialLines) {
            spent += game.world().terrain.lineSpecials.get(line) == 0 ? 1 : 0;
        }
        return spent;
    }

    private static double perSecond(int momentum) {
        return units(momentum) * TICS_PER_SECOND;
    }
}
