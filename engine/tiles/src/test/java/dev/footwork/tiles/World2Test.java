package dev.footwork.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Recorder;
import dev.footwork.core.Snapshot;
import dev.footwork.testkit.Allocation;
import java.awt.geom.Path2D;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class World2Test {
    private static final TileMap ROOM = TileMap.builder(16)
            .draw("""
                    #......#
                    #.--...#
                    #...../#
                    ########
                    """, Map.of('#', Tiles.SOLID, '-', Tiles.ONE_WAY, '/', Scene.UP))
            .build();
    private static final Shape2 ICE = Tiles.SOLID.with(Surface2.ICE);

    private final World2 world = World2.of(ROOM);
    private final Hit2 hit = new Hit2();

    @Test
    void raysHitSeamsSlopesAndTheTopsOfOneWays() {
        assertThat(world.ray(80, 60, 0, -100, hit)).isTrue();
        assertThat(hit.y()).isCloseTo(16, within(1e-4));
        assertThat(world.ray(20, 24, 200, 0, hit)).isTrue();
        assertThat(hit.x()).isCloseTo(104, within(1e-4));
        assertThat(hit.normalX()).isCloseTo(-Math.sqrt(0.5), within(1e-12));
        assertThat(world.ray(40, 60, 0, -100, hit)).isTrue();
        assertThat(hit.solidity()).isEqualTo(Solidity.ONE_WAY);
        assertThat(world.ray(40, 20, 0, 100, hit)).isFalse();
        assertThat(world.ray(80 - 1e6, 20 + 3e6, 2e6, -6e6, hit)).isTrue();
        assertThat(hit.y()).isCloseTo(16, within(1e-4));
    }

    @Test
    void sweepsStopAtContactAndTouchingIsNoOverlap() {
        assertThat(world.sweep(12, 8, 62, 16, -80, 0, hit)).isTrue();
        assertThat(hit.x()).isEqualTo(22);
        assertThat(hit.fraction()).isEqualTo(0.5);
        assertThat(world.overlap(Solidity.SOLID, 12, 8, 22, 16)).isNull();
        assertThat(world.overlap(Solidity.SOLID, 12, 8, 21.9, 16)).isSameAs(Surface2.NORMAL);
    }

    @Test
    void polygonsFillWhatIsDrawnEvenIfConcaveOrCrossed() {
        var random = new Random(1);
        for (int round = 0; round < 200; round++) {
            double[] points =
                    random.doubles(2L * (3 + random.nextInt(8)), -50, 50).toArray();
            var drawn = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            drawn.moveTo(points[0], points[1]);
            for (int i = 2; i < points.length; i += 2) {
                drawn.lineTo(points[i], points[i + 1]);
            }
            World2 level =
                    World2.of(TileMap.builder(1).shape(Shape2.polygon(points)).build());
            for (int probe = 0; probe < 100; probe++) {
                double x = random.nextDouble(-50, 50);
                double y = random.nextDouble(-50, 50);
                assertThat(level.overlap(Solidity.SOLID, 1, 1, x, y) != null)
                        .isEqualTo(drawn.intersects(x - 0.5, y, 1, 1));
            }
        }
    }

    @Test
    void tilesChangeInOneWorldOnly() {
        Character2 hero = world.spawn(TilePresets.plain(), 72, 16);
        world.setTile(4, 1, Tiles.slope(0.25, 0.25));
        world.tick();
        assertThat(hero.y()).isEqualTo(20);
        world.setTile(4, 1, Shape2.EMPTY);
        world.setTile(4, 0, Shape2.EMPTY);
        for (int tick = 0; tick < 60; tick++) {
            world.tick();
        }
        assertThat(hero.y()).isNegative();
        assertThat(World2.of(ROOM).tileAt(4, 0)).isSameAs(Tiles.SOLID);
    }

    @Test
    void aBuriedCharacterIsStuckUntilDugOut() {
        World2 rock =
                World2.of(TileMap.builder(16).fill(0, 0, 9, 9, Tiles.SOLID).build());
        Character2 hero = rock.spawn(TilePresets.plain(), 72, 64);
        rock.step(new Input2().move(1, 0));
        assertThat(hero.events().has(Event2.STUCK)).isTrue();
        assertThat(hero.x()).isEqualTo(72);
        rock.setTile(4, 4, Shape2.EMPTY);
        rock.setTile(4, 5, Shape2.EMPTY);
        rock.tick();
        assertThat(hero.events().has(Event2.STUCK)).isFalse();
        assertThat(hero.teleport(40, 40)).isFalse();
        assertThat(hero.body().resize(12, 40)).isFalse();
    }

    @Test
    void framesInterpolateAndLoseNoPress() {
        Character2 hero = world.spawn(TilePresets.plain(), 64, 16);
        hero.setInput(new Input2().jump(true));
        assertThat(world.advance(0.01)).isZero();
        hero.setInput(new Input2().move(1, 0));
        assertThat(world.advance(2.5 / 60 - 0.01)).isEqualTo(2);
        assertThat(hero.events().has(Event2.JUMPED)).isTrue();
        assertThat(hero.drawX()).isCloseTo(67, within(1e-9));
    }

    @Test
    void aMoveOfOnesOwnTakesTheTick() {
        Character2 hero = world.spawn(TilePresets.plain(), 72, 16);
        hero.addMove((character, input, seconds) -> {
            if (input.dash()) {
                character.body().move(0, 60 * seconds);
            }
            return input.dash();
        });
        world.step(new Input2().dash(true));
        assertThat(hero.y()).isEqualTo(17);
        assertThat(hero.state()).isEqualTo(State2.CUSTOM);
    }

    /** A cave with a lift and a tile that comes and goes, played by a script that depends on the tick alone. */
    private static final class Game {
        final World2 world;
        final Character2 hero;
        final Platform2 lift;
        final Input2 input = new Input2();

        Game(int seed) {
            world = World2.of(RandomTerrainTest.cave(new Random(seed)));
            world.registerTile(ICE);
            lift = world.addPlatform(Shape2.rectangle(0, 0, 48, 8), 140, 145);
            hero = world.spawn(TilePresets.agile(), 160, 160);
        }

        void play(int ticks) {
            for (int i = 0; i < ticks; i++) {
                int tick = (int) world.ticks();
                int bits = (tick / 9 * 0x9E3779B1) >>> 16;
                lift.moveTo(140 + 60 * PortableMath.sinDegrees(tick), 145 + 40 * PortableMath.sinDegrees(2 * tick));
                if (tick % 50 == 0) {
                    world.setTile(tick / 50 % 4 + 8, 2, tick % 150 == 0 ? Shape2.EMPTY : ICE);
                }
                world.step(input.move(bits % 3 - 1, bits / 3 % 3 - 1)
                        .jump((bits & 64) != 0)
                        .dash(bits % 7 == 0));
            }
        }

        long hash() {
            var state = new Snapshot();
            world.save(state);
            return state.hash();
        }
    }

    @Test
    void aStateRestoredInANewWorldPlaysOnIdentically() {
        for (int seed = 0; seed < 40; seed++) {
            var first = new Game(seed);
            var second = new Game(seed);
            var saved = new Snapshot();
            first.play(100 + 7 * seed);
            first.world.save(saved);
            second.play(seed % 2 * 900);
            second.world.restore(Snapshot.fromBytes(saved.toBytes()));
            for (int tick = 0; tick < 200; tick++) {
                first.play(1);
                second.play(1);
                assertThat(second.hash()).isEqualTo(first.hash());
                assertThat(second.hero.events()).hasToString(first.hero.events().toString());
            }
            assertThat(second.world.isRerun()).isEqualTo(seed % 2 == 1);
        }
    }

    @Test
    void theStateHashIsPinned() {
        var game = new Game(1);
        game.play(5000);
        assertThat(game.hash()).isEqualTo(-5323434975906506553L);
    }

    @Test
    void aRecordingReplays() {
        world.spawn(TilePresets.agile(), 64, 16);
        var recorder = new Recorder<>(world, Input2.CODEC, "room", 10);
        for (int tick = 0; tick < 100; tick++) {
            recorder.step(new Input2()
                    .move(tick % 40 < 20 ? 0.7 : -1, 0)
                    .jump(tick % 30 > 20)
                    .dash(tick == 50));
        }
        World2 again = World2.of(ROOM);
        again.spawn(TilePresets.agile(), 64, 16);
        assertThat(recorder.recording().replay(again, Input2.CODEC)).isEmpty();
    }

    @Test
    void tickingSavingAndRestoringAllocateNothing() {
        var game = new Game(2);
        var saved = new Snapshot();
        assertThat(Allocation.bytesOf(() -> {
                    game.world.save(saved);
                    game.play(2000);
                    game.hero.body().groundAhead(1);
                    game.world.restore(saved);
                }))
                .isZero();
    }

    @Test
    void theCallerChoosesAmongZonesThatOverlap() {
        Surface2 spikes = Surface2.NORMAL.withData("spikes");
        world.setTile(1, 1, Tiles.WATER.plus(Tiles.SOLID.as(Solidity.ZONE).with(spikes)));

        assertThat(world.overlap(Solidity.ZONE, 8, 8, 24, 16, spikes::equals)).isSameAs(spikes);
        assertThat(world.overlap(Solidity.ZONE, 8, 8, 24, 16, Surface2::water)).isEqualTo(Surface2.WATER);
        assertThat(world.overlap(Solidity.ZONE, 8, 8, 40, 16, spikes::equals)).isNull();
    }

    @Test
    void theHookRunsBeforeEachTickAndItsMovesAreDrawnBetweenTicks() {
        Body2 guard = world.addBody(8, 8, 30, 16);
        Shape2 deck = Shape2.rectangle(0, 0, 8, 2);
        Platform2 lift = world.addPlatform(deck, 0, 100);
        Runnable steer = () -> {
            guard.move(2, -1);
            lift.moveTo(3.0 * (world.ticks() + 1), 100);
        };

        assertThat(world.advance(3.5 / 60, steer)).isEqualTo(3);

        assertThat(guard.x()).isEqualTo(36);
        assertThat(guard.drawX()).isCloseTo(35, within(1e-6));
        assertThat(lift.x()).isEqualTo(9);
        assertThat(lift.vx()).isCloseTo(180, within(1e-9));
        assertThat(lift.shape()).isSameAs(deck);
        assertThat(Allocation.bytesOf(() -> world.advance(0.05, steer))).isZero();
        lift.setVelocity(0, -7);
        assertThat(new double[] {lift.vx(), lift.vy()}).containsExactly(0, -7);
    }

    @Test
    void aMapKnowsItsBounds() {
        Rect2 bounds = ROOM.bounds();
        assertThat(new double[] {bounds.left(), bounds.bottom(), bounds.right(), bounds.top()})
                .containsExactly(0, 0, 128, 64);
        assertThat(TileMap.builder(16).build().bounds().right()).isZero();
    }

    @Test
    void aTeleportKeepsTheVelocity() {
        Character2 hero = world.spawn(TilePresets.modern(), 80, 16);
        hero.setVelocity(30, 200);
        assertThat(hero.teleport(72, 16)).isTrue();
        world.tick();
        assertThat(hero.vx()).isPositive();
        assertThat(hero.y()).isGreaterThan(18);
    }

    @Test
    void aCharacterRunsAgainAloneToTheSameBits() {
        Character2 hero = world.spawn(TilePresets.agile(), 80, 16);
        var start = new Snapshot();
        hero.save(start);
        var hashes = new long[2];
        for (int run = 0; run < 2; run++) {
            hero.restore(start);
            for (int tick = 0; tick < 50; tick++) {
                (run == 0 ? world : hero)
                        .step(new Input2()
                                .move(tick < 20 ? -1 : 1, 0)
                                .jump(tick > 5)
                                .dash(tick == 9));
            }
            var end = new Snapshot();
            hero.save(end);
            hashes[run] = end.hash();
        }
        assertThat(hashes[1]).isEqualTo(hashes[0]).isNotEqualTo(start.hash());
    }

    @Test
    void aButtonOfTheGamesOwnReachesTheLatestMoveAndARecording() {
        Character2 hero = world.spawn(TilePresets.plain(), 80, 16);
        hero.addMove((character, input, seconds) -> character.teleport(40, 16));
        hero.addMove((character, input, seconds) -> input.isHeld(Input2.FIRST_CUSTOM) && character.teleport(64, 16));
        var recorder = new Recorder<>(world, Input2.CODEC, "", 1);
        recorder.step(new Input2().button(Input2.FIRST_CUSTOM, true));
        assertThat(hero.x()).isEqualTo(64);
        assertThat(recorder.recording().inputs(Input2.CODEC).get(0).isHeld(Input2.FIRST_CUSTOM))
                .isTrue();
    }

    @Test
    void removingACharactersBodyRemovesTheCharacter() {
        Character2 hero = world.spawn(TilePresets.plain(), 80, 16);
        assertThat(world.remove(hero.body())).isTrue();
        assertThat(world.characters()).isEmpty();
        assertThat(world.remove(hero)).isFalse();
    }
}
