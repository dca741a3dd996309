package dev.footwork.cli.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.Snapshot;
import dev.footwork.profiles.Profiles;
import dev.footwork.reach.Reach;
import dev.footwork.reach.Route;
import dev.footwork.reach.Zone;
import dev.footwork.testkit.TestData;
import dev.footwork.tilemaps.CollisionRule;
import dev.footwork.tilemaps.Marker;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tilemaps.TileMaps;
import dev.footwork.tiles.Body2;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.Platform2;
import dev.footwork.tiles.Rect2;
import dev.footwork.tiles.Shape2;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Surface2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.Tiles;
import dev.footwork.tiles.World2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual's pages on tiles. */
class TilesManualTest {
    private final Path file = TestData.project("examples/hills.tmx");

    @Test
    void firstUse() {
        double side = 1;
        boolean jumpHeld = false;
        double frameSeconds = 0.25;

        TileLevel level = TileMaps.read(file);
        World2 world = level.world();
        Character2 hero = level.spawn(world, TilePresets.modern());
        var input = new Input2();

        // On every frame:
        hero.setInput(input.move(side, 0).jump(jumpHeld));
        world.advance(frameSeconds);

        assertThat(hero.drawX()).isBetween(60.0, 72.0);
        assertThat(hero.drawY()).isEqualTo(-160);
    }

    @Test
    void aPatrolWalksAMapMadeInCodeFromEndToEnd() {
        Shape2 slope = Tiles.slope(0, 1);
        TileMap map = TileMap.builder(16)
                .draw(
                        """
                        ../#c.......
                        ####ii######
                        """,
                        Map.of(
                                '#',
                                Tiles.SOLID,
                                '/',
                                slope,
                                'c',
                                Tiles.heights(1, 0.78, 0.5, 0.22, 0),
                                'i',
                                Tiles.SOLID.with(Surface2.ICE)))
                .shape(Shape2.polyline(112, 16, 136, 28, 160, 16).oneWay())
                .build();
        World2 world = World2.of(map);

        Body2 guard = world.addBody(12, 12, 8, 16);
        var ground = new Rect2();
        double[] stride = {1};
        Runnable patrol = () -> {
            guard.move(stride[0], -1);
            if (guard.ground(ground) && (guard.x() + 7 > ground.right() || guard.x() - 7 < ground.left())) {
                stride[0] = -stride[0];
            }
        };

        double frameSeconds = 1 / 144.0;
        var places = new DoubleSummaryStatistics();
        int turns = 0;
        while (world.ticks() < 400) {
            double before = stride[0];
            world.advance(frameSeconds, patrol);
            turns += stride[0] == before ? 0 : 1;
            places.accept(guard.x());
        }
        assertThat(turns).isEqualTo(2);
        assertThat(places.getMin()).isBetween(6.0, 7.0);
        assertThat(places.getMax()).isBetween(185.0, 186.0);
    }

    @Test
    void aLiftCarriesAndARestoreUndoes() {
        World2 world = TileMaps.read(file).world();
        Character2 hero = world.spawn(TilePresets.plain(), 40, -140);

        Platform2 lift = world.addPlatform(Shape2.rectangle(0, 0, 48, 8), 24, -148);
        Runnable upAndDown = () -> lift.moveTo(24, -118 - Math.abs(world.ticks() % 120 - 60) / 2.0);

        var saved = new Snapshot();
        world.save(saved);
        world.advance(0.11, upAndDown);
        double lifted = hero.y();
        world.restore(saved);

        assertThat(lifted).isCloseTo(-137.5, within(1e-9));
        assertThat(hero.y()).isEqualTo(-140);
    }

    @Test
    void spikesCoinsAndEnemies(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("game.tmx"), """
                <map orientation="orthogonal" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" tilewidth="16" tileheight="16"/>
                 <layer name="Ground" width="4" height="2"><data encoding="csv">0,0,0,0,1,1,1,1</data></layer>
                 <layer name="Spikes" width="4" height="1"><data encoding="csv">0,0,1,0</data></layer>
                 <objectgroup name="Things">
                  <object name="Player" x="40" y="16"/>
                  <object type="Coin" x="36" y="0" width="8" height="8"/>
                  <object type="Coin" x="0" y="0" width="8" height="8"/>
                  <object type="Enemy" x="0" y="4" width="12" height="12"/>
                 </objectgroup>
                </map>
                """);

