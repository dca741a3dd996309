package dev.footwork.doom;

import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.rules.Ammo;
import java.util.List;
import java.util.function.DoubleSupplier;

/** The named values of a {@link DoomGame}. */
final class Values {
    static final List<String> NAMES = List.of(
            "x", "y", "z", "momx", "momy", "momz", "angle", "health", "armor", "weapon", "bullets", "shells", "rockets",
            "cells", "kills", "items", "secrets", "rng", "map", "tic");

    private static final double UNIT = DoomGame.UNIT;
    private static final double TURN = 0x1p32;

    private Values() {}

    /** The body is looked up at each read, since a new level or a new life brings a new one. */
    static DoubleSupplier handle(String name, Game game, Player player) {
        return switch (name) {
            case "x" -> () -> player.body().x() / UNIT;
            case "y" -> () -> player.body().y() / UNIT;
            case "z" -> () -> player.body().z() / UNIT;
            case "momx" -> () -> player.body().momX() / UNIT;
            case "momy" -> () -> player.body().momY() / UNIT;
            case "momz" -> () -> player.body().momZ() / UNIT;
            case "angle" -> () -> Integer.toUnsignedLong(player.body().angle()) * 360.0 / TURN;
            case "health" -> player::health;
            case "armor" -> player::armor;
            case "weapon" -> player::weapon;
            case "bullets" -> () -> player.ammo(Ammo.BULLETS);
            case "shells" -> () -> player.ammo(Ammo.SHELLS);
            case "rockets" -> () -> player.ammo(Ammo.ROCKETS);
            case "cells" -> () -> player.ammo(Ammo.CELLS);
            case "kills" -> player::kills;
            case "items" -> player::items;
            case "secrets" -> player::secrets;
            case "rng" -> game::randomIndex;
            case "map" -> game::map;
            case "tic" -> game::tic;
            default -> throw new IllegalArgumentException("Doom has no value \"" + name + "\", only " + NAMES);
        };
    }
}
