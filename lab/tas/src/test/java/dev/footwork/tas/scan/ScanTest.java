package dev.footwork.tas.scan;

import static dev.footwork.doom.space.Fixed.UNIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.testkit.TestData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScanTest {
    private static final boolean ALL = Boolean.getBoolean("footwork.all");

    private static GameFiles freedoomFor(String map) {
        String iwad = map.startsWith("MAP") ? "freedoom2.wad" : "freedoom1.wad";
        return GameFiles.load(TestData.freedoom(iwad), List.of(), warning -> {});
    }

    static Stream<String> freedoomMaps() {
        return ALL
                ? Stream.of("E1M1", "MAP01").flatMap(map -> freedoomFor(map).mapNames().stream())
                : Stream.of("E1M3", "MAP03");
    }

    /** The maps and what works on them come from demos that play in dsda-doom. */
    @ParameterizedTest
    @CsvSource({
        "MAP01, GAP, EAST, guideless",
        "MAP02, GAP, NORTH, guideless",
        "MAP03, GAP, WEST, guideless",
        "MAP04, GAP, SOUTH, guideless",
        "MAP05, GAP, EAST, guided",
        "MAP06, WALLRUN, EAST, north wall",
        "MAP07, WALLRUN, NORTH, west wall",
        "MAP13, ZERO, SOUTH, off-blockmap",
        "MAP14, ZERO, SOUTH, on-blockmap",
        "MAP15, ZERO, WEST, off-blockmap",
        "MAP16, ZERO, WEST, on-blockmap",
        "MAP19, BUMP, WEST, card",
        "MAP20, BUMP, SOUTH, card",
        "MAP21, SKIP, SOUTH, special 110",
        "MAP22, SKIP, WEST, special 110",
        "MAP23, SKIP, NORTH, by a wallrun",
        "MAP24, SWITCH, EAST, special 103"
    })
    void findsTheTrickOfEachPracticeMap(String name, Find.Kind kind, Direction direction, String detail) {
        var pwads = List.of(TestData.project("examples/tricks/tricks.wad"));
        GameFiles files = GameFiles.load(TestData.freedoom("freedoom2.wad"), pwads, warning -> {});
        StillMap map = StillMap.atStart(files, Rules.vanilla(), name, 4);

        List<Find> finds = Scan.of(map, Set.of(kind));

        assertThat(finds)
                .anyMatch(find -> find.direction() == direction && find.detail().contains(detail));
        assertThat(finds).allMatch(find -> worksInTheWholeGame(map, find));
    }

    @ParameterizedTest
    @MethodSource("freedoomMaps")
    void findsWorkInTheWholeGame(String name) {
        StillMap map = StillMap.atStart(freedoomFor(name), Rules.vanilla(), name, 4);
        var finds = new ArrayList<>(Scan.of(map, EnumSet.allOf(Find.Kind.class)));
        Collections.shuffle(finds, new Random(1));

        assertThat(finds).isNotEmpty();
        for (Find.Kind kind : Find.Kind.values()) {
            assertThat(finds.stream().filter(find -> find.kind() == kind).limit(ALL ? 40 : 8))
                    .filteredOn(find -> !worksInTheWholeGame(map, find))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("freedoomMaps")
    void aWalkerMovesAsThePlayerDoesUntilALineFires(String name) {
        StillMap map = StillMap.atStart(freedoomFor(name), Rules.vanilla(), name, 4);
        var random = new Random(2);
        var walker = new Walker(map);
        int compared = 0;
        while (compared < 1000) {
            var thing =
                    map.data().things().get(random.nextInt(map.data().things().size()));
            var start = new Spot(thing.x(), thing.y());
            Placed game = Placed.at(map, start, Direction.EAST);
            if (!walker.standAt(start) || walker.z() != game.body().floor()) {
                continue;
            }
            for (int tic = 0; tic < 100; tic++, compared++) {
                Command command = Command.move(50, random.nextInt(101) - 50, random.nextInt(17) - 8);
                game.play(command);
                if (IntStream.range(0, map.data().lines().size()).anyMatch(game::fired)) {
                    break;
                }
                walker.tic(game.body().angle(), command.forward(), command.strafe());
                assertThat(walker.spot()).as("from %s, tic %d", start, tic).isEqualTo(game.spot());
            }
        }
    }

    private static boolean worksInTheWholeGame(StillMap map, Find find) {
        Placed game = Placed.at(map, find.at(), find.direction());
        if (find.kind() == Find.Kind.SWITCH) {
            game.play(Command.WAIT); // Use counts as held down at the start.
            game.play(Command.WAIT.withButtons(Command.USE));
            return game.fired(find.subject());
        }
        Spot end = game.dash(find.momentum());
        int gain = end.beyond(find.at(), find.direction());
        return switch (find.kind()) {
            case GAP ->
                gain == UNIT
                        && game.isSqueezed(find.direction()) != find.detail().endsWith(Find.FROM_ABOVE);
            case BUMP -> game.game().world().lastCollected(find.subject()) > 0;
            case SKIP ->
                (crosses(map.terrain.level.lines[find.subject()], find.at(), end)
                                || find.detail().contains("but fires"))
                        && !game.fired(find.subject());
            case WALLRUN -> gain >= 7 * find.momentum().beyond(Spot.ORIGIN, find.direction()) / 4;
            default -> gain == 0 && (game.body().momX() | game.body().momY()) != 0;
        };
    }

    private static boolean crosses(Line line, Spot from, Spot to) {
        return line.isBehind(from.x(), from.y()) != line.isBehind(to.x(), to.y());
    }
}
