package dev.footwork.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link World3} that follows a scene graph. Its {@link WalkerControl}s advance it, once a frame however many there
 * are, so there is no state to attach. Each collider's user data is its spatial.
 *
 * <p>Lines, points, particles, the sky, the GUI and whatever has a {@code WalkerControl} never collide.
 */
public final class JmeWorld {
    /** A spatial whose user data under this key is {@code false} is left out, with its children. */
    public static final String COLLIDES = "footwork.collides";

    private record Mover(Spatial spatial, Collider collider) {}

    private final World3 world;
    private final List<Mover> movers = new ArrayList<>();
    private final List<WalkerControl> controls = new ArrayList<>();
    private Runnable beforeTick = () -> {};
    private long frame;

    /** Takes over advancing a world, which may have colliders of its own. */
    public JmeWorld(World3 world) {
        this.world = world;
    }

    /** A world of 60 ticks a second with one fixed level in it. */
    public static JmeWorld of(Spatial level) {
        var world = new JmeWorld(new World3());
        world.add(level);
        return world;
    }

    /** The triangles of a spatial and its children, where they are now. */
    public static Shape shapeOf(Spatial spatial) {
        return SceneShape.inWorld(spatial);
    }

    /** For rays, saving, and everything else. */
    public World3 world() {
        return world;
    }

    /** Sets what runs before each tick, as in {@link World3#advance(double, Runnable)}. It replaces the last one. */
    public void setBeforeTick(Runnable beforeTick) {
        this.beforeTick = beforeTick;
    }

    /** Adds a spatial that stays where it is. */
    public Collider add(Spatial spatial) {
        return world.add(shapeOf(spatial)).setUserData(spatial);
    }

    /** Adds a spatial that the game or its physics moves and turns. It carries and pushes characters. */
    public Collider addMoving(Spatial spatial) {
        Vector3f at = spatial.getWorldTranslation();
        Quaternion turn = spatial.getWorldRotation();
        Collider collider = world.add(SceneShape.aboutItself(spatial))
                .setUserData(spatial)
                .place(at.x, at.y, at.z)
                .orient(turn.getX(), turn.getY(), turn.getZ(), turn.getW());
        movers.add(new Mover(spatial, collider));
        return collider;
    }

    /** Returns false if the collider is not in this world. */
    public boolean remove(Collider collider) {
        movers.removeIf(mover -> mover.collider().equals(collider));
        return world.remove(collider);
    }

    /** A control for one spatial, whose origin is its feet. The character starts where that spatial is. */
    public WalkerControl newControl(MotionSettings settings) {
        return new WalkerControl(this, settings);
    }

    void join(WalkerControl control) {
        controls.add(control);
    }

    void leave(WalkerControl control) {
        controls.remove(control);
    }

    long frame() {
        return frame;
    }

    /** A control that has seen the latest frame and is updated again has begun the next one. Returns the frame's number. */
    long update(long lastSeen, Spatial scene, float seconds) {
        if (lastSeen == frame) {
            frame++;
            for (int i = 0; i < movers.size(); i++) {
                follow(movers.get(i));
            }
            for (int i = 0; i < controls.size(); i++) {
                controls.get(i).followSpatial(scene);
            }
            world.advance(seconds, beforeTick);
            for (int i = 0; i < controls.size(); i++) {
                controls.get(i).placeSpatial();
            }
        }
        return frame;
    }

    private static void follow(Mover mover) {
        Vector3f at = mover.spatial().getWorldTranslation();
        Quaternion turn = mover.spatial().getWorldRotation();
        mover.collider().moveTo(at.x, at.y, at.z).turnTo(turn.getX(), turn.getY(), turn.getZ(), turn.getW());
    }
}
