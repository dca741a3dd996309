package dev.footwork.gear;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.Character3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Vec3;

/**
 * The upper body of a character: where it looks, aims and leans. Call {@link #step} once a tick, from the hook of
 * {@link World3#advance(double, Runnable)}, and give {@link #yaw} and {@link #pitch} to the character's input. Only a
 * change of settings or of the character's size allocates.
 *
 * <p>The transforms are for drawing: they show the moment of the frame, between two ticks, and any {@link #preview}. A
 * {@link #shot} depends on ticks alone.
 */
public final class Aim {
    /** The torso turns and bends at this share of the body's height. */
    private static final double WAIST_LEVEL = 0.55;
    /** Slower than this many widths a second, the legs count as standing. */
    private static final double WALKING_PACE = 0.5;
    /** A weapon that points further from the aim than this, on its way up, does not fire yet. */
    private static final double READY_DEGREES = 2;

    private final World3 world;
    private final Character3 character;
    private final Probe probe;
    private final UpperBody now;
    /** One tick earlier, but already turned by that tick's input: a turn shows at once, and all else is interpolated. */
    private final UpperBody before;

    private final UpperBody drawn;
    private final AimInput previewed = new AimInput();
    private final Transform lastShot = new Transform();
    private final Transform scratch = new Transform();
    private final Vec3 right = new Vec3();
    private final Vec3 up = new Vec3();
    private final Vec3 origin = new Vec3();
    private final Hit hit = new Hit();
    private AimTuning tuning;
    private boolean fired;

    /** Faces -Z, with the weapon at the shoulder. The same seed and inputs give the same shots on every JVM. */
    public Aim(World3 world, Character3 character, AimSettings settings, long seed) {
        this.world = world;
        this.character = character;
        probe = new Probe(world.colliders()).setIgnored(character.collider());
        tuning = new AimTuning(settings, standingHeight(), world.tickRate());
        now = new UpperBody(tuning, seed);
        before = new UpperBody(tuning, seed);
        drawn = new UpperBody(tuning, seed);
    }

    /** As they were given, not scaled to the character. */
    public AimSettings settings() {
        return tuning.settings;
    }

    /** Takes effect at once, for example on a change of weapon. Settings are not part of the saved state. */
    public void setSettings(AimSettings settings) {
        tuning = new AimTuning(settings, standingHeight(), world.tickRate());
    }

    /** Points the whole body one way at once, in degrees: on spawning, or after a teleport. */
    public void face(double yaw, double pitch) {
        now.posture.face(tuning.look, AimInput.finite("yaw", yaw), AimInput.finite("pitch", pitch));
        before.posture.face(tuning.look, yaw, pitch);
    }

    /** Turns the whole body, legs too. Pass it {@link Character3#carriedYaw} to turn with a platform. */
    public void carry(double yaw) {
        now.posture.carry(AimInput.finite("yaw", yaw));
        before.posture.carry(yaw);
    }

    /** Advances one tick. */
    public void step(AimInput input) {
        if (tuning.bodyHeight != standingHeight()) {
            setSettings(tuning.settings);
        }
        previewed.turn(0, 0);
        before.set(now);
        before.posture.turn(tuning.look, input, before.hold.deadZoneScale);

        now.recoil.recover(tuning.kick);
        Hold wanted = tuning.hold(input.pose());
        now.hold.approach(wanted, tuning.poseKept);
        if (!input.freeLook()) {
            now.posture.returnHead(tuning.look);
        }
        now.posture.turn(tuning.look, input, now.hold.deadZoneScale);
        moveLegs();
        now.lean = PortableMath.clamp(input.lean(), now.lean - tuning.lean.step(), now.lean + tuning.lean.step());
        now.lean = freeLean(now, atTickEye(scratch));
        fired = input.fire()
                && input.pose() != WeaponPose.LOWERED
                && Math.abs(now.hold.pitch - wanted.pitch) <= READY_DEGREES;
        if (fired) {
            weapon(now, atTickEye(lastShot), 0);
            now.recoil.scatter(lastShot, spread());
            now.recoil.kick(tuning, now.hold.recoilScale);
        }
    }

