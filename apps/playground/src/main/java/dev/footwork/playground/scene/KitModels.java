package dev.footwork.playground.scene;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.footwork.playground.session.Kit;

/** What the items look like. */
final class KitModels {
    private static final Color WOOD = Color.valueOf("b5703c");

    private KitModels() {}

    static void add(Solids out, Kit kit, Matrix4 at, boolean highlighted) {
        Color dark = highlighted ? Colours.HIGHLIGHT : Colours.DARK;
        Color steel = highlighted ? Colours.HIGHLIGHT : Colours.STEEL;
        Color wood = highlighted ? Colours.HIGHLIGHT : WOOD;
        switch (kit) {
            case RIFLE -> {
                out.box(at, new Vector3(0, 0, -0.08f), new Vector3(0.04f, 0.06f, 0.3f), steel);
                out.box(at, new Vector3(0, -0.005f, -0.31f), new Vector3(0.045f, 0.05f, 0.16f), wood);
                out.box(at, new Vector3(0, -0.03f, 0.16f), new Vector3(0.035f, 0.075f, 0.18f), wood);
                out.box(at, new Vector3(0, -0.075f, 0.02f), new Vector3(0.03f, 0.1f, 0.04f), dark);
                out.box(at, new Vector3(0, -0.09f, -0.13f), new Vector3(0.025f, 0.13f, 0.06f), dark);
                tube(out, at, 0, -0.38f, -0.5f, 0.011f, dark);
            }
            case PISTOL -> {
                out.box(at, new Vector3(0, 0, -0.07f), new Vector3(0.03f, 0.045f, 0.22f), steel);
                out.box(at, new Vector3(0, -0.07f, 0.015f), new Vector3(0.028f, 0.11f, 0.045f), dark);
            }
            case SCOPE -> {
                // A frame, so that the sights can look through it.
                for (int side = -1; side <= 1; side += 2) {
                    out.box(at, new Vector3(0.024f * side, 0.025f, 0), new Vector3(0.006f, 0.054f, 0.07f), dark);
                    out.box(at, new Vector3(0, 0.025f + 0.025f * side, 0), new Vector3(0.05f, 0.006f, 0.07f), dark);
                }
            }
            case TORCH -> {
                tube(out, at, 0.02f, 0.07f, -0.06f, 0.018f, highlighted ? Colours.HIGHLIGHT : Colours.VELOCITY);
                tube(out, at, 0.02f, -0.06f, -0.1f, 0.027f, Colours.SKIN);
            }
            case SILENCER -> tube(out, at, 0, 0, -0.17f, 0.022f, dark);
            case MEDKIT -> {
                out.box(
                        at,
                        Vector3.Zero,
                        new Vector3(0.1f, 0.2f, 0.28f),
                        highlighted ? Colours.HIGHLIGHT : Colours.SKIN);
                out.box(at, Vector3.Zero, new Vector3(0.104f, 0.13f, 0.04f), Colours.CONTACT);
                out.box(at, Vector3.Zero, new Vector3(0.104f, 0.04f, 0.13f), Colours.CONTACT);
            }
        }
    }

    private static void tube(Solids out, Matrix4 at, float y, float fromZ, float toZ, float radius, Color colour) {
        out.rod(new Vector3(0, y, fromZ).mul(at), new Vector3(0, y, toZ).mul(at), radius, colour);
    }
}
