package dev.footwork.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.math.collision.BoundingBox;
import dev.footwork.motion.collision.Shape;
import dev.footwork.testkit.TestData;
import dev.footwork.tilemaps.CollisionRule;
import dev.footwork.tilemaps.Marker;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tilemaps.TileMaps;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Surface2;
import dev.footwork.tiles.World2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GdxLevelsTest {
    @BeforeAll
    static void start() {
        Headless.start();
    }

    @Test
    void aLoadedMapCollidesAsItsFileDoes() {
        assertSameAsFile(TestData.project("examples/hills.tmx"));
    }

    @Test
    void soDoesTheCourseWithItsFlipsAndGroups() {
        assertSameAsFile(TestData.reference("levels/tiled/course/course-zlib.tmx"));
    }

    @Test
    void soDoesEveryKindOfObjectAndEveryFlip(@TempDir Path folder) throws IOException {
        Files.copy(TestData.project("examples/hills.png"), folder.resolve("hills.png"));
        assertSameAsFile(Files.writeString(
                folder.resolve("all.tmx"), """
                <map orientation="orthogonal" width="8" height="12" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="14" columns="14">
                  <tileoffset x="2" y="3"/>
                  <properties><property name="grip" type="float" value="0.5"/></properties>
                  <image source="hills.png" width="224" height="16"/>
                  <tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,16 16,16 16,8"/></object>
                   <object x="1" y="2" width="5" height="3"/></objectgroup></tile>
                 </tileset>
                 <group name="Solid" offsetx="3" offsety="5">
                  <layer name="Flips" width="8" height="1" offsety="-2"><data encoding="csv">
                   1,2147483649,1073741825,3221225473,536870913,2684354561,1610612737,3758096385</data></layer>
                  <objectgroup name="Things" offsetx="1" offsety="7">
                   <object id="1" x="10" y="30" width="30" height="10" rotation="20"/>
                   <object id="2" x="60" y="30" width="30" height="16" rotation="-35" type="water"><ellipse/></object>
                   <object id="3" x="10" y="70" rotation="15"><polygon points="0,0 30,5 10,10 20,30"/></object>
                   <object id="4" x="60" y="70" type="oneway"><polyline points="0,0 30,5 40,30"/></object>
                   <object id="5" x="10" y="150" gid="2147483649" width="32" height="24" rotation="10"/>
                   <object id="6" x="70" y="150" gid="1073741826" width="20" height="16">
                    <properties><property name="conveyor" type="float" value="12.5"/></properties></object>
                   <object id="7" name="spawn" x="100" y="100"><point/></object>
                  </objectgroup>
                 </group>
                </map>
                """.replace("height=\"1\" offsety", "height=\"12\" offsety")
                        .replace("3758096385", "3758096385" + ",0".repeat(88))));
    }

    @Test
    void propertiesHaveTheTextOfTheFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("properties.tmx"), """
                <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
                 <objectgroup name="Solid">
                  <object id="3" x="0" y="48" width="64" height="16"/>
                  <object id="4" name="lever" x="8" y="8"><properties>
                   <property name="speed" type="float" value="30"/>
                   <property name="small" type="float" value="0.0001"/>
                   <property name="count" type="int" value="100"/>
                   <property name="on" type="bool" value="true"/>
                   <property name="tint" type="color" value="#80ff2001"/>
                   <property name="opens" type="object" value="3"/>
                   <property name="closes" type="object" value="0"/>
                  </properties><point/></object>
                 </objectgroup>
                </map>
                """);
        TileLevel loaded = GdxLevels.tiles(new TmxMapLoader().load(file.toString()));

        assertThat(loaded.marker("lever").orElseThrow().properties())
                .hasSize(7)
                .isEqualTo(TileMaps.read(file).marker("lever").orElseThrow().properties());
    }

    @Test
    void cellsKeepTheirColumnAndRowAndRulesApply() {
        TiledMap map =
                new TmxMapLoader().load(TestData.project("examples/hills.tmx").toString());
        World2 world =
                World2.of(GdxLevels.tiles(map, CollisionRule.ofClass("water")).map());

        assertThat(world.tileAt(40, 1).isEmpty()).isFalse();
        assertThat(world.tileAt(40, 0).isEmpty()).isTrue();
        assertThatThrownBy(() -> GdxLevels.tiles(new TiledMap())).hasMessageStartingWith("the TiledMap");
    }

    @Test
    void aModelIsPlacedAsLibGdxPlacesIt() {
        var builder = new ModelBuilder();
        builder.begin();
        builder.node().id = "decor";
        BoxShapeBuilder.build(
                builder.part("a", GL20.GL_TRIANGLES, Usage.Position | Usage.Normal, new Material()), 1, 1, 1);
        builder.node().translation.set(5, 1, -2);
        BoxShapeBuilder.build(
                builder.part("b", GL20.GL_TRIANGLES, Usage.Position | Usage.Normal, new Material()), 2, 4, 6);
        BoxShapeBuilder.build(builder.part("wire", GL20.GL_LINES, Usage.Position, new Material()), 1, 1, 1);
        Model model = builder.end();
        var instance = new ModelInstance(model);
        instance.transform.translate(1, 2, 3).rotate(0, 1, 0, 90).scale(-2, 1, 1);

        var box = new BoundingBox().inf();
        GdxLevels.shape(instance).forEachTriangle((a, b, c) -> {
            box.ext((float) a.x, (float) a.y, (float) a.z);
            box.ext((float) b.x, (float) b.y, (float) b.z);
            box.ext((float) c.x, (float) c.y, (float) c.z);
        });
        BoundingBox drawn = instance.calculateBoundingBox(new BoundingBox()).mul(instance.transform);
        assertThat(box.min.dst(drawn.min) + box.max.dst(drawn.max)).isLessThan(1e-4f);
        assertThat(GdxLevels.shape(model).triangleCount()).isEqualTo(24);
        assertThat(GdxLevels.shape(instance, node -> !node.id.equals("decor")).triangleCount())
                .isEqualTo(12);
    }

    @Test
    void stripsAndFansWithoutIndicesFaceOneWay() {
        var mesh = new Mesh(true, 8, 0, VertexAttribute.ColorPacked(), VertexAttribute.Position());
        mesh.setVertices(new float[] {
            0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, // A strip.
            0, 2, 0, 0, 0, 2, 0, 1, 0, 3, 0, 1, 0, 3, 0, 0 // A fan.
        });
        var builder = new ModelBuilder();
        builder.begin();
        builder.part("strip", mesh, GL20.GL_TRIANGLE_STRIP, 0, 4, new Material());
        builder.part("fan", mesh, GL20.GL_TRIANGLE_FAN, 4, 4, new Material());
        Shape shape = GdxLevels.shape(builder.end());

        assertThat(shape.triangleCount()).isEqualTo(4);
        shape.forEachTriangle((a, b, c) -> assertThat((b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z))
                .as("twice the area, seen from above")
                .isEqualTo(1));
    }

    private static void assertSameAsFile(Path file) {
        TiledMap map = new TmxMapLoader().load(file.toString());
        int width = 16 * map.getProperties().get("width", Integer.class);
        int height = 16 * map.getProperties().get("height", Integer.class);
        TileLevel loaded = GdxLevels.tiles(map);
        TileLevel read = TileMaps.read(file);

        assertThat(loaded.choice()).isEqualTo(read.choice());
        Marker spawn = read.markedStart().orElseThrow();
        assertThat(loaded.markedStart().orElseThrow().x()).isCloseTo(spawn.x(), within(1e-4));
        assertThat(loaded.markedStart().orElseThrow().y()).isCloseTo(spawn.y() + height, within(1e-4));
        World2 ours = World2.of(loaded.map());
        World2 theirs = World2.of(read.map());
        for (Solidity solidity : Solidity.values()) {
            for (double x = 0.137; x < width; x += 1.5) {
                for (double y = 0.291; y < height; y += 1.5) {
                    Surface2 found = ours.overlap(solidity, 0.5, 0.5, x, y);
                    Surface2 wanted = theirs.overlap(solidity, 0.5, 0.5, x, y - height);
                    if (found != null || wanted != null) {
                        assertThat(found == null ? null : found.withData(null))
                                .as("%s at %s, %s", solidity, x, y)
                                .isEqualTo(wanted == null ? null : wanted.withData(null));
                    }
                }
            }
        }
    }
}