    /**
     * Makes the transforms show the turn of the next tick's input already, so that the view follows the mouse on frames
     * that run no tick. It holds until the next preview or step, and changes no tick.
     */
    public void preview(AimInput next) {
        previewed.turn(next.yaw(), next.pitch()).freeLook(next.freeLook());
    }

    /** The torso's facing in degrees, for the character's input: free look does not change it. */
    public double yaw() {
        return now.posture.yaw;
    }

    /** In degrees; positive looks up. */
    public double pitch() {
        return now.posture.pitch;
    }

    /** The degrees by which the torso is turned to the left of the legs. */
    public double twist() {
        return now.posture.twist;
    }

    /** From -1, left, to 1: as far as the input asks and the walls allow. */
    public double lean() {
        return now.lean;
    }

    /** The half-angle, in degrees, of the cone in which a shot would go now: the size of a crosshair. */
    public double spread() {
        AimTuning.Spread rules = tuning.spread;
        double cone = rules.base()
                + rules.perSpeed() * character.speed()
                + (character.isGrounded() ? 0 : rules.air())
                + now.recoil.bloom;
        return Math.min(90, cone * now.hold.spreadScale * (character.isCrouched() ? rules.crouchScale() : 1));
    }

    /** If the last step fired, fills {@code out} with the muzzle, turned the way that the shot went, and returns true. */
    public boolean shot(Transform out) {
        if (fired) {
            out.set(lastShot);
        }
        return fired;
    }

    /** The camera. */
    public Transform eye(Transform out) {
        UpperBody body = atFrame();
        Posture posture = body.posture;
        double leaning = leanAside(body, atEye(body, out));
        double felt = tuning.kick.viewShare();
        double pitch = posture.pitch + posture.headPitch + felt * body.recoil.pitch;
        return out.turn(
                posture.headYaw + felt * body.recoil.yaw,
                PortableMath.clamp(pitch, -90, 90),
                leaning * tuning.lean.roll());
    }

    /** At the feet, facing where the legs do. */
    public Transform legs(Transform out) {
        UpperBody body = atFrame();
        double limit = tuning.torso.maxTwist();
        return atFeet(body, out).turn(-PortableMath.clamp(body.posture.twist, -limit, limit), 0, 0);
    }

    /** At the waist, bent towards the leaning eye and by its share of the pitch. */
    public Transform torso(Transform out) {
        UpperBody body = atFrame();
        double aside = freeLean(body, atEye(body, out)) * tuning.lean.distance();
        double height = character.body().height();
        double bend = PortableMath.atan2Degrees(aside, Math.max(0, eyeHeight() - WAIST_LEVEL * height));
        return atFeet(body, out)
                .move(0, WAIST_LEVEL * height, 0)
                .turn(0, 0, bend)
                .turn(0, tuning.torso.pitchShare() * body.posture.pitch, 0);
    }

    /** The grip of the weapon, pointing along its barrel. Place the prop that holds the weapon here. */
    public Transform hand(Transform out) {
        UpperBody body = atFrame();
        return weapon(body, atEye(body, out), tuning.barrel);
    }

    /** The end of the barrel. A wall pushes it back, so that it is never behind one as the eye sees it. */
    public Transform muzzle(Transform out) {
        UpperBody body = atFrame();
        return weapon(body, atEye(body, out), 0);
    }

    /** Appends all that can affect a later tick. */
    public void writeState(Snapshot out) {
        now.writeState(out);
        lastShot.writeState(out);
        out.putBoolean(fired);
    }

    /** Reads what {@link #writeState} wrote. */
    public void readState(Snapshot in) {
        now.readState(in);
        before.set(now);
        lastShot.readState(in);
        fired = in.getBoolean();
    }

