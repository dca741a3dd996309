package game;

import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.Tiles;
import dev.footwork.tiles.World2;
import java.util.Map;

/** A character runs up a slope. */
public final class Game {
    public static void main(String[] args) {
        TileMap map = TileMap.builder(16)
                .draw("""
                        .......#
                        .../####
                        ########
                        """, Map.of('#', Tiles.SOLID, '/', Tiles.slope(0, 1)))
                .build();
        World2 world = World2.of(map);
        Character2 hero = world.spawn(TilePresets.modern(), 16, 16);
        hero.setInput(new Input2().move(1, 0));
        for (int frame = 0; frame < 120; frame++) {
            world.advance(1 / 60.0);
        }
        System.out.printf("at height %.2f, on the ground: %b%n", hero.y(), hero.isGrounded());
    }
}
