package dev.footwork.gear;

import dev.footwork.core.Snapshot;

/** All that shapes the upper body at one moment: after a tick, or between two for drawing. */
final class UpperBody {
    final Posture posture = new Posture();
    final Recoil recoil;
    final Hold hold;
    /** From -1, left, to 1. */
    double lean;

    UpperBody(AimTuning tuning, long seed) {
        recoil = new Recoil(seed);
        hold = new Hold(tuning.fitted, AimSettings.pose(WeaponPose.SHOULDER));
    }

    /** Looks as {@code other} does. */
    void set(UpperBody other) {
        blend(other, other, 1);
    }

    /** Looks as the body does {@code share} of the way from one moment to another. */
    void blend(UpperBody from, UpperBody to, double share) {
        posture.blend(from.posture, to.posture, share);
        recoil.blend(from.recoil, to.recoil, share);
        hold.blend(from.hold, to.hold, share);
        lean = between(from.lean, to.lean, share);
    }

    void writeState(Snapshot out) {
        posture.writeState(out);
        recoil.writeState(out);
        hold.writeState(out);
        out.putDouble(lean);
    }

    void readState(Snapshot in) {
        posture.readState(in);
        recoil.readState(in);
        hold.readState(in);
        lean = in.getDouble();
    }

    /** Exactly {@code to} at a share of 1. */
    static double between(double from, double to, double share) {
        return to + (from - to) * (1 - share);
    }
}
