package dev.footwork.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Lines;
import dev.footwork.tiles.Body2;
import dev.footwork.tiles.Rect2;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.World2;

/** Draws what footwork sees, between a renderer's {@code begin(ShapeType.Line)} and {@code end()}. */
public final class GdxDebug {
    private GdxDebug() {}

    /** The outlines of all tiles, shapes and platforms. */
    public static void draw(ShapeRenderer renderer, World2 world) {
        world.draw((solidity, surface, corners) -> {
            renderer.setColor(colourOf(solidity));
            for (int i = 0; i < corners.length; i += 2) {
                int next = (i + 2) % corners.length;
                renderer.line(
                        (float) corners[i], (float) corners[i + 1], (float) corners[next], (float) corners[next + 1]);
            }
        });
    }

    /** A body's box, and the flat rectangle that is its ground. */
    public static void draw(ShapeRenderer renderer, Body2 body) {
        float width = (float) body.width();
        renderer.setColor(Color.ORANGE);
        renderer.rect((float) body.drawX() - width / 2, (float) body.drawY(), width, (float) body.height());
        var ground = new Rect2();
        if (body.ground(ground)) {
            renderer.setColor(Color.RED);
            renderer.rect(
                    (float) ground.left(), (float) ground.bottom(), (float) (ground.right() - ground.left()), (float)
                            (ground.top() - ground.bottom()));
        }
    }

    /** The colliders, and each character's body, velocity and contacts. */
    public static void draw(ShapeRenderer renderer, World3 world) {
        world.draw((kind, from, to) -> {
            renderer.setColor(colourOf(kind));
            renderer.line((float) from.x, (float) from.y, (float) from.z, (float) to.x, (float) to.y, (float) to.z);
        });
    }

    private static Color colourOf(Solidity solidity) {
        return switch (solidity) {
            case SOLID -> Color.LIGHT_GRAY;
            case ONE_WAY -> Color.GREEN;
            case LADDER -> Color.YELLOW;
            case ZONE -> Color.SKY;
        };
    }

    private static Color colourOf(Lines.Kind kind) {
        return switch (kind) {
            case SOLID -> Color.LIGHT_GRAY;
            case VOLUME -> Color.SKY;
            case BODY -> Color.ORANGE;
            case CONTACT -> Color.RED;
            case VELOCITY -> Color.GREEN;
        };
    }
}
