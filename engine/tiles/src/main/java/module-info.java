/** 2D tile collision with slopes, and a platformer controller. */
module dev.footwork.tiles {
    requires static org.jspecify;
    requires transitive dev.footwork.core;

    exports dev.footwork.tiles;
}
