package dev.footwork.scorecard.floors;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;

/** Dynamic boxes that cannot turn, sleep or rub. A tile is a metre, and each row of touching tiles is one box. */
final class Box2dFloors extends Floors {
    private static final float METRES = 1f / TILE;
    private static final float AT_REST = 0.01f;

    private final World world;
    private final Body[] boxes;
    private final float[] rises;
    private final boolean[] grounded;

    Box2dFloors(int characters) {
        super(characters);
        GdxNativesLoader.load();
        Box2D.init();
        world = new World(new Vector2(0, -GRAVITY * METRES), false);
        for (int y = 0; y < SIZE; y++) {
            addRow(y);
        }
        boxes = new Body[characters];
        rises = new float[characters];
        grounded = new boolean[characters];
        for (int box = 0; box < characters; box++) {
            boxes[box] = addBox(BodyDef.BodyType.DynamicBody, 2, 3, WIDTH * METRES, HEIGHT * METRES);
        }
    }

    @Override
    void place(int box, double x, double y) {
        boxes[box].setTransform((float) x * METRES, (float) (y + HEIGHT / 2.0) * METRES, 0);
        rises[box] = 0;
        grounded[box] = false;
    }

    @Override
    void drive(int box, int heading, boolean jump) {
        rises[box] = jump && grounded[box] ? JUMP_SPEED * METRES : Math.max(rises[box], -FALL_LIMIT * METRES);
        boxes[box].setLinearVelocity(heading * SPEED * METRES, rises[box]);
    }

    @Override
    void advance() {
        world.step(1f / RATE, 6, 2);
    }

    /** Contacts are told from the velocity, which costs Box2D less than a listener would. */
    @Override
    void readBack(int box) {
        Vector2 velocity = boxes[box].getLinearVelocity();
        grounded[box] = rises[box] < AT_REST && Math.abs(velocity.y) < AT_REST;
        rises[box] = velocity.y;
        boolean blocked = Math.abs(velocity.x) < SPEED * METRES / 2;
        Vector2 position = boxes[box].getPosition();
        note(box, position.x, position.y, grounded[box], blocked);
    }

    private void addRow(int y) {
        int start = 0;
        for (int x = 0; x <= SIZE; x++) {
            if (x == SIZE || !isSolid(x, y)) {
                if (x > start) {
                    addBox(BodyDef.BodyType.StaticBody, (start + x) / 2f, y + 0.5f, x - start, 1);
                }
                start = x + 1;
            }
        }
    }

    private Body addBox(BodyDef.BodyType type, float centreX, float centreY, float width, float height) {
        var definition = new BodyDef();
        definition.type = type;
        definition.fixedRotation = true;
        definition.position.set(centreX, centreY);
        var shape = new PolygonShape();
        shape.setAsBox(width / 2, height / 2);
        var fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.filter.groupIndex = (short) (type == BodyDef.BodyType.DynamicBody ? -1 : 0);
        Body body = world.createBody(definition);
        body.createFixture(fixture);
        shape.dispose();
        return body;
    }
}
