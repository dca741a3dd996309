package dev.footwork.playground.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.gear.AimSettings;
import dev.footwork.gear.Item;
import dev.footwork.gear.Prop;
import dev.footwork.gear.Transform;
import dev.footwork.motion.collision.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GearTest {
    private final Player player = new Player(Player.COURSE);

    @ParameterizedTest
    @ValueSource(strings = {"parkour", "quake1", "q3"})
    void theRifleIsHighlightedTakenWithItsScopeAndKicks(String feel) {
        player.choose(feel);
        player.ticks(10);
        assertThat(player.gear().highlighted()).isNull();
        player.turn(-45, -20);
        assertThat(Prompts.possible(player.session().rig())).contains("take the rifle: press F");
        player.tap(Button.USE);
        Item rifle = player.gear().inventory().equipped();
        assertThat(rifle.children()).extracting(Prop::name).containsExactly("scope");
        player.turn(45, 0);
        player.ticks(60);
        double level = barrelRise();
        player.hold(30, Button.FIRE);
        assertThat(barrelRise()).isGreaterThan(level + 0.01);
        assertThat(player.gear().marks()).hasSizeGreaterThan(1);
    }

    @Test
    void aNumberKeyAndAClickTakeAnItemInHandWithoutFiring() {
        player.session().stow("rifle");
        player.session().stow("pistol");
        player.tap(Button.SLOT_2);
        player.hold(40, Button.FIRE);
        assertThat(player.gear().inventory().equipped().name()).isEqualTo("pistol");
        player.tap(Button.SLOT_1);
        player.hold(40, Button.FIRE);
        assertThat(player.gear().inventory().equipped().name()).isEqualTo("rifle");
        assertThat(player.gear().marks()).isEmpty();
        player.tap(Button.DROP);
        assertThat(player.gear().inventory().items("back")).isEmpty();
    }

    @Test
    void aMountIsRefusedWithItsReasonAndUndoneByARewind() {
        player.ticks(5);
        player.session().mount("rifle", "body", "back");
        player.session().mount("pistol", "rifle", "under");
        player.session().mount("rifle", "pistol", "rail");
        assertThat(player.notice()).isEqualTo("The rifle cannot go there: it would be mounted on itself");
        player.session().restart(1);
        assertThat(worn()).containsExactly("body", "rifle", "scope", "pistol");
        player.session().seek(4);
        assertThat(worn()).containsExactly("body");
    }

    @Test
    void whatIsDroppedTakesItsPartsOutOfTheInventory() {
        player.session().stow("torch");
        player.session().mount("rifle", "body", Gear.HAND);
        player.session().mount("torch", "rifle", "under");
        player.session().drop("rifle");
        assertThat(player.gear().items()).allMatch(item -> item.carrier() == null);
        assertThat(player.gear().items().get(0).children())
                .extracting(Prop::name)
                .containsExactly("scope", "torch");
    }

    @Test
    void leaningMovesTheEyeByTheSettingInMetres() {
        player.studio.tune(player.studio.aim().with(AimSettings.LEAN_DISTANCE, 0.3));
        player.hold(30, Button.LEAN_RIGHT);
        assertThat(player.gear().aim().eye(new Transform()).x() / 32).isCloseTo(0.3, within(1e-6));
    }

    private double barrelRise() {
        return player.gear().aim().muzzle(new Transform()).forward(new Vec3()).y;
    }

    private List<String> worn() {
        var names = new ArrayList<String>();
        player.gear().body().walk((prop, depth) -> names.add(prop.name()));
        return names;
    }
}
