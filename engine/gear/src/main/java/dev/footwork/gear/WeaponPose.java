package dev.footwork.gear;

/** How the weapon is held. {@link AimSettings#pose} has the settings of each. */
public enum WeaponPose {
    /** Pointing at the ground. It does not fire. */
    LOWERED,
    HIP,
    SHOULDER,
    /** In front of the eye. */
    SIGHTS
}
