/** 3D level files as collision worlds. Start at {@link dev.footwork.levels.Levels}. */
@SuppressWarnings("requires-automatic") // The glTF and OBJ libraries have no module descriptors.
module dev.footwork.levels {
    requires static org.jspecify;
    requires transitive dev.footwork.brushes;
    requires transitive dev.footwork.motion;
    requires dev.footwork.files;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.databind;
    requires jgltf.impl.v2;
    requires jgltf.model;
    requires obj;

    exports dev.footwork.levels;
}
