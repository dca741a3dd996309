package dev.footwork.editor.model;

import dev.footwork.doom.demo.Demo;
import java.util.Comparator;
import java.util.List;

/** All that undo brings back: a demo, its markers in the order of their tics, and the place of the work. */
public record Draft(Demo demo, List<Marker> markers, Selection selection) {
    public Draft {
        markers = markers.stream()
                .map(marker -> new Marker(Math.max(0, Math.min(marker.tic(), demo.tics())), marker.name()))
                .sorted(Comparator.comparingInt(Marker::tic))
                .toList();
        selection = selection.within(demo.tics());
    }

    static Draft of(Demo demo) {
        return new Draft(demo, List.of(), Selection.of(0));
    }

    Draft with(Demo other) {
        return new Draft(other, markers, selection);
    }

    Draft with(Selection other) {
        return new Draft(demo, markers, other);
    }
}
