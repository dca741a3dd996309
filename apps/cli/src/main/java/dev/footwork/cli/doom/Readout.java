package dev.footwork.cli.doom;

import static dev.footwork.cli.doom.Units.units;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Where a run stands after one tic. Its components are the JSON, with raw numbers as in a trace. */
record Readout(int tic, String map, String phase, int levelTics, int rng, List<PlayerState> players) {

    record PlayerState(
            int player, int x, int y, int z, int momx, int momy, int momz, long angle, int health, int armor) {
        static PlayerState of(Player player) {
            Thing body = player.body();
            return new PlayerState(
                    player.slot + 1,
                    body.x(),
                    body.y(),
                    body.z(),
                    body.momX(),
                    body.momY(),
                    body.momZ(),
                    Integer.toUnsignedLong(body.angle()),
                    player.health(),
                    player.armor());
        }

        List<String> lines(boolean longtics) {
            return List.of(
                    "Player " + player + "   at " + Units.point(x, y, z) + ", angle " + Units.facing(angle, longtics)
                            + ", health " + health + ", armor " + armor,
                    "           momentum " + Units.point(momx, momy, momz) + ", speed "
                            + units(Fixed.length(momx, momy)));
        }
    }

    static Readout of(Game game) {
        return new Readout(
                game.tic(),
                game.world().map().name(),
                game.phase().name().toLowerCase(Locale.ROOT),
                game.world().time(),
                game.randomIndex(),
                IntStream.range(0, TicInput.SLOTS)
                        .filter(game.setup::hasPlayer)
                        .mapToObj(slot -> PlayerState.of(game.player(slot)))
                        .toList());
    }

    List<String> lines(boolean longtics) {
        String place = phase.equals("level") ? Units.time(levelTics) + " into " + map : "after the exit of " + map;
        List<String> lines = new ArrayList<>();
        lines.add(Units.labelled("Tic " + tic, place + ", rng " + rng));
        players.forEach(player -> lines.addAll(player.lines(longtics)));
        return lines;
    }
}
