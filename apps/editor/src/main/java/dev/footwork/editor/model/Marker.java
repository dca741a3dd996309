package dev.footwork.editor.model;

import dev.footwork.tas.edit.TicRange;
import java.util.List;

/** A name for a tic, which moves with it when tics are inserted or deleted. */
public record Marker(int tic, String name) {
    /** The markers after {@code replaced} has given way to {@code length} other tics. None is lost. */
    static List<Marker> moved(List<Marker> markers, TicRange replaced, int length) {
        int lastNew = replaced.first() - 1 + length;
        return markers.stream()
                .map(marker -> new Marker(
                        marker.tic > replaced.last()
                                ? marker.tic + length - replaced.length()
                                : Math.min(marker.tic, lastNew),
                        marker.name))
                .toList();
    }
}
