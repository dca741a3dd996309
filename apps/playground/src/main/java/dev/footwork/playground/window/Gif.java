package dev.footwork.playground.window;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes frames as a GIF that loops. All frames share one small palette: that neither flickers nor weighs much. */
final class Gif {
    private static final int COLOURS = 48;
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private Gif() {}

    static void write(List<BufferedImage> frames, int centiseconds, OutputStream out) throws IOException {
        var palette = new Palette(frames, COLOURS);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (BufferedImage frame : frames) {
                BufferedImage indexed = palette.apply(frame);
                IIOMetadata about = writer.getDefaultImageMetadata(new ImageTypeSpecifier(indexed), plain);
                about.mergeTree(FORMAT, timing(centiseconds));
                writer.writeToSequence(new IIOImage(indexed, null, about), plain);
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private static IIOMetadataNode timing(int centiseconds) {
        var root = new IIOMetadataNode(FORMAT);
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", String.valueOf(centiseconds));
        IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        var child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
