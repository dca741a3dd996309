/** Aim, recoil and lean; inventory; mounts. */
module dev.footwork.gear {
    requires static org.jspecify;
    requires transitive dev.footwork.motion;

    exports dev.footwork.gear;
}
