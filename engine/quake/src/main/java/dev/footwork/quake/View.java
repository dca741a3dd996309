package dev.footwork.quake;

import dev.footwork.core.PortableMath;
import dev.footwork.quake.world.Vec;

/** The forward and right axes of a set of angles. */
final class View {
    final Vec forward = new Vec();
    final Vec right = new Vec();

    private final Angle pitch = new Angle();
    private final Angle yaw = new Angle();
    private final Angle roll = new Angle();
    private final boolean floatRadians;

    /**
     * Makes axes that have not been aimed yet.
     *
     * @param floatRadians Quake III converts degrees in float, since its virtual machine has no doubles
     */
    View(boolean floatRadians) {
        this.floatRadians = floatRadians;
    }

    static float degrees(int angle) {
        return angle * (360f / QuakeInput.TURN);
    }

    void aim(float pitchDegrees, float yawDegrees, float rollDegrees) {
        pitch.set(radians(pitchDegrees));
        yaw.set(radians(yawDegrees));
        roll.set(radians(rollDegrees));
        forward.set(pitch.cos * yaw.cos, pitch.cos * yaw.sin, -pitch.sin);
        float lean = roll.sin * pitch.sin;
        right.set(
                -(lean * yaw.cos) + roll.cos * yaw.sin, -(lean * yaw.sin) - roll.cos * yaw.cos, -roll.sin * pitch.cos);
    }

    private float radians(float degrees) {
        return floatRadians ? degrees * 0.017453292f : (float) (degrees * (2 * Math.PI / 360));
    }

    /** Keeps its last sine and cosine, since most frames repeat most angles. */
    private static final class Angle {
        private float radians;
        private float sin;
        private float cos = 1;

        void set(float newRadians) {
            if (newRadians != radians) {
                radians = newRadians;
                sin = (float) PortableMath.sin(radians);
                cos = (float) PortableMath.cos(radians);
            }
        }
    }
}
