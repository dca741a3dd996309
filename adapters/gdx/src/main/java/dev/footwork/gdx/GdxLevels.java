package dev.footwork.gdx;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.Matrix4;
import dev.footwork.core.BadInputException;
import dev.footwork.motion.collision.Shape;
import dev.footwork.tilemaps.CollisionRule;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tilemaps.TileMaps;
import java.util.List;
import java.util.function.Predicate;

/** Collision from a level that libGDX has loaded. It is a copy: later changes to the level do not reach it. */
public final class GdxLevels {
    private GdxLevels() {}

    /**
     * The collision and markers of an orthogonal map, in pixels from its lower left corner, where libGDX draws it. A
     * cell has the same column and row here as in its layer. Leave the loader's {@code flipY} on: a map does not record
     * it, and without it the level is upside down.
     *
     * @param rules what collides; with none, the same choice is made as for a file
     * @throws BadInputException if nothing collides
     */
    public static TileLevel tiles(TiledMap map, CollisionRule... rules) {
        return TileMaps.parse("the TiledMap", TiledMapJson.of(map), List.of(rules));
    }

    /** Every triangle of a model, placed by its nodes. */
    public static Shape shape(Model model) {
        return new ModelShape(new Matrix4(), node -> true).build(model.nodes);
    }

    /** Every triangle of an instance, where it is drawn now. Skinning is not applied. */
    public static Shape shape(ModelInstance instance) {
        return shape(instance, node -> true);
    }

    /** The same, without the nodes that {@code collides} turns down, or their children. */
    public static Shape shape(ModelInstance instance, Predicate<Node> collides) {
        return new ModelShape(instance.transform, collides).build(instance.nodes);
    }
}
