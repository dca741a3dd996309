package dev.footwork.cli.doom;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.World;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A finished level. Its components are the JSON.
 *
 * @param exitTic the tic of the demo that ended it
 * @param tics the level's own time, without pauses
 * @param totalSeconds of this level and all before it, each cut to whole seconds
 */
record LevelResult(
        String map,
        boolean secretExit,
        int exitTic,
        int tics,
        int totalSeconds,
        Count kills,
        Count items,
        Count secrets) {

    /** How many were had, how many the level holds, and each player's share. */
    record Count(int got, int of, List<Integer> byPlayer) {
        static Count of(Game game, IntUnaryOperator ofSlot, int total) {
            List<Integer> shares = IntStream.range(0, TicInput.SLOTS)
                    .filter(game.setup::hasPlayer)
                    .map(ofSlot)
                    .boxed()
                    .toList();
            return new Count(shares.stream().mapToInt(share -> share).sum(), total, shares);
        }
    }

    static LevelResult of(Game game, KillCount kills, int totalSeconds) {
        World world = game.world();
        return new LevelResult(
                world.map().name(),
                game.tookSecretExit(),
                game.tic(),
                world.time(),
                totalSeconds,
                Count.of(game, kills::of, world.totalKills()),
                Count.of(game, slot -> game.player(slot).items(), world.totalItems()),
                Count.of(game, slot -> game.player(slot).secrets(), world.totalSecrets()));
    }
}
