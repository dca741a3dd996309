package dev.footwork.playground.scene;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import dev.footwork.core.PortableMath;
import dev.footwork.gear.AimSettings;
import dev.footwork.gear.Transform;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Layers;
import dev.footwork.motion.collision.Probe;
import dev.footwork.playground.level.Runner3;
import dev.footwork.playground.session.Gear;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import java.util.Objects;

/**
 * The 3D camera, in metres: in the eyes, or over the shoulder on a boom that stays out of walls. Unlike a {@link
 * FollowCamera} it follows the aim's eye, and so leans, recoils and looks round.
 */
final class Lens {
    private static final float BOOM_METRES = 4.2f;
    private static final float CLEARANCE_METRES = 0.15f;
    /** A replay is watched from a little to the side, and without the jerks of its inputs. */
    private static final float REPLAY_ANGLE = -32;

    final PerspectiveCamera camera = new PerspectiveCamera();

    private final double metre;
    private float boom = BOOM_METRES;
    private float yaw = Float.NaN;
    private float zoom = 1;

    Lens(double metre) {
        this.metre = metre;
        camera.near = 0.04f;
        camera.far = 400;
    }

    /**
     * Places the camera.
     *
     * @param shift from where the character is after its last tick to where it is drawn
     */
    void update(Studio studio, Vector3 shift, boolean firstPerson, float seconds) {
        Session session = studio.session();
        Gear gear = Objects.requireNonNull(session.rig().gear());
        Transform eye = gear.aim().eye(new Transform());
        Quaternion look = Scene3.rotationOf(eye);
        if (session.isLive() && !gear.isArmed()) { // A weapon's free aim may take the turn instead of the view.
            double limit = studio.aim().settings().get(AimSettings.LOOK_MAX_PITCH);
            double pitch = gear.aim().pitch();
            double tilt = PortableMath.clamp(pitch + studio.latch().pendingPitch(), -limit, limit) - pitch;
            look.mulLeft(new Quaternion(Vector3.Y, (float) studio.latch().pendingYaw()))
                    .mul(new Quaternion(Vector3.X, (float) tilt));
        }
        camera.position
                .set((float) eye.x(), (float) eye.y(), (float) eye.z())
                .scl((float) (1 / metre))
                .add(shift);
        camera.direction.set(0, 0, -1).mul(look);
        camera.up.set(Vector3.Y).mul(look);
        zoom = MathUtils.lerp(zoom, gear.isSighting() ? 0.65f : 1, share(seconds, 0.06f));
        camera.fieldOfView = (firstPerson ? 74 : 58) * zoom;
        if (!firstPerson) {
            swingOut(session, seconds);
        }
        camera.update();
    }

    private void swingOut(Session session, float seconds) {
        Runner3<?> runner = (Runner3<?>) session.rig().runner();
        Vector3 way = camera.direction;
        float wanted = MathUtils.atan2Deg(-way.x, -way.z);
        float pitch = Math.max(-89, MathUtils.asinDeg(way.y) - 12);
        yaw = session.isReplaying() && !Float.isNaN(yaw)
                ? MathUtils.lerpAngleDeg(
                        yaw,
                        (float) Figure.yawAtWall(runner.character()).orElse(wanted) + REPLAY_ANGLE,
                        share(seconds, 0.5f))
                : wanted;
        Quaternion look = new Quaternion().setEulerAngles(yaw, pitch, 0);
        camera.direction.set(0, 0, -1).mul(look);
        camera.up.set(Vector3.Y).mul(look);

        camera.position.y -= (float) (0.15 * runner.pose().height() / metre);
        Vector3 arm = new Vector3(session.isReplaying() ? 0 : 0.14f, 0, 1).mul(look);
        var probe = new Probe(runner.world().colliders()).setMask(Layers.LEVEL);
        var hit = new Hit();
        Vector3 from = camera.position.cpy().sub(0, CLEARANCE_METRES, 0).scl((float) metre);
        Vector3 along = arm.cpy().scl((float) (BOOM_METRES * metre));
        Body ball = Body.sphere(2 * CLEARANCE_METRES * metre);
        float free = BOOM_METRES
                * (probe.sweep(ball, from.x, from.y, from.z, along.x, along.y, along.z, hit)
                        ? (float) hit.fraction()
                        : 1);
        boom = Math.min(free, MathUtils.lerp(boom, free, share(seconds, 0.25f)));
        camera.position.mulAdd(arm, boom);
    }

    /** Whether a wall has pushed the camera into the figure. */
    boolean isInsideFigure() {
        return boom < 0.5f;
    }

    private static float share(float seconds, float easingSeconds) {
        return 1 - (float) Math.exp(-seconds / easingSeconds);
    }
}
