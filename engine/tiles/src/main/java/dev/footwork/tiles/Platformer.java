package dev.footwork.tiles;

import dev.footwork.core.PortableMath;

/** One tick of a character, in order. It holds only scratch, so one serves all the characters of a world. */
final class Platformer {
    /** The stick counts as up or down beyond this. */
    static final double PUSHED = 0.5;

    private final World2 world;
    private final Surroundings around;
    private final Forgiveness forgiveness;
    private final Jumps jumps;
    private final Gaits gaits;
    private final Input2 heldInput = new Input2();
    private final Input2 noInput = new Input2();

    Platformer(World2 world) {
        this.world = world;
        around = new Surroundings(world);
        forgiveness = new Forgiveness(world);
        jumps = new Jumps(forgiveness, world.tickSeconds);
        gaits = new Gaits(world, around, forgiveness);
    }

    void tick(Character2 character) {
        CharacterState state = character.state;
        Body2 body = character.body();
        Rules rules = character.rules;
        int oldWall = body.wall;

        around.sense(body);
        noteSurroundings(state, body);
        if (state.stunTimer > 0) {
            reel(state, body, rules);
        } else if (customMove(character)) {
            state.motion = State2.CUSTOM;
        } else {
            obey(state, body, rules);
        }
        if (body.wall != 0 && body.wall != oldWall) {
            state.raise(Event2.HIT_WALL);
        }
        if (body.stuck) {
            state.raise(Event2.STUCK);
        }
        state.jumpPressed = false;
        state.dashPressed = false;
    }

    private void obey(CharacterState state, Body2 body, Rules rules) {
        if (state.input.side != 0 && state.dashTimer == 0) {
            state.facing = state.input.side > 0 ? 1 : -1;
        }
        if (rules.topDown) {
            state.dashesUsed = 0;
            startDash(state, rules);
            gaits.roam(state, body, rules);
        } else {
            sideView(state, body, rules);
        }
    }

    /** A tick of a knock-back. The input is put back, so that a button held through it is no new press. */
    private void reel(CharacterState state, Body2 body, Rules rules) {
        heldInput.set(state.input);
        state.input.set(noInput);
        state.jumpPressed = false;
        state.dashPressed = false;
        obey(state, body, rules);
        state.input.set(heldInput);
        state.stunTimer--;
    }

    private void sideView(CharacterState state, Body2 body, Rules rules) {
        crouch(state, body, rules);
        grabLadder(state, body, rules);
        boolean supported = (body.grounded && state.velocityY <= 0) || state.motion == State2.LADDER || around.water;
        if (supported) {
            state.airJumpsUsed = 0;
            state.dashesUsed = state.dashTimer > 0 ? state.dashesUsed : 0;
        }
        jumps.rememberLift(state, body, rules);
        boolean jumped = jumps.tick(state, body, rules, supported);
        startDash(state, rules);

        boolean wasGrounded = body.grounded;
        if (state.dashTimer > 0) {
            gaits.dash(state, body, rules);
        } else if (state.motion == State2.LADDER) {
            gaits.climb(state, body, rules);
        } else {
            gaits.runOrFall(state, body, rules);
            if (wasGrounded && !body.grounded && !jumped) {
                Jumps.inheritLift(state, rules);
            }
        }
    }

    private void noteSurroundings(CharacterState state, Body2 body) {
        if (around.water != state.inWater) {
            state.inWater = around.water;
            state.raise(around.water ? Event2.ENTERED_WATER : Event2.LEFT_WATER);
        }
        if (body.crusher != null && !state.crushed) {
            state.raise(Event2.CRUSHED);
        }
        state.crushed = body.crusher != null;
    }

    private boolean customMove(Character2 character) {
        for (int i = 0; i < character.moves.size(); i++) {
            if (character.moves.get(i).tick(character, character.state.input, world.tickSeconds)) {
                return true;
            }
        }
        return false;
    }

    private static void crouch(CharacterState state, Body2 body, Rules rules) {
        boolean wanted = state.input.crouch();
        if (wanted != state.crouched && body.resize(body.width, wanted ? rules.crouchHeight : rules.height)) {
            state.crouched = wanted;
        }
    }

    private void grabLadder(CharacterState state, Body2 body, Rules rules) {
        boolean up = state.input.up > PUSHED && around.ladder;
        boolean down = state.input.up < -PUSHED && (body.grounded ? around.ladderUnderfoot : around.ladder);
        // Not while rising fast, or a jump from a ladder with up held would end at once.
        if ((up || down) && rules.ladderSpeed > 0 && state.dashTimer == 0 && state.velocityY <= rules.ladderSpeed) {
            state.interrupt();
            state.driftX = 0;
            state.motion = State2.LADDER;
        }
    }

    private static void startDash(CharacterState state, Rules rules) {
        if (state.dashCooldown > 0) {
            state.dashCooldown--;
        } else if (state.dashPressed && rules.dashSpeed > 0 && state.dashesUsed < rules.dashes) {
            double up = state.input.up;
            double side = state.input.side == 0 && up == 0 ? state.facing : state.input.side;
            double length = PortableMath.length(side, up);
            if (length > 0) {
                state.interrupt();
                state.velocityX = side / length * rules.dashSpeed;
                state.velocityY = up / length * rules.dashSpeed;
                state.driftX = 0;
                state.dashTimer = rules.dashTicks;
                state.dashCooldown = rules.dashTicks + rules.dashCooldownTicks - 1;
                state.dashesUsed++;
                state.raise(Event2.DASHED);
            }
        }
    }
}
