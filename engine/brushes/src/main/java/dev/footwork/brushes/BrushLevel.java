package dev.footwork.brushes;

import java.util.List;

/** What collides in a level, and where players enter it. */
public record BrushLevel(List<Brush> brushes, List<Patch> patches, List<Start> starts) {
    /**
     * A place where players enter.
     *
     * @param origin of the player, whose feet are 24 lower
     * @param yaw in degrees: 0 looks along +x, 90 along +y
     */
    public record Start(Point origin, double yaw) {}

    public BrushLevel {
        brushes = List.copyOf(brushes);
        patches = List.copyOf(patches);
        starts = List.copyOf(starts);
    }

    /** A level of brushes alone. */
    public static BrushLevel of(Brush... brushes) {
        return new BrushLevel(List.of(brushes), List.of(), List.of());
    }
}
