package dev.footwork.doom.play;

import dev.footwork.doom.Command;
import dev.footwork.doom.Phase;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.state.Cells;

/** The screens between two levels, and which level comes next. */
final class Interlude extends Cells {
    private static final int SCREEN = 0;
    private static final int COUNT = 1;
    /** Counted from 0, and kept, since a secret exit with nowhere to go leads where the last exit led. */
    private static final int NEXT_MAP = 2;

    // The values of SCREEN.
    private static final int NONE = 0;
    private static final int COUNTING = 1;
    private static final int COUNTED = 2;
    private static final int WORLD_MAP = 3;
    private static final int COUNTDOWN = 4;
    private static final int TEXT = 5;
    private static final int END = 6;

    private static final int WORLD_MAP_TICS = 140;
    private static final int COUNTDOWN_TICS = 10;
    private static final int UNSKIPPABLE_TEXT_TICS = 51;
    private static final int[] MAP_AFTER_SECRET = {4, 6, 7, 3};

    private final Game game;

    Interlude(Game game) {
        super(game.journal, 3);
        this.game = game;
    }

    Phase phase() {
        return get(SCREEN) == NONE ? Phase.LEVEL : get(SCREEN) >= TEXT ? Phase.TEXT : Phase.INTERMISSION;
    }

    /** Vanilla: G_DoCompleted. */
    void begin() {
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.setup.hasPlayer(slot)) {
                game.player(slot).clear(Player.END_OF_COUNTS, Player.END_OF_POWERS);
                game.player(slot).body().lower(Flags.SHADOW);
            }
        }
        if (!game.isCommercial() && game.map() == 8) {
            show(END, 0);
        } else {
            set(NEXT_MAP, nextMap() - 1);
            show(COUNTING, new Tally(game).tics());
        }
    }

    void end() {
        show(NONE, 0);
    }

    /** Runs one tic, and returns the map to load now, or 0. */
    int tick() {
        boolean pressed = phase() == Phase.INTERMISSION && anyPress();
        add(COUNT, -1);
        switch (get(SCREEN)) {
            case COUNTING -> showIf(pressed || get(COUNT) == 0, COUNTED, 0);
            case COUNTED -> {
                if (game.isCommercial()) {
                    showIf(pressed, COUNTDOWN, COUNTDOWN_TICS);
                } else {
                    showIf(pressed, WORLD_MAP, WORLD_MAP_TICS);
                }
            }
            case WORLD_MAP -> showIf(pressed || get(COUNT) == 0, COUNTDOWN, COUNTDOWN_TICS);
            case COUNTDOWN -> {
                if (get(COUNT) == 0 && !hasText()) {
                    return get(NEXT_MAP) + 1;
                }
                showIf(get(COUNT) == 0, game.map() == 30 ? END : TEXT, UNSKIPPABLE_TEXT_TICS);
            }
            case TEXT -> {
                if (get(COUNT) < 0 && anyButton()) {
                    return get(NEXT_MAP) + 1;
                }
            }
            default -> {}
        }
        return 0;
    }

    private int nextMap() {
        int map = game.map();
        if (!game.isCommercial()) {
            boolean fromSecret = map == 9 && game.episode() <= MAP_AFTER_SECRET.length;
            return game.tookSecretExit() ? 9 : fromSecret ? MAP_AFTER_SECRET[game.episode() - 1] : map + 1;
        }
        if (game.tookSecretExit()) {
            return map == 15 ? 31 : map == 31 ? 32 : get(NEXT_MAP) + 1;
        }
        return map == 31 || map == 32 ? 16 : map + 1;
    }

    private boolean hasText() {
        return game.isCommercial()
                && switch (game.map()) {
                    case 6, 11, 20, 30 -> true;
                    case 15, 31 -> game.tookSecretExit();
                    default -> false;
                };
    }

    private boolean anyPress() {
        boolean pressed = false;
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.setup.hasPlayer(slot)) {
                pressed |= game.player(slot).justPressed(Command.FIRE, Player.FIRE_HELD);
                pressed |= game.player(slot).justPressed(Command.USE, Player.USE_HELD);
            }
        }
        return pressed;
    }

    private boolean anyButton() {
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.player(slot).isSet(Player.BUTTONS)) {
                return true;
            }
        }
        return false;
    }

    private void showIf(boolean condition, int screen, int tics) {
        if (condition) {
            show(screen, tics);
        }
    }

    private void show(int screen, int tics) {
        set(SCREEN, screen);
        set(COUNT, tics);
    }
}
