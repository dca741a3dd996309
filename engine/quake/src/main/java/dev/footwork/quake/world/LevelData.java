package dev.footwork.quake.world;

import dev.footwork.brushes.BrushLevel;
import java.util.List;

/** What each level format provides. See {@link QuakeLevel}. */
interface LevelData {
    Collision collision(SweepStyle style);

    List<BrushLevel.Start> starts();

    BrushLevel geometry();
}
