package dev.footwork.doom.rules;

import dev.footwork.doom.space.Fixed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds the unpatched {@link Rules} from the tables. */
final class VanillaTables {
    private static final List<String> AMMO_NAMES = List.of("bullets", "shells", "cells", "rockets", "", "-");

    static final Rules RULES = new Rules(
            things(),
            states(),
            weapons(),
            List.of(new Ammo(200, 10), new Ammo(50, 4), new Ammo(300, 20), new Ammo(50, 1)),
            Misc.VANILLA,
            parSeconds());

    private VanillaTables() {}

    private static List<ThingType> things() {
        List<ThingType> things = new ArrayList<>();
        for (Table.Row row : Table.read("things.tsv")) {
            things.add(new ThingType(
                    row.text("name"),
                    row.number("map_number"),
                    row.number("health"),
                    row.number("speed"),
                    row.number("radius") * Fixed.UNIT,
                    row.number("height") * Fixed.UNIT,
                    row.number("mass"),
                    row.number("damage"),
                    row.number("reaction"),
                    row.number("pain_chance"),
                    row.number("spawn"),
                    row.number("see"),
                    row.number("pain"),
                    row.number("melee"),
                    row.number("missile"),
                    row.number("death"),
                    row.number("gib"),
                    row.number("raise"),
                    row.number("see_draw") == 1,
                    row.number("death_draw") == 1,
                    row.number("idle_draw") == 1,
                    Integer.decode(row.text("flags"))));
        }
        return things;
    }

    private static List<State> states() {
        Map<String, Action> actions = new HashMap<>();
        for (Action action : Action.values()) {
            actions.put(action.patchName(), action);
        }
        Map<String, Integer> sprites = new HashMap<>(); // Numbered in the order of their first use.
        List<State> states = new ArrayList<>();
        for (Table.Row row : Table.read("states.tsv")) {
            int sprite = sprites.getOrDefault(row.text("sprite"), sprites.size());
            sprites.put(row.text("sprite"), sprite);
            Action action = actions.getOrDefault(row.text("action"), Action.NONE);
            states.add(new State(sprite, row.number("tics"), action, row.number("next")));
        }
        return states;
    }

    private static List<Weapon> weapons() {
        List<Weapon> weapons = new ArrayList<>();
        for (Table.Row row : Table.read("weapons.tsv")) {
            weapons.add(new Weapon(
                    row.text("name"),
                    AMMO_NAMES.indexOf(row.text("ammo")),
                    row.number("raise"),
                    row.number("lower"),
                    row.number("ready"),
                    row.number("fire"),
                    row.number("flash")));
        }
        return weapons;
    }

    private static Map<String, Integer> parSeconds() {
        Map<String, Integer> seconds = new HashMap<>();
        for (Table.Row row : Table.read("par-times.tsv")) {
            seconds.put(row.text("map"), row.number("vanilla_seconds"));
        }
        return seconds;
    }
}
