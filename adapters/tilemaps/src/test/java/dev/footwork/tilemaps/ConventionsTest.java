package dev.footwork.tilemaps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.World2;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the names in a level are taken to mean. */
class ConventionsTest {
    private static final String WALLS = layer("Walls", "1,0,1, 1,0,1, 0,0,0");
    private static final String GROUND = layer("Ground", "0,0,0, 0,0,0, 1,1,1");
    private static final String START = objects("<object name='Player' x='24' y='32'><point/></object>");

    @ParameterizedTest
    @CsvSource({
        "PlayerStart, '', true",
        "spawn_point_1, '', true",
        "Mario, Spawn, true",
        "EnemySpawn, '', false",
        "bat_spawn, '', false",
        "lift start, '', false",
        "spawn, Enemy, false"
    })
    void onlyThePlayersSpawnIsTheStart(String name, String className, boolean isStart) {
        TileLevel level = read(GROUND + objects("<object name='%s' type='%s'/>".formatted(name, className)));

        assertThat(level.markedStart().isPresent()).isEqualTo(isStart);
    }

    @Test
    void groundCollidesBesideWallsUnlessItIsSeenFromAbove() {
        TileLevel fromTheSide = read(GROUND + WALLS + START);
        TileLevel fromAbove = read(layer("Ground", "1,1,1, 1,1,1, 1,1,1") + WALLS + START);
        TileLevel unclear = read(GROUND + WALLS);

        assertThat(fromTheSide.choice()).endsWith("(in Ground, Walls)");
        assertThat(fromAbove.choice()).endsWith("(in Walls)");
        assertThat(fromAbove.warnings()).isEmpty();
        assertThat(unclear.choice()).endsWith("(in Walls)");
        assertThat(unclear.warnings()).singleElement().asString().contains("the ground in Ground does not");
    }

    @Test
    void whatMovesIsLeftOutUnlessARuleTakesIt() {
        String layers = GROUND + objects("<object type='MovingPlatform' width='16' height='8'/>");

        assertThat(read(layers).choice()).endsWith("(in Ground)");
        assertThat(read(layers, CollisionRule.parse("class:MovingPlatform=zone"))
                        .world()
                        .overlap(Solidity.ZONE, 1, 1, 8, -4))
                .isNotNull();
    }

    @Test
    void aMarkerHasItsIdLayerAndPoints() {
        TileLevel level = read(GROUND + "<group name='World' offsetx='1'>"
                + objects("<object id='5' name='path' x='10' y='20'><polyline points='0,0 32,-8'/></object>"
                        + "<object id='6' type='Path'/>")
                + "</group>");

        assertThat(level.markers("path")).map(Marker::id).containsExactly("5", "6");
        assertThat(level.markers().get(0).layer()).isEqualTo("World/Things");
        assertThat(level.markers().get(0).points())
                .containsExactly(new Marker.Point(11, -20), new Marker.Point(43, -12));
        assertThat(level.markers().get(1).points()).isEmpty();
    }

    @Test
    void aBodyThatDoesNotFitIsRefused() {
        TileLevel level = read(GROUND
                + WALLS
                + layer("Obstacles", "1,0,1, 0,0,0, 0,0,0").replace("name=", "offsety='-16' name=")
                + START);
        World2 world = level.world(30);

        assertThatThrownBy(() -> level.spawn(world, TilePresets.modern().size(12, 24)))
                .hasMessageContainingAll("taller than the whole level", "not pixels");
        assertThatThrownBy(() -> level.spawn(world, TilePresets.modern().size(4, 6)))
                .hasMessageContaining("does not fit");
        assertThat(world.characters()).isEmpty();
        assertThat(level.spawn(world, TilePresets.modern()).isGrounded()).isTrue();
        assertThat(world.tickRate()).isEqualTo(30);
    }

    private static TileLevel read(String layers, CollisionRule... rules) {
        return TileMaps.parse(
                "level",
                "<map orientation='orthogonal' tilewidth='16' tileheight='16'>"
                        + "<tileset firstgid='1' tilewidth='16' tileheight='16'/>" + layers + "</map>",
                List.of(rules));
    }

    private static String layer(String name, String cells) {
        return "<layer name='" + name + "' width='3' height='3'><data encoding='csv'>" + cells + "</data></layer>";
    }

    private static String objects(String objects) {
        return "<objectgroup name='Things'>" + objects + "</objectgroup>";
    }
}
