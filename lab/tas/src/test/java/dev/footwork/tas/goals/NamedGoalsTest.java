package dev.footwork.tas.goals;

import static dev.footwork.doom.space.Fixed.UNIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.tas.deep.Runs;
import dev.footwork.tas.rooms.MapWriter;
import dev.footwork.tas.rooms.Room;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each goal from a standing start. The trick detectors confirm what was done. */
class NamedGoalsTest {
    private static final String IWAD = "freedoom2.wad";
    private static final Room.Look LOOK = new Room.Look("STARTAN2", "FLOOR4_8", "CEIL3_5", 160);

    @ParameterizedTest
    @CsvSource({
        "MAP01, 256, 0, glide_guideless east",
        "MAP02, 0, 264, glide_guideless north",
        "MAP03, -240, 0, glide_guideless west",
        "MAP04, 10, -270, glide_guideless south",
        "MAP05, 256, 0, glide_guided east"
    })
    void through(String map, int x, int y, String trick) {
        Outcome outcome = reach(map, goals -> goals.through(new Vector(x, y)));
        assertThat(Runs.tricksIn(outcome)).contains(trick);
    }

    @ParameterizedTest
    @CsvSource({"MAP06, wallrun east", "MAP07, wallrun north"})
    void wallrun(String map, String trick) {
        assertThat(Runs.tricksIn(reach(map, goals -> goals.wallrun(1)))).contains(trick);
    }

    @ParameterizedTest
    @CsvSource({"MAP10, thingrun north", "MAP11, thingrun south"})
    void thingrun(String map, String trick) {
        assertThat(Runs.tricksIn(reach(map, goals -> goals.thingrun(3)))).contains(trick);
    }

    @Test
    void doorBoost() {
        assertThat(Runs.tricksIn(reach("MAP12", goals -> goals.boost(2)))).contains("door_boost east");
    }

    @Test
    void flushAndNearlySo() {
        for (String map : List.of("MAP13", "MAP14")) {
            assertThat(reach(map, goals -> goals.flush(5)).end().y()).isEqualTo(16 * UNIT);
        }
        for (String map : List.of("MAP15", "MAP16")) {
            assertThat(reach(map, goals -> goals.flush(5)).end().x()).isEqualTo(16 * UNIT);
        }
        assertThat(reach("MAP13", goals -> goals.approach(1)).end().y()).isBetween(176 * UNIT - 655, 176 * UNIT);
        Runner atSlope = reach("MAP25", goals -> goals.approach(3)).end();
        assertThat(atSlope.y() - atSlope.x()).isBetween(31 * UNIT, 32 * UNIT + 927);
    }

    @ParameterizedTest
    @CsvSource({"MAP19, item_bump thing 1 wall", "MAP20, item_bump thing 1 ledge"})
    void take(String map, String trick) {
        assertThat(Runs.tricksIn(reach(map, goals -> goals.take(1)))).contains(trick);
    }

