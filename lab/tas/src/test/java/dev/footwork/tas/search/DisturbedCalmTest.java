package dev.footwork.tas.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.search.Limits;
import dev.footwork.tas.rooms.MapWriter;
import dev.footwork.tas.rooms.MapWriter.Thing;
import dev.footwork.tas.rooms.Room;
import dev.footwork.tas.search.Exhaustive.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ways to reach a player who seems alone, too rare for the random searches of {@link ShortCutsTest} to meet. */
class DisturbedCalmTest {
    private static final Room.Look LOOK = new Room.Look("-", "FLAT1", "FLAT1", 160);
    private static final int PLAYER = 1;
    private static final int TALL_PILLAR = 30;
    private static final int REVENANT = 66;
    private static final int HEALTH_BONUS = 2014;
    private static final int CLOSES_AFTER_HALF_A_MINUTE = 10;

    @TempDir
    Path folder;

    @Test
    void aShotThatMakesAllGhostsTakesTheWallsAway() throws IOException {
        List<Thing> things = new ArrayList<>(List.of(new Thing(50, 83, 0, PLAYER)));
        things.addAll(Collections.nCopies(147, new Thing(300, 83, 0, HEALTH_BONUS)));
        LoadedRun run = load("", List.of(Room.box(LOOK, 0, 128, 0, -100, 600, 100)), things);
        Start start = after(20, run, Games.start(run));

        Answer answer = compare(start, "0/0/0/fire?;0/0/0*6;40:50/-50:-49/0", "y>84");

        assertThat(answer.found()).isTrue();
    }

    @Test
    void aDistantDoorCrushesAWideCorpseBesideThePlayer() throws IOException {
        LoadedRun run = load(
                "Thing 83\nHit points = 0\nWidth = 2621440\nHeight = 13107200\n",
                List.of(Room.box(LOOK, 0, 128, 0, -200, 16, 200), Room.box(LOOK, 0, 128, 16, -200, 600, 200)),
                List.of(new Thing(166, 0, 180, PLAYER), new Thing(110, 0, 0, TALL_PILLAR)));
        Game game = Scenes.gameOn(withDoor(Run.of(run).files().map("MAP01")), run, run.setup());

        Answer answer = compare(after(30 * 35, run, game), "20:23/0/0*2", "x<166");

        assertThat(answer.found()).isTrue();
    }

    @Test
    void aPatchMakesAHomingMissilesTrailExplode() throws IOException {
        LoadedRun run = load(
                "[CODEPTR]\nFRAME 94 = Explode\n\nThing 6\nHit points = 9999\nSpeed = 0\nMass = 9999999\n",
                List.of(Room.box(LOOK, 0, 128, 0, -200, 900, 200)),
                List.of(new Thing(100, 0, 0, PLAYER), new Thing(800, 0, 180, REVENANT)));
        Game game = Games.start(run);
        int hurt = 0;
        for (int tic = 0; tic < 400 && game.player(0).isAlive(); tic++) {
            String goal = "health<" + game.player(0).health();
            hurt += compare(after(tic, run, game), "0/0/0:15;0/0/0*4", goal).found() ? 1 : 0;
        }
        assertThat(hurt).isPositive();
    }

    private LoadedRun load(String patch, List<Room> rooms, List<Thing> things) throws IOException {
        Path wad = Files.write(folder.resolve("scene.wad"), new MapWriter(rooms, Map.of()).wad("MAP01", things));
        var loader = new RunLoader(warning -> {}).iwad(wad.toString());
        if (!patch.isEmpty()) {
            loader.deh(Files.writeString(folder.resolve("scene.deh"), patch));
        }
        return loader.loadStart();
    }

    private static MapData withDoor(MapData map) {
        List<MapData.Sector> sectors = new ArrayList<>(map.sectors());
        sectors.set(0, new MapData.Sector(0, 128 << 16, "FLAT1", "FLAT1", 160, CLOSES_AFTER_HALF_A_MINUTE, 0));
        return new MapData(
                map.name(),
                map.source(),
                map.things(),
                map.lines(),
                sectors,
                map.subsectors(),
                map.nodes(),
                map.blockmap(),
                map.reject());
    }

    private static Start after(int tics, LoadedRun run, Game game) {
        while (game.tic() < tics) {
            game.step(new TicInput().set(0, Command.WAIT));
        }
        return new Start(run, tics, 0, game);
    }

    private static Answer compare(Start start, String ranges, String goal) {
        var problem = new Problem(
                start,
                new Ranges(start.run().demo(), start.tic(), 0, false).parse("ranges", ranges),
                new GoalText(start, false).addTo(Goal.ANYTHING, "goal", goal));
        Answer plain = search(problem, Set.of(Option.COUNT, Option.WHOLE_WORLD));
        assertThat(search(problem, Set.of(Option.COUNT)).solutions())
                .as("after tic %d", start.tic())
                .isEqualTo(plain.solutions());
        return plain;
    }

    private static Answer search(Problem problem, Set<Option> options) {
        return Exhaustive.search(problem, options, new Limits(1, Limits.UNLIMITED));
    }
}
