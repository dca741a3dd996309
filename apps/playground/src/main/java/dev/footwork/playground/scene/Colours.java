package dev.footwork.playground.scene;

import com.badlogic.gdx.graphics.Color;
import dev.footwork.playground.level.Arena3;

/** The colours of the scenes and of what lies over them. Nobody may change one. */
public final class Colours {
    public static final Color HERO = Color.valueOf("f2542d");
    public static final Color GHOST = Color.valueOf("9b6bff");
    public static final Color CONTACT = Color.valueOf("12b76a");
    public static final Color HIGHLIGHT = Color.valueOf("ffd23f");

    static final Color VELOCITY = Color.valueOf("1570ef");
    static final Color DARK = Color.valueOf("273043");
    static final Color SKIN = Color.valueOf("fff4e6");
    static final Color STEEL = Color.valueOf("5d6b82");
    static final Color ZENITH = Color.valueOf("6fa8e6");
    static final Color HAZE = Color.valueOf("dce9f5");

    private Colours() {}

    static Color of(Arena3.Paint paint) {
        return Color.valueOf(
                switch (paint) {
                    case FLOOR -> "dfe2e6";
                    case OBSTACLE -> "ffb640";
                    case WALL -> "58b5c4";
                    case FINISH -> "4cc77f";
                    case SLICK -> "b9ecff";
                    case LADDER -> "d9a05b";
                    case WATER -> "3b9ae899";
                    case SLIME -> "6cbf3fb0";
                    case LAVA -> "ff5a1fd0";
                });
    }

    static Color faded(Color colour, float alpha) {
        return new Color(colour.r, colour.g, colour.b, alpha);
    }
}
