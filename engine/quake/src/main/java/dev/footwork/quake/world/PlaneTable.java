package dev.footwork.quake.world;

import dev.footwork.brushes.Brush;
import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Material;
import dev.footwork.brushes.Plane;
import dev.footwork.files.InputFile;
import dev.footwork.files.TextTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads a table with one plane to a row. The planes are swept as they stand, in their order: none is added. */
final class PlaneTable {
    private static final List<String> COLUMNS = List.of("brush", "kind", "nx", "ny", "nz", "dist");

    private final TextTable table;
    private final BrushSet.Builder builder = new BrushSet.Builder();
    private final List<Brush> brushes = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final List<Plane> planes = new ArrayList<>();
    private String name = "";
    private Material material = Material.SOLID;

    private PlaneTable(TextTable table) {
        this.table = table;
    }

    static LevelData read(String source, String text) {
        return new PlaneTable(new TextTable(source, text, COLUMNS)).read();
    }

    private LevelData read() {
        if (!table.columns().containsAll(COLUMNS)) {
            throw table.fault("a plane table needs the columns " + String.join(" ", COLUMNS));
        }
        while (table.next()) {
            for (String column : COLUMNS) {
                if (table.text(column).isEmpty()) {
                    throw table.fault(column + " is empty");
                }
            }
            if (!table.text("brush").equals(name)) {
                endBrush();
                beginBrush();
            }
            addPlane();
        }
        endBrush();
        return new LooseBrushes(new BrushLevel(brushes, List.of(), List.of()), new Lazy<>(builder::build));
    }

    private void beginBrush() {
        name = table.text("brush");
        material = kind();
        if (!names.add(name)) {
            throw table.fault("the rows of brush " + InputFile.quote(name) + " must stand together");
        }
    }

    private Material kind() {
        String kind = table.text("kind");
        return Arrays.stream(Material.values())
                .filter(candidate -> candidate.name().equalsIgnoreCase(kind))
                .findFirst()
                .orElseThrow(() -> table.fault("kind must be one of "
                        + Arrays.toString(Material.values()).toLowerCase(Locale.ROOT) + ", but is "
                        + InputFile.quote(kind)));
    }

    private void addPlane() {
        float[] plane = {
            table.floatNumber("nx", 1),
            table.floatNumber("ny", 1),
            table.floatNumber("nz", 1),
            table.floatNumber("dist", 1e7)
        };
        if (kind() != material) {
            throw table.fault("brush " + InputFile.quote(name) + " has two kinds");
        }
        if (planes.size() == Brush.MAX_PLANES) {
            throw table.fault("a brush has more than the limit of " + Brush.MAX_PLANES + " planes");
        }
        try {
            planes.add(Lump.toPlane(plane));
        } catch (IllegalArgumentException e) {
            throw table.fault("the normal is not 1 long");
        }
        builder.addSide(plane[0], plane[1], plane[2], plane[3], BrushSet.surfaceOf(material));
    }

    private void endBrush() {
        if (!planes.isEmpty()) {
            brushes.add(Brush.of(material, planes)
                    .orElseThrow(
                            () -> table.fault("the planes of brush " + InputFile.quote(name) + " enclose no volume")));
            builder.endBrush(Contents.of(material));
            planes.clear();
        }
    }
}
