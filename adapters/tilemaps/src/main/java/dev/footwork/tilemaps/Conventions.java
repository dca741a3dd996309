package dev.footwork.tilemaps;

import dev.footwork.tiles.Shape2;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Surface2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What names and properties mean when the caller has not said: the habits of level designers and their engines. */
final class Conventions {
    private static final Set<String> SOLID =
            Set.of("collision", "collider", "collide", "collidable", "solid", "wall", "obstacle", "blocker");
    /** These say that all the collision is there. A layer of walls may be only a part of it. */
    private static final Set<String> COLLISION = Set.of("collision", "collider", "collide", "collidable", "solid");

    private static final Set<String> MOVING = Set.of("moving", "movable", "moveable");
    private static final Set<String> PLATFORM = Set.of("platform", "slope");
    private static final Set<String> GROUND = Set.of("ground", "floor", "terrain");
    private static final Set<String> ONE_WAY = Set.of("oneway", "jumpthrough", "jumpthru", "passthrough", "semisolid");
    private static final Set<String> LADDER = Set.of("ladder", "climbable");
    private static final Set<String> WATER = Set.of("water");
    private static final Set<String> WIND = Set.of("wind");
    private static final Set<String> ICE = Set.of("ice");
    private static final Set<String> SCENERY = Set.of(
            "background", "bg", "back", "foreground", "fg", "sky", "parallax", "deco", "decor", "decoration", "shadow");
    private static final Set<String> PICK_UP =
            Set.of("coin", "item", "pickup", "collectable", "collectible", "trigger");
    private static final List<String> SOLID_PROPERTIES =
            List.of("solid", "collides", "collide", "collision", "collidable");

    private Conventions() {}

    /** The most explicit way of marking collision that the level uses, or null if it has nothing that could collide. */
    static @Nullable CollisionRule choose(Drawing drawing, Consumer<String> warn) {
        if (drawing.parts().anyMatch(part -> isValue(part) && !isExcluded(part))) {
            return chooseValues(drawing);
        }
        List<Part> parts = drawing.parts()
                .filter(part -> !isExcluded(part) && !isPassable(part))
                .toList();
        List<CollisionRule> ways = new ArrayList<>();
        if (parts.stream().anyMatch(Conventions::isMarkedSolid)) {
            if (groundGoesWithWalls(drawing, parts, warn)) {
                ways.add(CollisionRule.picking(
                        "what is named as a wall or as ground",
                        part -> isMarkedSolid(part) || isPlatform(part) || is(part, GROUND)));
            }
            ways.add(CollisionRule.picking(
                    "what is named or marked as solid", part -> isMarkedSolid(part) || isPlatform(part)));
        }
        if (parts.stream().anyMatch(Conventions::isPlatform)) {
            ways.add(CollisionRule.picking(
                    "what is named as a platform or as ground", part -> isPlatform(part) || is(part, GROUND)));
        }

        ways.add(CollisionRule.picking("the collision shapes of tiles", part -> part.drawnOnTile() && isInCell(part)));
        ways.add(CollisionRule.picking("what is named as ground", part -> is(part, GROUND)));
        ways.add(CollisionRule.picking("every tile, since nothing is marked", Conventions::isInCell));
        ways.add(CollisionRule.picking(
                "every shape without a name or class, since nothing is marked", Conventions::isNameless));
        return ways.stream()
                .filter(way -> parts.stream().anyMatch(way::picks))
                .findFirst()
                .map(way -> CollisionRule.picking(
                        way.toString(), part -> !isExcluded(part) && (way.picks(part) || isPassable(part))))
                .orElse(null);
    }

    /** Gives a part's geometry the solidity and surface that its labels ask for. */
    static Shape2 dress(Part part, Shape2 geometry) {
        Map<String, String> properties = new LinkedHashMap<>();
        part.labels().forEach(label -> properties.putAll(label.properties()));
        var surface = new Surface2(
                number(part, "grip", is(part, ICE) ? Surface2.ICE.grip() : 1),
                number(part, "conveyor", 0),
                number(part, "bounce", 0),
                is(part, WATER),
                number(part, "wind_x", 0),
                0 - number(part, "wind_y", 0),
                properties.isEmpty() ? null : Collections.unmodifiableMap(properties));
        return geometry.as(solidityOf(part)).with(surface.equals(Surface2.NORMAL) ? Surface2.NORMAL : surface);
    }

