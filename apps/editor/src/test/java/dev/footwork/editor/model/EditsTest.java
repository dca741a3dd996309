package dev.footwork.editor.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EditsTest {
    private final LoadedRun run = Runs.trick("glide_east");
    private final Session session = new Session(run);
    private final Edits edits = new Edits(session);

    private List<String> inputs() {
        return Runs.inputs(session.demo(), 0);
    }

    @Test
    void keysChangeEverySelectedTicAndNoOther() {
        session.select(new Selection(26, 27));
        List<String> expected = new ArrayList<>(inputs());

        edits.nudgeForward(1);
        edits.nudgeStrafe(-1);
        edits.nudgeTurn(1);
        edits.toggleButton(Command.USE);
        edits.toggleWeapon(3);

        expected.set(25, "MF50 SR49 TR4 U G3");
        expected.set(26, "MF42 SR16 TR9 U G3");
        assertThat(inputs()).isEqualTo(expected);
    }

    @Test
    void turboNeedsLeave() {
        session.select(Selection.of(2));
        assertThatThrownBy(() -> edits.set("MF51")).hasMessageContaining("Allow turbo");
        assertThatThrownBy(() -> edits.paste("WT\nSL51")).hasMessageContaining("Allow turbo");
        assertThat(session.demo()).isSameAs(run.demo());

        edits.allowTurbo(true);
        edits.nudgeForward(1);

        assertThat(inputs().get(1)).isEqualTo("MF51");
    }

    @Test
    void markersStayOnTheirTicsThroughInsertsAndDeletes() {
        session.select(Selection.of(25));
        edits.mark("glide");
        session.select(new Selection(6, 7));
        edits.repeat(2);
        assertThat(inputs().subList(5, 12)).containsExactly("MF50", "TR19", "MF50", "TR19", "MF50", "TR19", "MF50");
        assertThat(session.draft().markers()).containsExactly(new Marker(29, "glide"));

        session.select(new Selection(1, 10));
        edits.delete();
        edits.insert();

        assertThat(session.draft().markers()).containsExactly(new Marker(20, "glide"));
        assertThat(inputs().get(19)).isEqualTo("MF49 SR50 TL31");
    }

    @Test
    void pastedTextMayBeAsPeopleSaveIt() {
        session.select(new Selection(25, 26));
        String copied = edits.copy();
        session.select(Selection.of(0));

        edits.paste("\uFEFF" + copied.toLowerCase(Locale.ROOT).replace("\n", "\r\n\r\n"));

        assertThat(inputs()).hasSize(34).startsWith("MF49 SR50 TL31", "MF50 SR50 TR5", "MF50 TL19");
    }

    @Test
    void undoWalksBackThroughEveryDraftByteForByte() {
        var random = new Random(3);
        List<byte[]> drafts = new ArrayList<>();
        for (int round = 0; round < 60; round++) {
            drafts.add(session.demo().toBytes());
            session.select(Selection.of(1 + random.nextInt(session.demo().tics())));
            switch (random.nextInt(4)) {
                case 0 -> edits.insert();
                case 1 -> edits.delete();
                case 2 ->
                    edits.setHeader(
                            "longtics=on skill=" + (session.run().setup().skill() % 5 + 1));
                default -> edits.nudgeTurn(-3);
            }
        }
        byte[] last = session.demo().toBytes();

        for (int round = drafts.size() - 1; round >= 0; round--) {
            session.undo();
            assertThat(session.demo().toBytes()).isEqualTo(drafts.get(round));
        }
        assertThatThrownBy(session::undo).isInstanceOf(Refusal.class);
        drafts.forEach(unused -> session.redo());
        assertThat(session.demo().toBytes()).isEqualTo(last);
    }

    @Test
    void aHeaderThatCannotBePlayedChangesNothing() {
        assertThatThrownBy(() -> edits.setHeader("map=77")).isInstanceOf(BadInputException.class);
        assertThat(session.demo()).isSameAs(run.demo());

        edits.setHeader("map=2 skill=1 fast");

        assertThat(session.game().world().map().name()).isEqualTo("MAP02");
        assertThat(session.run().setup())
                .isEqualTo(GameSetup.of(1, 2, GameSetup.Option.FAST).withSkill(1));
    }

    @Test
    void onePlayerIsEditedWithoutMovingTheOthers() {
        var coop = new Session(Runs.corpus("coop-levels-press"));
        var coopEdits = new Edits(coop);
        Demo before = coop.demo();
        coop.nextPlayer();
        coop.select(new Selection(3, 12));

        coopEdits.delete();

        assertThat(coop.demo().commands(0)).isEqualTo(before.commands(0));
        assertThat(coop.demo().commands(1).subList(2, before.tics() - 10))
                .isEqualTo(before.commands(1).subList(12, before.tics()));

        coopEdits.moveAllPlayers(true);
        coopEdits.delete();

        assertThat(coop.demo().tics()).isEqualTo(before.tics() - 1);
    }

    @Test
    void aDemoCanBeEmptiedAndBuiltAgain() {
        session.select(new Selection(0, 32));
        edits.delete();
        assertThatThrownBy(() -> edits.nudgeForward(1)).hasMessageContaining("Tic 0");

        edits.insert();
        edits.toggleForward(50);
        edits.insert();

        assertThat(inputs()).containsExactly("MF50", "MF50");
    }

    @Test
    void branchesHaveTheirOwnEditsAndAreComparedInTics() {
        Branch main = session.branch();
        session.switchTo(session.addBranch("main", session.draft()));
        edits.paste("WT\nWT\nWT");
        session.select(Selection.of(20));
        session.scout();

        assertThat(session.branch().name()).isEqualTo("main 2");
        assertThat(Lead.at(session)).contains(new Lead(17, -3));

        Branch slow = session.branch();
        session.compareWith(main);
        session.switchTo(main);
        session.select(Selection.of(20));
        session.scout();

        assertThat(session.rival()).isSameAs(slow);
        assertThat(Lead.at(session).orElseThrow().words()).isEqualTo("3 tics ahead of");
        assertThatThrownBy(session::undo).isInstanceOf(Refusal.class);
    }
}
