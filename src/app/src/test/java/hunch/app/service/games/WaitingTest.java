package hunch.app.service.games;

import static hunch.app.testing.Fixtures.NUMBER;
import static hunch.app.testing.Fixtures.TODAY;
import static hunch.app.testing.Fixtures.guess;
import static hunch.app.testing.Fixtures.secret;
import static hunch.app.testing.Fixtures.win;
import static hunch.app.testing.Launches.history;
import static hunch.app.testing.Launches.miss;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.service.AppServices;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A waiting game is never lost in silence. */
class WaitingTest {
    private static final Attempt.Assigned TASK = new Attempt.Assigned("ASSIGNMENT", 0, 2, false, "Ana");

    @TempDir
    Path folder;

    private Launches hunch;

    @BeforeEach
    void useTheFolder() {
        hunch = new Launches(folder);
    }

    private Games window() {
        return hunch.window().games();
    }

    private List<Attempt> waiting() {
        return window().waiting().join();
    }

    private List<String> results() {
        return history(hunch.terminal(), "played", "result", "origin");
    }

    @Test
    void aRoundResumesExactlyAndIsRecordedOnce() {
        RoundSession left = miss(window().start(NUMBER));
        left.markHinted();
        assertThat(results()).isEmpty();
        RoundSession resumed = window().resume(waiting().get(0)).join();
        assertThat(resumed.round()).isEqualTo(left.round());
        assertThat(resumed.attempt().hinted()).isTrue();
        guess(resumed, NUMBER.scale().label(resumed.round().answer()));
        assertThat(results()).hasSize(1);
        assertThat(waiting()).isEmpty();
    }

    @Test
    void aMatchKeepsItsLettersWhenTheFileIsGone() throws Exception {
        AppServices services = hunch.window();
        Path list = Fixtures.file(folder, "class.txt", "d b g");
        services.letters().open(list, Alphabet.EN).join();
        services.letters().load(Fixtures.LETTER).join();
        guess(services.games().startMatch(Fixtures.LETTER, 3), "d");
        Files.delete(list);
        assertThat(waiting())
                .extracting(Attempt::series)
                .containsExactly(new Attempt.Series(new Match(List.of(3, 1, 6), 1, 1), "class.txt"));
    }

    @Test
    void nothingThatIsStartedPushesAnotherGameOut() {
        AppServices services = hunch.window();
        Games games = services.games();
        List<Attempt> left = Stream.<Supplier<RoundSession>>of(
                        () -> games.start(NUMBER),
                        () -> games.start(NUMBER),
                        () -> window().start(Fixtures.numbers(1, 50, 6, Host.FAIR)),
                        () -> games.startMatch(Fixtures.LETTER, 2),
                        () -> games.startMatch(Fixtures.LETTER, 3),
                        () -> games.code(secret(12)).join(),
                        () -> games.code(secret(13)).join(),
                        () -> games.daily(TODAY).join(),
                        () -> games.daily(TODAY.minusDays(1)).join())
                .map(start -> miss(start.get()).attempt())
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(left);
        assertThat(waiting()).isEqualTo(left);
        assertThat(results()).isEmpty();
    }

    @Test
    void eachCodeAndEachDayContinuesByItself() {
        Attempt code = miss(window().code(secret(12)).join()).attempt();
        Attempt today = miss(window().daily(TODAY).join()).attempt();
        miss(window().code(secret(13)).join());
        miss(window().daily(TODAY.minusDays(1)).join());
        assertThat(window().code(secret(12)).join().attempt()).isEqualTo(code);
        assertThat(hunch.windowOn(TODAY.plusDays(3)).games().daily(TODAY).join().attempt())
                .isEqualTo(today);
    }

    @Test
    void givingUpRecordsThatGameAlone() {
        Attempt given = guess(window().code(secret(12)).join(), "3").attempt();
        Attempt other = miss(window().start(NUMBER)).attempt();
        window().giveUp(given).join();
        assertThat(waiting()).containsExactly(other);
        assertThat(results()).containsExactly("[3] abandoned code");
    }

    @Test
    void givingUpCannotUndoWhatAnotherWindowHasFinished() {
        RoundSession open = guess(window().code(secret(12)).join(), "3");
        Attempt seen = waiting().get(0);
        guess(open, "12");
        window().giveUp(seen).join();
        assertThat(window().resume(seen).join().round().isOver()).isTrue();
        assertThat(results()).containsExactly("[3 12] won code");
    }

    @Test
    void twoWindowsThatFinishOneRoundDifferentlyBothKeepTheirResult() {
        RoundSession first = guess(window().code(secret(12)).join(), "3");
        guess(window().code(secret(12)).join(), "12");
        guess(first, "10 12");
        assertThat(results()).containsExactly("[3 12] won code", "[3 10 12] won replay");
        assertThat(waiting()).isEmpty();
    }

    @Test
    void merelyOpeningItInASecondWindowLeavesNoCopyBehind() {
        RoundSession first = guess(window().code(secret(12)).join(), "3");
        window().resume(waiting().get(0)).join();
        guess(first, "12");
        assertThat(results()).containsExactly("[3 12] won code");
        assertThat(waiting()).isEmpty();
    }

    @Test
    void quittingACodeInTheTerminalBuysNoSecondFirstAttempt() {
        guess(hunch.terminal().games().code(secret(12)).join(), "2 10");
        guess(hunch.terminal().games().code(secret(12)).join(), "11 12");
        assertThat(results()).containsExactly("[2 10] abandoned code", "[11 12] won replay");
        assertThat(waiting()).isEmpty();
    }

    @Test
    void theTerminalLeavesTheWindowsGamesAlone() {
        miss(window().daily(TODAY).join());
        miss(window().code(secret(12)).join());
        miss(window().start(NUMBER));
        List<Attempt> before = waiting();
        Games terminal = hunch.terminal().games();
        miss(terminal.daily(TODAY).join());
        miss(terminal.daily(TODAY.minusDays(1)).join());
        guess(terminal.code(secret(12)).join(), "12");
        miss(terminal.start(NUMBER));
        assertThat(waiting()).isEqualTo(before);
        assertThat(history(hunch.terminal(), "result", "origin"))
                .containsExactly("abandoned replay", "abandoned late_daily", "won replay");
    }

    @Test
    void anAssignedRoundContinuesAnywhereAndIsPlayedOnce() {
        RoundSession begun =
                guess(hunch.terminal().games().assigned(TASK, secret(12)).join(), "3");
        assertThat(begun.allowsHelp()).isFalse();
        window().giveUp(waiting().get(0)).join();
        Attempt finished =
                guess(window().assigned(TASK, secret(12)).join(), "12").attempt();
        assertThat(window().assigned(TASK, secret(12)).join().attempt()).isEqualTo(finished);
        assertThat(results()).containsExactly("[3 12] won code");
    }

    @Test
    void practiceAndItsRetriesLeaveNoTrace() {
        Games games = window();
        win(games.retry(win(games.practice(Round.start(secret(12)))), 0));
        assertThat(folder).isEmptyDirectory();
    }
}
