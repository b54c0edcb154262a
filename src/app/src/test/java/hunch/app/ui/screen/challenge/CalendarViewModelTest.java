package hunch.app.ui.screen.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.DailyKind;
import hunch.app.model.Origin;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.help.HelpViewModel;
import hunch.core.coach.Medal;
import hunch.core.guess.Round;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalendarViewModelTest {
    private static final LocalDate TODAY = Fixtures.TODAY;

    @TempDir
    Path folder;

    private HeadlessApp app;

    @BeforeEach
    void launch() {
        app = new HeadlessApp(folder);
    }

    @Test
    void eachDailyOfADayHasItsOwnMedalAndEitherMakesTheStreak() {
        Round word = Fixtures.win(app.go(new Route.Daily(DailyKind.WORD, TODAY)).session())
                .round();
        CalendarViewModel calendar = open();

        assertThat(calendar.getDailies())
                .extracting(DailyButton::getSpoken)
                .startsWith("One lie: Play", "A word: Gold medal");
        assertThat(calendar.getMonth().days().get(22).spoken()).endsWith(". A word: Gold medal");
        assertThat(calendar.getStreak()).isEqualTo("Streak: 1 day · best 1");
        assertThat(app.go(new Route.DailyRound(TODAY)).session().attempt().origin())
                .isEqualTo(Origin.DAILY);
        assertThat(app.go(new Route.Daily(DailyKind.WORD, TODAY))
                        .session()
                        .attempt()
                        .origin())
                .isEqualTo(Origin.REPLAY);

        open().getDailies().get(1).open();
        app.settle();
        assertThat(app.session().round()).isEqualTo(word);
    }

    @Test
    void bothRoundsOfOneDayAreFirstAttempts() {
        Fixtures.win(app.go(new Route.DailyRound(TODAY)).session());
        Fixtures.win(app.go(new Route.Daily(DailyKind.WORD, TODAY)).session());

        assertThat(open().getDailies()).extracting(DailyButton::getMedal).startsWith(Medal.GOLD, Medal.GOLD);
    }

    @Test
    void aDayThatWasBegunLateContinuesAndAddsNothingToTheStreak() {
        Round begun = Fixtures.guess(
                        app.go(new Route.Daily(DailyKind.WORD, TODAY.minusMonths(1)))
                                .session(),
                        "zoom")
                .round();
        CalendarViewModel calendar = open();
        calendar.earlier();

        assertThat(calendar.getMonth().getName()).isEqualTo("February 2026");
        assertThat(calendar.getStreak()).startsWith("Streak: 0 days");
        assertThat(calendar.getDailies().get(1).getStatus()).isEqualTo("Continue");
        calendar.getDailies().get(1).open();
        app.settle();
        assertThat(app.session().round()).isEqualTo(begun);
    }

    @Test
    void aDailyThatWasGivenUpHasNoMedal() {
        RoundSession session =
                Fixtures.guess(app.go(new Route.DailyRound(TODAY)).session(), "1");
        app.services.games().giveUp(session.attempt());
        app.settle();

        assertThat(open().getDailies().get(0).getStatus()).isEqualTo("No medal");
    }

    @Test
    void noDayAfterTodayCanBeChosen() {
        CalendarViewModel calendar = open();
        calendar.later();
        assertThat(calendar.chosen().getValue()).isEqualTo(TODAY);

        calendar.getEntry().setText("2026-03-24");
        calendar.chooseTyped();
        assertThat(calendar.getEntry().getLine().getText()).contains("has not come yet");

        calendar.getEntry().setText("2024-02-29");
        calendar.chooseTyped();
        assertThat(calendar.getMonth().days()).hasSize(29);
    }

    private CalendarViewModel open() {
        return app.go(new Route.Calendar()).front(CalendarViewModel.class);
    }

    @Test
    void helpOpensAtTheSheetsPageOrElseTheScreens() {
        app.go(new Route.Learn()).go(new Route.Calendar()).shell.frame().help();
        assertThat(app.front(HelpViewModel.class).getTopic().getValue()).isEqualTo(HelpTopic.DAILIES);
        app.go(new Route.Menu()).shell.frame().help();
        assertThat(app.front(HelpViewModel.class).getTopic().getValue()).isEqualTo(HelpTopic.LEARN);
    }
}
