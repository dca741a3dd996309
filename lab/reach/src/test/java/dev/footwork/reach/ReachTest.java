package dev.footwork.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.ShapeBuilder;
import dev.footwork.motion.course.Course;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.ParkourSettings;
import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.Tiles;
import dev.footwork.tiles.World2;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ReachTest {
    /** From the left: a pit too deep to leave, the start, a drop too high to climb back, and the exit. */
    private static final TileMap CAVE =
            TileMap.builder(16).draw("""
                    ########################
                    #......................#
                    #......................#
                    #......................#
                    #....########..........#
                    #....########..........#
                    #....########..........#
                    #....########..........#
                    #....########..........#
                    ########################
                    """, Map.of('#', Tiles.SOLID)).build();

    private static final Zone EXIT = Zone.box(350, 15, 368, 40);

    private static Reach<Input2> cave() {
        return Reach.in(CAVE, TilePresets.plain(), 140, 96).to(EXIT).budget(150_000);
    }

    /** A closed room of 12 m. Its east wall may have a hole above the floor, through which only a croucher fits. */
    private static Shape room(boolean hasHole) {
        ShapeBuilder room = Shape.builder()
                .addBox(-6, -1, -6, 6.3, 0, 6)
                .addBox(-6, 3, -6, 6.3, 4, 6)
                .addBox(-7, -1, -7, -6, 4, 7)
                .addBox(-6, -1, -7, 6.3, 4, -6)
                .addBox(-6, -1, 6, 6.3, 4, 7)
                .addBox(6, 0, -6, 6.3, 3, 2)
                .addBox(6, 0, 2.9, 6.3, 3, 6)
                .addBox(6, 0, 2, 6.3, 0.7, 2.9);
        return room.addBox(6, hasHole ? 1.9 : 0.7, 2, 6.3, 3, 2.9).build();
    }

    @Test
    void finishesTheParkourCourse() {
        Course.Block pad = Course.finish();
        Zone finish = Zone.box(pad.x0(), pad.y1() - 0.01, pad.z0(), pad.x1(), pad.y1() + 2, pad.z1());
        for (int seed = 0; seed < (Boolean.getBoolean("footwork.all") ? 3 : 1); seed++) {
            Route<Input3> route = Reach.in(Course.shape(), Presets.parkour(), 0, 0, 0)
                    .seed(seed)
                    .assertReached(finish);

            World3 world = World3.of(Course.shape());
            var hero = world.spawn(Presets.parkour(), 0, 0, 0);
            route.inputs().forEach(world::step);
            assertThat(Course.isFinished(hero.x(), hero.y(), hero.z())).isTrue();
        }
    }

    @Test
    void aLedgeIsReachedOnlyWithTheWallKick() {
        Shape level = Shape.builder()
                .addBox(-2, -1, -4, 2, 0, 2)
                .addBox(-2, 0, -8, 2, 4.15, -4)
                .build();
        MotionSettings noKick = Presets.parkour()
                .with(ParkourSettings.enabled(Action.FORWARD_TIC_TAC), false)
                .with(ParkourSettings.enabled(Action.SIDE_TIC_TAC), false)
                .with(ParkourSettings.enabled(Action.BACK_TIC_TAC), false)
                .with(ParkourSettings.enabled(Action.WALL_RUN), false);

        Zone ledge = Zone.box(-2, 4.1, -8, 2, 6, -4.5);
        Route<Input3> route = Reach.in(level, Presets.parkour(), 0, 0, 0).assertReached(ledge);
        Reach.in(level, noKick, 0, 0, 0).budget(100_000).assertNotReached(ledge);

        assertThat(ledge.contains(route.end())).isTrue();
    }

    @Test
    void findsAHolePlantedInAWallAndNoneInAWholeOne() {
        Findings<Input3> leaky = Reach.in(room(true), Presets.modern(), -4, 0, -4)
                .budget(150_000)
                .explore();
        Findings<Input3> tight = Reach.in(room(false), Presets.modern(), -4, 0, -4)
                .budget(100_000)
                .explore();

        assertThat(leaky.escapes()).hasSize(1);
        assertThat(leaky.escapes().get(0).path()).anyMatch(Zone.box(6, 0.6, 2, 6.3, 1.9, 2.9)::contains);
        assertThat(tight.escapes()).isEmpty();
        assertThat(tight.traps()).isEmpty();
    }

    @Test
    void tellsATrapFromADropThatLeadsOn() {
        Findings<Input2> findings = cave().explore();

        assertThat(findings.traps())
                .singleElement()
                .satisfies(trap -> assertThat(trap.visits())
                        .allMatch(visit -> Zone.box(16, 15, 80, 17).contains(visit.place())));
        assertThat(findings.pointsOfNoReturn())
                .singleElement()
                .satisfies(area -> assertThat(area.visits())
                        .allMatch(visit -> Zone.box(208, 15, 368, 17).contains(visit.place())));
        assertThat(findings.escapes()).isEmpty();
    }

    @Test
    void aForbiddenZoneEndsARun() {
        Zone curtain = Zone.box(250, 0, 270, 200);
        Findings<Input2> findings = cave().forbidding(curtain).budget(50_000).explore();

        assertThat(findings.trespasses()).isNotEmpty().allMatch(route -> curtain.contains(route.end()));
        assertThat(findings.fastest()).isEmpty();
    }

    @Test
    void showsWhatOnlyOneOfTwoProfilesReached() {
        Reach<Input2> low = Reach.in(CAVE, TilePresets.plain(), 300, 16).budget(60_000);
        Reach<Input2> high =
                Reach.in(CAVE, TilePresets.plain().jumpHeight(6), 300, 16).budget(60_000);

        assertThat(low.explore().beyond(high.explore())).isEmpty();
        assertThat(high.explore().beyond(low.explore()))
                .hasSize(2)
                .allMatch(area -> area.route().end().x() < 215);
    }

    @Test
    void everyVisitHasInputsThatReplay() {
        Findings<Input2> findings = cave().budget(30_000).explore();
        for (Findings.Visit visit : findings.visits()) {
            World2 world = World2.of(CAVE);
            var hero = world.spawn(TilePresets.plain(), 140, 96);
            Route<Input2> route = findings.routeTo(visit);

            assertThat(route.record(Input2.CODEC, "").replay(world, Input2.CODEC))
                    .isEmpty();
            assertThat(new Place(hero.x(), hero.y(), 0)).isEqualTo(visit.place());
            assertThat(route.ticks()).isEqualTo(visit.ticks());
        }
    }

    @Test
    void theAnswerIsTheSameOnAnyThreadsAndAfterAnyPause() {
        List<byte[]> stored = new ArrayList<>();
        List<Object> alone = answer(1, new Checkpoint(new byte[0], Duration.ZERO, stored::add));

        assertThat(answer(2, new Checkpoint(new byte[0], Duration.ofDays(1), bytes -> {})))
                .isEqualTo(alone);
        assertThat(stored).hasSizeGreaterThan(8);
        for (int round : new int[] {0, stored.size() / 2, stored.size() - 1}) {
            var resumed = new Checkpoint(new byte[0], Duration.ofDays(1), bytes -> {});
            resumed.resume("memory", stored.get(round));
            assertThat(answer(2, resumed)).as("from round %d", round).isEqualTo(alone);
        }
    }

    @Test
    void aCheckpointOfVersion1StillOpens() throws IOException {
        var checkpoint = new Checkpoint(new byte[0], Duration.ofDays(1), bytes -> {});
        try (InputStream in = ReachTest.class.getResourceAsStream("cave-1.checkpoint")) {
            checkpoint.resume("fixture", in.readAllBytes());
        }
        var limits = new Limits(1, 1);
        limits.keeping(checkpoint);

        Findings<Input2> findings = cave().explore(limits, Reach.Until.LIMITS);

        assertThat(findings.visits())
                .hasSizeGreaterThan(20)
                .allMatch(visit -> findings.routeTo(visit).end().equals(visit.place()));
    }

    private static List<Object> answer(int threads, Checkpoint checkpoint) {
        var limits = new Limits(threads, 80_000);
        limits.keeping(checkpoint);
        Findings<Input2> findings = cave().explore(limits, Reach.Until.LIMITS);
        return List.of(
                findings.ticks(),
                findings.visits(),
                findings.fastest().orElseThrow().path(),
                findings.traps().stream().map(Findings.Area::visits).toList());
    }

    @Test
    void failedAssertionsSayWhatWasFoundAndNeverImpossible() {
        Reach<Input2> reach = cave().budget(20_000);

        assertThatThrownBy(() -> reach.assertReached(Zone.box(0, 300, 10, 310)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("was found in", "nearest place")
                .hasMessageNotContaining("impossible");
        assertThatThrownBy(() -> reach.assertNotReached(EXIT))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("was reached after");
    }

    @Test
    void nonsenseIsNoAllClearIn2d() {
        TileSettings plain = TilePresets.plain();

        assertRefused(() -> Reach.in(CAVE, plain, 140, 40), "is inside a solid");
        assertRefused(() -> Reach.in(CAVE, plain, 6, 100), "is inside a solid");
        assertRefused(
                () -> Reach.in(CAVE, plain, 140, 400).assertNotReached(EXIT), "(140, 400, 0) is outside the level");
        assertRefused(() -> Reach.in(CAVE, plain, 140, -96).assertNotReached(EXIT), "is outside the level");
        assertRefused(() -> Reach.in(CAVE, plain, 140, -40).budget(5000).assertNotReached(EXIT), "no footing");
        assertRefused(
                () -> cave().assertNotReached(Zone.box(350, 300, 368, 320.5)),
                "the box from (350, 300) to (368, 320.5) is outside the level");
    }

    @Test
    void aBudgetThatAllowsNoTryIsNoAllClear() {
        assertRefused(() -> cave().budget(10).assertNotReached(EXIT), "nothing was tried");
    }

    @Test
    void nonsenseIsNoAllClearIn3d() {
        Shape block = Shape.box(-9, -9, -9, 9, 0, 9);
        Zone corner = Zone.box(8, 0, 8, 9, 1, 9);

        assertRefused(() -> Reach.in(block, Presets.plain(), 0, -5, 0), "is inside a solid");
        assertRefused(() -> Reach.in(room(false), Presets.plain(), -6.5, 1, 0), "is inside a solid");
        assertRefused(
                () -> Reach.in(block, Presets.plain(), 0, 50, 0).assertNotReached(corner), "is outside the level");
        assertRefused(
                () -> Reach.in(block, Presets.plain(), 0, 0, 0).assertNotReached(Zone.box(0, 0, 30, 1, 1, 31)),
                "is outside the level");
    }

    private static void assertRefused(ThrowingCallable question, String cause) {
        assertThatThrownBy(question).isInstanceOf(BadInputException.class).hasMessageContaining(cause);
    }

    @Test
    void aPointIsReachedWhenTheBodyTouchesIt() {
        assertThat(cave().assertReached(Zone.box(301, 16, 301, 16)).end().x()).isBetween(295.0, 307.0);
        assertThat(cave().touching(Zone.box(100, 50, 110, 60))).isEqualTo(Zone.box(94, 26, 116, 60));
        Place head = new Place(3, 1.5, 3);
        Route<Input3> route = Reach.in(room(false), Presets.plain(), 0, 0, 0).assertReached(new Zone(head, head));
        assertThat(route.end().distanceTo(head)).isLessThan(2);
    }

    @Test
    void aRouteThatDoesNotReplayIsNeverHandedOut() {
        var made = new AtomicInteger();
        Reach<Input2> drifting = Reach.of(() -> {
            World2 world = World2.of(CAVE);
            world.spawn(TilePresets.plain(), made.incrementAndGet() > 2 ? 40 : 140, 96);
            return Player.of(world);
        });
        Route<Input2> route = drifting.to(EXIT)
                .explore(new Limits(1, 100_000), Reach.Until.FIRST_ARRIVAL)
                .fastest()
                .orElseThrow();

        assertThatIllegalStateException().isThrownBy(route::inputs).withMessageContaining("does not replay");
    }
}