    /** Seen from the side, ground is as solid as walls are. Seen from above it is not, and the player starts on top of it. */
    private static boolean groundGoesWithWalls(Drawing drawing, List<Part> parts, Consumer<String> warn) {
        Optional<Part> ground = parts.stream()
                .filter(part -> is(part, GROUND) && !isMarkedSolid(part) && !isPlatform(part))
                .findFirst();
        if (ground.isEmpty()
                || parts.stream()
                        .anyMatch(
                                part -> hasSolidProperty(part) || part.anyLabel(label -> label.mentions(COLLISION)))) {
            return false;
        }
        Marker start = Starts.marked(drawing.markers()).orElse(null);
        if (start == null) {
            warn.accept("the walls collide and the ground in " + ground.get().layerPath()
                    + " does not, as if seen from above; for a side view, mark a start or choose what collides");
            return false;
        }
        double aboveTheFeet = start.y() + Math.max(start.height(), drawing.tileHeight()) / 2;
        return drawing.layers().stream()
                .noneMatch(layer -> layer instanceof Layer.Cells cells
                        && cells.tileAt(start.x(), -aboveTheFeet).stream().anyMatch(part -> is(part, GROUND)));
    }

    /** In LDtk, IntGrid layers hold the collision and tile layers only its looks. */
    private static CollisionRule chooseValues(Drawing drawing) {
        Predicate<Part> named = part -> isValue(part) && part.labels().get(0).mentions(SOLID);
        boolean anyNamed = drawing.parts().anyMatch(named);
        return CollisionRule.picking(
                anyNamed ? "the IntGrid layers named as solid" : "every IntGrid value",
                part -> !isExcluded(part)
                        && !isInCell(part)
                        && ((isValue(part) && !anyNamed)
                                || isMarkedSolid(part)
                                || isPlatform(part)
                                || isPassable(part)));
    }

    private static Solidity solidityOf(Part part) {
        if (is(part, LADDER)) {
            return Solidity.LADDER;
        }
        if (is(part, WATER) || is(part, WIND) || part.isOn("zone")) {
            return Solidity.ZONE;
        }
        // A layer of platforms is solid ground, but a single thing classed as a platform is jumped through.
        boolean platform = part.anyLabel(
                label -> label.kind() != Label.Kind.LAYER && label.terms().equals(Set.of("platform")));
        return platform || is(part, ONE_WAY) ? Solidity.ONE_WAY : Solidity.SOLID;
    }

    private static boolean isPassable(Part part) {
        Solidity solidity = solidityOf(part);
        return solidity == Solidity.LADDER || solidity == Solidity.ZONE;
    }

    private static boolean isMarkedSolid(Part part) {
        return hasSolidProperty(part) || part.anyLabel(label -> label.mentions(SOLID));
    }

    private static boolean hasSolidProperty(Part part) {
        return SOLID_PROPERTIES.stream().anyMatch(part::isOn) || "static".equalsIgnoreCase(part.property("bodyType"));
    }

    private static boolean isPlatform(Part part) {
        return is(part, PLATFORM) || is(part, ONE_WAY);
    }

    private static boolean isExcluded(Part part) {
        if ((part.outline().isPoint() && !part.drawnOnTile()) || moves(part)) {
            return true;
        }
        if (hasSolidProperty(part)) {
            return false;
        }
        boolean switchedOff = SOLID_PROPERTIES.stream().anyMatch(name -> part.property(name) != null);
        boolean scenery = part.anyLabel(label -> label.kind() == Label.Kind.LAYER && label.mentions(SCENERY))
                && !part.anyLabel(
                        label -> label.kind() == Label.Kind.LAYER && label.mentions(Set.of("collision", "solid")));
        return switchedOff || scenery || part.anyLabel(label -> label.mentions(PICK_UP));
    }

    /** The game moves such a thing, so it has no place in the fixed map. A cell that is called moving is a conveyor. */
    private static boolean moves(Part part) {
        return !isInCell(part) && !isValue(part) && is(part, MOVING);
    }

    private static boolean isValue(Part part) {
        return part.anyLabel(label -> label.kind() == Label.Kind.VALUE);
    }

    private static boolean isInCell(Part part) {
        return part.labels().stream()
                .filter(label -> label.kind() != Label.Kind.LAYER)
                .findFirst()
                .filter(label -> label.kind() == Label.Kind.TILE)
                .isPresent();
    }

    private static boolean isNameless(Part part) {
        return part.labels().stream()
                .allMatch(label -> label.kind() == Label.Kind.LAYER
                        || (label.kind() == Label.Kind.OBJECT
                                && label.name().isEmpty()
                                && label.className().isEmpty()));
    }

    private static boolean is(Part part, Set<String> words) {
        return part.anyLabel(label -> label.mentions(words)) || words.stream().anyMatch(part::isOn);
    }

    /** A property of that name that is not a number is the game's own business. */
    private static double number(Part part, String name, double otherwise) {
        String text = part.property(name);
        try {
            return text == null ? otherwise : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
}
