package dev.footwork.tilemaps;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that a level file holds, from either editor, before anything is chosen to collide. */
record Drawing(
        double tileWidth, double tileHeight, List<Layer> layers, List<Marker> markers, Map<String, Object> facts) {
    Drawing {
        markers = List.copyOf(markers);
        facts = Collections.unmodifiableMap(facts);
    }

    /** Every distinct thing that could collide: a kind of tile counts once for each layer. */
    Stream<Part> parts() {
        return layers.stream().flatMap(Layer::things).flatMap(List::stream);
    }
}
