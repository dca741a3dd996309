package dev.footwork.cli.doom;

import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.tas.scan.Find;
import dev.footwork.tas.tricks.Trick;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The names of tricks, and of the places where they work. Either kind of name stands for the other. */
public final class TrickNames implements Iterable<String> {
    private static final String ANY_GLIDE = "glide";

    public TrickNames() {}

    /** The names of tricks, for the help. */
    @Override
    public Iterator<String> iterator() {
        return Stream.of(Trick.Kind.values()).map(Trick.Kind::id).iterator();
    }

    /** The tricks that the values of an option name. */
    static List<Trick.Kind> tricks(String option, List<String> names) {
        return names.stream()
                .flatMap(name -> requireAny(tricksNamed(name), option, name, new TrickNames()))
                .toList();
    }

    /** The kinds of place that the values of an option name. */
    public static List<Find.Kind> places(String option, List<String> names) {
        List<String> known =
                Stream.of(Find.Kind.values()).map(Find.Kind::toString).toList();
        return names.stream()
                .flatMap(name -> requireAny(placesNamed(name), option, name, known))
                .toList();
    }

    private static List<Trick.Kind> tricksNamed(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        Stream<Trick.Kind> own = Stream.of(Trick.Kind.values())
                .filter(kind -> kind.id().equals(name)
                        || (name.equals(ANY_GLIDE) && kind.id().contains(name)));
        Stream<Trick.Kind> atPlace = Stream.of(Find.Kind.values())
                .filter(place -> place.toString().equals(name))
                .flatMap(place -> tricksAt(place).stream());
        return Stream.concat(own, atPlace).toList();
    }

    private static List<Find.Kind> placesNamed(String name) {
        return Stream.of(Find.Kind.values())
                .filter(place -> !Collections.disjoint(tricksAt(place), tricksNamed(name)))
                .toList();
    }

    private static List<Trick.Kind> tricksAt(Find.Kind place) {
        return switch (place) {
            case GAP -> List.of(Trick.Kind.GLIDE_GUIDELESS, Trick.Kind.GLIDE_GUIDED);
            case BUMP -> List.of(Trick.Kind.ITEM_BUMP);
            case SKIP -> List.of(Trick.Kind.LINE_SKIP);
            case SWITCH -> List.of(Trick.Kind.SIDE_SWITCH);
            case WALLRUN -> List.of(Trick.Kind.WALLRUN);
            case ZERO -> List.of(Trick.Kind.ZERO_TRICK);
        };
    }

    private static <T> Stream<T> requireAny(List<T> found, String option, String name, Iterable<String> known) {
        if (found.isEmpty()) {
            throw new BadInputException(
                    option, "\"" + Printable.of(name) + "\" is none of " + String.join(", ", known));
        }
        return found.stream();
    }
}