    @Test
    void aPlayerAtTheWallBacksOffForABump() {
        Runs.onlyWhenThorough();
        Start start =
                after(Runs.standing(IWAD, "MAP19", Runs.TRICKS), Collections.nCopies(150, Command.move(20, 0, 0)));
        assertThat(start.player().body().x()).isLessThan(-623 * UNIT);
        assertThat(Runs.tricksIn(Runs.reach(start, new NamedGoals(start, true).take(1))))
                .contains("item_bump thing 1 wall");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MAP21", "MAP22", "MAP23"})
    void skip(String map) {
        assertThat(Runs.tricksIn(reach(map, goals -> goals.skip(2)))).contains("line_skip line 2");
    }

    @Test
    void pressFromTheSide() {
        assertThat(Runs.tricksIn(reach("MAP24", goals -> goals.press(11)))).contains("side_switch line 11 left");
    }

    @Test
    void leaveTheMap() {
        assertThat(Runs.tricksIn(reach("MAP25", NamedGoals::leaveMap))).anyMatch(it -> it.startsWith("void_glide"));
    }

    @Test
    void loseAndKeepSpeed() {
        Runs.onlyWhenThorough();
        Runner stopped = reach("MAP19", goals -> goals.loseSpeed(3)).end();
        assertThat(stopped.fromX() - stopped.x()).isGreaterThan(18 * UNIT);
        assertThat(Vector.momentumOf(stopped).length()).isLessThan(1);
        Runner grazed = reach("MAP07", goals -> goals.keepSpeed(3)).end();
        assertThat(grazed.x()).isGreaterThanOrEqualTo(111 * UNIT);
        assertThat(grazed.momY()).isGreaterThan(19 * UNIT);
    }

    @Test
    void aRocketBoostKeepsToItsHealthAndBeatsRunning() {
        Runs.onlyWhenThorough();
        Outcome outcome = reach("MAP17", goals -> goals.rocketBoost(50));
        assertThat(outcome.game().player(0).health()).isBetween(50, 99);
        assertThat(Vector.momentumOf(outcome.end()).length()).isGreaterThan(22); // SR50 leaves 21.4.
        assertThat(Runs.tricksIn(outcome)).anyMatch(it -> it.startsWith("rocket_boost"));
    }

    /** A fall of 64 and a step up of 24 take 12 tics, in which SR50 covers 283 units; the box adds 32. */
    @Test
    void aRocketJumpCrossesAPitTooWideForRunning(@TempDir Path folder) throws IOException {
        Runs.onlyWhenThorough();
        List<Room> rooms = List.of(
                Room.box(LOOK, 0, 128, -512, -48, 0, 48),
                Room.box(LOOK, -256, 128, 0, -256, 360, 256),
                Room.box(LOOK, -64, 128, 360, -256, 640, 256));
        List<MapWriter.Thing> things =
                List.of(new MapWriter.Thing(-480, 0, 0, 1), new MapWriter.Thing(-480, 0, 0, 2003));
        Path wad = Files.write(folder.resolve("pit.wad"), new MapWriter(rooms, Map.of()).wad("MAP01", things));
        Start start = Runs.standing(IWAD, "MAP01", wad);

        Outcome outcome = Runs.reach(start, new NamedGoals(start, true).rocketJump(new Vector(440, 0)));

        assertThat(outcome.end().z()).isEqualTo(-64 * UNIT);
        assertThat(Runs.tricksIn(outcome)).anyMatch(it -> it.startsWith("rocket_boost"));
        Runs.assertPlaysInDsda(outcome, IWAD, wad);
    }

    @Test
    void aRisingLiftBoostsToo(@TempDir Path folder) throws IOException {
        List<Room> rooms = List.of(Room.box(LOOK, 0, 256, 0, 0, 128, 128), Room.box(LOOK, 80, 256, 128, 0, 512, 128));
        var raise = Map.of(
                new Room.Edge(new Room.Point(0, 0), new Room.Point(0, 128)), new MapWriter.Switch("SW1COMP", 18));
        byte[] bytes = new MapWriter(rooms, raise).wad("MAP01", List.of(new MapWriter.Thing(48, 64, 180, 1)));
        Path wad = Files.write(folder.resolve("lift.wad"), bytes);
        Start start =
                after(Runs.standing(IWAD, "MAP01", wad), List.of(Command.WAIT, Command.WAIT.withButtons(Command.USE)));

        assertThat(Runs.tricksIn(Runs.reach(start, new NamedGoals(start, true).boost(2))))
                .contains("door_boost east");
    }

    private static Start after(Start start, List<Command> commands) {
        return Start.after(start.run().withDemo(start.demoWith(commands)), commands.size(), 0);
    }

    private static Outcome reach(String map, Function<NamedGoals, NamedGoal> goal) {
        Start start = Runs.standing(IWAD, map, Runs.TRICKS);
        Outcome outcome = Runs.reach(start, goal.apply(new NamedGoals(start, true)));
        if (Runs.THOROUGH) {
            Runs.assertPlaysInDsda(outcome, IWAD, Runs.TRICKS);
        }
        return outcome;
    }
}
