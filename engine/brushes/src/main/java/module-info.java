/** Levels made of convex brushes and curved patches, and the .map files that hold them. */
module dev.footwork.brushes {
    requires static transitive org.jspecify;
    requires transitive dev.footwork.core;

    exports dev.footwork.brushes;
    exports dev.footwork.brushes.io to
            dev.footwork.quake,
            dev.footwork.levels,
            dev.footwork.classic;
}
