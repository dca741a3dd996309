package dev.footwork.playground.scene;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;

/**
 * Where the limbs of a figure 1.8 m tall want to be, in the frame of its legs: feet at the origin, facing -Z.
 *
 * @param bend the degrees by which the torso leans forward
 * @param roll the degrees by which it leans to the right
 */
record Stance(
        Vector3 hips,
        float bend,
        float roll,
        Vector3 leftFoot,
        Vector3 rightFoot,
        Vector3 leftHand,
        Vector3 rightHand) {
    /**
     * What a stance depends on.
     *
     * @param stride the angle of the running cycle
     * @param heading the horizontal velocity, in the frame of the legs, as a share of a full run
     * @param crouch the body's height as a share of its full one
     * @param wallSide 1 if the move uses a wall on the right, and else -1
     */
    record Motion(
            String state, float progress, float stride, Vector3 heading, float rise, float crouch, float wallSide) {}

    static Stance of(Motion motion) {
        float swing = MathUtils.sin(MathUtils.PI * motion.progress());
        return switch (motion.state()) {
            case "vault" -> running(motion).towards(vaulting(), Math.min(1, 2.5f * swing));
            case "mantle", "pull_up" -> pulling(motion.progress());
            case "lower" -> pulling(1 - motion.progress());
            case "hang", "corner" -> hanging(0);
            case "shimmy" -> hanging(MathUtils.sin(MathUtils.PI2 * motion.progress()));
            case "ladder" -> climbing(MathUtils.sin(2 * motion.stride()));
            case "climb" ->
                climbing(MathUtils.sin(2 * motion.stride()))
                        .towards(pulling(motion.progress()), MathUtils.clamp(4 * motion.progress() - 1.6f, 0, 1));
            case "wall_run" -> running(motion).rolled(-16 * motion.wallSide());
            case "charge" -> crouching(motion, 1 - 0.3f * motion.progress());
            case "slide", "dash" -> sliding(motion.crouch());
            case "water", "fly" -> swimming(MathUtils.sin(motion.stride()));
            case "ground", "run_up", "crouch" ->
                motion.crouch() < 1 ? crouching(motion, motion.crouch()) : running(motion);
            default -> leaping(motion);
        };
    }

    Stance towards(Stance other, float share) {
        return new Stance(
                hips.cpy().lerp(other.hips, share),
                MathUtils.lerp(bend, other.bend, share),
                MathUtils.lerp(roll, other.roll, share),
                leftFoot.cpy().lerp(other.leftFoot, share),
                rightFoot.cpy().lerp(other.rightFoot, share),
                leftHand.cpy().lerp(other.leftHand, share),
                rightHand.cpy().lerp(other.rightHand, share));
    }

    private Stance rolled(float degrees) {
        return new Stance(hips.cpy().add(degrees / 120, 0, 0), bend, degrees, leftFoot, rightFoot, leftHand, rightHand);
    }

    private static Stance running(Motion motion) {
        float pace = motion.heading().len();
        float arm = 0.32f * pace * MathUtils.sin(motion.stride());
        float bob = 0.03f * pace * MathUtils.cos(2 * motion.stride());
        return new Stance(
                at(0, 0.93f - 0.09f * pace - bob, 0),
                -13 * motion.heading().z,
                0,
                step(motion, -1, 0.55f),
                step(motion, 1, 0.55f),
                at(-0.26f, 0.86f + 0.2f * pace + 0.3f * arm, -0.12f * pace - arm),
                at(0.26f, 0.86f + 0.2f * pace - 0.3f * arm, -0.12f * pace + arm));
    }

    /** A foot is lifted while it swings forward. */
    private static Vector3 step(Motion motion, int side, float reach) {
        float lift = Math.max(0, side * MathUtils.cos(motion.stride() + 0.5f)) * 0.7f * reach;
        return at(0.11f * side, 0.06f + lift * motion.heading().len(), 0)
                .mulAdd(motion.heading(), reach * side * MathUtils.sin(motion.stride()));
    }

    private static Stance crouching(Motion motion, float share) {
        float low = Math.min(1, (1 - share) / 0.45f);
        return new Stance(
                at(0, 0.9f - 0.55f * low, 0.2f * low),
                52 * low,
                0,
                step(motion, -1, 0.4f),
                step(motion, 1, 0.4f),
                at(-0.28f, 0.85f - 0.45f * low, -0.3f * low),
                at(0.28f, 0.85f - 0.45f * low, -0.3f * low));
    }

    private static Stance leaping(Motion motion) {
        float fall = MathUtils.clamp(0.5f - motion.rise() / 10, 0, 1);
        float hips = 0.95f - 1.2f * (1 - motion.crouch());
        return new Stance(
                at(0, hips, 0),
                10 + 70 * (1 - motion.crouch()),
                0,
                at(-0.12f, 0.45f - 0.3f * fall, -0.3f),
                at(0.12f, 0.25f, 0.38f - 0.15f * fall),
                at(-0.45f, hips + 0.15f + 0.4f * fall, 0.2f),
                at(0.4f, hips + 0.4f + 0.2f * fall, -0.35f));
    }

    /** One hand is planted, and the legs swing past on the other side. */
    private static Stance vaulting() {
        return new Stance(
                at(0.08f, 0.3f, 0),
                22,
                -42,
                at(0.7f, 0.12f, -0.45f),
                at(0.85f, 0.32f, -0.25f),
                at(-0.42f, 0.02f, -0.1f),
                at(0.3f, 1.15f, -0.2f));
    }

    private static Stance hanging(float reach) {
        return new Stance(
                at(0, 0.97f, -0.02f),
                8,
                5 * reach,
                at(-0.14f, 0.35f, -0.22f),
                at(0.14f, 0.2f, -0.2f),
                at(-0.26f + 0.12f * reach, 1.98f, -0.3f),
                at(0.26f + 0.12f * reach, 1.98f, -0.3f));
    }

    /** The hands stay on the ledge while the body rises past them. */
    private static Stance pulling(float progress) {
        float hands = MathUtils.lerp(1.7f, 0.05f, Math.min(1, 1.4f * progress));
        float fold = Math.min(1, 1.6f * progress);
        return new Stance(
                at(0, 0.95f - 0.5f * fold, 0.1f * fold),
                10 + 50 * fold,
                0,
                at(-0.15f, 0.1f - 0.2f * fold, 0.1f),
                at(0.2f, 0.4f - 0.3f * fold, -0.25f),
                at(-0.28f, hands, -0.36f),
                at(0.28f, hands, -0.36f));
    }

    private static Stance climbing(float reach) {
        return new Stance(
                at(0, 0.95f, 0.08f),
                12,
                0,
                at(-0.14f, 0.35f - 0.25f * reach, -0.25f),
                at(0.14f, 0.35f + 0.25f * reach, -0.25f),
                at(-0.25f, 1.7f + 0.25f * reach, -0.3f),
                at(0.25f, 1.7f - 0.25f * reach, -0.3f));
    }

    private static Stance sliding(float crouch) {
        float hips = 0.8f - 1.2f * (1 - crouch);
        return new Stance(
                at(0, hips, 0),
                crouch < 1 ? -25 : 35,
                0,
                at(-0.12f, 0.08f, -0.7f),
                at(0.14f, 0.08f, 0.15f),
                at(-0.4f, hips + 0.3f, -0.2f),
                at(0.4f, hips, 0.4f));
    }

    private static Stance swimming(float stroke) {
        return new Stance(
                at(0, 1.05f, 0.2f),
                35,
                0,
                at(-0.14f, 0.35f, 0.55f + 0.2f * stroke),
                at(0.14f, 0.35f, 0.55f - 0.2f * stroke),
                at(-0.35f - 0.2f * stroke, 1.35f, -0.5f),
                at(0.35f + 0.2f * stroke, 1.35f, -0.5f));
    }

    private static Vector3 at(float x, float y, float z) {
        return new Vector3(x, y, z);
    }
}