        Surface2 spikes = Surface2.NORMAL.withData("spikes");
        TileLevel level = TileMaps.read(
                file,
                CollisionRule.layer("Ground"),
                CollisionRule.layer("Spikes").as(Solidity.ZONE).with(spikes));
        World2 world = level.world();
        Character2 hero = level.spawn(world, TilePresets.modern());
        List<Marker> coins = new ArrayList<>(level.markers("Coin"));
        List<Body2> enemies = level.markers("Enemy").stream()
                .map(at -> world.addBody(at.width(), at.height(), at.x(), at.y()))
                .toList();

        Body2 body = hero.body();
        Predicate<Surface2> hurts = spikes::equals;
        Predicate<Marker> touched = coin -> Math.abs(coin.x() - body.x()) < (coin.width() + body.width()) / 2
                && coin.y() < body.y() + body.height()
                && body.y() < coin.y() + coin.height();
        Runnable rules = () -> {
            if (world.overlap(Solidity.ZONE, body.width(), body.height(), body.x(), body.y(), hurts) != null) {
                hero.setVelocity(0, 0);
                hero.knockBack(-120 * hero.facing(), 200, 0.25);
            }
            coins.removeIf(touched);
        };

        world.tick(rules);

        assertThat(hero.x()).isCloseTo(38, within(1e-9));
        assertThat(coins).map(Marker::x).containsExactly(4.0);
        assertThat(enemies).singleElement().matches(Body2::isGrounded);
    }

    @Test
    void aGamesTestReachesTheGoal() {
        TileLevel level = TileMaps.read(file);
        Marker start = level.markedStart().orElseThrow();
        Marker goal = level.marker("goal").orElseThrow();
        Zone box =
                Zone.box(goal.x() - goal.width() / 2, goal.y(), goal.x() + goal.width() / 2, goal.y() + goal.height());
        Reach<Input2> reach = Reach.in(level.map(), TilePresets.modern(), start.x(), start.y());
        Route<Input2> route = reach.assertReached(reach.touching(box));

        assertThat(route.end().x()).isCloseTo(600, within(6.0));
        assertThat(reach.assertReached(box).end()).isEqualTo(route.end());
    }

    @Test
    void settingsInCodeAndTheProfileOfThePageAgree() throws IOException {
        TileSettings settings = TilePresets.modern().speed(9).jumpHeight(4).with(TileSettings.JUMP_AIR_JUMPS, 1);

        String page = Files.readString(TestData.project("docs/tiles-settings.md"));
        String profile = page.substring(page.indexOf("```toml") + 8).split("```", -1)[0];
        assertThat(Profiles.parse("the page", profile, TilePresets.all())).isEqualTo(settings);
    }

    @Test
    void thePageHasEverySettingWithItsValues() throws IOException {
        String page = Files.readString(TestData.project("docs/tiles-settings.md"));
        for (var setting : TilePresets.plain().all()) {
            var values = new StringBuilder();
            for (TileSettings preset : List.of(TilePresets.plain(), TilePresets.modern(), TilePresets.agile())) {
                String value = preset.plainValue(setting).toString();
                values.append(value.replaceAll("\\.0$", "").replace("Infinity", "inf"))
                        .append(" | ");
            }
            assertThat(page.lines().filter(line -> line.startsWith("| `" + setting.name() + "` |")))
                    .singleElement()
                    .asString()
                    .contains(values + setting.doc());
        }
    }

    @Test
    void rulesChooseWhatCollides() {
        TileLevel level = TileMaps.read(
                file,
                CollisionRule.layer("Collision"),
                CollisionRule.ofClass("water").ignored(),
                CollisionRule.ofClass("ladder").as(Solidity.ONE_WAY));

        World2 world = World2.of(level.map());
        assertThat(world.overlap(Solidity.ZONE, 8, 8, 660, -180)).isNull();
        assertThat(world.overlap(Solidity.ONE_WAY, 8, 8, 552, -120)).isNotNull();
    }
}
