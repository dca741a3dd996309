package dev.footwork.motion.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.core.Setting;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Event;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.ParkourSettings;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Scheme;
import dev.footwork.testkit.Allocation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CourseTest {
    private static final Shape COURSE = Course.shape();
    private static final MotionSettings PARKOUR = Presets.parkour();
    private static final List<Input3> RUN = Course.recordedRun();

    private World3 world;
    private Character3 hero;

    @Test
    void theRecordedRunFinishesAndStartsEachMoveAtItsStation() {
        start(PARKOUR);
        var expected = new ArrayList<String>();
        Course.stations()
                .forEach(station -> station.moves().forEach(move -> expected.add(station.name() + " " + move.state())));
        var started = new ArrayList<String>();
        for (Input3 input : RUN) {
            world.step(input);
            startedNow().forEach(name -> started.add(station().name() + " " + name));
        }
        assertThat(isFinished()).isTrue();
        assertThat(started).containsSubsequence(expected);
        assertThat(Course.stations()).flatMap(Course.Station::moves).containsExactlyInAnyOrder(Action.values());
    }

    @ParameterizedTest
    @EnumSource
    void aPilotFinishesUnderEitherScheme(Scheme scheme) {
        Character3 pilot = new CoursePilot(scheme).fly().hero;
        assertThat(Course.isFinished(pilot.x(), pilot.y(), pilot.z())).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void aMoveThatIsSwitchedOffNeverStartsAndTheRunFails(Action action) {
        start(PARKOUR.with(ParkourSettings.enabled(action), false));
        for (Input3 input : RUN) {
            world.step(input);
            assertThat(isFinished()).isFalse();
            assertThat(startedNow()).doesNotContain(action.state());
        }
        assertThat(hero.parkour().check(action)).isEqualTo(Refusal.SWITCHED_OFF);
    }

    @Test
    void everyStationIsAPlaceToStand() {
        for (Course.Station station : Course.stations()) {
            Character3 visitor = World3.of(COURSE).spawn(PARKOUR, station.x(), station.y(), station.z());
            assertThat(visitor.isGrounded()).as(station.name()).isTrue();
        }
    }

    @Test
    void everyMoveEndsBeforeTheNextStartsAndItsProgressStaysInRange() {
        start(PARKOUR);
        String running = "";
        for (Input3 input : RUN) {
            world.step(input);
            for (int i = 0; i < hero.events().size(); i++) {
                Event event = hero.events().get(i);
                if (event.type() == Event.Type.MOVE_STARTED) {
                    assertThat(running).isEmpty();
                    running = event.name();
                } else if (event.type() == Event.Type.MOVE_ENDED) {
                    assertThat(event.name()).isEqualTo(running);
                    running = "";
                }
            }
            assertThat(hero.state()).isIn(running.isEmpty() ? List.of("ground", "crouch", "air") : List.of(running));
            assertThat(hero.progress()).isBetween(0.0, 1.0);
        }
    }

    /** The second world also asks what is possible on every tick, which must change nothing. */
    @ParameterizedTest
    @EnumSource
    void aSaveFromAnyTickReplaysBitForBitInAFreshWorld(Scheme scheme) {
        List<Input3> inputs = new CoursePilot(scheme).fly().inputs;
        MotionSettings settings = scheme.applyTo(PARKOUR);
        start(settings);
        var saves = new ArrayList<Snapshot>();
        var reports = new ArrayList<String>();
        for (Input3 input : inputs) {
            saves.add(save());
            world.step(input);
            reports.add(report());
        }
        var options = EnumSet.noneOf(Action.class);
        for (int from = 0; from < inputs.size(); from++) {
            start(settings);
            world.restore(saves.get(from));
            for (int tick = from; tick < Math.min(inputs.size(), from + (from % 20 == 0 ? 120 : 2)); tick++) {
                hero.parkour().options(options);
                world.step(inputs.get(tick));
                assertThat(report()).as("saved at tick %d", from).isEqualTo(reports.get(tick));
            }
        }
    }

    @Test
    void anySettingMayJumpToEitherEndOfItsRangeInTheMiddleOfAnyMove() {
        var settings = new ArrayList<>(ParkourSettings.all());
        settings.addAll(List.of(MotionSettings.GRAVITY, MotionSettings.JUMP_HEIGHT));
        var random = new Random(1);
        var options = EnumSet.noneOf(Action.class);
        start(PARKOUR);
        for (int tick = 0; tick < RUN.size(); tick++) {
            Snapshot before = save();
            Setting setting = settings.get(random.nextInt(settings.size()));
            if (setting instanceof Setting.Quantity number) {
                hero.setSettings(hero.settings()
                        .with(number, random.nextBoolean() ? number.min() : Math.min(1e6, number.max())));
            } else if (setting instanceof Setting.Flag flag) {
                hero.setSettings(hero.settings().with(flag, !hero.settings().get(flag)));
            }
            for (Input3 input : RUN.subList(tick, Math.min(RUN.size(), tick + 10))) {
                world.step(input);
                hero.parkour().options(options);
                boolean sound = hero.progress() >= 0 && hero.progress() <= 1 && !hero.isStuck();
                assertThat(sound).as("%s changed at tick %d", setting, tick).isTrue();
            }
            hero.setSettings(PARKOUR);
            world.restore(before);
            world.step(RUN.get(tick));
        }
        assertThat(isFinished()).isTrue();
    }

    @Test
    void neitherMovingNorAskingAllocates() {
        start(PARKOUR);
        Snapshot start = save();
        var options = EnumSet.noneOf(Action.class);
        assertThat(Allocation.bytesOf(() -> {
                    world.restore(start);
                    for (int i = 0; i < RUN.size(); i++) {
                        world.step(RUN.get(i));
                        hero.parkour().options(options);
                    }
                }))
                .isZero();
    }

    private void start(MotionSettings settings) {
        world = World3.of(COURSE);
        hero = world.spawn(settings, 0, 0, 0);
    }

    private boolean isFinished() {
        return Course.isFinished(hero.x(), hero.y(), hero.z());
    }

    private Course.Station station() {
        return Course.stations().stream()
                .filter(station -> station.z() >= hero.z())
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    private List<String> startedNow() {
        var names = new ArrayList<String>();
        for (int i = 0; i < hero.events().size(); i++) {
            if (hero.events().get(i).type() == Event.Type.MOVE_STARTED) {
                names.add(hero.events().get(i).name());
            }
        }
        return names;
    }

    private Snapshot save() {
        var snapshot = new Snapshot();
        world.save(snapshot);
        return snapshot;
    }

    private String report() {
        return save().hash() + " " + hero.state() + " " + hero.progress() + " " + hero.events();
    }
}
