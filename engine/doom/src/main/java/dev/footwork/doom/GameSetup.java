package dev.footwork.doom;

import java.util.EnumSet;
import java.util.Set;

/**
 * How a game starts: what a demo's header says, and what its command line adds.
 *
 * @param skill 1 to 5, as {@code -skill} counts
 * @param episode ignored in Doom II
 * @param deathmatch 0 for single player or co-op, 1 for deathmatch, 2 for deathmatch with returning items
 * @param players one bit for each slot that is in the game, slot 0 lowest
 * @param complevel 2 (Doom 1.9), 3 (The Ultimate Doom) or 4 (Final Doom)
 */
public record GameSetup(
        int skill, int episode, int map, int deathmatch, int players, int complevel, Set<Option> options) {
    /** The switches of the game's command line. */
    public enum Option {
        NO_MONSTERS,
        FAST,
        RESPAWN,
        /** The rules of a net game, for one player. */
        SOLO_NET
    }

    public GameSetup {
        require("skill", skill, 1, 5);
        require("deathmatch", deathmatch, 0, 2);
        require("players", players, 1, 15);
        require("complevel", complevel, 2, 4);
        options = Set.copyOf(options);
    }

    /** One player on skill 4 at complevel 2. */
    public static GameSetup of(int episode, int map, Option... options) {
        return new GameSetup(4, episode, map, 0, 1, 2, Set.of(options));
    }

    public GameSetup withSkill(int newSkill) {
        return new GameSetup(newSkill, episode, map, deathmatch, players, complevel, options);
    }

    public GameSetup with(Option option) {
        Set<Option> more = EnumSet.of(option);
        more.addAll(options);
        return new GameSetup(skill, episode, map, deathmatch, players, complevel, more);
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public boolean hasPlayer(int slot) {
        return (players >> slot & 1) != 0;
    }

    private static void require(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", but is " + value);
        }
    }
}
