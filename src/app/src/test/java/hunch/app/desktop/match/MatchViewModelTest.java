package hunch.app.desktop.match;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.round.ResultViewModel;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchViewModelTest {
    @TempDir
    Path folder;

    @Test
    void aShortListLimitsTheMatchWhoseLastDialogGivesTheScore() {
        var desk = new Desk(
                folder,
                "letter",
                "--letters",
                Fixtures.file(folder, "class.txt", "d,B").toString());
        MatchViewModel match = desk.screen(MatchViewModel.class);
        match.choose(5);
        assertThat(match.games().getValue()).isEqualTo(2);
        assertThat(match.list().getValue().name()).isEqualTo("List: class.txt");
        assertThat(match.list().getValue().limitNote()).contains("only 2 letters");
        match.start();
        ResultViewModel first = desk.finish("v w x y z");
        assertThat(List.of(
                        first.title(),
                        first.answer(),
                        first.matchScore(),
                        first.nextSteps().againLabel()))
                .containsExactly("Game over. Good try!", "d", "", "Next letter");
        first.nextSteps().again();
        assertThat(desk.finish("B").matchScore()).isEqualTo("You won 1 of 2.");
    }

    @Test
    void aBadFileIsANoticeAndTheListInUseStays() {
        var desk = new Desk(folder, "letter");
        MatchViewModel match = desk.screen(MatchViewModel.class);
        desk.natives.chosenFile = Fixtures.file(folder, "bad.txt", "d\n7");
        match.openList();
        assertThat(desk.notice()).contains("bad.txt", "Line 2 has \"7\"");
        assertThat(match.list().getValue().own()).isFalse();
        desk.natives.chosenFile = Fixtures.file(folder, "good.txt", "d");
        match.openList();
        assertThat(desk.notice()).isEmpty();
    }

    @Test
    void aSeedStartsFromTheTopAndLeavesTheKeptPositionAlone() {
        var plain = new Desk(folder, "letter");
        plain.screen(MatchViewModel.class).start();
        plain.settle();
        var seeded = new Desk(folder, "letter", "--seed", "1");
        assertThat(seeded.services.letters().position()).isZero();
        seeded.screen(MatchViewModel.class).choose(8);
        seeded.screen(MatchViewModel.class).start();
        seeded.settle();
        assertThat(new Desk(folder).services.letters().position()).isEqualTo(3);
    }
}
