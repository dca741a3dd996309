package dev.footwork.doom.dehacked;

import dev.footwork.doom.rules.Action;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.Misc;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.rules.State;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.rules.Weapon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The game's tables while patches change them. Faults are {@link IllegalArgumentException}s worded for the user. */
final class PatchedTables {
    private static final Map<String, Set<String>> SETTINGS = Map.of(
            "thing",
            names("id #, hit points, speed, width, height, mass, missile damage, reaction time, pain chance, bits,"
                    + " initial frame, first moving frame, injury frame, close attack frame, far attack frame,"
                    + " death frame, exploding frame, respawn frame, alert sound, attack sound, pain sound,"
                    + " death sound, action sound, blood color"),
            "frame",
            names("sprite number, sprite subnumber, duration, next frame, unknown 1, unknown 2, action pointer"),
            "pointer",
            names("codep frame"),
            "weapon",
            names("ammo type, deselect frame, select frame, bobbing frame, shooting frame, firing frame"),
            "ammo",
            names("max ammo, per ammo"),
            "misc",
            names("initial health, initial bullets, max health, max armor, green armor class, blue armor class,"
                    + " max soulsphere, soulsphere health, megasphere health, bfg cells/shot, monsters infight,"
                    + " god mode health, idfa armor, idfa armor class, idkfa armor, idkfa armor class"));
    private static final Set<String> BEYOND_VANILLA = names("bits2, mbf21 bits, id24 bits, dropped item, fast speed,"
            + " melee range, rip sound, infighting group, projectile group, splash group, ammo per shot, args1, args2,"
            + " args3, args4, args5, args6, args7, args8");

    // A thing with one of these sounds plays a random one of its kind, and the choice moves the play RNG on.
    private static final Set<Integer> RANDOM_ALERTS = Set.of(36, 37, 38, 39, 40);
    private static final Set<Integer> RANDOM_DEATHS = Set.of(59, 60, 61, 62, 63);
    /** DeHackEd's word for "on" is the jump instruction that it wrote into the executable. */
    private static final int INFIGHTING_ON = 221;

    private record Row(String section, int index) {}

    private final Rules vanilla = Rules.vanilla();
    private final Map<Row, Settings> rows = new HashMap<>();
    private final Map<Integer, Action> actions = new HashMap<>();
    private final Map<String, Integer> pars = new HashMap<>(vanilla.parSeconds());

    /** Returns whether the section has such a setting. */
    boolean set(String section, int entry, String name, String text) {
        if (BEYOND_VANILLA.contains(name)) {
            throw new IllegalArgumentException("\"" + name + "\" is MBF21's or another port's, and beyond vanilla");
        }
        if (!SETTINGS.getOrDefault(section, Set.of()).contains(name)) {
            return false;
        }
        int index = indexOf(section, entry);
        int value = name.equals("bits") ? ThingBits.parse(text) : Settings.number(name, text);
        if (name.endsWith(" frame")) {
            indexOf("frame", value);
        }
        if (name.equals("ammo type") && value != Ammo.NONE && (value < 0 || value >= Ammo.KINDS)) {
            throw new IllegalArgumentException(
                    "ammo type " + value + " reads past the game's tables; use 0 to 3, or 5");
        }
        if (name.equals("unknown 1") && value != 0) {
            throw new IllegalArgumentException("Unknown 1 moves a weapon on the screen, which is not supported");
        }
        if (section.equals("pointer")) {
            actions.put(index, vanilla.states().get(value).action());
        } else {
            rows.computeIfAbsent(new Row(section, index), unused -> new Settings())
                    .put(name, value);
        }
        return true;
    }

    void setAction(int frame, String text) {
        String name = text.replaceFirst("^a_", "");
        Action action = name.equals("null")
                ? Action.NONE
                : Action.named(name)
                        .orElseThrow(() -> new IllegalArgumentException("the action " + name + " is beyond vanilla"));
        actions.put(indexOf("frame", frame), action);
    }

    void setPar(String map, int seconds) {
        pars.put(map, seconds);
    }

