/** footwork in a libGDX game. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // libGDX has no module descriptor.
module dev.footwork.gdx {
    requires static org.jspecify;
    requires transitive dev.footwork.motion;
    requires transitive dev.footwork.tilemaps;
    requires transitive gdx;

    exports dev.footwork.gdx;
}