    /** The body to draw. The next call overwrites it. */
    private UpperBody atFrame() {
        drawn.blend(before, now, world.blend());
        drawn.posture.turn(tuning.look, previewed, drawn.hold.deadZoneScale);
        return drawn;
    }

    private void moveLegs() {
        if (character.speed() < WALKING_PACE * character.body().width()) {
            now.posture.stand(tuning.torso);
            return;
        }
        double toRight = character.toWorld(right.set(1, 0, 0)).dot(character.vx(), character.vy(), character.vz());
        double toBack = character.toWorld(right.set(0, 0, 1)).dot(character.vx(), character.vy(), character.vz());
        now.posture.walk(tuning.torso, PortableMath.atan2Degrees(-toRight, -toBack));
    }

    /** Turns the upright eye into the point of the weapon that lies {@code behind} the muzzle. */
    private Transform weapon(UpperBody body, Transform out, double behind) {
        Posture posture = body.posture;
        Recoil recoil = body.recoil;
        Hold hold = body.hold;
        double leaning = leanAside(body, out);
        origin.set(out.x(), out.y(), out.z());
        out.turn(posture.weaponYaw + recoil.yaw, posture.pitch + posture.weaponPitch + recoil.pitch, 0)
                .turn(0, 0, leaning * tuning.lean.roll())
                .move(hold.right, hold.up, recoil.back - hold.forward)
                .turn(0, hold.pitch, 0)
                .move(0, 0, -tuning.barrel);
        Vec3 way = right.set(out.x(), out.y(), out.z()).addScaled(origin, -1);
        if (probe.ray(origin.x, origin.y, origin.z, way.x, way.y, way.z, hit)) {
            origin.addScaled(way, 0.95 * hit.fraction());
            out.setPosition(origin.x, origin.y, origin.z);
        }
        return out.move(0, 0, behind);
    }

    /** Moves the upright eye aside, and returns the lean that it achieved. */
    private double leanAside(UpperBody body, Transform eye) {
        double leaning = freeLean(body, eye);
        eye.move(leaning * tuning.lean.distance(), 0, 0);
        return leaning;
    }

    /** The lean, cut short where a ball about the upright eye would meet a solid. */
    private double freeLean(UpperBody body, Transform eye) {
        double lean = body.lean;
        if (lean == 0) {
            return 0;
        }
        Body head = tuning.lean.head();
        Vec3 way = eye.rotate(right.set(lean * tuning.lean.distance(), 0, 0));
        boolean blocked = probe.sweep(head, eye.x(), eye.y() - head.height() / 2, eye.z(), way.x, way.y, way.z, hit);
        return blocked ? lean * hit.fraction() : lean;
    }

    private Transform atFeet(UpperBody body, Transform out) {
        return upright(body, out, character.drawX(), character.drawY(), character.drawZ());
    }

    private Transform atEye(UpperBody body, Transform out) {
        return upright(body, out, character.eyeX(), character.eyeY(), character.eyeZ());
    }

    /** The eye without the smoothing and interpolation of drawing, which depend on the frame. */
    private Transform atTickEye(Transform out) {
        return upright(now, out, character.x(), character.y(), character.z()).move(0, eyeHeight(), 0);
    }

    private double standingHeight() {
        return character.settings().get(MotionSettings.BODY_HEIGHT);
    }

    private double eyeHeight() {
        return character.body().height() * character.settings().get(MotionSettings.BODY_EYE_LEVEL);
    }

    /** At a point, standing along the character's up and facing where the torso does. */
    private Transform upright(UpperBody body, Transform out, double x, double y, double z) {
        return out.setPosition(x, y, z)
                .setAxes(character.toWorld(right.set(1, 0, 0)), character.toWorld(up.set(0, 1, 0)))
                .turn(body.posture.yaw, 0, 0);
    }
}
