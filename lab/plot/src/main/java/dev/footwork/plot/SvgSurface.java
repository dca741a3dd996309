package dev.footwork.plot;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes SVG. The XML writer does all the escaping, so text stays text. */
final class SvgSurface implements Surface {
    // Both by PathIterator's kind of segment.
    private static final String COMMANDS = "MLQCZ";
    private static final int[] NUMBERS = {2, 2, 4, 6, 0};

    private interface Step {
        void run() throws XMLStreamException;
    }

    private final StringWriter document = new StringWriter();
    private final XMLStreamWriter xml;
    private int clips;

    SvgSurface(int width, int height) {
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(document);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        write(() -> {
            xml.writeStartElement("svg");
            xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
            xml.writeAttribute("width", number(width));
            xml.writeAttribute("height", number(height));
            xml.writeAttribute("viewBox", "0 0 " + width + " " + height);
            xml.writeAttribute("font-family", "DejaVu Sans, Verdana, sans-serif");
            xml.writeAttribute("fill-rule", "evenodd");
            xml.writeAttribute("stroke-linecap", "round");
            xml.writeAttribute("stroke-linejoin", "round");
        });
    }

    @Override
    public void draw(Shape shape, Style style) {
        write(() -> {
            xml.writeEmptyElement("path");
            xml.writeAttribute("d", outline(shape));
            paint("fill", style.fillColour, style.fillOpacity);
            if (style.strokes()) {
                paint("stroke", style.strokeColour, style.strokeOpacity);
                xml.writeAttribute("stroke-width", number(style.strokeWidth));
                if (style.dashed) {
                    xml.writeAttribute("stroke-dasharray", number(DASH));
                }
            }
        });
    }

    @Override
    public void text(String text, double x, double y, Pen pen) {
        write(() -> {
            xml.writeStartElement("text");
            xml.writeAttribute("x", number(x));
            xml.writeAttribute("y", number(y + 0.36 * pen.size()));
            xml.writeAttribute("font-size", number(pen.size()));
            paint("fill", pen.colour(), 1);
            if (pen.bold()) {
                xml.writeAttribute("font-weight", "bold");
            }
            if (pen.align() > 0) {
                xml.writeAttribute("text-anchor", pen.align() < 1 ? "middle" : "end");
            }
            xml.writeCharacters(Surface.printable(text));
            xml.writeEndElement();
        });
    }

    @Override
    public void clipped(Rect area, Runnable drawing) {
        String id = "clip" + clips++;
        write(() -> {
            xml.writeStartElement("clipPath");
            xml.writeAttribute("id", id);
            xml.writeEmptyElement("path");
            xml.writeAttribute("d", outline(area.shape()));
            xml.writeEndElement();
            xml.writeStartElement("g");
            xml.writeAttribute("clip-path", "url(#" + id + ")");
        });
        drawing.run();
        write(xml::writeEndElement);
    }

    byte[] finish() {
        write(xml::writeEndElement);
        write(xml::flush);
        return document.toString().strip().concat("\n").getBytes(StandardCharsets.UTF_8);
    }

    private void write(Step step) {
        try {
            step.run();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private void paint(String attribute, int colour, double opacity) throws XMLStreamException {
        xml.writeAttribute(attribute, opacity > 0 ? "#" + HexFormat.of().toHexDigits(colour, 6) : "none");
        if (opacity > 0 && opacity < 1) {
            xml.writeAttribute(attribute + "-opacity", number(opacity));
        }
    }

    private static String outline(Shape shape) {
        var path = new StringBuilder();
        var numbers = new double[6];
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int kind = segments.currentSegment(numbers);
            path.append(COMMANDS.charAt(kind));
            for (int i = 0; i < NUMBERS[kind]; i++) {
                path.append(i > 0 ? " " : "").append(number(numbers[i]));
            }
        }
        return path.toString();
    }

    private static String number(double value) {
        return Ticks.format(value, 0.01);
    }
}
