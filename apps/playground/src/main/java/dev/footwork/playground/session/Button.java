package dev.footwork.playground.session;

/** What a key, a mouse button or a gamepad's button can stand for during a tick. */
public enum Button {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    JUMP,
    CROUCH,
    DASH,
    LEAN_LEFT,
    LEAN_RIGHT,
    FREE_LOOK,
    FIRE,
    SIGHTS,
    USE,
    DROP,
    PUT_AWAY,
    SLOT_1,
    SLOT_2,
    SLOT_3;

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    int bit() {
        return 1 << ordinal();
    }
}
