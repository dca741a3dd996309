package dev.footwork.tas.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.GameSetup.Option;
import dev.footwork.doom.Phase;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.DsdaDoom.Position;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.Tsv;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Bots record new demos on every Freedoom map, and the stock dsda-doom must put every player where we do on every tic.
 * A few run by default, and all with {@code footwork.all}. {@code -Dfootwork.seeds=A:B} runs those from A to B, and
 * {@code -Dfootwork.salt=N} gives other demos on the small maps.
 */
class GeneratedDemosTest {
    private static final boolean ALL = Boolean.getBoolean("footwork.all");
    private static final int MAPS = 68;
    private static final int DOOM_2_MAPS = 32;
    private static final int SKILLS = 5;
    private static final int LEAST_TICS = 2000;
    private static final int DEATHMATCH_START = 11;

    /** Each round goes through all maps. The first five are plain games, one for each skill. */
    private static final int ROUNDS = 10;

    private static final Deeds DEEDS = new Deeds();

    static IntStream seeds() {
        String[] range = System.getProperty("footwork.seeds", "").split(":", -1);
        if (range.length == 2) {
            return IntStream.rangeClosed(Integer.parseInt(range[0]), Integer.parseInt(range[1]));
        }
        return ALL ? IntStream.range(0, ROUNDS * MAPS) : IntStream.of(2, 101, 544, 644);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void aNewDemoPlaysTheSameInDsdaDoom(int seed) {
        Path iwad = TestData.freedoom(seed % MAPS < DOOM_2_MAPS ? "freedoom2.wad" : "freedoom1.wad");
        RunLoader loader = new RunLoader(warning -> {}).iwad(iwad.toString());
        GameSetup setup = setupOf(seed, Run.of(loader.loadStart()).files());
        LoadedRun start = loader.complevel(setup.complevel()).loadStart();

        assertAgreement(start, setup, seed, DsdaDoom.with(iwad), DEEDS);
    }

    static Stream<Arguments> smallMaps() {
        Path folder = ALL ? TestData.reference("doom") : TestData.project("testing/fixtures/doom/corpus");
        return Tsv.read(folder.resolve("manifest.tsv")).stream()
                .filter(row ->
                        ALL ? !row.get("pwad").equals("-") : row.get("name").equals("infight-heavy"))
                .map(row -> Arguments.of(row.get("name"), folder, row));
    }

    /** The corpus has a small map for each special and monster. There a bot meets what is rare in Freedoom. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("smallMaps")
    void aNewDemoOnASmallMapPlaysTheSame(String name, Path folder, Map<String, String> row) {
        Path iwad = TestData.freedoom(row.get("iwad"));
        Path pwad = folder.resolve(row.get("pwad"));
        int seed = (name.hashCode() >>> 1) % 10_000 + Integer.getInteger("footwork.salt", 0);
        LoadedRun start = new RunLoader(warning -> {})
                .iwad(iwad.toString())
                .file(pwad)
                .complevel(Math.max(Integer.parseInt(row.get("complevel")), 2 + seed % 3))
                .load(folder.resolve(row.get("demo")).toString());

        assertAgreement(
                start, start.setup().withSkill(1 + seed % SKILLS), seed, DsdaDoom.with(iwad, pwad), new Deeds());
    }

    private static void assertAgreement(LoadedRun start, GameSetup setup, int seed, DsdaDoom dsda, Deeds deeds) {
        Demo empty = seed % 11 == 0 ? Demo.of(setup, List.of()).withLongtics() : Demo.of(setup, List.of());
        Demo demo = DemoGenerator.record(start.withDemo(empty), seed, LEAST_TICS + 250 * (seed % 7));

        List<Position> ours = positions(start.withDemo(demo), deeds);
        List<Position> theirs = dsda.and("-complevel", String.valueOf(setup.complevel()))
                .play(demo.toBytes())
                .positions();

        for (int i = 0; i < Math.min(ours.size(), theirs.size()); i++) {
            if (!ours.get(i).equals(theirs.get(i))) {
                assertThat(ours.get(i)).as("seed %d, %s", seed, setup).isEqualTo(theirs.get(i));
            }
        }
        assertThat(ours.size()).as("positions of seed %d, %s", seed, setup).isEqualTo(theirs.size());
    }

    /** Agreement would mean little if the bots stood in a corner. */
    @AfterAll
    static void theBotsFoughtOpenedDoorsAndSurvived() {
        if (DEEDS.demos() > 1) {
            System.out.println(DEEDS);
            DEEDS.assertLively();
        }
    }

    private static GameSetup setupOf(int seed, GameFiles files) {
        var random = new Random(seed * 0x9E3779B97F4A7C15L);
        int index = seed % MAPS;
        int round = seed / MAPS;
        boolean doom2 = index < DOOM_2_MAPS;
        int episode = doom2 ? 1 : 1 + (index - DOOM_2_MAPS) / 9;
        int map = 1 + (doom2 ? index : (index - DOOM_2_MAPS) % 9);
        int skill = 1 + (round + index) % SKILLS;
        int complevel = episode == 4 ? 3 + random.nextInt(2) : 2 + random.nextInt(3);
        var alone = new GameSetup(skill, episode, map, 0, 1, complevel, Set.of());
        int players = (4 << random.nextInt(3)) - 1;
        boolean hasArena = files.map(files.mapName(episode, map)).things().stream()
                .anyMatch(thing -> thing.number() == DEATHMATCH_START);
        int deathmatch = hasArena ? 1 + random.nextInt(2) : 0;
        return switch (round % ROUNDS) {
            case 5 -> alone.with(Option.FAST);
            case 6 -> alone.with(Option.RESPAWN);
            case 7 -> alone.with(Option.NO_MONSTERS);
            case 8 -> new GameSetup(skill, episode, map, 0, players, complevel, Set.of());
            case 9 -> new GameSetup(skill, episode, map, deathmatch, players, complevel, Set.of());
            default -> alone;
        };
    }

    private static List<Position> positions(LoadedRun run, Deeds deeds) {
        Game game = Games.start(run);
        var input = new TicInput();
        List<Position> positions = new ArrayList<>();
        deeds.begin(game);
        while (game.tic() < run.demo().tics()) {
            run.demo().input(game.tic(), input);
            game.step(input);
            deeds.afterTic();
            for (int slot = 0; game.phase() == Phase.LEVEL && run.demo().hasPlayer(slot); slot++) {
                Thing body = game.player(slot).body();
                positions.add(new Position(
                        game.tic(), slot, game.episode(), game.map(), body.x(), body.y(), body.z(), body.angle()));
            }
        }
        return positions;
    }
}
