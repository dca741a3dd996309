package dev.footwork.playground.scene;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import dev.footwork.gear.Aim;
import dev.footwork.gear.Transform;
import dev.footwork.motion.Character3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.playground.level.ExactRunner;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.level.Pose;
import dev.footwork.playground.level.Runner3;
import dev.footwork.playground.session.Rig;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A jointed figure that follows a rig: it eases from stance to stance, and bends elbows and knees to fit. */
final class Figure {
    private static final float HEIGHT = 1.8f;
    private static final float LEG_BONE = 0.44f;
    private static final float ARM_BONE = 0.3f;
    private static final float FULL_RUN = 5.5f;
    private static final float METRES_PER_CYCLE = 3.4f;
    private static final float EASING_SECONDS = 0.035f;
    private static final Set<String> FACING_THE_WALL =
            Set.of("hang", "shimmy", "corner", "climb", "mantle", "pull_up", "lower");

    private final double metre;
    private final Color shirt;
    private final Color trousers;
    private final Color skin;
    private final Vector3 lastFeet = new Vector3();
    private @Nullable Stance stance;
    private float stride;
    private float yaw;

    Figure(double metre, Color shirt, Color trousers, Color skin) {
        this.metre = metre;
        this.shirt = shirt;
        this.trousers = trousers;
        this.skin = skin;
    }

    /**
     * Adds the figure with its feet at a point.
     *
     * @param grip where the held item is, if there is one
     */
    void add(Solids out, Rig rig, Vector3 feet, @Nullable Matrix4 grip, float seconds) {
        Character3 character = ((Runner3<?>) rig.runner()).character();
        Aim aim = Objects.requireNonNull(rig.gear()).aim();
        Pose pose = rig.runner().pose();
        double standing = rig.runner() instanceof ExactRunner exact
                ? exact.standingHeight()
                : character.settings().get(MotionSettings.BODY_HEIGHT);
        float size = (float) (standing / metre / HEIGHT);
        float ease = stance == null ? 1 : 1 - (float) Math.exp(-seconds / EASING_SECONDS);

        var wall = new Vec3();
        character.parkour().wall(wall);
        OptionalDouble wallYaw = yawAtWall(character);
        boolean facesWall = wallYaw.isPresent();
        float legsYaw = (float) wallYaw.orElse(aim.yaw() - aim.twist());
        yaw = MathUtils.lerpAngleDeg(yaw, legsYaw, ease);
        stride = (stride + MathUtils.PI2 * Math.min(1, feet.dst(lastFeet) / size / METRES_PER_CYCLE)) % MathUtils.PI2;
        lastFeet.set(feet);

        Stance wanted = Stance.of(motionOf(pose, wall, size, (float) (pose.height() / standing)));
        Stance now = stance == null ? wanted : stance.towards(wanted, ease);
        stance = now;

        Matrix4 legs = new Matrix4().translate(feet).rotate(Vector3.Y, yaw).scl(size);
        float twist = facesWall ? 0 : (float) aim.twist();
        Matrix4 torso = legs.cpy()
                .translate(now.hips())
                .rotate(Vector3.Y, twist)
                .rotate(Vector3.Z, -now.roll() - 30 * (float) aim.lean())
                .rotate(Vector3.X, -now.bend() + 0.25f * (float) aim.pitch());
        addTrunk(out, legs, torso, now, size);
        addHead(
                out,
                torso,
                facesWall ? new Quaternion(Vector3.Y, yaw) : Scene3.rotationOf(aim.eye(new Transform())),
                size);

        Matrix4 arms = legs.cpy().rotate(Vector3.Y, twist).translate(0.1f * (float) aim.lean(), 0, 0);
        boolean free = grip == null || facesWall;
        Vector3 right = grip == null || facesWall ? in(arms, now.rightHand()) : in(grip, new Vector3(0, -0.07f, 0.02f));
        boolean twoHanded = !free && Objects.requireNonNull(rig.gear()).isArmed();
        Vector3 left =
                grip != null && twoHanded ? in(grip, new Vector3(-0.02f, -0.05f, -0.08f)) : in(arms, now.leftHand());
        addArm(out, torso, -1, left, size);
        addArm(out, torso, 1, right, size);
    }

