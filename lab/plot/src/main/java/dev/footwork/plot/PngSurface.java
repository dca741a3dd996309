package dev.footwork.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws with Java 2D. */
final class PngSurface implements Surface {
    static final boolean HAS_FONTS = probeFonts();

    private final BufferedImage image;
    private final Graphics2D graphics;

    PngSurface(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    @Override
    public void draw(Shape shape, Style style) {
        if (style.fills()) {
            graphics.setColor(colour(style.fillColour, style.fillOpacity));
            graphics.fill(shape);
        }
        if (style.strokes()) {
            float[] dashes = style.dashed ? new float[] {DASH, DASH} : null;
            graphics.setColor(colour(style.strokeColour, style.strokeOpacity));
            graphics.setStroke(new BasicStroke(
                    (float) style.strokeWidth, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            graphics.draw(shape);
        }
    }

    @Override
    public void text(String text, double x, double y, Pen pen) {
        if (!HAS_FONTS) {
            return;
        }
        String shown = Surface.printable(text);
        var font = new Font(Font.SANS_SERIF, pen.bold() ? Font.BOLD : Font.PLAIN, (int) pen.size());
        double width =
                font.getStringBounds(shown, graphics.getFontRenderContext()).getWidth();
        graphics.setFont(font);
        graphics.setColor(new Color(pen.colour()));
        graphics.drawString(shown, (float) (x - width * pen.align()), (float) (y + 0.36 * pen.size()));
    }

    @Override
    public void clipped(Rect area, Runnable drawing) {
        Shape before = graphics.getClip();
        graphics.clip(area.shape());
        drawing.run();
        graphics.setClip(before);
    }

    byte[] finish() {
        graphics.dispose();
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) { // The default cache is a temporary file.
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Color colour(int rgb, double opacity) {
        return new Color((rgb & 0xffffff) | ((int) Math.round(opacity * 255) << 24), true);
    }

    /** A bare container may have a JDK but no font. The JDK then fails in several ways, none of them checked. */
    private static boolean probeFonts() {
        try {
            var font = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
            return !font.getStringBounds("x", new FontRenderContext(null, true, true))
                    .isEmpty();
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            return false;
        }
    }
}
