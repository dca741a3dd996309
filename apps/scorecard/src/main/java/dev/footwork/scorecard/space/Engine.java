package dev.footwork.scorecard.space;

/** The 3D controllers that are compared. */
enum Engine {
    FOOTWORK("footwork"),
    JOLT("Jolt (jolt-jni 0.9.9)"),
    BULLET("Bullet (Libbulletjme 23.1.0)");

    final String title;

    Engine(String title) {
        this.title = title;
    }

    Arena open(Scenery scenery, Arena.Rules rules) {
        return switch (this) {
            case FOOTWORK -> new FootworkArena(scenery, rules, false);
            case JOLT -> new JoltArena(scenery, rules);
            case BULLET -> new BulletArena(scenery, rules);
        };
    }
}
