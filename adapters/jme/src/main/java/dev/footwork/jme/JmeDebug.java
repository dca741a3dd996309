package dev.footwork.jme;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.control.AbstractControl;
import com.jme3.util.BufferUtils;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Lines;
import dev.footwork.motion.collision.Vec3;
import java.nio.FloatBuffer;

/** Draws what footwork sees. */
public final class JmeDebug {
    private JmeDebug() {}

    /**
     * The colliders, and each character's body, velocity and contacts, as lines that are redrawn on every frame. Attach
     * it to the root node after the characters, and detach it to stop.
     */
    public static Geometry lines(AssetManager assets, World3 world) {
        var mesh = new Mesh();
        mesh.setMode(Mesh.Mode.Lines);
        var material = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        material.setBoolean("VertexColor", true);
        var geometry = new Geometry("footwork debug", mesh);
        geometry.setMaterial(material);
        geometry.setIgnoreTransform(true);
        geometry.setCullHint(Spatial.CullHint.Never);
        var redraw = new Redraw(world, mesh);
        redraw.controlUpdate(0);
        geometry.addControl(redraw);
        return geometry;
    }

    private static final class Redraw extends AbstractControl implements Lines {
        private static final int FIRST_VERTICES = 1024;

        private final World3 world;
        private final Mesh mesh;
        private FloatBuffer positions = BufferUtils.createFloatBuffer(3 * FIRST_VERTICES);
        private FloatBuffer colours = BufferUtils.createFloatBuffer(4 * FIRST_VERTICES);

        Redraw(World3 world, Mesh mesh) {
            this.world = world;
            this.mesh = mesh;
        }

        @Override
        protected void controlUpdate(float seconds) {
            positions.clear();
            colours.clear();
            world.draw(this);
            mesh.setBuffer(VertexBuffer.Type.Position, 3, positions.flip());
            mesh.setBuffer(VertexBuffer.Type.Color, 4, colours.flip());
        }

        @Override
        protected void controlRender(RenderManager renderer, ViewPort view) {
            // The geometry draws itself.
        }

        @Override
        public void line(Kind kind, Vec3 from, Vec3 to) {
            if (!positions.hasRemaining()) {
                positions =
                        BufferUtils.createFloatBuffer(2 * positions.capacity()).put(positions.flip());
                colours = BufferUtils.createFloatBuffer(2 * colours.capacity()).put(colours.flip());
            }
            add(from, colourOf(kind));
            add(to, colourOf(kind));
        }

        private void add(Vec3 point, ColorRGBA colour) {
            positions.put((float) point.x).put((float) point.y).put((float) point.z);
            colours.put(colour.r).put(colour.g).put(colour.b).put(colour.a);
        }

        private static ColorRGBA colourOf(Kind kind) {
            return switch (kind) {
                case SOLID -> ColorRGBA.LightGray;
                case VOLUME -> ColorRGBA.Cyan;
                case BODY -> ColorRGBA.Orange;
                case CONTACT -> ColorRGBA.Red;
                case VELOCITY -> ColorRGBA.Green;
            };
        }
    }
}
