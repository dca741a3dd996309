package dev.footwork.cli.tiles;

import dev.footwork.plot.Palette;
import dev.footwork.plot.Style;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Surface2;

/** What a part of a level is to a player, and how it is drawn. Later ones are drawn over earlier ones. */
enum Look {
    WATER("water", Style.fill(Palette.BLUE).opacity(0.35)),
    ZONE("zone", Style.fill(Palette.PURPLE).opacity(0.3)),
    LADDER("ladder", filled(Palette.mix(Palette.BACKGROUND, Palette.YELLOW, 0.55))),
    ONE_WAY("one-way", filled(Palette.mix(Palette.BACKGROUND, Palette.GREEN, 0.65))),
    SOLID("solid", filled(Palette.mix(Palette.SOLID, Palette.WALL, 0.2))),
    ICE("ice", filled(Palette.CYAN)),
    CONVEYOR("conveyor", filled(Palette.ORANGE)),
    BOUNCE("bounce", filled(Palette.PINK));

    final String title;

    @SuppressWarnings("ImmutableEnumChecker") // A style is immutable, but does not say so to the checker.
    final Style style;

    Look(String title, Style style) {
        this.title = title;
        this.style = style;
    }

    static Look of(Solidity solidity, Surface2 surface) {
        return switch (solidity) {
            case ZONE -> surface.water() ? WATER : ZONE;
            case LADDER -> LADDER;
            case ONE_WAY -> ONE_WAY;
            case SOLID ->
                surface.bounce() > 0 ? BOUNCE : surface.conveyor() != 0 ? CONVEYOR : surface.grip() < 1 ? ICE : SOLID;
        };
    }

    /** The outline closes the hairlines between neighbours, and shows shapes that have no thickness. */
    private static Style filled(int colour) {
        return Style.fill(colour).outlined(colour, 1.5);
    }
}
