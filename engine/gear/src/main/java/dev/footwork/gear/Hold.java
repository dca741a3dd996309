package dev.footwork.gear;

import dev.footwork.core.Snapshot;

/** How the weapon is held: one {@link WeaponPose}, or a blend on the way to one. */
final class Hold {
    double right;
    double up;
    double forward;
    double pitch;
    double spreadScale;
    double recoilScale;
    double deadZoneScale;

    Hold(AimSettings settings, AimSettings.PoseSettings pose) {
        right = settings.get(pose.right());
        up = settings.get(pose.up());
        forward = settings.get(pose.forward());
        pitch = settings.get(pose.pitch());
        spreadScale = settings.get(pose.spreadScale());
        recoilScale = settings.get(pose.recoilScale());
        deadZoneScale = settings.get(pose.deadZoneScale());
    }

    void approach(Hold target, double kept) {
        right = target.right + AimTuning.fade(right - target.right, kept);
        up = target.up + AimTuning.fade(up - target.up, kept);
        forward = target.forward + AimTuning.fade(forward - target.forward, kept);
        pitch = target.pitch + AimTuning.fade(pitch - target.pitch, kept);
        spreadScale = target.spreadScale + AimTuning.fade(spreadScale - target.spreadScale, kept);
        recoilScale = target.recoilScale + AimTuning.fade(recoilScale - target.recoilScale, kept);
        deadZoneScale = target.deadZoneScale + AimTuning.fade(deadZoneScale - target.deadZoneScale, kept);
    }

    void blend(Hold from, Hold to, double share) {
        right = UpperBody.between(from.right, to.right, share);
        up = UpperBody.between(from.up, to.up, share);
        forward = UpperBody.between(from.forward, to.forward, share);
        pitch = UpperBody.between(from.pitch, to.pitch, share);
        spreadScale = UpperBody.between(from.spreadScale, to.spreadScale, share);
        recoilScale = UpperBody.between(from.recoilScale, to.recoilScale, share);
        deadZoneScale = UpperBody.between(from.deadZoneScale, to.deadZoneScale, share);
    }

    void writeState(Snapshot out) {
        out.putDouble(right);
        out.putDouble(up);
        out.putDouble(forward);
        out.putDouble(pitch);
        out.putDouble(spreadScale);
        out.putDouble(recoilScale);
        out.putDouble(deadZoneScale);
    }

    void readState(Snapshot in) {
        right = in.getDouble();
        up = in.getDouble();
        forward = in.getDouble();
        pitch = in.getDouble();
        spreadScale = in.getDouble();
        recoilScale = in.getDouble();
        deadZoneScale = in.getDouble();
    }
}
