/** The exact movement of Quake, QuakeWorld, Quake II, Quake III and CPM. */
module dev.footwork.quake {
    requires static org.jspecify;
    requires transitive dev.footwork.brushes;
    requires transitive dev.footwork.core;
    requires dev.footwork.files;

    exports dev.footwork.quake;
    exports dev.footwork.quake.world;
}
