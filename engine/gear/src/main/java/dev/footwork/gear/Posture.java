package dev.footwork.gear;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;

/** Where the parts of the body point, in degrees. The weapon leads, the torso follows it, and the legs follow that. */
final class Posture {
    /** Going further back than this, the legs face away from the travel and walk backwards. */
    private static final double BACKWARDS_DEGREES = 100;

    /** The torso's facing, which is also the view's without free look. */
    double yaw;

    double pitch;
    /** The weapon's and the head's, from the torso's. */
    double weaponYaw;

    double weaponPitch;
    double headYaw;
    double headPitch;
    /** The torso's yaw less that of the legs. */
    double twist;

    private boolean stepping;

    void face(AimTuning.Look look, double newYaw, double newPitch) {
        yaw = PortableMath.wrapDegrees(newYaw);
        pitch = PortableMath.clamp(newPitch, -look.maxPitch(), look.maxPitch());
        weaponYaw = 0;
        weaponPitch = 0;
        headYaw = 0;
        headPitch = 0;
        twist = 0;
        stepping = false;
    }

    /** Turns the whole body, legs too. */
    void carry(double degrees) {
        yaw = PortableMath.wrapDegrees(yaw + degrees);
    }

    /** One tick of the head's way back from free look. */
    void returnHead(AimTuning.Look look) {
        headYaw = AimTuning.fade(headYaw, look.headKept());
        headPitch = AimTuning.fade(headPitch, look.headKept());
    }

    /** The weapon turns first, and drags the torso once it is at the rim of the dead zone. */
    void turn(AimTuning.Look look, AimInput input, double zoneScale) {
        double limit = look.maxPitch();
        if (input.freeLook()) {
            headYaw = PortableMath.clamp(headYaw + input.yaw(), -look.neckYaw(), look.neckYaw());
            headPitch += input.pitch();
        } else {
            weaponYaw += input.yaw();
            weaponPitch += input.pitch();
        }
        weaponPitch = PortableMath.clamp(weaponPitch, -limit - pitch, limit - pitch);
        double draggedYaw = excess(weaponYaw, look.zoneYaw() * zoneScale);
        double draggedPitch = excess(weaponPitch, look.zonePitch() * zoneScale);
        weaponYaw -= draggedYaw;
        weaponPitch -= draggedPitch;
        yaw = PortableMath.wrapDegrees(yaw + draggedYaw);
        twist += draggedYaw;
        pitch += draggedPitch;
        headPitch = PortableMath.clamp(headPitch, -limit - pitch, limit - pitch);
    }

    /** The legs turn to the way of travel. */
    void walk(AimTuning.Torso torso, double travelYaw) {
        double wanted = PortableMath.wrapDegrees(yaw - travelYaw);
        stepping = false;
        turnLegs(torso, Math.abs(wanted) > BACKWARDS_DEGREES ? PortableMath.wrapDegrees(wanted + 180) : wanted);
    }

    /** The legs stay planted until the twist is too much, and then turn all the way. */
    void stand(AimTuning.Torso torso) {
        stepping |= Math.abs(twist) > torso.stepTwist();
        turnLegs(torso, stepping ? 0 : twist);
        stepping &= twist != 0;
    }

    void blend(Posture from, Posture to, double share) {
        yaw = UpperBody.between(to.yaw + PortableMath.wrapDegrees(from.yaw - to.yaw), to.yaw, share);
        pitch = UpperBody.between(from.pitch, to.pitch, share);
        weaponYaw = UpperBody.between(from.weaponYaw, to.weaponYaw, share);
        weaponPitch = UpperBody.between(from.weaponPitch, to.weaponPitch, share);
        headYaw = UpperBody.between(from.headYaw, to.headYaw, share);
        headPitch = UpperBody.between(from.headPitch, to.headPitch, share);
        twist = UpperBody.between(from.twist, to.twist, share);
    }

    void writeState(Snapshot out) {
        out.putDouble(yaw);
        out.putDouble(pitch);
        out.putDouble(weaponYaw);
        out.putDouble(weaponPitch);
        out.putDouble(headYaw);
        out.putDouble(headPitch);
        out.putDouble(twist);
        out.putBoolean(stepping);
    }

    void readState(Snapshot in) {
        yaw = in.getDouble();
        pitch = in.getDouble();
        weaponYaw = in.getDouble();
        weaponPitch = in.getDouble();
        headYaw = in.getDouble();
        headPitch = in.getDouble();
        twist = in.getDouble();
        stepping = in.getBoolean();
    }

    private void turnLegs(AimTuning.Torso torso, double wantedTwist) {
        double turned = PortableMath.clamp(wantedTwist, twist - torso.legStep(), twist + torso.legStep());
        twist = PortableMath.clamp(turned, -torso.maxTwist(), torso.maxTwist());
    }

    private static double excess(double value, double limit) {
        return value - PortableMath.clamp(value, -limit, limit);
    }
}
