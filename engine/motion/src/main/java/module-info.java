/** 3D collision and a tunable character controller. */
module dev.footwork.motion {
    requires static org.jspecify;
    requires transitive dev.footwork.core;

    exports dev.footwork.motion;
    exports dev.footwork.motion.collision;
    exports dev.footwork.motion.parkour;
}
