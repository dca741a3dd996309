package dev.footwork.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Rectangle;
import dev.footwork.core.PortableMath;
import dev.footwork.motion.Character3;
import dev.footwork.motion.FollowCamera;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.tiles.Character2;

/** Places and updates a camera. Call one of these on each frame, after the world has advanced. */
public final class GdxCameras {
    private static final double FOLLOW_HALF_TIME = 0.08;

    private GdxCameras() {}

    /** Looks from the character's eyes, with its view roll. Angles are in degrees, as {@link GdxInput} gives them. */
    public static void firstPerson(Camera camera, Character3 character, double yaw, double pitch) {
        camera.position.set((float) character.eyeX(), (float) character.eyeY(), (float) character.eyeZ());
        aim(camera, yaw, pitch, character.roll());
    }

    /** Looks from behind the character, out of the walls. */
    public static void thirdPerson(Camera camera, FollowCamera follow, double yaw, double pitch, double frameSeconds) {
        Vec3 place = follow.update(yaw, pitch, frameSeconds);
        camera.position.set((float) place.x, (float) place.y, (float) place.z);
        aim(camera, yaw, pitch, 0);
    }

    /** Eases towards the character and shows nothing outside {@code bounds}. An infinite frame time jumps there. */
    public static void follow(OrthographicCamera camera, Character2 character, Rectangle bounds, double frameSeconds) {
        double left = Math.pow(0.5, frameSeconds / FOLLOW_HALF_TIME);
        double x = character.drawX();
        double y = character.drawY() + character.body().height() / 2;
        camera.position.x =
                within(x + (camera.position.x - x) * left, camera.viewportWidth * camera.zoom, bounds.x, bounds.width);
        camera.position.y = within(
                y + (camera.position.y - y) * left, camera.viewportHeight * camera.zoom, bounds.y, bounds.height);
        camera.update();
    }

    private static float within(double centre, float shown, float start, float length) {
        return shown >= length
                ? start + length / 2
                : (float) PortableMath.clamp(centre, start + shown / 2, start + length - shown / 2);
    }

    private static void aim(Camera camera, double yaw, double pitch, double roll) {
        double sinYaw = PortableMath.sinDegrees(yaw);
        double cosYaw = PortableMath.cosDegrees(yaw);
        double sinPitch = PortableMath.sinDegrees(pitch);
        double cosPitch = PortableMath.cosDegrees(pitch);
        camera.direction.set((float) (-sinYaw * cosPitch), (float) sinPitch, (float) (-cosYaw * cosPitch));
        camera.up.set((float) (sinYaw * sinPitch), (float) cosPitch, (float) (cosYaw * sinPitch));
        camera.up.rotate(camera.direction, (float) roll);
        camera.update();
    }
}
