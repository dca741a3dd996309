package dev.footwork.plot;

import java.util.LinkedHashMap;
import java.util.Map;

/** Samples of styles with their names, in rows above a drawing so that they hide none of it. */
final class Legend {
    private static final double ROW = 20;
    private static final double SAMPLE = 24;
    private static final double PADDING = 12;

    private final Map<String, Style> entries = new LinkedHashMap<>();

    void add(String name, Style style) {
        if (!name.isEmpty()) {
            entries.putIfAbsent(name, style);
        }
    }

    /** Paints along the top of {@code card}, and returns what is left of it. */
    Rect paint(Surface surface, Rect card) {
        if (entries.isEmpty()) {
            return card;
        }
        double left = card.minX() + PADDING;
        double x = left;
        double y = card.minY() + 6 + ROW / 2;
        for (var entry : entries.entrySet()) {
            String name = Pen.LABEL.fit(entry.getKey(), card.width() - SAMPLE - 2 * PADDING);
            double width = SAMPLE + Pen.LABEL.width(name);
            if (x > left && x + width > card.maxX() - PADDING) {
                if (y + 2 * ROW > card.centreY()) {
                    break; // The drawing keeps half of the card.
                }
                x = left;
                y += ROW;
            }
            Style style = entry.getValue();
            if (style.fills()) {
                surface.draw(Rect.sized(x + 5, y - 6, 12, 12).shape(), style);
            } else {
                surface.line(x, y, x + 17, y, style);
            }
            surface.text(name, x + SAMPLE, y, Pen.LABEL);
            x += width + 16;
        }
        return new Rect(card.minX(), y + ROW / 2 + 6, card.maxX(), card.maxY());
    }
}
