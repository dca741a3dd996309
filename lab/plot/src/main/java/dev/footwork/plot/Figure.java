package dev.footwork.plot;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A whole picture: a title, a caption and a panel. */
public final class Figure {
    /** The kinds of file that a figure can become. */
    public enum Format {
        PNG,
        SVG;

        /** The format that a file name's ending asks for, in either case. */
        public static Optional<Format> ofFileName(String name) {
            String upper = name.toUpperCase(Locale.ROOT);
            return List.of(values()).stream()
                    .filter(format -> upper.endsWith("." + format.name()))
                    .findFirst();
        }
    }

    private static final int MARGIN = 22;
    private static final int MIN_SIDE = 200;
    private static final int MAX_SIDE = 8192;
    private static final int MOST_CAPTION_LINES = 4;

    private final Panel content;
    private int width = 1400;
    private int height = 860;
    private String title = "";
    private String caption = "";

    /** A figure of 1400 by 860 pixels. */
    public Figure(Panel content) {
        this.content = content;
    }

    /** False on a machine with no font, where a PNG has no text. An SVG always has its text. */
    public static boolean hasFonts() {
        return PngSurface.HAS_FONTS;
    }

    /** The size in pixels: each side from 200 to 8192. */
    public Figure size(int width, int height) {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "each side must be from " + MIN_SIDE + " to " + MAX_SIDE + ", but got " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        return this;
    }

    public Figure title(String title) {
        this.title = title;
        return this;
    }

    /** Text under the title. It is wrapped, to four lines at most. */
    public Figure caption(String caption) {
        this.caption = caption;
        return this;
    }

    /** The content of the file. The SVG is the same on every machine; the PNG depends on its fonts. */
    public byte[] bytes(Format format) {
        if (format == Format.PNG) {
            var png = new PngSurface(width, height);
            paint(png);
            return png.finish();
        }
        var svg = new SvgSurface(width, height);
        paint(svg);
        return svg.finish();
    }

    private void paint(Surface surface) {
        surface.draw(Rect.sized(0, 0, width, height).shape(), Style.fill(Palette.PAGE));
        double room = width - 2.0 * MARGIN;
        double top = MARGIN;
        if (!title.isEmpty()) {
            surface.text(Pen.TITLE.fit(title, room), MARGIN, top + 12, Pen.TITLE);
            top += 34;
        }
        for (String line : Pen.CAPTION.wrap(caption, room).stream()
                .limit(MOST_CAPTION_LINES)
                .toList()) {
            surface.text(line, MARGIN, top + 9, Pen.CAPTION);
            top += 21;
        }
        content.paint(surface, new Rect(MARGIN, top > MARGIN ? top + 12 : top, width - MARGIN, height - MARGIN));
    }
}
