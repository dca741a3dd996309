package dev.footwork.motion.scenes;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Surface;
import java.util.List;
import java.util.Random;

/** A scene with some of everything, whose inputs depend only on the tick. As a program it prints its hash. */
public final class Fairground {
    public static final int TICKS = 600;

    private static final Shape ROOM = Rubble.room(11);

    public final World3 world = World3.of(ROOM);

    private final Collider lift;
    private final List<Character3> characters;
    private final Input3[][] inputs;
    private final Snapshot state = new Snapshot();

    public Fairground() {
        lift = world.add(Shape.box(-6, 0, 3, -3, 0.2, 6));
        world.add(Shape.box(-2, 0, -0.4, 2, 0.9, 0.4)).place(-3, 0.1, -3).setSpin(0, 50, 0);
        world.add(Shape.box(3, 0, -7, 7, 2, -3)).setRole(Role.WATER);
        world.add(Shape.box(6.8, 0, -3, 7, 5, 7)).setRole(Role.LADDER);
        world.add(Shape.box(-1, 0, -1, 0, 0.7, 0)).setLaunch(2, 8, -3);
        world.add(Shape.box(0, 0, -7, 2, 0.1, -2)).setSurface(new Surface(0.2, 0, 2));
        world.add(Shape.heightField(new double[] {0, 0, 0, 0, 1, 0.3, 0, 0.2, 0}, 3, 1.5))
                .place(-7, 0, -1);
        List<MotionSettings> presets = List.of(
                Presets.modern().with(MotionSettings.DASH_SPEED, 15).with(MotionSettings.JUMP_AIR_JUMPS, 1),
                Presets.plain(),
                Presets.quake1().scaled(1 / 48.0),
                Presets.quake3().scaled(1 / 48.0),
                Presets.quake4().scaled(1 / 48.0),
                Presets.doom().scaled(1 / 48.0));
        var random = new Random(1);
        inputs = new Input3[presets.size()][TICKS];
        for (int i = 0; i < presets.size(); i++) {
            world.spawn(presets.get(i), 2 * i - 5, 4, 4 - 9 * (i % 2));
            var input = new Input3();
            for (int tick = 0; tick < TICKS; tick++) {
                inputs[i][tick] = new Input3().set(Rubble.stir(input, random).dash(tick % 90 == 0));
            }
        }
        characters = world.characters();
    }

    public static void main(String[] args) {
        System.out.println(Long.toHexString(new Fairground().run(TICKS)));
    }

    /** Returns a hash of the states after all of these ticks. */
    public long run(int ticks) {
        long hash = 0;
        for (int i = 0; i < ticks; i++) {
            int tick = (int) (world.ticks() % TICKS);
            lift.setVelocity(0, tick % 200 < 100 ? 1.5 : -1.5, 0);
            for (int who = 0; who < characters.size(); who++) {
                characters.get(who).setInput(inputs[who][tick]);
            }
            world.tick();
            world.save(state);
            hash = 31 * hash + state.hash();
        }
        return hash;
    }
}
