package dev.footwork.doom.play;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Lump;
import dev.footwork.doom.wad.Wad;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.Tsv;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A demo, with the trace that a reference simulation made of it. The IWAD's own DEHACKED lump takes no part. */
record Recorded(String name, String iwad, List<Path> pwads, Path folder, String lmp, int complevel, Path trace) {
    private static final Map<String, Wad> IWADS = new HashMap<>();

    /** The demos that are kept in this repository. */
    static List<Recorded> sample() {
        return listedIn(TestData.project("testing/fixtures/doom/corpus"));
    }

    /** All the demos of the reference corpus. */
    static List<Recorded> corpus() {
        return listedIn(TestData.reference("doom"));
    }

    private static List<Recorded> listedIn(Path folder) {
        return Tsv.read(folder.resolve("manifest.tsv")).stream()
                .map(row -> new Recorded(
                        row.get("name"),
                        row.get("iwad"),
                        row.get("pwad").equals("-") ? List.of() : List.of(folder.resolve(row.get("pwad"))),
                        folder,
                        row.get("demo"),
                        Integer.parseInt(row.get("complevel")),
                        folder.resolve(row.get("trace"))))
                .toList();
    }

    static List<Recorded> tricks() {
        Path demos = TestData.project("examples/tricks");
        Path expected = TestData.project("testing/fixtures/doom/tricks");
        return Tsv.read(expected.resolve("manifest.tsv")).stream()
                .map(row -> row.get("demo"))
                .map(name -> new Recorded(
                        name,
                        "freedoom2.wad",
                        List.of(demos.resolve("tricks.wad")),
                        demos,
                        name + ".lmp",
                        2,
                        expected.resolve("traces/" + name + ".tsv.gz")))
                .toList();
    }

    GameFiles files() {
        List<Wad> wads = new ArrayList<>();
        wads.add(IWADS.computeIfAbsent(iwad, unused -> Wad.read(Lump.read(TestData.freedoom(iwad)))));
        pwads.forEach(pwad -> wads.add(Wad.read(Lump.read(pwad))));
        return GameFiles.of(wads, warning -> {});
    }

    Demo demo() {
        byte[] bytes = lmp.startsWith("lump:")
                ? files().lump(lmp.substring("lump:".length()))
                : Lump.read(folder.resolve(lmp)).bytes();
        return Demo.read(lmp, bytes, warning -> {});
    }

    Game start() {
        return Game.start(files(), Rules.vanilla(), demo().setup(complevel));
    }

    /** Plays the demo, passing the game through {@code beforeTic}. Returns the first difference, or an empty text. */
    String firstDifference(UnaryOperator<Game> beforeTic) {
        Game game = start();
        Demo demo = demo();
        var input = new TicInput();
        for (Map<String, String> row : Tsv.read(trace)) {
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

    @Override
    public String toString() {
        return name;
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
        return HexFormat.of().toHexDigits(value);
    }
}