    Rules toRules() {
        List<State> states = new ArrayList<>(patched("frame", vanilla.states(), PatchedTables::state));
        actions.forEach((frame, action) -> {
            State old = states.get(frame);
            states.set(frame, new State(old.sprite(), old.tics(), action, old.next()));
        });
        return new Rules(
                patched("thing", vanilla.things(), PatchedTables::thing),
                states,
                patched("weapon", vanilla.weapons(), PatchedTables::weapon),
                patched("ammo", vanilla.ammo(), PatchedTables::ammo),
                patched("misc", List.of(vanilla.misc()), PatchedTables::misc).get(0),
                pars);
    }

    private <T> List<T> patched(String section, List<T> table, BiFunction<T, Settings, T> change) {
        return IntStream.range(0, table.size())
                .mapToObj(index -> {
                    Settings settings = rows.get(new Row(section, index));
                    return settings == null ? table.get(index) : change.apply(table.get(index), settings);
                })
                .toList();
    }

    private int indexOf(String section, int entry) {
        return switch (section) {
            case "thing" -> within("Thing", entry, 1, vanilla.things().size()) - 1;
            case "frame", "pointer" ->
                within("Frame", entry, 0, vanilla.states().size() - 1);
            case "weapon" -> within("Weapon", entry, 0, vanilla.weapons().size() - 1);
            case "ammo" -> within("Ammo", entry, 0, Ammo.KINDS - 1);
            default -> 0;
        };
    }

    private static int within(String what, int number, int least, int most) {
        if (number < least || number > most) {
            throw new IllegalArgumentException(what + " " + number + " is beyond vanilla's " + least + " to " + most);
        }
        return number;
    }

    private static ThingType thing(ThingType old, Settings patch) {
        return new ThingType(
                old.name(),
                patch.get("id #", old.mapNumber()),
                patch.get("hit points", old.health()),
                patch.get("speed", old.speed()),
                patch.get("width", old.radius()),
                patch.get("height", old.height()),
                patch.get("mass", old.mass()),
                patch.get("missile damage", old.damage()),
                patch.get("reaction time", old.reaction()),
                patch.get("pain chance", old.painChance()),
                patch.get("initial frame", old.spawn()),
                patch.get("first moving frame", old.see()),
                patch.get("injury frame", old.pain()),
                patch.get("close attack frame", old.melee()),
                patch.get("far attack frame", old.missile()),
                patch.get("death frame", old.death()),
                patch.get("exploding frame", old.gib()),
                patch.get("respawn frame", old.raise()),
                patch.isOneOf("alert sound", RANDOM_ALERTS, old.drawsOnSight()),
                patch.isOneOf("death sound", RANDOM_DEATHS, old.drawsOnDeath()),
                !patch.isOneOf("action sound", Set.of(0), !old.drawsWhileChasing()),
                patch.get("bits", old.flags()));
    }

    private static State state(State old, Settings patch) {
        return new State(
                patch.get("sprite number", old.sprite()),
                patch.get("duration", old.tics()),
                old.action(),
                patch.get("next frame", old.next()));
    }

    /** DeHackEd has the names of selecting and deselecting the wrong way round. */
    private static Weapon weapon(Weapon old, Settings patch) {
        return new Weapon(
                old.name(),
                patch.get("ammo type", old.ammo()),
                patch.get("deselect frame", old.raise()),
                patch.get("select frame", old.lower()),
                patch.get("bobbing frame", old.ready()),
                patch.get("shooting frame", old.fire()),
                patch.get("firing frame", old.flash()));
    }

    private static Ammo ammo(Ammo old, Settings patch) {
        return new Ammo(patch.get("max ammo", old.limit()), patch.get("per ammo", old.smallPack()));
    }

    private static Misc misc(Misc old, Settings patch) {
        return new Misc(
                patch.get("initial health", old.initialHealth()),
                patch.get("initial bullets", old.initialBullets()),
                patch.get("max health", old.maxHealth()),
                patch.get("max armor", old.maxArmor()),
                patch.get("green armor class", old.greenArmorClass()),
                patch.get("blue armor class", old.blueArmorClass()),
                patch.get("max soulsphere", old.maxSoulsphere()),
                patch.get("soulsphere health", old.soulsphereHealth()),
                patch.get("megasphere health", old.megasphereHealth()),
                patch.get("bfg cells/shot", old.bfgCellsPerShot()),
                patch.isOneOf("monsters infight", Set.of(INFIGHTING_ON), old.monstersInfight()));
    }

    private static Set<String> names(String list) {
        return Set.of(list.split(", "));
    }
}
