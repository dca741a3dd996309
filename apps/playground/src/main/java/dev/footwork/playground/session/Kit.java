package dev.footwork.playground.session;

import dev.footwork.gear.Item;
import dev.footwork.gear.Props;
import dev.footwork.gear.Transform;
import java.util.Locale;
import java.util.Objects;

/** The playground's items. Lengths are in metres, with the origin at the grip and -Z ahead. */
public enum Kit {
    RIFLE(4),
    PISTOL(2),
    SCOPE(1),
    TORCH(1),
    SILENCER(1),
    MEDKIT(3);

    private final int size;

    Kit(int size) {
        this.size = size;
    }

    public static Kit of(Item item) {
        return (Kit) Objects.requireNonNull(item.userData());
    }

    public boolean isWeapon() {
        return this == RIFLE || this == PISTOL;
    }

    Item addTo(Props props, double metre) {
        Item item = props.addItem(name().toLowerCase(Locale.ROOT), size);
        item.setUserData(this).setUseRadius(0.25 * metre);
        if (this == RIFLE) {
            item.setNode("rail", Transform.at(0, 0.035 * metre, -0.08 * metre));
            item.setNode("under", Transform.at(0, -0.03 * metre, -0.34 * metre).turn(0, 0, 180));
            item.setNode("muzzle", Transform.at(0, 0, -0.5 * metre));
        } else if (this == PISTOL) {
            item.setNode("rail", Transform.at(0, 0.025 * metre, -0.06 * metre));
            item.setNode("muzzle", Transform.at(0, 0, -0.18 * metre));
        }
        return item;
    }
}
