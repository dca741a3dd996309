package dev.footwork.playground.scene;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.footwork.playground.level.Arena3;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Renders a level and its solids under one sun, with shadows, haze and a grid of metres. */
final class Daylight implements Disposable {
    /** Shadows fall within a square of this many metres round the character. */
    private static final float SHADOW_SPAN = 44;

    private static final float SHADOW_DEPTH = 160;
    private static final Matrix4 IN_PLACE = new Matrix4();

    private final ShaderProgram surface = compile("surface");
    private final ShaderProgram depth = compile("depth");
    private final ShapeRenderer sky = new ShapeRenderer(12);
    private final OrthographicCamera sun = new OrthographicCamera(SHADOW_SPAN, SHADOW_SPAN);
    private final FrameBuffer shadows;
    private final LevelMesh opaque;
    private final LevelMesh liquids;
    private final boolean outdoors;
    private final float lowest;

    /**
     * Lights a level.
     *
     * @param outdoors whether the level casts shadows: under a roof, all would lie in one
     */
    Daylight(Arena3 arena, boolean outdoors, int shadowPixels) {
        this.outdoors = outdoors;
        Map<Boolean, List<Arena3.Piece>> byOpacity =
                arena.pieces().stream().collect(Collectors.partitioningBy(piece -> Colours.of(piece.paint()).a == 1));
        opaque = new LevelMesh(byOpacity.getOrDefault(true, List.of()), arena.metre());
        liquids = new LevelMesh(byOpacity.getOrDefault(false, List.of()), arena.metre());
        // Only what reaches well below the start fades into the haze: the feet of towers, but no floor.
        float bottom = (float) (arena.lowest() / arena.metre());
        boolean deep =
                outdoors && arena.stops().stream().allMatch(stop -> stop.place().y() / arena.metre() > bottom + 8);
        lowest = deep ? bottom : -1e6f;
        shadows = new FrameBuffer(Pixmap.Format.RGBA8888, shadowPixels, shadowPixels, true);
        shadows.getColorBufferTexture().setFilter(Texture.TextureFilter.Nearest, Texture.TextureFilter.Nearest);
        sun.direction.set(0.5f, outdoors ? -0.85f : -1.6f, -0.36f).nor();
        sun.normalizeUp();
        sun.far = SHADOW_DEPTH;
    }

    void draw(PerspectiveCamera eye, Vector3 focus, Solids solids) {
        GL20 gl = Gdx.gl;
        castShadows(focus, solids);
        HdpiUtils.glViewport(0, 0, (int) eye.viewportWidth, (int) eye.viewportHeight);
        ScreenUtils.clear(Colours.HAZE, true);
        drawSky(eye);
        gl.glEnable(GL20.GL_DEPTH_TEST);
        shadows.getColorBufferTexture().bind(0);
        surface.bind();
        surface.setUniformi("u_shadows", 0);
        surface.setUniformf("u_shadowPixels", (float) shadows.getWidth());
        surface.setUniformf("u_shadowGap", 1.6f * SHADOW_SPAN / shadows.getWidth());
        surface.setUniformMatrix("u_view", eye.combined);
        surface.setUniformMatrix("u_sunView", sun.combined);
        surface.setUniformf("u_eye", eye.position);
        surface.setUniformf("u_toSun", sun.direction.cpy().scl(-1));
        surface.setUniformf("u_haze", Colours.HAZE);
        surface.setUniformf("u_lowest", lowest);
        surface.setUniformf("u_indoors", outdoors ? 0f : 1f);
        drawLevel(opaque);
        solids.draw(surface, Solids.Look.PLAIN);
        gl.glEnable(GL20.GL_BLEND);
        gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        gl.glEnable(GL20.GL_CULL_FACE);
        solids.draw(surface, Solids.Look.MARK);
        gl.glDisable(GL20.GL_CULL_FACE);
        gl.glDepthMask(false);
        drawLevel(liquids);
        gl.glDepthMask(true);
        gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    @Override
    public void dispose() {
        List.of(surface, depth, sky, shadows, opaque, liquids).forEach(Disposable::dispose);
    }

    private void drawLevel(LevelMesh mesh) {
        surface.setUniformMatrix("u_model", IN_PLACE);
        surface.setUniformf("u_tint", Color.WHITE);
        surface.setUniformf("u_grid", 1f);
        mesh.draw(surface);
        surface.setUniformf("u_grid", 0f);
    }

    private void castShadows(Vector3 focus, Solids solids) {
        // The sun moves by whole pixels of its map, or the edges of shadows would crawl.
        float pixel = SHADOW_SPAN / shadows.getWidth();
        sun.position.set(focus).mulAdd(sun.direction, -SHADOW_DEPTH / 2);
        for (Vector3 axis : List.of(sun.up, sun.direction.cpy().crs(sun.up))) {
            sun.position.mulAdd(axis, -(sun.position.dot(axis) % pixel));
        }
        sun.update();
        shadows.begin();
        ScreenUtils.clear(Color.WHITE, true);
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glDisable(GL20.GL_BLEND);
        depth.bind();
        depth.setUniformMatrix("u_view", sun.combined);
        if (outdoors) {
            depth.setUniformMatrix("u_model", IN_PLACE);
            opaque.draw(depth);
        }
        solids.drawShadows(depth);
        shadows.end();
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    private void drawSky(PerspectiveCamera eye) {
        float horizon = 0.5f - MathUtils.asin(eye.direction.y) * MathUtils.radiansToDegrees / eye.fieldOfView;
        sky.setProjectionMatrix(new Matrix4().setToOrtho2D(0, 0, 1, 1));
        sky.begin(ShapeRenderer.ShapeType.Filled);
        sky.rect(0, horizon, 1, 0.7f, Colours.HAZE, Colours.HAZE, Colours.ZENITH, Colours.ZENITH);
        sky.rect(0, horizon + 0.7f, 1, 3, Colours.ZENITH, Colours.ZENITH, Colours.ZENITH, Colours.ZENITH);
        sky.end();
    }

    private static ShaderProgram compile(String name) {
        String path = Daylight.class.getPackageName().replace('.', '/') + "/" + name;
        var program = new ShaderProgram(Gdx.files.classpath(path + ".vert"), Gdx.files.classpath(path + ".frag"));
        if (!program.isCompiled()) {
            throw new GdxRuntimeException("the graphics driver refuses a shader: " + program.getLog());
        }
        return program;
    }
}
