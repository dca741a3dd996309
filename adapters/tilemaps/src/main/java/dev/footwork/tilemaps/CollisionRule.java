package dev.footwork.tilemaps;

import dev.footwork.core.BadInputException;
import dev.footwork.tiles.Shape2;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Surface2;
import dev.footwork.tiles.Tiles;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Picks things in a level, and says what they become. By default that is what their own names and properties say. Rules
 * replace the automatic choice, so what no rule picks does not collide, unless all of them are {@link #ignored}.
 */
public final class CollisionRule {
    private static final String ROLES =
            "solid, one-way, ladder, water, zone, ice, none, slope:LEFT:RIGHT, one-way-slope:LEFT:RIGHT or ceiling:LEFT:RIGHT";

    private final String text;
    private final Predicate<Part> picks;
    private final @Nullable Shape2 replacement;
    private final UnaryOperator<Shape2> change;

    private CollisionRule(
            String text, Predicate<Part> picks, @Nullable Shape2 replacement, UnaryOperator<Shape2> change) {
        this.text = text;
        this.picks = picks;
        this.replacement = replacement;
        this.change = change;
    }

    /** All in a layer or group, by its name or by a path such as {@code World/Collision}. Case never matters. */
    public static CollisionRule layer(String name) {
        String wanted = "/" + name.toLowerCase(Locale.ROOT) + "/";
        return picking(name, part -> ("/" + part.layerPath().toLowerCase(Locale.ROOT) + "/").contains(wanted));
    }

    /** Layers, tiles, objects, tile shapes and entities of a class, which older Tiled calls a type. */
    public static CollisionRule ofClass(String name) {
        return picking(
                "class:" + name,
                part -> part.anyLabel(label -> label.className().equalsIgnoreCase(name)));
    }

    /** Whatever has this property, unless it is false, 0 or empty. */
    public static CollisionRule property(String name) {
        return picking("property:" + name, part -> part.isOn(name));
    }

    /** Whatever has that property with that value. */
    public static CollisionRule property(String name, String value) {
        return picking("property:" + name + ":" + value, part -> value.equalsIgnoreCase(part.property(name)));
    }

    /** The shapes drawn in Tiled's tile collision editor, wherever such a tile is used. */
    public static CollisionRule tileShapes() {
        return picking("shapes", Part::drawnOnTile);
    }

    /** LDtk's IntGrid cells of one value, by its number or its identifier. */
    public static CollisionRule intGrid(String value) {
        return picking(
                "value:" + value,
                part -> part.anyLabel(label -> label.kind() == Label.Kind.VALUE
                        && (label.name().equals(value) || label.className().equalsIgnoreCase(value))));
    }

    /**
     * Reads the command line's form, {@code WHAT[=ROLE]}. WHAT is a layer's name, {@code layer:NAME}, {@code
     * class:NAME}, {@code property:NAME[:VALUE]}, {@code value:N} or {@code shapes}.
     */
    public static CollisionRule parse(String text) {
        int equals = text.lastIndexOf('=');
        CollisionRule rule = parseWhat((equals < 0 ? text : text.substring(0, equals)).strip());
        try {
            rule = equals < 0
                    ? rule
                    : rule.inRole(text.substring(equals + 1).strip().toLowerCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(text, "after the = must come " + ROLES);
        }
        return new CollisionRule(text, rule.picks, rule.replacement, rule.change);
    }

    /** Gives what it picks this solidity. */
    public CollisionRule as(Solidity solidity) {
        return new CollisionRule(
                text, picks, replacement, shape -> change.apply(shape).as(solidity));
    }

    /** Gives what it picks this surface. */
    public CollisionRule with(Surface2 surface) {
        return new CollisionRule(
                text, picks, replacement, shape -> change.apply(shape).with(surface));
    }

    /** Puts a tile, such as a slope, in place of each thing picked, stretched to that thing's bounds. */
    public CollisionRule shaped(Shape2 tile) {
        return new CollisionRule(text, picks, tile, change);
    }

    /** Makes what is picked not collide, whatever earlier rules said. */
    public CollisionRule ignored() {
        return shaped(Shape2.EMPTY);
    }

    @Override
    public String toString() {
        return text;
    }

    static CollisionRule picking(String text, Predicate<Part> picks) {
        return new CollisionRule(text, picks, null, UnaryOperator.identity());
    }

    boolean picks(Part part) {
        return picks.test(part);
    }

    boolean ignores() {
        return replacement != null && replacement.isEmpty();
    }

    Shape2 shapeOf(Part part) {
        return change.apply(
                replacement == null
                        ? Conventions.dress(part, part.outline().toShape())
                        : part.outline().fit(replacement));
    }

    private static CollisionRule parseWhat(String what) {
        String[] words = what.split(":", 2);
        return switch (words.length == 2 ? words[0] : "") {
            case "layer" -> layer(words[1]);
            case "class" -> ofClass(words[1]);
            case "value" -> intGrid(words[1]);
            case "property" -> {
                String[] pair = words[1].split(":", 2);
                yield pair.length == 2 ? property(pair[0], pair[1]) : property(pair[0]);
            }
            default -> what.equals("shapes") ? tileShapes() : layer(what);
        };
    }

    private CollisionRule inRole(String role) {
        String[] words = role.replace("oneway", "one-way").split(":", -1);
        if (words.length == 3) {
            Shape2 slope = Tiles.slope(Double.parseDouble(words[1]), Double.parseDouble(words[2]));
            return switch (words[0]) {
                case "slope" -> shaped(slope);
                case "one-way-slope" -> shaped(slope.oneWay());
                case "ceiling" -> shaped(slope.flippedY());
                default -> throw new IllegalArgumentException(role);
            };
        }
        return switch (String.join(":", words)) {
            case "solid" -> as(Solidity.SOLID);
            case "one-way" -> as(Solidity.ONE_WAY);
            case "ladder" -> as(Solidity.LADDER);
            case "water" -> as(Solidity.ZONE).with(Surface2.WATER);
            case "zone" -> as(Solidity.ZONE);
            case "ice" -> with(Surface2.ICE);
            case "none" -> ignored();
            default -> throw new IllegalArgumentException(role);
        };
    }
}
