package dev.footwork.cli.doom;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Checksums;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** The state after each tic, as a table with a row for each player. */
final class Trace {
    static final List<String> COLUMNS = List.of(("tic player episode map x y z momx momy momz angle health armor weapon"
                    + " rng kills items secrets objects objsum secsum phase")
            .split(" "));

    private Trace() {}

    /** Plays a run from where it is to its end. */
    static void write(Playback playback, Writer out) throws IOException {
        out.write(String.join("\t", COLUMNS) + "\n");
        do {
            for (List<Object> row : rows(playback.game())) {
                out.write(row.stream().map(String::valueOf).collect(Collectors.joining("\t", "", "\n")));
            }
        } while (playback.advance());
    }

    static List<List<Object>> rows(Game game) {
        int objects = Checksums.countThings(game.world());
        String objectSum = HexFormat.of().toHexDigits(Checksums.ofThings(game.world()));
        String sectorSum = HexFormat.of().toHexDigits(Checksums.ofSectors(game.world()));
        String phase = switch (game.phase()) {
            case LEVEL -> "L";
            case INTERMISSION -> "I";
            case TEXT -> "F";
        };
        List<List<Object>> rows = new ArrayList<>();
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.setup.hasPlayer(slot)) {
                Player player = game.player(slot);
                Thing body = player.body();
                List<Object> row = new ArrayList<>(List.of(game.tic(), slot, game.episode(), game.map()));
                row.addAll(List.of(body.x(), body.y(), body.z(), body.momX(), body.momY(), body.momZ()));
                row.add(Integer.toUnsignedLong(body.angle()));
                row.addAll(List.of(player.health(), player.armor(), player.weapon(), game.randomIndex()));
                row.addAll(List.of(player.kills(), player.items(), player.secrets(), objects));
                row.addAll(List.of(objectSum, sectorSum, phase));
                rows.add(row);
            }
        }
        return rows;
    }
}
