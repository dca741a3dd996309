package dev.footwork.gear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.testkit.Damage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class InventoryTest {
    private static final List<Location> KIT = List.of(new Location("backpack", 10, 5), new Location("belt", 5, 1));

    private final Props props = new Props();
    private final Prop soldier = props.add("soldier").setNode("hand", Transform.at(0.3, 1.2, -0.4));
    private final Inventory inventory = new Inventory(soldier, "hand", KIT);
    private final Item gun = props.addItem("gun", 5);
    private final List<Item> clips = List.of(clip(1), clip(2), clip(3), clip(4), clip(5), clip(6));

    @Test
    void theBeltTakesFiveClipsButNoGunAndTheBackpackTakesThemAll() {
        assertThat(inventory.pickUp(gun, "belt")).isEqualTo(Outcome.TOO_BIG);
        clips.subList(0, 5)
                .forEach(clip -> assertThat(inventory.pickUp(clip, "belt")).isEqualTo(Outcome.DONE));
        assertThat(inventory.pickUp(clips.get(5), "belt")).isEqualTo(Outcome.NO_ROOM);

        assertThat(inventory.pickUp(gun)).isEqualTo(Outcome.DONE);
        clips.subList(0, 5)
                .forEach(clip -> assertThat(inventory.move(clip, "backpack")).isEqualTo(Outcome.DONE));
        assertThat(inventory.room("backpack")).isZero();
        assertThat(inventory.room("belt")).isEqualTo(5);
    }

    @Test
    void smallThingsGoWhereBigOnesCannot() {
        clips.forEach(inventory::pickUp);
        assertThat(inventory.items("belt")).isEqualTo(clips.subList(0, 5));
        assertThat(inventory.items("backpack")).containsExactly(clips.get(5));
    }

    @Test
    void eachRefusalHasItsReason() {
        assertThat(inventory.equip(gun)).isEqualTo(Outcome.NOT_CARRIED);
        assertThat(inventory.drop(gun)).isEqualTo(Outcome.NOT_CARRIED);
        assertThat(inventory.move(gun, "belt")).isEqualTo(Outcome.NOT_CARRIED);
        assertThat(inventory.select()).isEqualTo(Outcome.NOTHING_SELECTED);
        assertThat(inventory.pickUp(gun, "boot")).isEqualTo(Outcome.NO_SUCH_LOCATION);
        assertThat(inventory.pickUp(props.addItem("piano", 6))).isEqualTo(Outcome.TOO_BIG);
        assertThat(inventory.pickUp(new Props().addItem("stranger", 1))).isEqualTo(Outcome.NOT_IN_WORLD);
        Item board = props.addItem("skateboard", 3);
        board.mount(soldier);
        assertThat(inventory.pickUp(board)).isEqualTo(Outcome.CYCLE);
        inventory.pickUp(gun);
        assertThat(inventory.pickUp(gun)).isEqualTo(Outcome.ALREADY_CARRIED);
        inventory.pickUp(props.addItem("radio", 4));
        assertThat(inventory.pickUp(props.addItem("tent", 2))).isEqualTo(Outcome.NO_ROOM);
    }

    @Test
    void aNumberKeyCyclesAndAClickMountsTheItemOnTheHand() {
        inventory.pickUp(gun);
        inventory.pickUp(clips.get(0));
        inventory.pickUp(clips.get(1));
        assertThat(List.of(inventory.cycle(2), inventory.cycle(2), inventory.cycle(2), inventory.cycle(1)))
                .containsExactly(clips.get(0), clips.get(1), clips.get(0), gun);
        assertThat(inventory.select()).isEqualTo(Outcome.DONE);
        assertThat(inventory.cursor()).isNull();
        assertThat(soldier.children()).containsExactly(gun);
        assertThat(gun.transform(new Transform()).y()).isEqualTo(1.2);

        inventory.equip(clips.get(0));
        assertThat(soldier.children()).containsExactly(clips.get(0));
        assertThat(gun.isStowed()).isTrue();
        assertThat(inventory.cycle(9)).isNull();
    }

    @Test
    void aDroppedItemLiesWhereTheHandIsAndARemovedOneLeavesTheInventory() {
        inventory.pickUp(gun);
        soldier.place(Transform.at(10, 0, 0));
        inventory.drop(gun);
        assertThat(gun.transform(new Transform()).x()).isEqualTo(10.3);
        assertThat(gun.parent()).isNull();

        inventory.pickUp(gun);
        inventory.equip(gun);
        props.remove(gun);
        assertThat(inventory.equipped()).isNull();
        assertThat(inventory.room("backpack")).isEqualTo(10);
        assertThat(inventory.pickUp(gun)).isEqualTo(Outcome.NOT_IN_WORLD);
    }

    @Test
    void theStoredSampleOfVersionOneLoadsAndIsWrittenAgain() throws IOException {
        byte[] sample;
        try (InputStream in = getClass().getResourceAsStream("soldier-v1.inventory")) {
            sample = in.readAllBytes();
        }
        inventory.pickUp(clips.get(5));
        inventory.load("sample", sample);
        assertThat(inventory.items("backpack")).containsExactly(gun, clips.get(2));
        assertThat(inventory.items("belt")).containsExactly(clips.get(1), clips.get(0));
        assertThat(inventory.equipped()).isEqualTo(gun);
        assertThat(clips.get(5).carrier()).isNull();
        assertThat(inventory.save()).isEqualTo(sample);
    }

    @Test
    void aSaveThatNoLongerFitsIsRefusedInOneLine() {
        inventory.pickUp(gun);
        byte[] saved = inventory.save();
        inventory.drop(gun);
        var smaller = new Inventory(soldier, "hand", List.of(new Location("backpack", 10, 4)));
        assertThatThrownBy(() -> smaller.load("slot 1", saved))
                .hasMessage("slot 1, gun in backpack: it is too big for that place");
        props.remove(gun);
        assertThatThrownBy(() -> inventory.load("slot 1", saved)).hasMessage("slot 1: the world has no item named gun");
        saved[7] = 2;
        assertThatThrownBy(() -> inventory.load("slot 1", saved))
                .hasMessage("slot 1: an inventory of version 2, but this release reads version 1");
    }

    /** Half of the damaged saves get a right checksum, so that the damage reaches the parser. */
    @Test
    void damagedBytesThrowOnlyBadInputAndChangeNothing() {
        clips.forEach(inventory::pickUp);
        inventory.equip(clips.get(1));
        byte[] good = inventory.save();
        var damage = new Damage(1);
        int trials = Damage.cases(2000, 80_000);
        int refused = 0;
        for (int trial = 0; trial < trials; trial++) {
            byte[] bad = trial % 4 == 0 ? damage.to(good) : damage.underChecksum(good);
            try {
                inventory.load("save", bad);
                inventory.load("save", good);
            } catch (BadInputException e) {
                refused++;
            }
            assertThat(inventory.save()).isEqualTo(good);
        }
        assertThat(refused).isGreaterThan(trials * 5 / 6);
    }

    @Test
    void noSequenceOfOperationsLosesDoublesOrOverfills() {
        var outcomes = EnumSet.noneOf(Outcome.class);
        for (int seed = 0; seed < 40; seed++) {
            var trade = new Trade(new Random(seed));
            for (int step = 0; step < 300; step++) {
                long before = trade.save().hash();
                Outcome outcome = trade.act();
                outcomes.add(outcome);
                assertThat(outcome.isDone() || trade.save().hash() == before)
                        .as("a refusal changes nothing")
                        .isTrue();
                trade.check();
            }
        }
        assertThat(EnumSet.complementOf(outcomes)).containsExactly(Outcome.NOT_IN_WORLD);
    }

    private Item clip(int number) {
        return props.addItem("clip " + number, 1);
    }

    /** Two people and a heap of items, with a plain list of what each should be carrying. */
    private static final class Trade {
        private final Random random;
        private final Props props = new Props();
        private final List<Inventory> people = new ArrayList<>();
        private final List<Item> items = new ArrayList<>();
        private int[] carriers = new int[14];
        private int[] rewindCarriers;
        private Snapshot rewind;

        Trade(Random random) {
            this.random = random;
            for (String name : List.of("left", "right")) {
                var locations = new ArrayList<>(KIT);
                locations.add(new Location("pocket", random.nextInt(6), random.nextInt(6)));
                people.add(new Inventory(props.add(name).setNode("hand", Transform.at(1, 1, 0)), "hand", locations));
            }
            for (int i = 0; i < carriers.length; i++) {
                items.add(props.addItem("item " + i, random.nextInt(7)));
            }
            Arrays.fill(carriers, -1);
            rewind = save();
            rewindCarriers = carriers.clone();
        }

        Outcome act() {
            int who = random.nextInt(2);
            int what = random.nextInt(items.size());
            Inventory inventory = people.get(who);
            Item item = items.get(what);
            String location = List.of("backpack", "belt", "pocket", "boot").get(random.nextInt(4));
            Prop any = props.all().get(random.nextInt(props.all().size()));
            return switch (random.nextInt(12)) {
                case 0, 1 -> note(inventory.pickUp(item), what, who);
                case 2 -> note(inventory.pickUp(item, location), what, who);
                case 3 -> note(inventory.drop(item), what, -1);
                case 4, 5 -> inventory.move(item, location);
                case 6 -> inventory.equip(item);
                case 7 -> inventory.select();
                case 8 -> item.mount(any);
                case 9 -> any.mount(item);
                default -> other(inventory, any);
            };
        }

        private Outcome other(Inventory inventory, Prop any) {
            switch (random.nextInt(8)) {
                case 0 -> {
                    rewind = save();
                    rewindCarriers = carriers.clone();
                }
                case 1 -> {
                    rewind.rewind();
                    props.readState(rewind);
                    people.forEach(person -> person.readState(rewind));
                    carriers = rewindCarriers.clone();
                    assertThat(save().hash()).isEqualTo(rewind.hash());
                }
                case 2 -> {
                    props.all().subList(0, 2).forEach(Prop::unmount);
                    byte[] saved = inventory.save();
                    inventory.load("save", saved);
                    assertThat(inventory.save()).isEqualTo(saved);
                }
                case 3 -> any.unmount();
                case 4 -> inventory.putAway();
                default -> inventory.cycle(random.nextInt(5));
            }
            return Outcome.DONE;
        }

        void check() {
            var found = new int[carriers.length];
            Arrays.fill(found, -1);
            for (int who = 0; who < people.size(); who++) {
                Inventory inventory = people.get(who);
                for (Location location : inventory.locations()) {
                    int filled = 0;
                    for (Item item : inventory.items(location.name())) {
                        boolean sound = found[items.indexOf(item)] == -1
                                && item.size() <= location.itemLimit()
                                && inventory.equals(item.carrier())
                                && location.equals(inventory.locationOf(item));
                        assertThat(sound).as("%s in %s", item, location).isTrue();
                        found[items.indexOf(item)] = who;
                        filled += item.size();
                    }
                    assertThat(filled).isLessThanOrEqualTo(location.size());
                }
                for (Item special : Arrays.asList(inventory.equipped(), inventory.cursor())) {
                    assertThat(special == null || inventory.equals(special.carrier()))
                            .isTrue();
                }
            }
            assertThat(found).isEqualTo(carriers);
        }

        Snapshot save() {
            var snapshot = new Snapshot();
            props.writeState(snapshot);
            people.forEach(person -> person.writeState(snapshot));
            return snapshot;
        }

        private Outcome note(Outcome outcome, int item, int carrier) {
            carriers[item] = outcome.isDone() ? carrier : carriers[item];
            return outcome;
        }
    }
}
