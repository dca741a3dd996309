package dev.footwork.doom.play;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;

/** A demo of a manifest, with the trace that a reference simulation made of it. */
record Recorded(String name, GameFiles files, Demo demo, int complevel, Path trace) {
    static List<Map<String, String>> table(Path file) {
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            String[] header = lines.get(0).split("\t", -1);
            List<Map<String, String>> rows = new ArrayList<>();
            for (String line : lines.subList(1, lines.size())) {
                String[] cells = line.split("\t", -1);
                Map<String, String> row = new HashMap<>();
                for (int i = 0; i < header.length; i++) {
                    row.put(header[i], cells[i]);
                }
                rows.add(row);
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Recorded of(Path folder, Map<String, String> row) throws IOException {
        List<Path> pwads = Arrays.stream(row.get("pwad").split(" ", -1))
                .filter(name -> !name.equals("-"))
                .map(folder::resolve)
                .toList();
        GameFiles files = GameFiles.load(TestData.freedoom(row.get("iwad")), pwads, warning -> {});
        String demo = row.get("demo");
        byte[] bytes =
                demo.startsWith("lump:") ? files.lump(demo.substring(5)) : Files.readAllBytes(folder.resolve(demo));
        return new Recorded(
                row.get("name"),
                files,
                Demo.read(demo, bytes, warning -> {}),
                Integer.parseInt(row.get("complevel")),
                folder.resolve(row.get("trace")));
    }

    Game start() {
        return Game.start(files, Rules.vanilla(), demo.setup(complevel));
    }

    /** Plays the demo, passing the game through {@code beforeTic}. Returns the first difference, or an empty text. */
    String firstDifference(UnaryOperator<Game> beforeTic) {
        Game game = start();
        var input = new TicInput();
        for (Map<String, String> row : table(trace)) {
            while (game.tic() < Integer.parseInt(row.get("tic"))) {
                game = beforeTic.apply(game);
                demo.input(game.tic(), input);
                game.step(input);
            }
            Player player = game.player(Integer.parseInt(row.getOrDefault("player", "0")));
            for (Map.Entry<String, String> cell : row.entrySet()) {
                String actual = String.valueOf(value(game, player, cell.getKey()));
                if (!actual.equals(cell.getValue())) {
                    return "%s, tic %d: %s is %s, not %s"
                            .formatted(name, game.tic(), cell.getKey(), actual, cell.getValue());
                }
            }
        }
        return game.tic() == demo.tics() ? "" : name + ": the trace ends at tic " + game.tic();
    }

    private static Object value(Game game, Player player, String column) {
        Thing body = player.body();
        return switch (column) {
            case "tic" -> game.tic();
            case "player" -> player.slot;
            case "episode" -> game.episode();
            case "map" -> game.map();
            case "x" -> body.x();
            case "y" -> body.y();
            case "z" -> body.z();
            case "momx" -> body.momX();
            case "momy" -> body.momY();
            case "momz" -> body.momZ();
            case "angle" -> Integer.toUnsignedLong(body.angle());
            case "health" -> player.health();
            case "armor" -> player.armor();
            case "weapon" -> player.weapon();
            case "rng" -> game.randomIndex();
            case "kills" -> player.kills();
            case "items" -> player.items();
            case "secrets" -> player.secrets();
            case "objects" -> Checksums.countThings(game.world());
            case "objsum" -> hex(Checksums.ofThings(game.world()));
            case "secsum" -> hex(Checksums.ofSectors(game.world()));
            case "phase" ->
                switch (game.phase()) {
                    case LEVEL -> "L";
                    case INTERMISSION -> "I";
                    case TEXT -> "F";
                };
            default -> throw new IllegalArgumentException("unknown column " + column);
        };
    }

    private static String hex(int value) {
        return java.util.HexFormat.of().toHexDigits(value);
    }
}
