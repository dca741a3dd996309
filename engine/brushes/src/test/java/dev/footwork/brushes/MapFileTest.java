package dev.footwork.brushes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.testkit.TestData;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapFileTest {
    /** The faces of the box from (0, 0, 0) to (64, 32, 16). */
    private static final List<String> BOX = List.of(
            "( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 )",
            "( 64 0 0 ) ( 64 0 1 ) ( 64 1 0 )",
            "( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 )",
            "( 0 32 0 ) ( 1 32 0 ) ( 0 32 1 )",
            "( -0 2.2e-16 0 ) ( 1 0 0 ) ( 0 1 0 )",
            "(0 0 16) (0 1 16) (1 0 16)");

    private static String brush(String rest) {
        return BOX.stream().map(face -> face + " " + rest).collect(Collectors.joining("\n", "{\n", "\n}\n"));
    }

    private static MapFile worldOf(String shapes) {
        return MapFile.parse(
                "a.map", "// Game: Quake\n{\n\"classname\" \"worldspawn\"\n\"wad\" \"C:\\wads\\\"\n" + shapes + "}\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rock 0 0 0 1 1",
                "{fence [ 1 0 0 0 ] [ 0 -1 0 -1.#IND00 ] 0 1 1 // a comment",
                "\"two words\" 0 0 0 1 1",
                "base/wall 0 0 0 0.5 0.5 134217728 0 0",
                "( ( 1 0 0 ) ( 0 1 0 ) ) base/wall 0 0 0"
            })
    void everySyntaxGivesTheSameBox(String rest) {
        String text = rest.startsWith("(") ? "{\nbrushDef\n" + brush(rest) + "}\n" : brush(rest);

        Brush box = worldOf(text).world().brushes().get(0);

        assertThat(box.material()).isEqualTo(Material.SOLID);
        assertThat(box.corners()).hasSize(8);
        assertThat(Bounds.of(box.corners())).isEqualTo(new Bounds(new Point(0, 0, 0), new Point(64, 32, 16)));
    }

    @ParameterizedTest
    @CsvSource({
        "*04water1 0 0 0 1 1, WATER",
        "*LAVA1 0 0 0 1 1, LAVA",
        "liquids/slime2 0 0 0 1 1 0 0 0, SLIME",
        "e1u1/pool 0 0 0 1 1 32 0 0, WATER",
        "gothic/lavarock 0 0 0 1 1, SOLID",
        "skip 0 0 0 1 1, SOLID",
        "common/caulk 0 0 0 1 1, SOLID",
        "clip 0 0 0 1 1, CLIP",
        "common/slick 0 0 0 1 1, SLICK",
        "ladder 0 0 0 1 1, LADDER",
        "common/botclip 0 0 0 1 1,",
        "common/nodraw 0 0 0 1 1,",
        "trigger 0 0 0 1 1,"
    })
    void theTextureSaysWhatABrushIs(String rest, Material material) {
        assertThat(worldOf(brush(rest)).world().brushes())
                .extracting(Brush::material)
                .isEqualTo(material == null ? List.of() : List.of(material));
    }

    @Test
    void doorsAreLeftOutAndTheSinglePlayerStartsFirst() {
        MapFile file = MapFile.parse(
                "a.map",
                "{ \"classname\" \"func_door\"\n" + brush("door 0 0 0 1 1") + "}\n"
                        + "{ \"classname\" \"func_detail\"\n" + brush("rock 0 0 0 1 1") + "}\n"
                        + "{ \"classname\" \"info_player_deathmatch\" \"origin\" \"1 2 3\" }\n"
                        + "{ \"classname\" \"info_player_start\" \"origin\" \"4 5 6\" \"angle\" \"90\" }\n");

        assertThat(file.world().brushes()).hasSize(1);
        assertThat(file.level(entity -> true).brushes()).hasSize(2);
        assertThat(file.starts()).hasSize(2).first().isEqualTo(new BrushLevel.Start(new Point(4, 5, 6), 90));
    }

    @Test
    void tooManyBrushesOrFacetsAreRefusedBeforeTheyAreBuilt() {
        String row = "(" + "(0 0 0 0 0) (0 0 9999 0 0) ".repeat(32) + "(0 0 0 0 0))";
        String bent = row + row.replace("(0 0", "(9999 0");
        String patch = "{ { patchDef2 { a (65 65 0 0 0) (" + bent.repeat(32) + row + ") } } }";

        assertThatThrownBy(() -> MapFile.parse("a.map", patch)).hasMessageContaining("limit of 500000 triangles");
        assertThatThrownBy(() -> MapFile.parse("a.map", "{\n(".repeat(100_001)))
                .hasMessageContaining("limit of 100000 brushes");
    }

    @Test
    void anOpenBrushIsCountedAndLeftOut() {
        MapFile.Entity world = worldOf(brush("a 0 0 0 1 1").replaceFirst("\\(.*\n", ""))
                .entities()
                .get(0);

        assertThat(world.brushes()).isEmpty();
        assertThat(world.broken()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{/{/( 0 0 x )|line 3: expected a number up to 1e9 but found \"x\"",
                "{/{/( 0 0 NaN )|line 3: expected a number",
                "{/\"a\" \"b|line 2: a quote is never closed",
                "{/\"a\" \"b\"/|line 3: the file ends inside an entity",
                "{/{/terrainDef|line 3: expected a face, brushDef or patchDef2",
                "{ { patchDef2 { a ( 3 3 0 0 0 ) ( ) }|a patch of 3 by 3 has 0 control points",
                "<html>|line 1: expected { but found \"<html>\""
            })
    void aFaultNamesItsLine(String lines, String message) {
        assertThatThrownBy(() -> MapFile.parse("a.map", lines.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "old-start.map, 106, 208, 0, 0",
        "lqdm11.map, 135, 426, 0, 0",
        "lqdm2.map, 244, 609, 0, 0",
        "eggandbacon.map, 112, 49, 0, 0",
        "oacmpdm5.map, 330, 583, 25, 1",
        "starship.map.gz, 128, 3217, 0, 0"
    })
    void realLevelsHaveTheirKnownCounts(String name, int entities, int brushes, int patches, int botPatches) {
        MapFile file = MapFile.read(TestData.reference("levels/map/" + name));

        assertThat(file.entities()).hasSize(entities);
        assertThat(sum(
                        file,
                        entity -> entity.brushes().size() + entity.patches().size() + entity.ignored()))
                .isEqualTo(brushes + patches);
        assertThat(sum(file, entity -> entity.patches().size())).isEqualTo(patches - botPatches);
        assertThat(sum(file, MapFile.Entity::broken)).isZero();
        assertThat(file.starts()).isNotEmpty();
    }

    private static int sum(MapFile file, ToIntFunction<MapFile.Entity> count) {
        return file.entities().stream().mapToInt(count).sum();
    }
}