    /** A body that holds on to a wall faces it, wherever the player looks. */
    static OptionalDouble yawAtWall(Character3 character) {
        var wall = new Vec3();
        return character.parkour().wall(wall) && FACING_THE_WALL.contains(character.state())
                ? OptionalDouble.of(Math.toDegrees(Math.atan2(wall.x, wall.z)))
                : OptionalDouble.empty();
    }

    private Stance.Motion motionOf(Pose pose, Vec3 wall, float size, float crouch) {
        Place at = pose.place();
        Vector3 heading = new Vector3((float) at.vx(), 0, (float) at.vz())
                .scl((float) (1 / metre / size / FULL_RUN))
                .limit(1)
                .rotate(Vector3.Y, -yaw);
        float wallSide = new Vector3((float) wall.x, 0, (float) wall.z).rotate(Vector3.Y, -yaw).x < 0 ? 1 : -1;
        return new Stance.Motion(
                pose.state(), (float) pose.progress(), stride, heading, (float) (at.vy() / metre), crouch, wallSide);
    }

    private void addTrunk(Solids out, Matrix4 legs, Matrix4 torso, Stance now, float size) {
        out.egg(legs, now.hips(), new Vector3(0.33f, 0.24f, 0.23f), trousers);
        out.egg(torso, new Vector3(0, 0.18f, 0), new Vector3(0.29f, 0.38f, 0.2f), shirt);
        out.egg(torso, new Vector3(0, 0.38f, 0), new Vector3(0.41f, 0.34f, 0.25f), shirt);
        for (int side = -1; side <= 1; side += 2) {
            Vector3 hip = in(legs, now.hips().cpy().add(0.09f * side, -0.03f, 0));
            Vector3 kneesWay = new Vector3(0.15f * side, 0.3f, -1).rot(legs);
            Vector3 foot = limb(
                    out,
                    hip,
                    in(legs, side < 0 ? now.leftFoot() : now.rightFoot()),
                    kneesWay,
                    LEG_BONE * size,
                    0.075f * size,
                    trousers);
            out.egg(
                    legs.cpy().setTranslation(foot),
                    new Vector3(0, -0.01f, -0.05f),
                    new Vector3(0.12f, 0.11f, 0.27f),
                    skin);
        }
    }

    private void addHead(Solids out, Matrix4 torso, Quaternion look, float size) {
        Matrix4 head = new Matrix4()
                .translate(in(torso, new Vector3(0, 0.7f, 0)))
                .rotate(look)
                .scl(size);
        out.rod(in(torso, new Vector3(0, 0.5f, 0)), in(head, Vector3.Zero), 0.045f * size, skin);
        out.egg(head, Vector3.Zero, new Vector3(0.23f, 0.27f, 0.25f), skin);
        out.egg(head, new Vector3(0, 0.02f, -0.06f), new Vector3(0.21f, 0.1f, 0.16f), trousers);
    }

    private void addArm(Solids out, Matrix4 torso, int side, Vector3 target, float size) {
        Vector3 shoulder = in(torso, new Vector3(0.21f * side, 0.46f, 0));
        Vector3 elbowsWay = new Vector3(0.5f * side, -0.5f, 1).rot(torso);
        out.ball(limb(out, shoulder, target, elbowsWay, ARM_BONE * size, 0.052f * size, shirt), 0.055f * size, skin);
    }

    /** Adds two bones that reach towards {@code target}, with the joint towards {@code way}, and returns their end. */
    private static Vector3 limb(
            Solids out, Vector3 root, Vector3 target, Vector3 way, float bone, float radius, Color colour) {
        Vector3 reach = target.cpy().sub(root).limit(1.99f * bone);
        Vector3 along = reach.cpy().nor();
        Vector3 aside = way.cpy().mulAdd(along, -way.dot(along)).nor();
        Vector3 joint = root.cpy().mulAdd(reach, 0.5f).mulAdd(aside, (float) Math.sqrt(bone * bone - reach.len2() / 4));
        Vector3 end = root.cpy().add(reach);
        out.ball(root, 1.1f * radius, colour);
        out.rod(root, joint, radius, colour);
        out.ball(joint, radius, colour);
        out.rod(joint, end, 0.8f * radius, colour);
        return end;
    }

    private static Vector3 in(Matrix4 frame, Vector3 point) {
        return point.cpy().mul(frame);
    }
}
