package game;

import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;

/** A character runs up a step. */
public final class Game {
    public static void main(String[] args) {
        World3 world = World3.of(Shape.box(-50, -1, -50, 50, 0, 50));
        world.add(Shape.box(-50, 0, -50, 50, 0.25, -3));
        Character3 hero = world.spawn(Presets.modern(), 0, 0, 0);
        hero.setInput(new Input3().move(0, 1));
        for (int frame = 0; frame < 120; frame++) {
            world.advance(1 / 60.0);
        }
        System.out.printf("at height %.2f, on the ground: %b%n", hero.y(), hero.isGrounded());
    }
}
