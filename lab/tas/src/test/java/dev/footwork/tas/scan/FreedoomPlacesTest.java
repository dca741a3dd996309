package dev.footwork.tas.scan;

import static dev.footwork.doom.space.Fixed.UNIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.Tsv;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every row of the reference lists is found as it stands, or is shown to be wrong in the whole game. */
class FreedoomPlacesTest {
    private record Row(Map<String, String> cells) {
        int raw(String column) {
            return (int) (Double.parseDouble(cells.get(column)) * UNIT);
        }

        Spot spot() {
            return new Spot(raw("x"), raw("y"));
        }

        Direction direction() {
            return Direction.valueOf(cells.get("direction").toUpperCase(Locale.ROOT));
        }

        boolean names(Find find, String column) {
            return find.direction() == direction() && find.subject() == Integer.parseInt(cells.get(column));
        }
    }

    private static final List<Row> GAPS = read("gaps");
    private static final List<Row> BUMPS = read("bumps");
    private static final List<Row> SKIPS = read("skips");

    private static List<Row> read(String name) {
        return Tsv.read(TestData.project("testing/fixtures/doom/places/" + name + ".tsv.gz")).stream()
                .map(Row::new)
                .toList();
    }

    static Stream<String> maps() {
        return Boolean.getBoolean("footwork.all")
                ? Stream.of(GAPS, BUMPS, SKIPS)
                        .flatMap(List::stream)
                        .map(row -> row.cells().get("map"))
                        .distinct()
                : Stream.of("E1M1", "E1M3", "E2M9", "MAP03", "MAP11");
    }

    @ParameterizedTest
    @MethodSource("maps")
    void everyRowIsFoundOrWrong(String name) {
        String iwad = name.startsWith("MAP") ? "freedoom2.wad" : "freedoom1.wad";
        GameFiles files = GameFiles.load(TestData.freedoom(iwad), List.of(), warning -> {});
        StillMap map = StillMap.atStart(files, Rules.vanilla(), name, 4);
        List<Find> gaps = Scan.of(map, Set.of(Find.Kind.GAP));
        List<Find> bumps = Scan.of(map, Set.of(Find.Kind.BUMP));
        List<Find> skips = Scan.of(map, Set.of(Find.Kind.SKIP));

        assertThat(rowsOf(GAPS, name))
                .filteredOn(row -> gaps.stream().noneMatch(find -> isSameGap(row, find)))
                .allMatch(row -> endsInsideTheGap(map, row))
                .allMatch(row -> gaps.stream().anyMatch(find -> holds(find, row)) || isDeadEnd(map, row));
        assertThat(rowsOf(BUMPS, name)).allMatch(row -> bumps.stream().anyMatch(find -> row.names(find, "thing")));
        assertThat(rowsOf(SKIPS, name))
                .filteredOn(row -> skips.stream().noneMatch(find -> isSameSkip(row, find)))
                .allMatch(row -> firesOnTheWay(map, row));
    }

    private static List<Row> rowsOf(List<Row> rows, String map) {
        return rows.stream().filter(row -> row.cells().get("map").equals(map)).toList();
    }

    private static boolean isSameGap(Row row, Find find) {
        return find.direction() == row.direction()
                && find.at().equals(row.spot())
                && find.length() == row.raw("length")
                && find.runUp() == row.raw("run_up")
                && find.detail().split(",", -1)[0].equals(row.cells().get("kind"));
    }

    private static boolean holds(Find find, Row row) {
        int start = row.spot().beyond(find.at(), find.direction());
        return find.direction() == row.direction()
                && row.spot().beyond(find.at(), find.direction().left()) == 0
                && start >= 0
                && start + row.raw("length") <= find.length();
    }

    /** One of the row's two "free" points has no room to move either way. */
    private static boolean endsInsideTheGap(StillMap map, Row row) {
        Direction way = row.direction();
        return Stream.of(row.spot(), row.spot().moved(way, row.raw("length")))
                .anyMatch(end -> Placed.at(map, end, way).isSqueezed(way));
    }

    private static boolean isDeadEnd(StillMap map, Row row) {
        Direction way = row.direction();
        Placed game = Placed.at(map, row.spot(), way);
        Spot before;
        do {
            before = game.spot();
            game.dash(Spot.ORIGIN.moved(way, UNIT));
        } while (game.spot().beyond(before, way) == UNIT && game.isSqueezed(way));
        return game.isSqueezed(way);
    }

    private static boolean isSameSkip(Row row, Find find) {
        return row.names(find, "line")
                && find.length() <= row.raw("step_over") + UNIT / 4
                && row.spot().beyond(find.at(), row.direction().left()) == 0;
    }

    /** The row's step fires the line if it starts at the last point that the game counts as short of it. */
    private static boolean firesOnTheWay(StillMap map, Row row) {
        int index = Integer.parseInt(row.cells().get("line"));
        Line line = map.terrain.level.lines[index];
        Direction way = row.direction();
        Spot end = row.spot().moved(way, row.raw("step_over") + UNIT / 64);
        Spot start = row.spot();
        while (line.isBehind(start.x(), start.y()) == line.isBehind(end.x(), end.y())) {
            start = start.moved(way, -1);
        }
        Placed game = Placed.at(map, start, way);
        game.dash(Spot.ORIGIN.moved(way, end.beyond(start, way)));
        return game.fired(index) && !line.isAxisParallel();
    }
}
