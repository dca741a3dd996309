package dev.footwork.doom.play;

/** What a sector's special does to a player who stands on its floor. Vanilla: P_PlayerInSpecialSector. */
final class Hazards {
    static final int STROBING_SLIME = 4;
    static final int SLIME = 5;
    static final int NUKAGE = 7;
    static final int SECRET = 9;
    static final int EXIT_WHEN_WEAK = 11;
    static final int STRONG_SLIME = 16;

    private static final int BURN_PERIOD = 32;

    private final World world;

    Hazards(World world) {
        this.world = world;
    }

    static boolean hurts(int special) {
        return special == STROBING_SLIME
                || special == SLIME
                || special == NUKAGE
                || special == EXIT_WHEN_WEAK
                || special == STRONG_SLIME;
    }

    /** Whether a floor that hurts does so at any level time from {@code first} to {@code last}. */
    static boolean burnsBetween(int first, int last) {
        return last / BURN_PERIOD * BURN_PERIOD >= first;
    }

    void apply(Player player) {
        Thing body = player.body();
        int sector = body.sector();
        if (body.z() != world.terrain.floors.get(sector)) {
            return;
        }
        boolean suit = player.isSet(Player.SUIT);
        switch (world.sectors.special(sector)) {
            case NUKAGE -> burn(body, !suit, 5);
            case SLIME -> burn(body, !suit, 10);
            case STROBING_SLIME, STRONG_SLIME -> burn(body, !suit || world.game.random() < 5, 20);
            case SECRET -> {
                player.add(Player.SECRETS, 1);
                world.sectors.specials.set(sector, 0);
            }
            case EXIT_WHEN_WEAK -> {
                burn(body, true, 20);
                if (player.health() <= 10) {
                    world.game.exitLevel(false);
                }
            }
            default -> {}
        }
    }

    private void burn(Thing body, boolean exposed, int amount) {
        if (exposed && world.time() % BURN_PERIOD == 0) {
            world.damage.inflict(body, null, null, amount);
        }
    }
}
