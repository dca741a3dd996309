package dev.footwork.jme.example;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.bullet.BulletAppState;
import com.jme3.bullet.control.RigidBodyControl;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import dev.footwork.jme.JmeDebug;
import dev.footwork.jme.JmeWorld;
import dev.footwork.jme.WalkerControl;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Hit;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Climb the steps and push the crate, a rigid body of Minie, off the stage. WASD moves, space jumps, and tab shows what collides. */
public class CrateGame extends SimpleApplication implements ActionListener {
    private static final float PUSH_NEWTONS = 200;
    private static final Vector3f START = new Vector3f(0, 0, 5);
    private static final float LOST_BELOW = -10;
    private static final Map<String, Integer> KEYS = Map.of(
            "left", KeyInput.KEY_A,
            "right", KeyInput.KEY_D,
            "forward", KeyInput.KEY_W,
            "back", KeyInput.KEY_S,
            "jump", KeyInput.KEY_SPACE,
            "debug", KeyInput.KEY_TAB);

    final Node player = new Node("player");
    Geometry crate;
    boolean won;

    private final Set<String> held = new HashSet<>();
    private final Hit hit = new Hit();
    private WalkerControl walker;
    private Geometry debug;

    CrateGame() {
        super(new AppState[0]);
    }

    public static void main(String[] args) {
        var settings = new AppSettings(true);
        settings.setTitle("Crate: WASD, space, tab");
        settings.setResolution(1120, 630);
        settings.setAudioRenderer(null);
        var game = new CrateGame();
        game.setSettings(settings);
        game.setShowSettings(false);
        game.start();
    }

    @Override
    public void simpleInitApp() {
        Node level = buildLevel();
        player.attachChild(box(ColorRGBA.Cyan, new Vector3f(0, 0.9f, 0), 0.25f, 0.9f, 0.15f));
        player.setLocalTranslation(START);
        rootNode.attachChild(player);

        JmeWorld world = JmeWorld.of(level);
        walker = world.newControl(Presets.modern());
        player.addControl(walker);

        crate = box(ColorRGBA.Orange, new Vector3f(0, 1.3f, -2), 0.5f, 0.5f, 0.5f);
        rootNode.attachChild(crate);
        world.addMoving(crate);
        addPhysics(level);

        debug = JmeDebug.lines(assetManager, world.world());
        KEYS.forEach((name, key) -> inputManager.addMapping(name, new KeyTrigger(key)));
        inputManager.addListener(this, KEYS.keySet().toArray(String[]::new));
    }

    @Override
    public void onAction(String name, boolean pressed, float seconds) {
        if (pressed) {
            held.add(name);
        } else {
            held.remove(name);
        }
        if (name.equals("debug") && pressed && !debug.removeFromParent()) {
            rootNode.attachChild(debug);
        }
        walker.move(axis("left", "right"), axis("back", "forward")).jump(held.contains("jump"));
    }

    @Override
    public void simpleUpdate(float seconds) {
        if (player.getLocalTranslation().y < LOST_BELOW) {
            player.setLocalTranslation(START);
            walker.character().setVelocity(0, 0, 0);
        }
        cam.setLocation(player.getLocalTranslation().add(0, 4.5f, 7));
        cam.lookAt(player.getLocalTranslation().add(0, 1, 0), Vector3f.UNIT_Y);
        walker.look(cam.getDirection());
        push(walker.character(), seconds);
        if (!won && crate.getLocalTranslation().y < 0.7f) {
            won = true;
            crate.getMaterial().setColor("Diffuse", ColorRGBA.Green);
        }
    }

    private void push(Character3 hero, float seconds) {
        for (int i = 0; i < hero.contactCount(); i++) {
            hero.contact(i, hit);
            if (hit.collider().userData() instanceof Spatial touched && touched == crate) {
                Vector3f away = new Vector3f((float) -hit.normal().x, 0, (float) -hit.normal().z);
                crate.getControl(RigidBodyControl.class).applyCentralImpulse(away.mult(PUSH_NEWTONS * seconds));
            }
        }
    }

    private Node buildLevel() {
        var level = new Node("level");
        level.attachChild(box(new ColorRGBA(0.1f, 0.13f, 0.18f, 1), new Vector3f(0, -0.5f, 0), 15, 0.5f, 15));
        for (int step = 1; step <= 3; step++) {
            var middle = new Vector3f(0, 0.125f * step, -1 - 0.25f * step);
            level.attachChild(box(ColorRGBA.Gray, middle, 4 - 0.5f * step, 0.125f * step, 3 - 0.25f * step));
        }
        rootNode.attachChild(level);
        rootNode.addLight(new DirectionalLight(new Vector3f(-0.4f, -0.8f, -0.3f).normalizeLocal()));
        rootNode.addLight(new AmbientLight(new ColorRGBA(0.15f, 0.15f, 0.15f, 1)));
        viewPort.setBackgroundColor(new ColorRGBA(0.01f, 0.015f, 0.025f, 1));
        return level;
    }

    private void addPhysics(Node level) {
        var physics = new BulletAppState();
        stateManager.attach(physics);
        level.addControl(new RigidBodyControl(0));
        crate.addControl(new RigidBodyControl(10));
        physics.getPhysicsSpace().add(level);
        physics.getPhysicsSpace().add(crate);
    }

    private Geometry box(ColorRGBA colour, Vector3f middle, float halfX, float halfY, float halfZ) {
        var material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", colour);
        material.setColor("Ambient", colour);
        var box = new Geometry("box", new Box(halfX, halfY, halfZ));
        box.setMaterial(material);
        box.setLocalTranslation(middle);
        return box;
    }

    private int axis(String less, String more) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    }
}
