/** footwork in a jMonkeyEngine game. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // jME has no module descriptor.
module dev.footwork.jme {
    requires static org.jspecify;
    requires transitive dev.footwork.motion;
    requires transitive jme3.core;

    exports dev.footwork.jme;
}
