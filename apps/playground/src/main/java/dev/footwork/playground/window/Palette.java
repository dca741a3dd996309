package dev.footwork.playground.window;

import com.badlogic.gdx.math.Vector3;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A few colours for many pictures, found by k-means over a histogram of six bits a channel. */
final class Palette {
    private static final int CELLS = 1 << 18;
    private static final int ROUNDS = 6;

    private final List<Vector3> colours = new ArrayList<>();
    private final byte[] indexOfCell = new byte[CELLS];
    private final IndexColorModel model;

    Palette(List<BufferedImage> pictures, int size) {
        var counts = new int[CELLS];
        pictures.forEach(picture -> Arrays.stream(pixelsOf(picture)).forEach(pixel -> counts[cellOf(pixel)]++));
        int[] used = IntStream.range(0, CELLS).filter(cell -> counts[cell] > 0).toArray();
        // The root gives small things, such as the figure, a say against the sky.
        double[] weights =
                Arrays.stream(used).mapToDouble(cell -> Math.sqrt(counts[cell])).toArray();
        seed(used, weights, size);
        for (int round = 0; round < ROUNDS; round++) {
            refine(used, weights);
        }
        Arrays.stream(used).forEach(cell -> indexOfCell[cell] = (byte) nearest(colourOf(cell)));
        int[] rgb = colours.stream()
                .mapToInt(colour -> Math.round(colour.x) << 16 | Math.round(colour.y) << 8 | Math.round(colour.z))
                .toArray();
        model = new IndexColorModel(8, size, Arrays.copyOf(rgb, size), 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    BufferedImage apply(BufferedImage picture) {
        var indexed =
                new BufferedImage(picture.getWidth(), picture.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        int[] pixels = pixelsOf(picture);
        for (int i = 0; i < pixels.length; i++) {
            indices[i] = indexOfCell[cellOf(pixels[i])];
        }
        return indexed;
    }

    /** Each new colour is the one that those so far serve worst. */
    private void seed(int[] cells, double[] weights, int size) {
        var distances = new double[cells.length];
        Arrays.fill(distances, 1e6);
        while (colours.size() < size) {
            int worst = 0;
            for (int i = 0; i < cells.length; i++) {
                worst = distances[i] * weights[i] > distances[worst] * weights[worst] ? i : worst;
            }
            Vector3 added = colourOf(cells[worst]);
            colours.add(added);
            Arrays.setAll(distances, i -> Math.min(distances[i], added.dst2(colourOf(cells[i]))));
        }
    }

    private void refine(int[] cells, double[] weights) {
        List<Vector3> sums = Stream.generate(Vector3::new).limit(colours.size()).toList();
        var totals = new float[colours.size()];
        for (int i = 0; i < cells.length; i++) {
            Vector3 colour = colourOf(cells[i]);
            int index = nearest(colour);
            sums.get(index).mulAdd(colour, (float) weights[i]);
            totals[index] += (float) weights[i];
        }
        for (int index = 0; index < totals.length; index++) {
            if (totals[index] > 0) {
                colours.set(index, sums.get(index).scl(1 / totals[index]));
            }
        }
    }

    private int nearest(Vector3 colour) {
        int best = 0;
        for (int index = 1; index < colours.size(); index++) {
            best = colour.dst2(colours.get(index)) < colour.dst2(colours.get(best)) ? index : best;
        }
        return best;
    }

    private static int[] pixelsOf(BufferedImage picture) {
        return picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    }

    private static int cellOf(int rgb) {
        return ((rgb >> 6) & 0x3f000) | ((rgb >> 4) & 0xfc0) | ((rgb >> 2) & 0x3f);
    }

    private static Vector3 colourOf(int cell) {
        return new Vector3(cell >> 12, (cell >> 6) & 0x3f, cell & 0x3f).scl(4).add(1.5f);
    }
}
