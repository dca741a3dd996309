package dev.footwork.brushes;

import dev.footwork.files.InputFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** The grammar of .map files. */
final class MapParser {
    /** Numbers that place a texture, outside brackets, in the standard syntax and in Valve's. */
    private static final int STANDARD_NUMBERS = 5;

    private static final int VALVE_NUMBERS = 3;

    private final MapTokens tokens;
    private final List<Brush> brushes = new ArrayList<>();
    private final List<Patch> patches = new ArrayList<>();
    private int ignored;
    private int broken;
    private int facets;

    MapParser(MapTokens tokens) {
        this.tokens = tokens;
    }

    List<MapFile.Entity> entities() {
        var entities = new ArrayList<MapFile.Entity>();
        while (!tokens.atEnd()) {
            entities.add(entity());
        }
        return entities;
    }

    private MapFile.Entity entity() {
        var keys = new LinkedHashMap<String, String>();
        brushes.clear();
        patches.clear();
        ignored = 0;
        broken = 0;
        tokens.expect('{');
        while (!tokens.takes('}')) {
            if (tokens.takes('{')) {
                shape();
            } else if (tokens.sees('"')) {
                keys.put(tokens.name(), tokens.name());
            } else {
                throw tokens.fault(
                        "expected a key in quotes, a brush or } but found " + InputFile.quote(tokens.name()));
            }
        }
        return new MapFile.Entity(
                Collections.unmodifiableMap(keys), List.copyOf(brushes), List.copyOf(patches), ignored, broken);
    }

    private void shape() {
        if (tokens.sees('(') || tokens.sees('}')) {
            brush(false);
            return;
        }
        String keyword = tokens.word();
        switch (keyword) {
            case "brushDef" -> {
                tokens.expect('{');
                brush(true);
            }
            case "patchDef2" -> patch();
            default ->
                throw tokens.fault("expected a face, brushDef or patchDef2 but found " + InputFile.quote(keyword));
        }
        tokens.expect('}');
    }

    private void brush(boolean hasTextureMatrix) {
        var planes = new ArrayList<Plane>();
        var skins = new ArrayList<Skin>();
        while (!tokens.takes('}')) {
            Point a = point();
            Point b = point();
            Point c = point();
            Point outwards = a.minus(b).cross(c.minus(b));
            if (outwards.length() > 1e-9) { // Compilers pass over a face whose points lie on one line.
                planes.add(Plane.through(b, outwards));
            }
            if (planes.size() > Brush.MAX_PLANES) {
                throw tokens.fault("a brush has more than the limit of " + Brush.MAX_PLANES + " faces");
            }
            skins.add(skin(hasTextureMatrix));
        }
        Optional<Material> material = Skin.materialOf(skins);
        if (material.isEmpty()) {
            ignored++;
        } else {
            Brush.of(material.get(), planes).ifPresentOrElse(brushes::add, () -> broken++);
        }
    }

    private Skin skin(boolean hasTextureMatrix) {
        if (hasTextureMatrix) {
            tokens.skipGroup();
        }
        String texture = tokens.name();
        int placement = hasTextureMatrix ? 0 : STANDARD_NUMBERS;
        while (tokens.takes('[')) {
            placement = VALVE_NUMBERS;
            while (!tokens.takes(']')) {
                tokens.skipWord();
            }
        }
        var numbers = new ArrayList<String>();
        while (!tokens.sees('(') && !tokens.sees('}')) {
            numbers.add(tokens.skipWord());
        }
        return new Skin(texture, flags(numbers, placement), flags(numbers, placement + 1));
    }

    private static long flags(List<String> numbers, int index) {
        return index < numbers.size() ? (long) MapTokens.numberOrNaN(numbers.get(index)) : 0;
    }

    private void patch() {
        tokens.expect('{');
        Optional<Material> material = Skin.materialOf(List.of(new Skin(tokens.name(), 0, 0)));
        tokens.expect('(');
        int rows = (int) tokens.number();
        int columns = (int) tokens.number();
        skipToClose();
        var controls = new ArrayList<Point>();
        tokens.expect('(');
        while (tokens.takes('(')) {
            while (tokens.takes('(')) {
                controls.add(new Point(tokens.number(), tokens.number(), tokens.number()));
                skipToClose();
            }
            tokens.expect(')');
        }
        tokens.expect(')');
        tokens.expect('}');
        if (controls.size() != (long) rows * columns) {
            throw tokens.fault("a patch of " + rows + " by " + columns + " has " + controls.size() + " control points");
        }
        if (material.isEmpty() || material.get().isLiquid()) {
            ignored++;
            return;
        }
        try {
            patches.add(new Patch(material.get(), columns, controls));
        } catch (IllegalArgumentException e) {
            throw tokens.fault(String.valueOf(e.getMessage()));
        }
        facets += patches.get(patches.size() - 1).facetCount();
        if (facets > Patch.MAX_FACETS) {
            throw tokens.fault("the patches make more than the limit of " + Patch.MAX_FACETS + " triangles");
        }
    }

    private void skipToClose() {
        while (!tokens.takes(')')) {
            tokens.skipWord();
        }
    }

    private Point point() {
        tokens.expect('(');
        var point = new Point(tokens.number(), tokens.number(), tokens.number());
        tokens.expect(')');
        return point;
    }
}
