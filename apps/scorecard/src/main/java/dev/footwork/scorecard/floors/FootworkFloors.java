package dev.footwork.scorecard.floors;

import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.Tiles;
import dev.footwork.tiles.World2;

/** The ready character, with the preset {@code plain}. */
final class FootworkFloors extends Floors {
    private final World2 world;
    private final Character2[] boxes;
    private final Input2 input = new Input2();
    private final int peopled;

    /** The map holds the scene {@code copies} times in a row, and the boxes are dealt out over {@code peopled} of them. */
    FootworkFloors(int characters, int copies, int peopled) {
        super(characters);
        this.peopled = peopled;
        TileMap.Builder map = TileMap.builder(TILE);
        for (int x = 0; x < copies * SIZE; x++) {
            for (int y = 0; y < SIZE; y++) {
                if (isSolid(x % SIZE, y)) {
                    map.tile(x, y, Tiles.SOLID);
                }
            }
        }
        world = World2.of(map.build(), RATE);
        TileSettings settings = TilePresets.plain().with(TileSettings.AIR_MAX_FALL_SPEED, (double) FALL_LIMIT / TILE);
        boxes = new Character2[characters];
        for (int box = 0; box < characters; box++) {
            boxes[box] = world.spawn(settings, 2 * TILE, 3 * TILE);
        }
    }

    @Override
    void place(int box, double x, double y) {
        boxes[box].teleport(x + (box % peopled) * SIZE * TILE, y);
        boxes[box].setVelocity(0, 0);
    }

    @Override
    void drive(int box, int heading, boolean jump) {
        boxes[box].setInput(input.move(heading, 0).jump(jump));
    }

    @Override
    void advance() {
        world.tick();
    }

    @Override
    void readBack(int box) {
        Character2 character = boxes[box];
        note(
                box,
                character.x(),
                character.y(),
                character.isGrounded(),
                character.body().wall() != 0);
    }
}
