package dev.footwork.cli.reach;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.footwork.cli.Invocation;
import dev.footwork.core.Recording;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import dev.footwork.quake.Rules;
import dev.footwork.quake.world.QuakeLevel;
import dev.footwork.tas.rooms.MapWriter;
import dev.footwork.tas.rooms.Room;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachCommandTest {
    private static final Path HILLS = TestData.project("examples/hills.tmx");

    @TempDir
    Path folder;

    /** Options without a file go in one text. */
    private static Invocation reach(String options, Object... more) {
        return footwork(Stream.concat(Stream.of(("reach " + options).split(" ")), Stream.of(more))
                .toArray());
    }

    @Test
    void aBudgetThatAllowsNoTryGetsAWarning() {
        assertThat(reach("--preset plain --budget 10 --level", TestData.project("examples/hills.tmx"))
                        .err())
                .contains("nothing was tried");
    }

    private static JsonObject json(Invocation done) {
        assertThat(done.status()).as(done.err()).isLessThan(2);
        return JsonParser.parseString(done.out()).getAsJsonObject();
    }

    @Test
    void finishesTheTiledCourseAsFastAsHoldingRight() {
        Path route = folder.resolve("best.fwr");
        Path level = TestData.reference("levels/tiled/course/course-csv.tmx");

        Invocation done = reach("--preset plain --to goal --budget 150000 --level", level, "-o", route);

        // From x = 40 until the body, 12 wide, touches x = 1000, at 2 px a tick.
        assertThat(done.out()).containsPattern("reached in 7\\.\\d\\d s \\(47[789] ticks\\)");
        assertThat(footwork("run", "--replay", route).out()).containsPattern("ends at 99[456]");
    }

    @ParameterizedTest
    @CsvSource({"spike, 2", "Hazards, 2", "Lava, 1"})
    void forbidsAllThatHasTheName(String name, int ways) throws IOException {
        // The first spike is shut in the floor. The others are on each side of the start.
        Path level = Files.writeString(folder.resolve("spikes.tmx"), """
                <map orientation="orthogonal" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" tilewidth="16" tileheight="16"/>
                 <layer name="Collision" width="9" height="2"><data encoding="csv">0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1</data></layer>
                 <layer name="Lava" width="9" height="1"><data encoding="csv">0,0,0,0,0,0,0,1,1</data></layer>
                 <objectgroup name="Hazards">
                  <object type="spike" x="64" y="22" width="8" height="8"/>
                  <object type="spike" x="0" y="-99" width="8" height="115"/>
                  <object type="spike" x="136" y="-99" width="8" height="115"/>
                 </objectgroup>
                </map>
                """);

        JsonObject facts =
                json(reach("--preset plain --at 72,16 --budget 30000 --json --forbid " + name + " --level", level));

        assertThat(facts.getAsJsonObject("counts").get("trespass").getAsInt()).isEqualTo(ways);
    }

    @Test
    void getsFromPlayerToChestInTheLdtkSample() {
        Path level = TestData.reference("levels/ldtk/samples/Typical_2D_platformer_example.ldtk");

        Invocation done = reach(
                "--preset modern --map Your_typical_2D_platformer --to Chest --budget 100000 --finds",
                folder,
                "--level",
                level);

        assertThat(done.status()).as(done.err()).isZero();
        assertThat(footwork("run", "--replay", folder.resolve("target.fwr")).out())
                .containsPattern("ends at 48\\d");
        assertThat(footwork("run", "--replay", folder.resolve("way-out-1.fwr")).status())
                .isZero();
    }

    @Test
    void crossesAGapThatNeedsStrafeJumping() throws IOException {
        Path level = Files.writeString(
                folder.resolve("gap.map"),
                "{\n\"classname\" \"worldspawn\"\n" + slab(-900, 0) + slab(360, 700) + "}\n");
        Path route = folder.resolve("gap.fwr");

        Invocation done = reach(
                "--rules q3 --at -800,0,25 --to 400,-200,20:700,200,30 --budget 300000 --level", level, "-o", route);

        assertThat(done.status()).as(done.out() + done.err()).isZero();
        assertThat(footwork("run", "--replay", route).status()).isZero();
        QuakeLevel gap = QuakeLevel.read(level);
        QuakePlayer strafer = playerAt(gap, -800);
        Recording.fromBytes("route", Files.readAllBytes(route))
                .inputs(QuakeInput.CODEC)
                .forEach(strafer::step);
        assertThat(strafer.x()).isGreaterThan(360);
        assertThat(strafer.speed()).isGreaterThan(400);
        for (int jumpAt = 40; jumpAt < 110; jumpAt++) {
            QuakePlayer runner = playerAt(gap, -200);
            for (int frame = 0; frame < 260; frame++) {
                runner.step(new QuakeInput(8).move(127, 0, 0).jump(frame == jumpAt));
            }
            assertThat(runner.x())
                    .as("a straight run that jumps on frame %d", jumpAt)
                    .isLessThan(360);
        }
    }

    private static QuakePlayer playerAt(QuakeLevel level, float x) {
        var player = new QuakePlayer(Rules.Q3, level);
        player.setPosition(x, 0, 25);
        return player;
    }

    /** A brush from z = -400 to 0. */
    private static String slab(int west, int east) {
        return """
                {
                ( W 0 0 ) ( W 1 0 ) ( W 0 1 ) t 0 0 0 1 1
                ( E 0 0 ) ( E 0 1 ) ( E 1 0 ) t 0 0 0 1 1
                ( 0 -128 0 ) ( 0 -128 1 ) ( 1 -128 0 ) t 0 0 0 1 1
                ( 0 128 0 ) ( 1 128 0 ) ( 0 128 1 ) t 0 0 0 1 1
                ( 0 0 -400 ) ( 1 0 -400 ) ( 0 1 -400 ) t 0 0 0 1 1
                ( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) t 0 0 0 1 1
                }
                """.replace("W", "" + west).replace("E", "" + east);
    }

    @Test
    void inDoomItFindsTheExitAndAPitAndWhatAnotherVersionChanges() throws IOException {
        Path deep = doomMap("deep.wad", -64, 0);
        Path blocked = doomMap("blocked.wad", -16, 40);
        Path iwad = TestData.project("examples/tricks/tricks.wad");

        JsonObject found = json(reach(
                "--to exit --budget 40000 --json --finds",
                folder,
                "--iwad",
                iwad,
                "--file",
                deep,
                "--other-level",
                blocked));

        assertThat(found.getAsJsonObject("counts").toString()).contains("\"target\":1", "\"escape\":0", "\"trap\":1");
        assertThat(found.getAsJsonObject("other").get("found").getAsBoolean()).isFalse();
        assertThat(found.getAsJsonObject("other")
                        .getAsJsonObject("counts")
                        .get("trap")
                        .getAsInt())
                .isZero();
        assertThat(footwork("replay", folder.resolve("target.lmp"), "--iwad", iwad, "--file", deep)
                        .out())
                .containsPattern("MAP01 - 0:0[01]\\.");
        assertThat(footwork("info", folder.resolve("target.lmp")).out()).contains("-iwad tricks.wad -file deep.wad");
    }

    /** From the west: a pit, the start, and a step with the exit switch. */
    private Path doomMap(String name, int pitFloor, int stepFloor) throws IOException {
        var look = new Room.Look("STARTAN2", "FLOOR4_8", "CEIL3_5", 176);
        List<Room> rooms = List.of(
                Room.box(look, pitFloor, 160, 0, 0, 128, 128),
                Room.box(look, 0, 160, 128, 0, 320, 128),
                Room.box(look, stepFloor, 160, 320, 0, 512, 128));
        var exit = new Room.Edge(new Room.Point(512, 128), new Room.Point(512, 0));
        byte[] wad = new MapWriter(rooms, Map.of(exit, new MapWriter.Switch("SW1COMM", 11)))
                .wad("MAP01", List.of(new MapWriter.Thing(200, 64, 90, 1)));
        return Files.write(folder.resolve(name), wad);
    }

    @Test
    void theAnswerIsTheSameOnTwoThreadsAndFromACheckpoint() throws IOException {
        String options = "--preset agile --to goal --budget 50000 --json";
        Path kept = folder.resolve("kept.fwc");

        Invocation one = reach(options + " --threads 1 --level", HILLS, "-o", folder.resolve("1"));
        Invocation two =
                reach(options + " --threads 2 --level", HILLS, "-o", folder.resolve("2"), "--checkpoint", kept);
        Invocation again = reach(options + " --level", HILLS, "--checkpoint", kept, "--plot", folder.resolve("a.svg"));

        assertThat(two.out()).isEqualTo(one.out()).isEqualTo(again.out());
        assertThat(folder.resolve("2")).hasSameBinaryContentAs(folder.resolve("1"));
        assertThat(Files.readString(folder.resolve("a.svg"))).contains("seconds from the start", "fastest route");
        assertThat(reach(options + " --seed 1 --level", HILLS, "--checkpoint", kept)
                        .err())
                .contains("another search");
    }

    @Test
    void aMissIsNotCalledImpossible() {
        Invocation done =
                reach("--preset plain --to 300,-500 --budget 20000 --level", HILLS, "-o", folder.resolve("x"));

        assertThat(done.status()).isOne();
        assertThat(done.out()).contains("not found; the nearest place was").doesNotContain("impossible");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--to goal | give one of --preset, --rules and --iwad",
                "--preset plain --to nowhere | no object named nowhere",
                "--preset plain --to 1,2,3 | must be X,Y or X,Y:X,Y",
                "--preset plain --forbid 1,2: | must be X,Y or X,Y:X,Y",
                "--preset plain --within 1,NaN:3,4 | --within",
                "--preset plain --forbid spawn | the start: is outside the level, or in a forbidden zone",
                "--preset plain --cell 0 | --cell",
                "--preset plain --nomonsters | --nomonsters goes with --iwad",
                "--preset plain -o x.fwr | --output goes with --to",
                "--preset plain --plot x.gif | .png or .svg"
            })
    void refusesInOneLine(String options, String reason) {
        Invocation done = reach(options + " --collide Collision --level", HILLS);

        assertThat(done.status()).isEqualTo(2);
        assertThat(done.err()).contains(reason).hasLineCount(1);
    }
}
