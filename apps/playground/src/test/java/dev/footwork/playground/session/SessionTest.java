package dev.footwork.playground.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting;
import dev.footwork.motion.MotionSettings;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arena2;
import dev.footwork.playground.level.Command;
import dev.footwork.playground.level.ExactRunner;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.level.Runner;
import dev.footwork.quake.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    @Test
    void theCoursesRunReachesTheFinishInMapUnitsToo() {
        var player = new Player(Player.COURSE);
        player.studio.watchDemo();
        var states = new HashSet<String>();
        while (player.session().isReplaying()) {
            player.ticks(1);
            states.add(player.session().pose().state());
        }
        assertThat(Player.COURSE.isFinish(player.place())).isTrue();
        assertThat(states).contains("vault", "mantle", "hang", "climb", "wall_run", "shimmy");
    }

    @Test
    void everyFeelStandsAndWalksAtEveryStop() {
        for (Arena arena : List.of(Player.COURSE, Player.TILES)) {
            var player = new Player(arena);
            for (Feel feel : arena.feels()) {
                player.session().choose(feel);
                for (Arena.Stop stop : arena.stops()) {
                    player.goTo(stop.name());
                    player.ticks(20);
                    assertThat(player.session().pose().grounded())
                            .as("%s at %s", feel.name(), stop.name())
                            .isTrue();
                    player.hold(8, Button.LEFT);
                    assertThat(player.session().pose().speed())
                            .as("%s at %s", feel.name(), stop.name())
                            .isPositive();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void anyMomentComesBackExactlyThroughFallsAndChanges(int seed) {
        var random = new Random(seed);
        var player = new Player(seed == 4 ? Player.TILES : Player.COURSE);
        Session session = player.session();
        var hashes = new TreeMap<Integer, Long>();
        for (int frame = 0; frame < 500; frame++) {
            switch (random.nextInt(40)) {
                case 0 -> player.studio.nextFeel(random.nextInt(20));
                case 1 -> session.restart(random.nextInt(3));
                case 2 -> session.seek(session.timeline().position() - random.nextInt(20));
                case 3 -> session.setGhost(session.feel());
                case 4 -> {
                    if (player.gear() != null) {
                        session.mount(random.nextBoolean() ? "rifle" : "pistol", "body", Gear.HAND);
                    }
                }
                default -> {}
            }
            int from = session.timeline().position();
            player.fidget(random);
            if (session.timeline().position() != from) {
                hashes.tailMap(from, true).clear(); // What is done between two ticks belongs to the moment.
                hashes.put(session.timeline().position() - 1, hashOneTickBack(player));
            }
        }
        List<Integer> moments =
                new ArrayList<>(hashes.headMap(session.timeline().length()).keySet());
        Collections.shuffle(moments, random);
        assertThat(moments).hasSizeGreaterThan(100);
        for (int moment : moments) {
            session.seek(moment);
            assertThat(player.hash()).as("tick %d", moment).isEqualTo(hashes.get(moment));
        }
    }

    @Test
    void noAllowedValueOfAnySettingStopsTheGame() {
        var random = new Random(5);
        for (int round = 0; round < (Boolean.getBoolean("footwork.all") ? 1500 : 16); round++) {
            var player = new Player(round % 4 == 0 ? Player.TILES : Player.COURSE);
            for (int change = 0; change < 6; change++) {
                Feel.Tuned<?> tuned = change == 0
                        ? player.studio.aim()
                        : (Feel.Tuned<?>) player.session().feel();
                List<Setting> all = tuned.settings().all();
                if (all.get(random.nextInt(all.size())) instanceof Setting.Quantity quantity) {
                    double extreme = List.of(quantity.min(), quantity.max(), Math.min(quantity.max(), 1000))
                            .get(random.nextInt(3));
                    Feel.Tuned<?> changed;
                    try {
                        changed = tuned.with(quantity, quantity.isWhole() ? (Object) (long) extreme : (Object) extreme);
                    } catch (IllegalArgumentException clashesWithAnother) {
                        continue;
                    }
                    player.studio.notices().attempt(() -> player.studio.tune(changed));
                }
                IntStream.range(0, 8).forEach(frame -> player.fidget(random));
                Prompts.possible(player.session().rig());
            }
            player.studio.toggleRecording();
            assertThat(player.place().x() + player.place().y() + player.place().z())
                    .isFinite();
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "footwork.all", matches = "true")
    void aLongSessionForgetsOnlyItsOldestTicks() {
        var player = new Player(Player.TILES);
        player.ticks(2 * Timeline.KEPT_TICKS + 100);
        assertThat(player.session().timeline().length()).isEqualTo(Timeline.KEPT_TICKS + 100);
    }

    @Test
    void rewindingUndoesAFall() {
        var player = new Player(Player.COURSE);
        player.ticks(10);
        long standing = player.hash();
        player.hold(150, Button.RIGHT);
        assertThat(player.session().timeline().takeStart()).as("the respawn").isPositive();
        player.session().setRewinding(true);
        player.ticks(75);
        assertThat(player.hash()).isEqualTo(standing);
    }

    @Test
    void aPauseHoldsTimeAndStepsGoBothWays() {
        var player = new Player(Player.TILES);
        player.hold(30, Button.RIGHT);
        player.ticks(1);
        long then = player.hash();
        player.session().setPaused(true);
        player.ticks(30);
        assertThat(player.hash()).isEqualTo(then);
        IntStream.range(0, 5).forEach(step -> player.session().stepBack());
        assertThat(player.session().timeline().position()).isEqualTo(26);
        IntStream.range(0, 5).forEach(step -> player.session().stepForward());
        assertThat(player.hash()).isEqualTo(then);
    }

    @Test
    void aReplayEndsPausedWhereTheRunDidUnlessThePlayerTakesOver() {
        var player = new Player(Player.COURSE);
        player.hold(130, Button.FORWARD);
        player.ticks(1);
        long end = player.hash();
        player.session().replay();
        player.ticks(200);
        assertThat(player.session().isPaused()).isTrue();
        assertThat(player.hash()).isEqualTo(end);
        player.session().replay();
        player.ticks(20);
        player.hold(1, Button.BACK);
        assertThat(player.session().isLive()).isTrue();
        assertThat(player.session().timeline().length()).isEqualTo(21);
    }

    @Test
    void aSettingActsAtOnceAndOutlastsARewind() {
        var player = new Player(Player.COURSE);
        player.choose("plain");
        player.hold(20, Button.FORWARD);
        player.studio.tune(((Feel.Tuned<?>) player.session().feel()).with(MotionSettings.GROUND.maxSpeed(), 8.0));
        player.hold(2, Button.FORWARD);
        assertThat(player.session().pose().speed() / 32).isCloseTo(8, within(1e-9));
        player.session().seek(10);
        assertThat(player.session().pose().speed() / 32).isCloseTo(5, within(1e-9));
        player.hold(2, Button.FORWARD);
        assertThat(player.session().pose().speed() / 32).isCloseTo(8, within(1e-9));
    }

    @Test
    void aSwitchToExactRulesKeepsThePlaceAndTheSpeed() {
        var player = new Player(Player.COURSE);
        player.goTo("yard");
        player.hold(40, Button.FORWARD);
        Place before = player.place();
        player.choose("q3");
        assertThat(player.place().z()).isCloseTo(before.z(), within(0.01));
        assertThat(player.place().vz()).isCloseTo(before.vz(), within(0.01));
        player.hold(125, Button.FORWARD);
        assertThat(player.place().vz()).as("Quake III's running speed").isCloseTo(320, within(1.0));
    }

    @Test
    void aGhostPlaysTheSameInputsWithItsOwnSettings() {
        var player = new Player(Player.COURSE);
        var other = new Player(Player.COURSE);
        other.choose("quake3");
        for (Player each : List.of(player, other)) {
            each.goTo("yard");
            each.session().restart(0);
            each.hold(70, Button.FORWARD);
            player.session().setGhost(other.session().feel());
            each.session().seek(each.session().timeline().position() - 25);
            each.turn(30, 0);
            each.hold(40, Button.FORWARD, Button.JUMP);
        }
        Runner<?> ghost = player.session().ghost().orElseThrow().rig().runner();
        assertThat(ghost.hash()).isEqualTo(other.session().rig().runner().hash());
        assertThat(ghost.pose().place()).isNotEqualTo(player.place());
    }

    @Test
    void anExactGhostKeepsTimeWithATunedRunner() {
        var player = new Player(Player.COURSE);
        player.goTo("yard");
        player.session().setGhost(new Feel.Exact(Rules.QW));
        player.hold(60, Button.FORWARD);
        double from = player.session()
                .ghost()
                .orElseThrow()
                .rig()
                .runner()
                .pose()
                .place()
                .z();
        player.hold(60, Button.FORWARD);
        assertThat(player.session()
                                .ghost()
                                .orElseThrow()
                                .rig()
                                .runner()
                                .pose()
                                .place()
                                .z()
                        - from)
                .isCloseTo(320, within(0.5));
    }

    @Test
    void followingTheStrafeHelperGainsSpeed() {
        var player = new Player(Player.COURSE);
        player.choose("cpm");
        player.goTo("yard");
        player.hold(60, Button.FORWARD);
        player.hold(3, Button.FORWARD, Button.RIGHT, Button.JUMP);
        for (int frame = 0; frame < 60; frame++) {
            Take take = player.session().timeline().take();
            Command last = take.tick(take.cursor() - 1).command();
            List<Double> best = ((ExactRunner) take.rig().runner()).bestYaws(last);
            double turn = best.stream()
                    .map(yaw -> PortableMath.wrapDegrees(yaw - last.yaw()))
                    .min(Comparator.comparing(Math::abs))
                    .orElseThrow();
            player.studio.latch().turn(turn, 0);
            player.hold(1, Button.FORWARD, Button.RIGHT);
        }
        assertThat(player.session().pose().speed()).isGreaterThan(380);
    }

    @Test
    void promptsNameTheMoveAndTheReasonForARefusal() {
        var player = new Player(Player.COURSE);
        player.hold(80, Button.FORWARD);
        assertThat(Prompts.possible(player.session().rig())).contains("vault: press jump");
        player.goTo("tower");
        player.hold(70, Button.FORWARD);
        player.hold(2, Button.FORWARD, Button.JUMP);
        assertThat(Prompts.refusal(player.session().rig()).orElseThrow()).matches("no [a-z ]+: too high");
    }

    @Test
    void theBuiltInTileLevelHasEveryKind() {
        var kinds = new HashSet<String>();
        ((Arena2) Player.TILES).map().draw((solidity, surface, corners) -> {
            kinds.add(solidity + (corners[5] != corners[7] ? " slope" : corners[1] != corners[3] ? " ceiling" : ""));
            Map.of(
                            "ice",
                            surface.grip() < 1,
                            "belt",
                            surface.conveyor() != 0,
                            "spring",
                            surface.bounce() > 0,
                            "water",
                            surface.water(),
                            "wind",
                            surface.windX() != 0)
                    .forEach((kind, is) -> kinds.add(is ? kind : "SOLID"));
        });
        assertThat(kinds)
                .contains("SOLID", "SOLID slope", "SOLID ceiling", "ONE_WAY", "ONE_WAY slope", "LADDER")
                .contains("ice", "belt", "spring", "water", "wind");
    }

    private static long hashOneTickBack(Player player) {
        long live = player.hash();
        int now = player.session().timeline().position();
        player.session().seek(now - 1);
        long before = player.hash();
        player.session().seek(now);
        assertThat(player.hash()).as("played again to tick %d", now).isEqualTo(live);
        return before;
    }
}
