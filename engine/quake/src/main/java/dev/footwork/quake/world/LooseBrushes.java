package dev.footwork.quake.world;

import dev.footwork.brushes.BrushLevel;
import java.util.List;

/** A level that no compiler has seen: brushes in a list, with no tree and no hulls. */
record LooseBrushes(BrushLevel geometry, Lazy<BrushSet> brushes) implements LevelData {
    @Override
    public Collision collision(SweepStyle style) {
        return new BrushCollision(brushes.get(), null, style);
    }

    @Override
    public List<BrushLevel.Start> starts() {
        return geometry.starts();
    }
}
