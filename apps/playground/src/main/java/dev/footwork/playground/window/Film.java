package dev.footwork.playground.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.footwork.playground.panel.Overlay;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Studio;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The window's loop while it films a replay: frames of a fixed length, however long they take to draw. */
@SuppressWarnings("NullAway.Init") // What needs OpenGL is made in create.
final class Film extends ApplicationAdapter {
    /** A GIF counts in hundredths of a second. */
    static final int FRAME_CENTISECONDS = 8;

    private final Studio studio;
    private final Viewing viewing;
    private final boolean fast;
    private final double seconds;
    private final List<BufferedImage> frames = new ArrayList<>();
    private Picture picture;

    Film(Studio studio, Viewing viewing, boolean fast, double seconds) {
        this.studio = studio;
        this.viewing = viewing;
        this.fast = fast;
        this.seconds = seconds;
    }

    List<BufferedImage> frames() {
        return frames;
    }

    @Override
    public void create() {
        picture = new Picture(studio, viewing, fast, true);
    }

    @Override
    public void render() {
        float frameSeconds = FRAME_CENTISECONDS / 100f;
        if (!frames.isEmpty()
                && (frames.size() * frameSeconds >= seconds || !studio.session().isReplaying())) {
            Gdx.app.exit();
            return;
        }
        studio.advance(frameSeconds);
        picture.draw(frameSeconds);
        frames.add(grab());
    }

    @Override
    public void dispose() {
        picture.dispose();
    }

    private static BufferedImage grab() {
        int width = Gdx.graphics.getBackBufferWidth();
        int height = Gdx.graphics.getBackBufferHeight();
        byte[] rgba = ScreenUtils.getFrameBufferPixels(0, 0, width, height, true);
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        var pixels = new int[width * height];
        ByteBuffer.wrap(rgba).asIntBuffer().get(pixels);
        Arrays.setAll(pixels, i -> pixels[i] >>> 8);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        var small = new BufferedImage(
                Gdx.graphics.getWidth() / Overlay.FILM_ZOOM,
                Gdx.graphics.getHeight() / Overlay.FILM_ZOOM,
                BufferedImage.TYPE_INT_RGB);
        var shrink = AffineTransform.getScaleInstance(
                small.getWidth() / (double) width, small.getHeight() / (double) height);
        return new AffineTransformOp(shrink, AffineTransformOp.TYPE_BILINEAR).filter(image, small);
    }
}
