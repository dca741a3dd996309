package dev.footwork.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.plot.Figure.Format;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

class FigureTest {
    @Test
    void aMapBesideAChart() throws Exception {
        double[] time = {0, 1, 2, 3};
        double[] x = {1, 2, 4, 7};
        double[] y = {1, 2, 2, 3};
        double[] speed = {0, 1.4, 2, 3.2};

        var map = new MapPlot()
                .unit("m")
                .box(Style.fill(Palette.FLOOR).outlined(Palette.WALL, 2), 0, 0, 8, 4)
                .path(x, y, speed, "m/s")
                .label(Palette.TEXT, 1, 1, "start");
        var chart = new Chart("seconds", "m/s").series("speed", time, speed);
        byte[] svg = new Figure(map.beside(0.6, chart)).title("A run").bytes(Figure.Format.SVG);

        assertThat(texts(svg)).contains("A run", "start", "speed", "seconds", "3.2", "1 m");
    }

    @Test
    void yGrowsUpwardsUnlessToldOtherwise() throws IOException {
        assertThat(pixel(png(upperHalf(new MapPlot())), 230, 130)).isEqualTo(Palette.RED);
        assertThat(pixel(png(upperHalf(new MapPlot().yDown())), 230, 130)).isEqualTo(Palette.BACKGROUND);
        assertThat(pixel(png(upperHalf(new MapPlot().yDown())), 230, 270)).isEqualTo(Palette.RED);
    }

    @Test
    void aRingInsideAnotherIsAHole() throws IOException {
        double[] outer = {-9, -9, 9, -9, 9, 9, -9, 9};
        double[] inner = {-3, -3, 3, -3, 3, 3, -3, 3};

        BufferedImage image = png(new MapPlot().polygon(Style.fill(Palette.RED), List.of(outer, inner)));

        assertThat(pixel(image, 210, 210)).isEqualTo(Palette.BACKGROUND);
        assertThat(pixel(image, 310, 210)).isEqualTo(Palette.RED);
    }

    @Test
    void markupInANameStaysText() throws Exception {
        byte[] svg =
                new Figure(new MapPlot()).title("</text><script>&\"\u0001.wad").bytes(Format.SVG);

        assertThat(texts(svg)).contains("</text><script>&\"?.wad");
    }

    @Test
    void labelsOfOnePointDoNotCoverEachOther() throws Exception {
        var map = new MapPlot().dot(Palette.RED, 0, 0);
        List.of("a", "b", "c").forEach(text -> map.label(Palette.TEXT, 0, 0, text));

        NodeList nodes = textNodes(new Figure(map).bytes(Format.SVG));

        assertThat(IntStream.range(0, nodes.getLength())
                        .mapToObj(nodes::item)
                        .filter(node -> node.getTextContent().matches("[abc]"))
                        .map(node -> node.getAttributes().getNamedItem("x") + " "
                                + node.getAttributes().getNamedItem("y")))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-12, 1e15, Double.NaN, Double.POSITIVE_INFINITY})
    void oddNumbersStillGiveAPicture(double odd) throws IOException {
        double[] values = {0, odd, odd};
        Panel both = new MapPlot()
                .path(values, values, values, "v")
                .above(0.5, new Chart("x", "y").series("s", values, values));

        assertThat(png(both).getWidth()).isEqualTo(400);
        assertThat(new String(new Figure(both).bytes(Format.SVG), StandardCharsets.UTF_8))
                .doesNotContain("NaN", "Infinity");
    }

    @Test
    void theFormatComesFromTheFileName() {
        assertThat(Format.ofFileName("run.PNG")).contains(Format.PNG);
        assertThat(Format.ofFileName("run.svg")).contains(Format.SVG);
        assertThat(Format.ofFileName("run.jpg")).isEmpty();
    }

    @Test
    void columnsOfDifferentLengthsAreRefused() {
        assertThatThrownBy(() -> new Chart("x", "y").series("", new double[2], new double[3]))
                .hasMessage("there are 2 x values but 3 y values");
        assertThatThrownBy(() -> new MapPlot().squares(new double[2], new double[3], 1, 1, new double[2], ""))
                .hasMessage("there are 2 x values but 3 y values");
    }

    private static MapPlot upperHalf(MapPlot map) {
        return map.view(-10, -10, 10, 10).box(Style.fill(Palette.RED), -10, 0, 10, 10);
    }

    private static BufferedImage png(Panel panel) throws IOException {
        return ImageIO.read(
                new ByteArrayInputStream(new Figure(panel).size(400, 400).bytes(Format.PNG)));
    }

    private static int pixel(BufferedImage image, int x, int y) {
        return image.getRGB(x, y) & 0xffffff;
    }

    private static NodeList textNodes(byte[] svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg))
                .getElementsByTagName("text");
    }

    private static List<String> texts(byte[] svg) throws Exception {
        NodeList nodes = textNodes(svg);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }
}
