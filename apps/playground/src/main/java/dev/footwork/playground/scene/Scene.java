package dev.footwork.playground.scene;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arena2;
import dev.footwork.playground.level.Arena3;
import dev.footwork.playground.session.Studio;
import java.util.Optional;

/** Draws the sessions of one level, into the lower left of the window. */
public sealed interface Scene extends Disposable permits Scene2, Scene3 {
    /**
     * The scene for a level.
     *
     * @param fast whether to save on shadows
     */
    static Scene of(Arena arena, Viewing viewing, boolean fast) {
        return arena instanceof Arena3 arena3 ? new Scene3(arena3, viewing, fast) : new Scene2((Arena2) arena, viewing);
    }

    Arena arena();

    void draw(Studio studio, int width, int height, float seconds);

    /** Where a point of the level was in the last picture, in pixels from its lower left; nothing if behind the eye. */
    Optional<Vector2> onScreen(double x, double y, double z);
}
