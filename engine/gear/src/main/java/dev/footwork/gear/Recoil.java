package dev.footwork.gear;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;

/** What recent shots have done to the aim, and the seeded dice that scatter them. */
final class Recoil {
    double pitch;
    double yaw;
    double back;
    double bloom;

    private long dice;

    Recoil(long seed) {
        dice = seed;
    }

    void recover(AimTuning.Kick kick) {
        pitch = AimTuning.fade(pitch, kick.kept());
        yaw = AimTuning.fade(yaw, kick.kept());
        back = AimTuning.fade(back, kick.kept());
        bloom = AimTuning.fade(bloom, kick.kept());
    }

    void kick(AimTuning tuning, double scale) {
        AimTuning.Kick kick = tuning.kick;
        pitch = Math.min(kick.max(), pitch + scale * kick.pitch());
        yaw = PortableMath.clamp(yaw + scale * kick.yaw() * (2 * roll() - 1), -kick.max(), kick.max());
        back = Math.max(back, scale * kick.back());
        bloom = Math.min(kick.max(), bloom + tuning.spread.bloom());
    }

    /** Turns a transform to a direction within a cone about its own, each with the same chance. */
    void scatter(Transform shot, double halfAngle) {
        double cosine = 1 - roll() * (1 - PortableMath.cosDegrees(halfAngle));
        double around = 360 * roll();
        shot.turn(0, 0, around).turn(0, PortableMath.toDegrees(PortableMath.acos(cosine)), -around);
    }

    void blend(Recoil from, Recoil to, double share) {
        pitch = UpperBody.between(from.pitch, to.pitch, share);
        yaw = UpperBody.between(from.yaw, to.yaw, share);
        back = UpperBody.between(from.back, to.back, share);
    }

    void writeState(Snapshot out) {
        out.putDouble(pitch);
        out.putDouble(yaw);
        out.putDouble(back);
        out.putDouble(bloom);
        out.putLong(dice);
    }

    void readState(Snapshot in) {
        pitch = in.getDouble();
        yaw = in.getDouble();
        back = in.getDouble();
        bloom = in.getDouble();
        dice = in.getLong();
    }

    /** From 0 to below 1, by SplitMix64. The JDK's generators do not give up their state for saving. */
    private double roll() {
        dice += 0x9E3779B97F4A7C15L;
        long bits = (dice ^ (dice >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return ((bits ^ (bits >>> 31)) >>> 11) * 0x1.0p-53;
    }
}
