package dev.footwork.jme;

import com.jme3.export.JmeExporter;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Layers;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Moves a spatial as a character; {@link JmeWorld#newControl} makes one. The spatial's origin is its feet, and its +Z is
 * turned to where it looks. Each input holds until it is changed, and a tap within one frame is not lost.
 *
 * <p>Moving the spatial teleports the character. While the spatial is out of the scene, nothing collides with the
 * character; removing the control takes it out of the world for good.
 *
 * <p>While it is disabled it leaves its spatial alone, and a world whose controls are all disabled is paused.
 */
public final class WalkerControl extends AbstractControl {
    private final JmeWorld world;
    private final MotionSettings settings;
    private final Input3 input = new Input3().yaw(180);
    private final Vector3f place = new Vector3f();
    private final Quaternion facing = new Quaternion();
    private final Quaternion parentInverse = new Quaternion();
    /** The local translation that the spatial was left with. Any other is the game's doing. */
    private final Vector3f placed = new Vector3f();

    private @Nullable Character3 character;
    /** The root under which it was last updated. */
    private @Nullable Spatial scene;

    private boolean detached;
    private int layersWhenAttached;
    private long frame;

    WalkerControl(JmeWorld world, MotionSettings settings) {
        this.world = world;
        this.settings = settings;
    }

    /** For events, contacts, impulses and teleports. */
    public Character3 character() {
        if (character == null) {
            throw new IllegalStateException("there is no character until the control is added to a spatial");
        }
        return character;
    }

    /** Each from -1 to 1, relative to where it looks; right and forward are positive. */
    public WalkerControl move(double side, double forward) {
        return setInput(input.move(side, forward));
    }

    /** Looks along a direction of the world, such as the camera's. */
    public WalkerControl look(Vector3f direction) {
        double level = Math.hypot(direction.x, direction.z);
        if (level > 0) {
            input.yaw(Math.toDegrees(Math.atan2(-direction.x, -direction.z)));
        }
        return setInput(input.pitch(Math.toDegrees(Math.atan2(direction.y, level))));
    }

    public WalkerControl jump(boolean held) {
        return setInput(input.jump(held));
    }

    public WalkerControl crouch(boolean held) {
        return setInput(input.crouch(held));
    }

    /** Replaces the whole input, for dashes, root motion and the game's own buttons. */
    public WalkerControl setInput(Input3 newInput) {
        input.set(newInput);
        if (character != null) {
            character.setInput(input);
        }
        return this;
    }

    /** Where a first-person camera belongs on this frame. */
    public Vector3f eye(Vector3f out) {
        Character3 walker = character();
        return out.set((float) walker.eyeX(), (float) walker.eyeY(), (float) walker.eyeZ());
    }

    /** Spawns the character where the spatial is, facing as it does; null takes it out of the world. */
    @Override
    public void setSpatial(@Nullable Spatial newSpatial) {
        super.setSpatial(newSpatial);
        if (character != null) {
            world.world().remove(character);
            world.leave(this);
            character = null;
        }
        if (newSpatial != null) {
            Vector3f feet = newSpatial.getWorldTranslation();
            character = world.world().spawn(settings, feet.x, feet.y, feet.z);
            character.collider().setUserData(newSpatial);
            placed.set(newSpatial.getLocalTranslation());
            detached = false;
            scene = null;
            world.join(this);
            frame = world.frame();
            look(newSpatial.getWorldRotation().mult(Vector3f.UNIT_Z));
        }
    }

    /** A character lives in one world, so give a cloned spatial a control of its own. */
    @Override
    public Object jmeClone() {
        throw new UnsupportedOperationException(
                "a WalkerControl cannot be cloned: clone the spatial before adding one");
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
        throw new IOException(
                "a WalkerControl cannot be saved with a scene: remove it, and save its World3 as a Snapshot");
    }

    @Override
    public void update(float seconds) {
        scene = root();
        super.update(seconds);
    }

    @Override
    protected void controlUpdate(float seconds) {
        frame = world.update(frame, root(), seconds);
    }

    @Override
    protected void controlRender(RenderManager renderer, ViewPort view) {
        // There is nothing to draw.
    }

    /** Takes over what the game has done to the spatial since the last frame. */
    void followSpatial(Spatial updatedScene) {
        Spatial root = root();
        boolean attached = root.equals(updatedScene) || root.equals(scene);
        boolean returned = attached && detached;
        Collider body = character().collider();
        if (returned) {
            body.setLayers(layersWhenAttached);
            character().setVelocity(0, 0, 0);
        } else if (!attached && !detached) {
            layersWhenAttached = body.layers();
            body.setLayers(Layers.NONE);
        }
        detached = !attached;
        if (returned || (attached && isEnabled() && !placed.equals(spatial.getLocalTranslation()))) {
            Vector3f feet = spatial.getWorldTranslation();
            character().teleport(feet.x, feet.y, feet.z);
        }
    }

    void placeSpatial() {
        Character3 walker = character();
        if (!isEnabled() || detached) {
            return;
        }
        setInput(input.yaw(input.yaw() + walker.carriedYaw()));
        place.set((float) walker.drawX(), (float) walker.drawY(), (float) walker.drawZ());
        facing.fromAngleNormalAxis((float) (input.yaw() + 180) * FastMath.DEG_TO_RAD, Vector3f.UNIT_Y);
        Node parent = spatial.getParent();
        if (parent != null) {
            parent.worldToLocal(place, place);
            facing.set(
                    parentInverse.set(parent.getWorldRotation()).inverseLocal().multLocal(facing));
        }
        spatial.setLocalTranslation(place);
        spatial.setLocalRotation(facing);
        placed.set(place);
    }

    private Spatial root() {
        Spatial root = spatial;
        while (root.getParent() != null) {
            root = root.getParent();
        }
        return root;
    }
}
