package hunch.app.ui.screen.school;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.model.Player;
import hunch.app.service.games.RoundSession;
import hunch.app.service.players.Roster;
import hunch.app.service.school.HandInReader;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.home.HomeViewModel;
import hunch.app.ui.screen.review.ReviewViewModel;
import hunch.app.ui.screen.review.RoundSummary;
import hunch.app.ui.screen.stats.RoundsTab;
import hunch.app.ui.screen.stats.StatsViewModel;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.HandInMatcher;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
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
        HeadlessApp app = start(new HeadlessApp(folder), "Ada Lovelace");
        assertThat(app.session().allowsHelp()).isFalse();
        play(app, Habit.typed(ADA));

        HandInViewModel done = app.screen(HandInViewModel.class);
        assertThat(done.getLine()).isEqualTo(ADA.line());
        assertThat(done.getResult()).isEqualTo("You won 1 of 3.");
        done.copy();
        assertThat(app.platform.clipboard).isEqualTo(ADA.line());
        app.platform.chosenFile = folder.resolve("mine");
        done.save();
        app.settle();
        assertThat(folder.resolve("mine.txt")).hasContent(ADA.line());
        done.getRounds().get(1).review();
        assertThat(((RoundSummary) app.screen(ReviewViewModel.class).getPage()).getPlayer())
                .isEqualTo("You");
        assertThat(app.showing()).isEqualTo("review");
    }

    @Test
    void theCurrentPlayersNameIsOfferedAndNotFilledIn() {
        HeadlessApp app =
                new HeadlessApp(folder, "--player", "Ada Lovelace").go(new Route.BeginAssignment(Habit.CLASSIC));
        BeginAssignmentViewModel pupil = app.screen(BeginAssignmentViewModel.class);
        assertThat(pupil.getName().getText()).isEmpty();
        assertThat(pupil.getOffer()).isEqualTo("I am Ada Lovelace");
        pupil.takeOffer();
        assertThat(app.session().round().setup()).isEqualTo(ADA.rounds().get(0).setup());
    }

    @Test
    void aNameMustBeGiven() {
        HeadlessApp app = start(new HeadlessApp(folder), "  ");
        assertThat(app.screen(BeginAssignmentViewModel.class)
                        .getName()
                        .getLine()
                        .getText())
                .isEqualTo("Type a name.");
    }

    @Test
    void anInterruptedAttemptContinuesAndItsLineIsFoundAgainEvenUnderANewName() {
        List<String> guesses = Habit.typed(ADA);
        play(start(new HeadlessApp(folder), "Ada Lovelace"), guesses.subList(0, 7));

        HeadlessApp later = start(new HeadlessApp(folder), "ada lovelace");
        assertThat(later.session().round()).isEqualTo(ADA.rounds().get(1).before(2));
        CompletableFuture<Roster> roster = later.services.players().roster();
        later.settle();
        Player ada = roster.join().current();
        CompletableFuture<Roster> renamed =
                later.services.players().change(new Player(ada.id(), "Countess", ada.picture()));
        play(later, guesses.subList(7, guesses.size()));
        assertThat(renamed.join().current().name()).isEqualTo("Countess");

        HeadlessApp again = new HeadlessApp(folder).go(new Route.HandIns());
        again.screen(HandInsViewModel.class).getCards().get(0).open();
        assertThat(again.screen(HandInViewModel.class).getLine()).isEqualTo(ADA.line());
    }

    @Test
    void homeOffersAnAssignmentThatWasLeftWithinARoundOrBetweenTwo() {
        List<String> guesses = Habit.typed(ADA);
        int firstRound = ADA.rounds().get(0).turns().size();
        for (List<String> sitting : List.of(guesses.subList(0, 1), guesses.subList(1, firstRound))) {
            play(start(new HeadlessApp(folder), "Ada Lovelace"), sitting);
            var later = new HeadlessApp(folder).go(new Route.Home());
            assertThat(later.screen(HomeViewModel.class).getState().getCodeLabel())
                    .isEqualTo("Continue assignment");
            later.screen(HomeViewModel.class).enterCode();
            assertThat(later.showing()).isEqualTo("hand-ins");
        }
        play(start(new HeadlessApp(folder), "Ada Lovelace"), guesses.subList(firstRound, guesses.size()));
        HomeViewModel home = new HeadlessApp(folder).go(new Route.Home()).screen(HomeViewModel.class);
        assertThat(home.getState().getCodeLabel()).isEqualTo("Got a code?");
    }

    @Test
    void aRoundContinuedFromHomeLeadsOnToTheNext() {
        List<String> guesses = Habit.typed(ADA);
        play(start(new HeadlessApp(folder), "Ada Lovelace"), guesses.subList(0, 2));
        var later = new HeadlessApp(folder).go(new Route.Home());
        CompletableFuture<RoundSession> resumed = later.services
                .games()
                .waiting()
                .thenCompose(waiting -> later.services.games().resume(waiting.get(0)));
        later.settle();
        play(later.go(new Route.PlayRound(resumed.join())), guesses.subList(2, guesses.size()));
        assertThat(later.screen(HandInViewModel.class).getLine()).isEqualTo(ADA.line());
    }

    @Test
    void aSecondPupilOfTheSameNameIsAskedAndAddsAnInitial() {
        HeadlessApp app = new HeadlessApp(folder);
        play(start(app, "Ada Lovelace"), Habit.typed(ADA));
        BeginAssignmentViewModel second = typeName(app, Habit.CLASSIC, "ada lovelace");
        second.start();
        assertThat(app.showing()).isEqualTo("assignment-begin");
        assertThat(second.getQuestion()).startsWith("Somebody called ada lovelace has already begun");
        second.iAmAnother();
        assertThat(second.getName().getLine().getText()).startsWith("Add the first letter");
        second.getName().setText(second.getName().getText() + "B");
        second.start();
        assertThat(app.session().round().setup())
                .isEqualTo(Habit.CLASSIC.setups(PlayerName.of("Ada Lovelace B")).get(0));
        assertThat(start(app, "ADA LOVELACE").screen(HandInViewModel.class).getLine())
                .isEqualTo(ADA.line());
    }

    @Test
    void aPupilWhoCannotBeSwitchedToDoesNotPlayAsTheOneBefore() throws SQLException {
        HeadlessApp app = start(new HeadlessApp(folder), "Ada Lovelace");
        play(app, List.of("1"));
        try (Connection history = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("history.db"));
                Statement statement = history.createStatement()) {
            statement.execute("CREATE TRIGGER full BEFORE INSERT ON player BEGIN SELECT raise(IGNORE); END");
        }
        start(app, "Bo");
        assertThat(app.screen(BeginAssignmentViewModel.class)
                        .getName()
                        .getLine()
                        .getText())
                .startsWith("Hunch could not switch");
    }

    @Test
    void withoutHelpStatsLeadsOnToTheNextRoundAndNotToAReview() {
        HeadlessApp app = start(new HeadlessApp(folder), "Ada Lovelace");
        play(app, Habit.typed(ADA).subList(0, 7));
        app.go(new Route.Stats(new StatsPosition()))
                .screen(StatsViewModel.class)
                .getTabs()
                .setValue(StatsPosition.Tab.GAMES);
        ((RoundsTab) app.screen(StatsViewModel.class).getShown().tab())
                .getLatest()
                .get(0)
                .press();
        assertThat(app.session().round()).isEqualTo(ADA.rounds().get(1).before(2));
    }

    @Test
    void aLongLineIsNotForWritingDown() {
        var words = new Assignment(GuessGame.WORD.classic(), 3, false, 0);
        HeadlessApp app = new HeadlessApp(folder).go(new Route.HandInLine(Habit.HALVES.play(words, "Bo")));
        assertThat(app.screen(HandInViewModel.class).getInstruction()).doesNotContain("write");
        assertThat(app.go(new Route.HandInLine(ADA))
                        .screen(HandInViewModel.class)
                        .getInstruction())
                .contains("write it down");
    }

    @Test
    void aHintIsHandedInWithTheRound() {
        var helped = new Assignment(Fixtures.NUMBER, 2, true, 1);
        HeadlessApp app = start(new HeadlessApp(folder), helped, "Bo");
        app.session().markHinted();
        play(app, Habit.typed(Habit.HALVES.play(helped, "Bo")));
        assertThat(new HandInReader(HandInMatcher.of(helped))
                        .pasted(app.screen(HandInViewModel.class).getLine())
                        .handIns())
                .extracting(HandIn::hinted)
                .containsExactly(Set.of(0));
    }

    @Test
    void anAssignmentCanBeFinishedWhereNothingCanBeSaved() {
        HeadlessApp app = start(new HeadlessApp(Fixtures.file(folder, "not-a-folder", "")), "Ada Lovelace");
        play(app, Habit.typed(ADA));
        assertThat(app.screen(HandInViewModel.class).getLine()).isEqualTo(ADA.line());
    }

    private static HeadlessApp start(HeadlessApp app, String name) {
        return start(app, Habit.CLASSIC, name);
    }

    private static HeadlessApp start(HeadlessApp app, Assignment assignment, String name) {
        BeginAssignmentViewModel pupil = typeName(app, assignment, name);
        if (!pupil.getQuestion().isEmpty()) {
            pupil.itIsMe();
        }
        app.settle();
        return app;
    }

    private static BeginAssignmentViewModel typeName(HeadlessApp app, Assignment assignment, String name) {
        BeginAssignmentViewModel pupil =
                app.go(new Route.BeginAssignment(assignment)).screen(BeginAssignmentViewModel.class);
        pupil.getName().setText(name);
        pupil.start();
        app.settle();
        return pupil;
    }

    private static void play(HeadlessApp app, List<String> guesses) {
        for (String guess : guesses) {
            RoundSession session = app.session();
            session.guess(guess);
            if (session.round().isOver()) {
                app.router.replace(new Route.ContinueAssignment(
                        Objects.requireNonNull(session.attempt().assigned()).assignmentId()));
            }
        }
        app.settle();
    }
}
