package dev.footwork.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Shape;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** States that are saved at awkward moments play on as the run did. */
class RestoreTest {
    private final World3 world = World3.of(Shape.box(-50, -1, -50, 50, 0, 50));

    @ParameterizedTest
    @EnumSource
    void aStateSavedJustAfterARemovalStillKnowsWhatWasTouched(Role role) {
        Collider touched = world.add(Shape.box(-5, 0, -5, 5, role == Role.SOLID ? 1 : 9, 5))
                .setRole(role);
        Collider other = world.add(Shape.box(20, 0, 20, 21, 1, 21));
        Character3 hero = world.spawn(Presets.plain(), 0, 1, 0);
        world.tick();
        world.remove(touched);
        world.remove(other);

        assertPlaysAlikeWhenRestored(hero, new Input3().move(0, 1).jump(true));
    }

    @Test
    void aStateSavedJustAfterARemovalOutlivesCollidersThatComeAndGo() {
        Character3 hero = standOnACrateThatIsRemoved();
        Snapshot saved = save();
        var jump = new Input3().move(0, 1).jump(true);
        List<String> first = play(hero, jump);

        comeAndGo(100);
        world.restore(saved);

        assertThat(play(hero, jump)).isEqualTo(first);
    }

    @Test
    void aRestoredStateCanBeSavedAgainAfterAnotherRemoval() {
        Collider other = world.add(Shape.box(20, 0, 20, 21, 1, 21));
        Character3 hero = standOnACrateThatIsRemoved();
        Snapshot saved = save();
        world.tick();
        world.restore(saved);
        world.remove(other);

        assertPlaysAlikeWhenRestored(hero, new Input3().move(0, 1).jump(true));
    }

    @Test
    void collidersThatComeAndGoAreNotKeptForEver() {
        Collider first = world.add(Shape.box(20, 0, 20, 21, 1, 21));
        world.remove(first);

        comeAndGo(1024);
        assertThat(world.colliders().find(first.id())).isSameAs(first);
        comeAndGo(1);
        assertThat(world.colliders().find(first.id())).isNull();
    }

    @Test
    void aRemovedColliderIsLetGoOnceNoStateCanNameIt() {
        Collider first = world.add(Shape.box(0, 0, 0, 1, 1, 1));
        Collider second = world.add(Shape.box(0, 0, 0, 1, 1, 1));
        world.remove(first);
        world.tick();
        world.remove(second);

        assertThat(world.colliders().find(first.id())).isNull();
    }

    @ParameterizedTest
    @EnumSource(names = {"STEPPED", "LANDED", "HIT_WALL"})
    void aMoveThatStandsStillDoesNotRepeatTheLastOne(Event.Type last) {
        world.add(Shape.box(-5, 0, -9, 5, last == Event.Type.STEPPED ? 0.2 : 3, -2));
        Character3 hero = world.spawn(Presets.plain(), 0, 0.1, 0);
        hero.addMove(new Bow());
        for (int tick = 0; tick < 120 && !hero.events().has(last); tick++) {
            world.step(new Input3().move(0, 1));
        }
        assertThat(hero.events().has(last)).isTrue();

        assertPlaysAlikeWhenRestored(hero, new Input3().button(Input3.FIRST_CUSTOM, true));
        assertThat(hero.events().size()).isZero();
        assertThat(hero.contactCount()).isZero();
    }

    private Character3 standOnACrateThatIsRemoved() {
        Collider crate = world.add(Shape.box(-5, 0, -5, 5, 1, 5));
        Character3 hero = world.spawn(Presets.plain(), 0, 1, 0);
        world.tick();
        world.remove(crate);
        return hero;
    }

    private void comeAndGo(int colliders) {
        for (int i = 0; i < colliders; i++) {
            Collider shot = world.add(Shape.box(30, 0, 30, 31, 1, 31));
            world.tick();
            world.remove(shot);
        }
    }

    private Snapshot save() {
        var saved = new Snapshot();
        world.save(saved);
        return saved;
    }

    private void assertPlaysAlikeWhenRestored(Character3 hero, Input3 input) {
        Snapshot saved = save();
        List<String> first = play(hero, input);
        world.restore(saved);
        assertThat(play(hero, input)).isEqualTo(first);
    }

    private List<String> play(Character3 hero, Input3 input) {
        var log = new ArrayList<String>();
        var state = new Snapshot();
        for (int tick = 0; tick < 5; tick++) {
            world.step(input);
            world.save(state);
            log.add(hero.y() + " " + hero.events().size() + " " + state.hash());
        }
        return log;
    }

    /** Never moves the body. */
    private static final class Bow implements Move {
        @Override
        public String name() {
            return "bow";
        }

        @Override
        public boolean start(Motor motor) {
            return motor.pressed(Input3.FIRST_CUSTOM);
        }

        @Override
        public boolean tick(Motor motor) {
            return true;
        }
    }
}
