package dev.footwork.brushes;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * What a face line says about its brush. Quake III keeps the truth in shader scripts outside the file, so for its
 * maps the names are a guess.
 *
 * @param contents the content bits of Quake II and III, or 0
 * @param surface their surface bits, or 0
 */
record Skin(String texture, long contents, long surface) {
    private static final int LAVA_BIT = 8;
    private static final int SLIME_BIT = 16;
    private static final int WATER_BIT = 32;
    private static final int MIST_BIT = 64;
    private static final int PLAYER_CLIP_BIT = 0x10000;
    private static final int MONSTER_CLIP_BIT = 0x20000;
    private static final int SLICK_SURFACE_BIT = 2;

    /** One such face makes the whole brush a marker. */
    private static final Set<String> MARKERS = Set.of(
            "trigger",
            "hint",
            "hintskip",
            "origin",
            "areaportal",
            "clusterportal",
            "antiportal",
            "donotenter",
            "nodrop",
            "lightgrid",
            "botclip",
            "monsterclip",
            "missileclip");

    /** These only hide a face, and count when the brush has no other. */
    private static final Set<String> BLANKS = Set.of("common/nodraw", "common/nodrawnonsolid", "common/skip");

    private static final Set<String> CLIPS = Set.of("clip", "playerclip", "player_clip", "fullclip", "full_clip");

    /** The first of these that any face asks for is the brush's. */
    private static final List<Material> PRECEDENCE =
            List.of(Material.LAVA, Material.SLIME, Material.WATER, Material.LADDER, Material.SLICK);

    Skin {
        texture = texture.toLowerCase(Locale.ROOT).replace('\\', '/').replace("textures/", "");
    }

    /** The material of a brush with these faces, or nothing if players pass through it. */
    static Optional<Material> materialOf(List<Skin> faces) {
        if (faces.stream().anyMatch(Skin::isMarker) || faces.stream().allMatch(face -> BLANKS.contains(face.texture))) {
            return Optional.empty();
        }
        List<Material> asked = faces.stream().map(Skin::material).toList();
        Material plain = asked.stream().allMatch(Material.CLIP::equals) ? Material.CLIP : Material.SOLID;
        return Optional.of(
                PRECEDENCE.stream().filter(asked::contains).findFirst().orElse(plain));
    }

    private String name() {
        return texture.substring(texture.lastIndexOf('/') + 1);
    }

    private boolean isMarker() {
        boolean stopsOthersOnly = (contents & (MIST_BIT | MONSTER_CLIP_BIT)) != 0 && (contents & PLAYER_CLIP_BIT) == 0;
        return stopsOthersOnly || MARKERS.contains(name());
    }

    private Material material() {
        String name = name();
        boolean liquid = name.startsWith("*") || texture.startsWith("liquids/");
        if ((contents & LAVA_BIT) != 0 || isLiquid("lava", liquid)) {
            return Material.LAVA;
        }
        if ((contents & SLIME_BIT) != 0 || isLiquid("slime", liquid)) {
            return Material.SLIME;
        }
        if ((contents & WATER_BIT) != 0 || liquid || isLiquid("water", false)) {
            return Material.WATER;
        }
        if (name.equals("ladder") || name.equals("ladderclip")) {
            return Material.LADDER;
        }
        if ((surface & SLICK_SURFACE_BIT) != 0 || name.equals("slick")) {
            return Material.SLICK;
        }
        return (contents & PLAYER_CLIP_BIT) != 0 || CLIPS.contains(name) ? Material.CLIP : Material.SOLID;
    }

    private boolean isLiquid(String kind, boolean markedAsLiquid) {
        if (name().startsWith("*")) {
            return name().startsWith("*" + kind);
        }
        return (markedAsLiquid && name().contains(kind)) || texture.startsWith("common/" + kind);
    }
}
