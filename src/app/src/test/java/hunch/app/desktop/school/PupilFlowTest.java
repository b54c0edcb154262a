package hunch.app.desktop.school;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.desktop.stats.EraseViewModel;
import hunch.app.model.Player;
import hunch.app.play.Roster;
import hunch.app.play.RoundSession;
import hunch.app.play.school.Markbook;
import hunch.app.play.school.Pile;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PupilFlowTest {
    private static final HandIn ADA = Habit.COUNTS_UP.play(Habit.CLASSIC, "Ada Lovelace");

    @TempDir
    Path folder;

    @Test
    void aPupilGivesANameAndPlaysAndGetsALineToCopyAndSave() {
        Desk desk = start(new Desk(folder), "Ada Lovelace");
        assertThat(desk.session().allowsHelp()).isFalse();
        play(desk, Habit.typed(ADA));

        HandInViewModel done = desk.screen(HandInViewModel.class);
        assertThat(done.getLine()).isEqualTo(ADA.line());
        assertThat(done.getResult()).isEqualTo("You won 1 of 3.");
        done.copy();
        assertThat(desk.natives.clipboard).isEqualTo(ADA.line());
        desk.natives.chosenFile = folder.resolve("mine");
        done.save();
        desk.settle();
        assertThat(folder.resolve("mine.txt")).hasContent(ADA.line());
        done.getRounds().get(1).review();
        assertThat(desk.showing()).isEqualTo("review");
    }

    @Test
    void theCurrentPlayersNameIsOfferedAndNotFilledIn() {
        Desk desk = new Desk(folder, "--player", "Ada Lovelace").go(new SchoolRoute.Pupil(Habit.CLASSIC));
        PupilViewModel pupil = desk.screen(PupilViewModel.class);
        assertThat(pupil.getName().getText()).isEmpty();
        assertThat(pupil.getOffer()).isEqualTo("I am Ada Lovelace");
        pupil.takeOffer();
        assertThat(desk.session().round().setup()).isEqualTo(ADA.rounds().get(0).setup());
    }

    @Test
    void aNameMustBeGiven() {
        Desk desk = start(new Desk(folder), "  ");
        assertThat(desk.screen(PupilViewModel.class).getName().getLine().getText())
                .isEqualTo("Type a name.");
    }

    @Test
    void anInterruptedAttemptContinuesAndItsLineIsFoundAgainEvenUnderANewName() {
        List<String> guesses = Habit.typed(ADA);
        play(start(new Desk(folder), "Ada Lovelace"), guesses.subList(0, 7));

        Desk later = start(new Desk(folder), "ada lovelace");
        assertThat(later.session().round()).isEqualTo(ADA.rounds().get(1).before(2));
        CompletableFuture<Roster> roster = later.play.players().roster();
        later.settle();
        Player ada = roster.join().current();
        CompletableFuture<Roster> renamed =
                later.play.players().change(new Player(ada.id(), "Countess", ada.picture()));
        play(later, guesses.subList(7, guesses.size()));
        assertThat(renamed.join().current().name()).isEqualTo("Countess");

        Desk again = new Desk(folder).go(new SchoolRoute.HandIns());
        again.screen(HandInsViewModel.class).getCards().get(0).open();
        assertThat(again.screen(HandInViewModel.class).getLine()).isEqualTo(ADA.line());
    }

    @Test
    void aRoundContinuedFromHomeLeadsOnToTheNext() {
        List<String> guesses = Habit.typed(ADA);
        play(start(new Desk(folder), "Ada Lovelace"), guesses.subList(0, 2));
        var later = new Desk(folder).go(new FrontRoute.Home());
        CompletableFuture<RoundSession> resumed = later.play
                .games()
                .waiting()
                .thenCompose(waiting -> later.play.games().resume(waiting.get(0)));
        later.settle();
        play(later.go(new RoundRoute.Play(resumed.join())), guesses.subList(2, guesses.size()));
        assertThat(later.screen(HandInViewModel.class).getLine()).isEqualTo(ADA.line());
    }

    @Test
    void pupilsWhoShareAMachineEachHaveOneGoAndAppearInTheMarks() {
        Desk desk = new Desk(folder);
        play(start(desk, "Ada Lovelace"), Habit.typed(ADA));
        play(start(desk, "Bo"), Habit.typed(Habit.HALVES.play(Habit.CLASSIC, "Bo")));
        play(start(desk, "Cy"), List.of("1"));
        assertThat(start(desk, "ADA LOVELACE").screen(HandInViewModel.class).getLine())
                .isEqualTo(ADA.line());

        MarksViewModel marks = desk.go(new SchoolRoute.Marking(new Markbook.Entry(Habit.CLASSIC, "", Fixtures.TODAY)))
                .screen(MarksViewModel.class);
        assertThat(marks.getResults().getPicture().getRows())
                .extracting(MarkRow::name)
                .containsExactly("Ada Lovelace", "Bo");
        assertThat(marks.getFeedback().getLine().getText()).isEqualTo("1 pupil on this computer has not finished yet.");
    }

    @Test
    void aMarkThatTheTeacherHasSeenOutlastsAnErasedHistory() {
        var marking = new SchoolRoute.Marking(new Markbook.Entry(Habit.CLASSIC, "", Fixtures.TODAY));
        Desk desk = new Desk(folder);
        play(start(desk, "Bo"), Habit.typed(Habit.COUNTS_UP.play(Habit.CLASSIC, "Bo")));
        desk.go(marking).screen(MarksViewModel.class);
        desk.go(new CoachRoute.Erase()).front(EraseViewModel.class).erase();
        play(start(desk, "Bo"), Habit.typed(Habit.HALVES.play(Habit.CLASSIC, "Bo")));

        assertThat(desk.go(marking)
                        .screen(MarksViewModel.class)
                        .getResults()
                        .getPicture()
                        .getRows())
                .extracting(MarkRow::note)
                .containsExactlyInAnyOrder("2 lines", "2 lines, Counts upwards");
    }

    @Test
    void aHintIsHandedInWithTheRound() {
        var helped = new Assignment(Fixtures.NUMBER, 2, true, 1);
        Desk desk = start(new Desk(folder), helped, "Bo");
        desk.session().markHinted();
        play(desk, Habit.typed(Habit.HALVES.play(helped, "Bo")));
        assertThat(Pile.ofPasted(helped, desk.screen(HandInViewModel.class).getLine())
                        .handIns())
                .extracting(HandIn::hinted)
                .containsExactly(Set.of(0));
    }

    @Test
    void anAssignmentCanBeFinishedWhereNothingCanBeSaved() {
        Desk desk = start(new Desk(Fixtures.file(folder, "not-a-folder", "")), "Ada Lovelace");
        play(desk, Habit.typed(ADA));
        assertThat(desk.screen(HandInViewModel.class).getLine()).isEqualTo(ADA.line());
    }

    private static Desk start(Desk desk, String name) {
        return start(desk, Habit.CLASSIC, name);
    }

    private static Desk start(Desk desk, Assignment assignment, String name) {
        PupilViewModel pupil = desk.go(new SchoolRoute.Pupil(assignment)).screen(PupilViewModel.class);
        pupil.getName().setText(name);
        pupil.start();
        desk.settle();
        return desk;
    }

    private static void play(Desk desk, List<String> guesses) {
        for (String guess : guesses) {
            RoundSession session = desk.session();
            session.guess(guess);
            if (session.round().isOver()) {
                desk.router.replace(new SchoolRoute.Next(session));
            }
        }
        desk.settle();
    }
}
