package dev.footwork.doom.play;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.rules.Misc;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.doom.state.Cells;
import org.jspecify.annotations.Nullable;

/** What belongs to a player rather than to a body, and so lasts from level to level. Vanilla: player_t. */
public final class Player extends Cells {
    // These last until the level ends, whatever happens to the player.
    static final int KILLS = 0;
    static final int ITEMS = 1;
    static final int SECRETS = 2;
    static final int DAMAGE_DEALT = 3;
    /** One count for each slot. */
    static final int FRAGS = 4;

    static final int END_OF_COUNTS = FRAGS + TicInput.SLOTS;

    // These end with the level or with a life.
    static final int KEYS = 8;
    static final int INVULNERABLE = 9;
    static final int INVISIBLE = 10;
    static final int SUIT = 11;
    static final int BERSERK = 12;
    static final int HAS_MAP = 13;
    static final int END_OF_POWERS = 14;

    // These end with a life.
    static final int LIFE = 14;
    static final int BODY = 15;
    static final int ATTACKER = 16;
    static final int HEALTH = 17;
    static final int ARMOR = 18;
    static final int ARMOR_CLASS = 19;
    static final int BACKPACK = 20;
    static final int OWNED = 21;
    static final int WEAPON = 22;
    static final int PENDING = 23;
    static final int REFIRES = 24;
    static final int FIRE_HELD = 25;
    static final int USE_HELD = 26;
    static final int BOB = 27;
    static final int WEAPON_HEIGHT = 28;
    static final int STEERING = 29;
    static final int BUTTONS = 30;
    /** A state and its tics, for the weapon and for its flash. */
    static final int WEAPON_LAYER = 31;

    static final int FLASH_LAYER = 33;
    /** One count for each kind. */
    static final int AMMO = 35;

    // This lasts for the whole game.
    static final int SHOTS = AMMO + Ammo.KINDS;

    private static final int SIZE = SHOTS + 1;

    // The values of LIFE.
    static final int UNBORN = 0;
    static final int ALIVE = 1;
    static final int DEAD = 2;

    /** The value of PENDING when no switch is under way. */
    static final int NO_WEAPON = -1;

    public final int slot;
    private final Game game;

    Player(Game game, int slot) {
        super(game.journal, SIZE);
        this.game = game;
        this.slot = slot;
    }

    public Thing body() {
        return game.world().things.numbered(get(BODY));
    }

    public boolean isAlive() {
        return get(LIFE) == ALIVE;
    }

    /** It stops at 0, and a voodoo doll can make it differ from the body's. */
    public int health() {
        return get(HEALTH);
    }

    public int armor() {
        return get(ARMOR);
    }

    /** The weapon that is up. */
    public int weapon() {
        return get(WEAPON);
    }

    public int weaponState() {
        return get(WEAPON_LAYER);
    }

    public boolean owns(int weapon) {
        return (get(OWNED) >> weapon & 1) != 0;
    }

    public int ammo(int kind) {
        return get(AMMO + kind);
    }

    /** Bits 0 to 2 are the blue, yellow and red cards; bits 3 to 5 the skulls. */
    public int keys() {
        return get(KEYS);
    }

    public boolean hasKey(LineSpecial.Colour colour) {
        int cardAndSkull = switch (colour) {
            case BLUE -> 0b001_001;
            case YELLOW -> 0b010_010;
            case RED -> 0b100_100;
        };
        return (keys() & cardAndSkull) != 0;
    }

    public int kills() {
        return get(KILLS);
    }

    public int items() {
        return get(ITEMS);
    }

    public int secrets() {
        return get(SECRETS);
    }

    /** How often this player killed the one in {@code victimSlot} in this level. */
    public int frags(int victimSlot) {
        return get(FRAGS + victimSlot);
    }

    /** The shots and blows of the whole game. A shotgun's pellets count as one. */
    public int shots() {
        return get(SHOTS);
    }

    /** The damage done to monsters and barrels in this level. */
    public int damageDealt() {
        return get(DAMAGE_DEALT);
    }

    boolean isSteering() {
        return isSet(STEERING);
    }

    boolean presses(int button) {
        return (get(BUTTONS) & button) != 0;
    }

    /** Whether a button went down since it was last looked at; {@code mark} remembers that it is held. */
    boolean justPressed(int button, int mark) {
        boolean fresh = presses(button) && !isSet(mark);
        set(mark, presses(button));
        return fresh;
    }

    int requestedWeapon() {
        return get(BUTTONS) >> Command.WEAPON_SHIFT & 7;
    }

    @Nullable
    Thing attacker() {
        return game.world().things.orNull(get(ATTACKER));
    }

    /** Takes damage, and returns what the armour let through. */
    int suffer(int amount, @Nullable Thing attacker) {
        int absorbed = 0;
        if (isSet(ARMOR_CLASS)) {
            absorbed = Math.min(armor(), amount / (get(ARMOR_CLASS) == 1 ? 3 : 2));
            add(ARMOR, -absorbed);
            if (armor() == 0) {
                set(ARMOR_CLASS, 0);
            }
        }
        set(HEALTH, Math.max(0, health() - (amount - absorbed)));
        set(ATTACKER, Thing.numberOf(attacker));
        return amount - absorbed;
    }

    /** Vanilla: G_PlayerReborn. */
    void startLife() {
        Misc misc = game.rules.misc();
        clear(END_OF_COUNTS, SHOTS);
        set(HEALTH, misc.initialHealth());
        set(OWNED, 1 << Weapon.FIST | 1 << Weapon.PISTOL);
        set(WEAPON, Weapon.PISTOL);
        set(AMMO + Ammo.BULLETS, misc.initialBullets());
        set(FIRE_HELD, true);
        set(USE_HELD, true);
    }
}
