package dev.footwork.doom.rules;

import java.util.Optional;
import java.util.stream.Stream;

/** What a state does when it is entered. */
public enum Action {
    NONE("-"),
    WEAPON_READY("WeaponReady"),
    LOWER("Lower"),
    RAISE("Raise"),
    RE_FIRE("ReFire"),
    CLOSE_SHOTGUN_2("CloseShotgun2"),
    CHECK_RELOAD("CheckReload"),
    GUN_FLASH("GunFlash"),
    PUNCH("Punch"),
    SAW("Saw"),
    FIRE_PISTOL("FirePistol"),
    FIRE_C_GUN("FireCGun"),
    FIRE_SHOTGUN("FireShotgun"),
    FIRE_SHOTGUN_2("FireShotgun2"),
    FIRE_MISSILE("FireMissile"),
    FIRE_PLASMA("FirePlasma"),
    FIRE_BFG("FireBFG"),
    BFG_SPRAY("BFGSpray"),
    EXPLODE("Explode"),
    LOOK("Look"),
    CHASE("Chase"),
    HOOF("Hoof"),
    METAL("Metal"),
    BABY_METAL("BabyMetal"),
    FACE_TARGET("FaceTarget"),
    SKEL_WHOOSH("SkelWhoosh"),
    FAT_RAISE("FatRaise"),
    POS_ATTACK("PosAttack"),
    C_POS_ATTACK("CPosAttack"),
    S_POS_ATTACK("SPosAttack"),
    C_POS_REFIRE("CPosRefire"),
    SPID_REFIRE("SpidRefire"),
    TROOP_ATTACK("TroopAttack"),
    SARG_ATTACK("SargAttack"),
    HEAD_ATTACK("HeadAttack"),
    BRUIS_ATTACK("BruisAttack"),
    SKEL_FIST("SkelFist"),
    BSPI_ATTACK("BspiAttack"),
    CYBER_ATTACK("CyberAttack"),
    SKEL_MISSILE("SkelMissile"),
    TRACER("Tracer"),
    FAT_ATTACK_1("FatAttack1"),
    FAT_ATTACK_2("FatAttack2"),
    FAT_ATTACK_3("FatAttack3"),
    SKULL_ATTACK("SkullAttack"),
    PAIN_ATTACK("PainAttack"),
    PAIN_DIE("PainDie"),
    VILE_CHASE("VileChase"),
    VILE_TARGET("VileTarget"),
    FIRE("Fire"),
    FIRE_CRACKLE("FireCrackle"),
    START_FIRE("StartFire"),
    VILE_ATTACK("VileAttack"),
    SCREAM("Scream"),
    FALL("Fall"),
    KEEN_DIE("KeenDie"),
    BOSS_DEATH("BossDeath"),
    BRAIN_AWAKE("BrainAwake"),
    BRAIN_SPIT("BrainSpit"),
    SPAWN_FLY("SpawnFly"),
    SPAWN_SOUND("SpawnSound"),
    BRAIN_SCREAM("BrainScream"),
    BRAIN_EXPLODE("BrainExplode"),
    BRAIN_DIE("BrainDie"),
    LIGHT_0("Light0"),
    LIGHT_1("Light1"),
    LIGHT_2("Light2"),
    BFG_SOUND("BFGsound"),
    OPEN_SHOTGUN_2("OpenShotgun2"),
    LOAD_SHOTGUN_2("LoadShotgun2"),
    PAIN("Pain"),
    X_SCREAM("XScream"),
    PLAYER_SCREAM("PlayerScream"),
    VILE_START("VileStart"),
    BRAIN_PAIN("BrainPain");

    private final String patchName;

    Action(String patchName) {
        this.patchName = patchName;
    }

    /** The action that a patch's {@code [CODEPTR]} section calls {@code name}, in any case. */
    public static Optional<Action> named(String name) {
        return Stream.of(values())
                .filter(action -> action.patchName.equalsIgnoreCase(name))
                .findFirst();
    }

    public String patchName() {
        return patchName;
    }
}
