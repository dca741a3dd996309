package dev.footwork.tilemaps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.BadInputException;
import dev.footwork.tiles.Hit2;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Surface2;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.World2;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.awt.Polygon;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that users have reported against other loaders, and bad files. */
class LoaderPitfallsTest {
    private static final String WEDGE = "<object id='1' x='0' y='0'><polygon points='0,16 16,16 16,8'/></object>";
    static final String LDTK = """
            {"worldLayout": "Free", "defaultGridSize": 16,
             "defs": {"layers": [{"identifier": "Grid", "intGridValues": [{"value": 2, "identifier": "ladder"}]}]},
             "levels": [{"identifier": "Cave", "worldX": -256, "worldY": -128, "layerInstances": [
              {"__identifier": "Things", "__type": "Entities", "__pxTotalOffsetX": 4, "__pxTotalOffsetY": 4,
               "entityInstances": [
                {"__identifier": "Player", "px": [40, 48], "__pivot": [0.5, 1], "width": 16, "height": 32}]},
              {"__identifier": "Grid", "__type": "IntGrid", "__pxTotalOffsetX": 4, "__pxTotalOffsetY": 4,
               "__gridSize": 16, "__cWid": 3, "__cHei": 1, "intGridCsv": [1, 2, 3]}]}]}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "0, 0,16, 16,16, 16,8", "8, 16,16, 0,16, 0,8", "4, 0,0, 16,0, 16,8", "12, 16,0, 0,0, 0,8",
        "2, 16,0, 16,16, 8,16", "10, 0,0, 0,16, 8,16", "6, 16,16, 16,0, 8,0", "14, 0,16, 0,0, 8,0",
        "9, 16,16, 0,16, 0,8"
    })
    void l01FlippedTilesFlipTheirCollision(long flags, int x0, int y0, int x1, int y1, int x2, int y2)
            throws IOException {
        var triangle = new Polygon(new int[] {x0, x1, x2}, new int[] {y0, y1, y2}, 3);
        long id = flags << 28 | 1;
        assertCollidesAs(triangle, read(map(WEDGE, cell(id))));
        String object = "<objectgroup name='Solid'><object gid='" + id
                + "' x='0' y='16' width='16' height='16'/></objectgroup>";
        assertCollidesAs(triangle, read(map(WEDGE, object)));
    }

    @Test
    void l02ChunksStayAtTheirOwnCoordinates() throws IOException {
        int[][] corners = {{-16, -16}, {0, 0}, {48, 0}};
        String chunks = Arrays.stream(corners)
                .map(at -> "<chunk x='%d' y='%d' width='16' height='16'>%s1</chunk>"
                        .formatted(at[0], at[1], "0,".repeat(255)))
                .collect(Collectors.joining());
        String layer = "<layer name='A' width='30' height='20'><data encoding='csv'>" + chunks + "</data></layer>";
        TileLevel level = read(map("", layer).replace("<map ", "<map infinite='1' "));
        assertThat(level.layers()).containsExactly(new TileLevel.LayerUse("A", 3, 3));
        for (int[] at : corners) {
            assertThat(World2.of(level.map()).tileAt(at[0] + 15, -at[1] - 16).isEmpty())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void l03EncodingsGiveIdenticalWorlds(String compression) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(new byte[] {1, 0, 0, (byte) 0x80});
        }
        String data = Base64.getEncoder().encodeToString(bytes.toByteArray());
        Files.writeString(folder.resolve("set.tsx"), tileset(WEDGE));
        String tmx =
                map(WEDGE, cell(0).replace("'csv'>0", "'base64' compression='" + compression + "'>\n  " + data + "\n"));
        String tmj = """
                {"orientation": "orthogonal", "tilewidth": 16, "tileheight": 16,
                 "tilesets": [{"firstgid": 1, "source": "set.tsx"}],
                 "layers": [{"type": "tilelayer", "name": "A", "width": 1, "height": 1,
                  "encoding": "base64", "compression": "%s", "data": "%s"}]}
                """.formatted(compression, data);
        List<String> expected = pieces(read(map(WEDGE, cell(0x8000_0001L))));
        assertThat(pieces(read(tmx))).isEqualTo(expected);
        assertThat(pieces(read(tmj))).isEqualTo(expected);
    }

    @Test
    void l04EveryKindOfShapeCollidesAsDrawn() throws IOException {
        var concave = new Polygon(new int[] {0, 16, 16, 0, 0, 11, 11, 0}, new int[] {0, 0, 16, 16, 12, 10, 5, 3}, 8);
        Map<String, java.awt.Shape> shapes = Map.of(
                "<object><polygon points='0,0 16,0 16,16 0,16 0,12 11,10 11,5 0,3'/></object>",
                concave,
                "<object x='1' y='3' width='14' height='9'><ellipse/></object>",
                new Ellipse2D.Double(1, 3, 14, 9),
                "<object x='4' width='8' height='16'><capsule/></object>",
                new RoundRectangle2D.Double(4, 0, 8, 16, 8, 8),
                "<object x='6' y='1' width='14' height='5' rotation='30'/>",
                AffineTransform.getRotateInstance(Math.PI / 6, 6, 1)
                        .createTransformedShape(new Rectangle2D.Double(6, 1, 14, 5)));
        for (var shape : shapes.entrySet()) {
            assertCollidesAs(shape.getValue(), read(map(shape.getKey(), cell(1))));
            var mirror = new AffineTransform(-1, 0, 0, 1, 16, 0);
            assertCollidesAs(
                    mirror.createTransformedShape(shape.getValue()), read(map(shape.getKey(), cell(0x8000_0001L))));
        }
    }

    @Test
    void l04AShapeThatCannotCollideIsNamed() throws IOException {
        assertThat(read(map(WEDGE + "<object id='7' x='3' y='3'><point/></object>", cell(1)))
                        .warnings())
                .singleElement()
                .asString()
                .contains("level.tmx, tileset set, tile 0, shape 7");
    }

    @Test
    void l05OffsetsAndPivotsAddUp() throws IOException {
        TileLevel level = read(LDTK);
        assertThat(level.markedStart())
                .contains(new Marker("", "Player", "Player", "Things", -212, 76, 16, 32, List.of(), Map.of()));
        World2 world = World2.of(level.map());
        assertThat(world.overlap(Solidity.SOLID, 0.1, 0.1, -251.9, 123.8)).isNotNull();
        assertThat(world.overlap(Solidity.SOLID, 0.1, 0.1, -252.1, 123.8)).isNull();
        assertThat(world.overlap(Solidity.LADDER, 1, 1, -228, 116)).isNotNull();

        String groups =
                "<group offsetx='-5' offsety='3'><group offsetx='7' offsety='-2'>" + cell(1) + "</group></group>";
        assertCollidesAs(new Rectangle2D.Double(2, 1, 16, 16), read(map("", groups)));
    }

    @Test
    void tileObjectsAreScaledAndTurnedAboutTheirAnchorThroughATemplate() throws IOException {
        Files.writeString(folder.resolve("set.tsx"), tileset(WEDGE));
        Files.writeString(
                folder.resolve("ramp.tx"),
                "<template><tileset firstgid='5' source='set.tsx'/><object type='solid' gid='5' width='8' height='32'/></template>");
        TileLevel level =
                read(map("", "<objectgroup><object template='ramp.tx' x='1' y='2' rotation='90'/></objectgroup>"));
        assertCollidesAs(new Polygon(new int[] {1, 1, 17}, new int[] {2, 10, 10}, 3), level);
    }

    @Test
    void theCallerChoosesWhatCollides() throws IOException {
        Path file = Files.writeString(folder.resolve("cave.ldtk"), LDTK);
        var hit = new Hit2();
        World2 world = World2.of(TileMaps.read(
                        file,
                        "cave",
                        List.of(
                                CollisionRule.parse("grid=ice"),
                                CollisionRule.parse("value:ladder=none"),
                                CollisionRule.parse("value:3=one-way-slope:0:1")))
                .map());
        assertThat(world.ray(-244, 200, 0, -200, hit) && hit.surface().equals(Surface2.ICE))
                .isTrue();
        assertThat(world.ray(-228, 200, 0, -200, hit)).isFalse();
        assertThat(world.ray(-216, 200, 0, -200, hit) && hit.solidity() == Solidity.ONE_WAY)
                .isTrue();
        assertThat(hit.y()).isCloseTo(112, within(1e-4));
        assertThatThrownBy(() -> TileMaps.read(file, CollisionRule.layer("Walls")))
                .hasMessageEndingWith("its layers are Things, Grid");
        assertThatThrownBy(() -> TileMaps.read(file, "Attic", List.of())).hasMessageEndingWith("there are Cave");
    }

    @Test
    void propertiesBecomeSurfaces() throws IOException {
        String properties =
                "<properties><property name='conveyor' value='30'/><property name='sound' value='hum'/></properties>";
        TileLevel level = read(map("", cell(1).replace("<data", properties + "<data")));
        assertThat(World2.of(level.map()).overlap(Solidity.SOLID, 1, 1, 8, -8))
                .isEqualTo(Surface2.NORMAL.withConveyor(30).withData(Map.of("conveyor", "30", "sound", "hum")));
    }

    @Test
    void aDoctypeIsPassedOverAndEntitiesAreRefused() throws IOException {
        Files.writeString(folder.resolve("map.dtd"), "not a DTD, and so an error if it were read");
        String doctype = "<!DOCTYPE map SYSTEM '" + folder.resolve("map.dtd").toUri() + "'";
        assertThat(read(doctype + ">" + map("", cell(1))).layers()).hasSize(1);
        assertRefused("<!DOCTYPE map [<!ENTITY x SYSTEM 'map.dtd'>]>" + map("", cell(1)), "entities");
        assertRefused(
                map(
                        "",
                        "<tileset firstgid='9' source='"
                                + folder.resolve("map.dtd").toUri() + "'/>"),
                "only local files");
    }

    @Test
    void badFilesAreRefusedWithThePlaceAndCause() {
        assertRefused(map("", cell(0)), "yields no collision");
        assertRefused(map("", cell(1).replace("width='1'", "width='2'")), "layer A: its size calls for 2 cells");
        assertRefused(map("", cell(1).replace("'1'", "'99999'")), "over 16777216 cells");
        assertRefused(map("", cell(1).replace("'csv'", "'base64' compression='zstd'")), "data is damaged");
        assertRefused(map("", "<tileset firstgid='9' source='gone.tsx'/>"), "needs the file gone.tsx");
        assertRefused(
                map("", "<objectgroup name='Solid'><object id='4' x='NaN'/></objectgroup>"),
                "object 4: x must be a number");
        assertRefused(
                map("", "<objectgroup name='Solid'><object width='1e9' height='1e9'/></objectgroup>"), "too large");
        assertRefused(map("", "<group>".repeat(5000)), "nested");
        assertRefused(tileset(""), "is a Tiled tileset");
        assertRefused("""
                {"orientation": "orthogonal", "tilewidth": 16, "tileheight": 16,
                 "layers": [{"type": "objectgroup", "name": "A", "objects": [{"id": 4, "x": null}]}]}
                """, "object 4: x must be a number");
    }

    @Test
    void withNoMarkedStartACharacterStandsOnTheFloor() throws IOException {
        TileLevel level = read(map("", cell(1)));
        var hero = level.spawn(level.world(), TilePresets.plain());
        assertThat(List.of(hero.x(), hero.y() + 0.0, hero.isGrounded())).isEqualTo(List.of(8.0, 0.0, true));
    }

    @Test
    void theFilesOfALevelIncludeAllThatItNames() throws IOException {
        Files.createDirectories(folder.resolve("sets"));
        List<Path> named = new ArrayList<>();
        for (String name : List.of("sets/art.png", "sets/tree.png", "sky.png", "far.png", "tune.ogg")) {
            named.add(Files.createFile(folder.resolve(name)));
        }
        Files.writeString(
                folder.resolve("sets/set.tsx"),
                "<tileset><image source='art.png'/><tile id='0'><image source='tree.png'/></tile></tileset>");
        TileLevel tiled = read(map("", cell(1) + """
                <tileset firstgid='9' source='sets/set.tsx'/>
                <imagelayer><image source='sky.png'/></imagelayer><imagelayer><image source='far.png'/></imagelayer>
                <properties><property name='music' type='file' value='tune.ogg'/><property value='gone.ogg'/></properties>
                """));
        assertThat(tiled.files()).containsAll(named).hasSize(7);

        Files.writeString(folder.resolve("sets/Attic.ldtkl"), "{\"layerInstances\": [], \"bgRelPath\": \"sky.png\"}");
        TileLevel ldtk = read(LDTK.replace("\"defs\": {", "\"defs\": {\"tilesets\": [{\"relPath\": \"sets/art.png\"}],")
                .replace("\"levels\": [", "\"levels\": [{\"externalRelPath\": \"sets/Attic.ldtkl\"},"));
        assertThat(ldtk.files()).map(Path::normalize).contains(named.get(0), named.get(2));
    }

    @Test
    void aLevelInAJarFindsItsTilesetThere() throws IOException {
        try (var jar = FileSystems.newFileSystem(folder.resolve("game.jar"), Map.of("create", true))) {
            Files.createDirectory(jar.getPath("maps"));
            Files.writeString(jar.getPath("set.tsx"), tileset(WEDGE));
            String outside = map(WEDGE, cell(1)).replace(tileset(WEDGE), "<tileset firstgid='1' source='../set.tsx'/>");
            TileLevel level = TileMaps.read(Files.writeString(jar.getPath("maps/level.tmx"), outside));
            assertThat(pieces(level)).isEqualTo(pieces(read(map(WEDGE, cell(1)))));
        }
    }

    private void assertRefused(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    /** Probes the level on a grid, wherever the drawn shape's edge is not too close to call. */
    private static void assertCollidesAs(java.awt.Shape drawn, TileLevel level) {
        World2 world = World2.of(level.map());
        for (double x = -3.9; x < 22; x += 0.5) {
            for (double y = -3.9; y < 22; y += 0.5) {
                boolean inside = drawn.contains(x - 0.05, y - 0.05, 0.1, 0.1);
                if (inside || !drawn.intersects(x - 0.05, y - 0.05, 0.1, 0.1)) {
                    assertThat(world.overlap(Solidity.SOLID, 0.01, 0.01, x, -y) != null)
                            .as("(%s, %s)", x, y)
                            .isEqualTo(inside);
                }
            }
        }
    }

    private static List<String> pieces(TileLevel level) {
        List<String> pieces = new ArrayList<>();
        level.map().draw((solidity, surface, corners) -> pieces.add(solidity + Arrays.toString(corners)));
        return pieces;
    }

    private TileLevel read(String text) throws IOException {
        return TileMaps.read(Files.writeString(folder.resolve("level.tmx"), text));
    }

    private static String map(String shapes, String layers) {
        return "<map orientation='orthogonal' width='30' height='20' tilewidth='16' tileheight='16'>" + tileset(shapes)
                + layers + "</map>";
    }

    private static String tileset(String shapes) {
        return "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'><tile id='0'><objectgroup>" + shapes
                + "</objectgroup></tile></tileset>";
    }

    private static String cell(long id) {
        return "<layer name='A' width='1' height='1'><data encoding='csv'>" + id + "</data></layer>";
    }
}
