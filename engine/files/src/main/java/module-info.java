/** What footwork's readers share. Any of it may change. */
module dev.footwork.files {
    requires static org.jspecify;
    requires transitive dev.footwork.core;

    exports dev.footwork.files to
            dev.footwork.brushes,
            dev.footwork.quake,
            dev.footwork.doom,
            dev.footwork.profiles,
            dev.footwork.levels,
            dev.footwork.tilemaps,
            dev.footwork.classic;
}
