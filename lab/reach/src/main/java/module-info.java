/** Where a player can get to, and settings from wanted figures. */
module dev.footwork.reach {
    requires transitive dev.footwork.motion;
    requires transitive dev.footwork.search;
    requires transitive dev.footwork.tiles;
    requires static org.jspecify;

    exports dev.footwork.reach;
    exports dev.footwork.reach.tune;
}
