/** Levels made of convex brushes and curved patches, and the .map files that hold them. */
module dev.footwork.brushes {
    requires static org.jspecify;
    requires transitive dev.footwork.core;
    requires dev.footwork.files;

    exports dev.footwork.brushes;
}
