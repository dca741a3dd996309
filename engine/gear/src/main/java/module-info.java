/** Aim, recoil and lean; inventory; mounts. */
module dev.footwork.gear {
    requires transitive dev.footwork.motion;

    exports dev.footwork.gear;
}
