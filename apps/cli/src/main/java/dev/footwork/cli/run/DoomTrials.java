package dev.footwork.cli.run;

import static dev.footwork.doom.DoomGame.UNIT;

import dev.footwork.cli.run.GameTrials.Figures;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.wad.MapSource;
import java.util.List;

/** The trials of {@link GameTrials} in the exact Doom game, which has neither a jump nor air control. */
final class DoomTrials {
    static final int RATE = 35;

    private static final int RUN = 50;
    private static final int TICS = GameTrials.RUN_MSEC * RATE / 1000;

    /** One endless floor, with a player who faces east. */
    private static final class Plain implements MapSource {
        @Override
        public Edition edition() {
            return Edition.COMMERCIAL;
        }

        @Override
        public boolean hasMap(String name) {
            return true;
        }

        @Override
        public MapData map(String name) {
            return new MapData(
                    name,
                    "a bare floor",
                    List.of(new MapData.Thing(0, 0, 0, 1, 7)),
                    List.of(),
                    List.of(new MapData.Sector(0, 128 * UNIT, "FLAT1", "FLAT1", 160, 0, 0)),
                    List.of(new MapData.Subsector(0, List.of())),
                    List.of(),
                    new MapData.Blockmap(0, 0, 1, 1, List.of(new int[0])),
                    (looker, target) -> false);
        }
    }

    private final Game game = Game.start(new Plain(), Rules.vanilla(), GameSetup.of(1, 1));
    private final Thing body = game.player(0).body();

    private DoomTrials() {}

    static Figures measure() {
        var runner = new DoomTrials();
        double topSpeed = 0;
        for (int tic = 0; tic < TICS; tic++) {
            topSpeed = runner.step(RUN);
        }
        double stopDistance = 0;
        for (int tic = 0; tic < TICS; tic++) {
            stopDistance += runner.step(0) / RATE;
        }
        var starter = new DoomTrials();
        int startTics = 1;
        while (starter.step(RUN) < 0.999 * topSpeed) {
            startTics++;
        }
        return new Figures(topSpeed, (int) Math.round(1000.0 * startTics / RATE), stopDistance, 0, 0, 0);
    }

    /** Returns the speed at which the player moved. */
    private double step(int forward) {
        int before = body.x();
        game.step(new TicInput().set(0, forward, 0, 0, 0));
        return (double) (body.x() - before) / UNIT * RATE;
    }
}
