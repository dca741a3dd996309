package dev.footwork.plot;

import java.util.ArrayList;
import java.util.List;

/** Puts each label beside its point, where it covers no earlier label. */
final class Labels {
    private static final double HEIGHT = 19;
    private static final int[][] SIDES = {{1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    private static final double[] DISTANCES = {8, 30, 54, 80};

    private final Surface surface;
    private final Rect area;
    private final List<Rect> taken = new ArrayList<>();

    Labels(Surface surface, Rect area) {
        this.surface = surface;
        this.area = area;
    }

    /** Keeps later labels off this place. */
    void reserve(Rect place) {
        taken.add(place);
    }

    /** Draws the label, unless its point is out of view or there is no room near it. */
    void place(String text, double x, double y, int colour) {
        if (!area.contains(Rect.sized(x, y, 0, 0))) {
            return;
        }
        String shown = Pen.LABEL.fit(text, area.width() - 40);
        double width = Pen.LABEL.width(shown) + 10;
        for (double distance : DISTANCES) {
            for (int[] side : SIDES) {
                double nearX = x + side[0] * distance;
                double nearY = y + side[1] * distance;
                Rect place = Rect.sized(
                        nearX + (side[0] - 1) * width / 2, nearY + (side[1] - 1) * HEIGHT / 2, width, HEIGHT);
                if (area.contains(place) && taken.stream().noneMatch(place::touches)) {
                    surface.line(x, y, nearX, nearY, Style.stroke(colour, 1).opacity(0.7));
                    surface.plate(place);
                    surface.text(
                            shown,
                            place.centreX(),
                            place.centreY(),
                            Pen.LABEL.in(colour).centred());
                    reserve(place);
                    return;
                }
            }
        }
    }
}
