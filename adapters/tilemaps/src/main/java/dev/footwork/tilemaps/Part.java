package dev.footwork.tilemaps;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One outline that could collide.
 *
 * @param labels from the outermost group in to the outline itself
 * @param place names it in a message
 */
record Part(List<Label> labels, Outline outline, boolean drawnOnTile, String place) {
    /** Roughly what it takes on the heap, with the copy of its properties that its surface gets. */
    long bytes() {
        return outline.bytes()
                + place.length()
                + 300
                + labels.stream()
                        .mapToLong(label -> 8 + 100L * label.properties().size())
                        .sum();
    }

    String layerPath() {
        return pathOf(labels);
    }

    boolean anyLabel(Predicate<Label> test) {
        return labels.stream().anyMatch(test);
    }

    /** The innermost value of a property. */
    @Nullable
    String property(String name) {
        for (int i = labels.size() - 1; i >= 0; i--) {
            String value = labels.get(i).property(name);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    boolean isOn(String name) {
        String value = property(name);
        return value != null && !value.isEmpty() && !value.equalsIgnoreCase("false") && !value.equals("0");
    }

    static String pathOf(List<Label> labels) {
        return labels.stream()
                .filter(label -> label.kind() == Label.Kind.LAYER)
                .map(Label::name)
                .collect(Collectors.joining("/"));
    }

    static List<Label> within(List<Label> outer, Label inner) {
        return Stream.concat(outer.stream(), Stream.of(inner)).toList();
    }
}
