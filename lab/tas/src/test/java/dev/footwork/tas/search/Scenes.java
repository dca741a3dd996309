package dev.footwork.tas.search;

import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.wad.MapSource;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Starts for searches. */
final class Scenes {
    private static final int UNIT = 1 << 16;

    private Scenes() {}

    /** A demo of {@code examples/tricks}, after some tics. */
    static Start trick(String name, int tic) {
        LoadedRun run = new RunLoader(warning -> {})
                .iwad(TestData.freedoom("freedoom2.wad").toString())
                .file(TestData.project("examples/tricks/tricks.wad"))
                .load(TestData.project("examples/tricks/" + name + ".lmp").toString());
        return Start.after(run, tic, 0);
    }

    /** The run of a row of a corpus's manifest. */
    static LoadedRun recorded(Path folder, Map<String, String> row) {
        var loader = new RunLoader(warning -> {})
                .iwad(TestData.freedoom(row.get("iwad")).toString())
                .complevel(Integer.parseInt(row.get("complevel")));
        for (String pwad : row.get("pwad").split(" ", -1)) {
            if (!pwad.equals("-")) {
                loader.file(folder.resolve(pwad));
            }
        }
        String demo = row.get("demo");
        return loader.load(
                demo.startsWith("lump:") ? demo : folder.resolve(demo).toString());
    }

    /** A random map of a game, with the player put down beside a random thing or special line. */
    static Game somewhereIn(LoadedRun files, Random random) {
        List<String> names = Run.of(files).files().mapNames();
        String name = names.get(random.nextInt(names.size()));
        MapData map = withStartMoved(Run.of(files).files().map(name), random);
        boolean numbered = name.startsWith("MAP");
        GameSetup setup = GameSetup.of(numbered ? 1 : name.charAt(1) - '0', Integer.parseInt(name.substring(3)))
                .withSkill(1 + random.nextInt(5));
        return gameOn(map, files, random.nextInt(4) == 0 ? setup.with(GameSetup.Option.NO_MONSTERS) : setup);
    }

    /** A game in which {@code map} replaces the one of its name. */
    static Game gameOn(MapData map, LoadedRun files, GameSetup setup) {
        var maps = new MapSource() {
            @Override
            public Edition edition() {
                return Run.of(files).files().edition();
            }

            @Override
            public boolean hasMap(String other) {
                return Run.of(files).files().hasMap(other);
            }

            @Override
            public MapData map(String other) {
                return other.equals(map.name()) ? map : Run.of(files).files().map(other);
            }
        };
        return Game.start(maps, Run.of(files).rules(), setup);
    }

    /** Runs about in one direction, now and then with a button. Returns the command. */
    static Command roam(Game game, Random random, int tics) {
        int[] buttons = {0, 0, 0, Command.USE, Command.FIRE};
        Command command = Command.move(random.nextInt(-20, 51), random.nextInt(-50, 51), 0);
        var input = new TicInput();
        game.step(input.set(0, Command.move(0, 0, random.nextInt(256)).withButtons(buttons[random.nextInt(5)])));
        for (int i = 0; i < tics; i++) {
            game.step(input.set(0, command));
        }
        return command;
    }

    private static MapData withStartMoved(MapData map, Random random) {
        List<MapData.Line> special =
                map.lines().stream().filter(line -> line.special() != 0).toList();
        MapData.Thing near = map.things().get(random.nextInt(map.things().size()));
        MapData.Line line =
                special.isEmpty() || random.nextBoolean() ? null : special.get(random.nextInt(special.size()));
        int x = (line == null ? near.x() : line.x1() / 2 + line.x2() / 2) + random.nextInt(-64, 65) * UNIT;
        int y = (line == null ? near.y() : line.y1() / 2 + line.y2() / 2) + random.nextInt(-64, 65) * UNIT;
        List<MapData.Thing> things = new ArrayList<>(map.things());
        things.removeIf(thing -> thing.number() == 1);
        things.add(random.nextInt(things.size() + 1), new MapData.Thing(x, y, 0, 1, 7));
        return new MapData(
                map.name(),
                map.source(),
                things,
                map.lines(),
                map.sectors(),
                map.subsectors(),
                map.nodes(),
                map.blockmap(),
                map.reject());
    }
}
