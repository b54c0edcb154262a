package hunch.app.play;

import static hunch.app.testing.Fixtures.NUMBER;
import static hunch.app.testing.Fixtures.TODAY;
import static hunch.app.testing.Fixtures.guess;
import static hunch.app.testing.Fixtures.secret;
import static hunch.app.testing.Fixtures.win;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.Attempt;
import hunch.app.model.Card;
import hunch.app.model.Entry;
import hunch.app.model.Group;
import hunch.app.model.Origin;
import hunch.app.store.History;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.Streak;
import hunch.core.coach.Chance;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamesTest {
    @TempDir
    Path folder;

    private History history(Clock clock) {
        return new History(Fixtures.faultless(folder), clock);
    }

    private Games launchAt(Clock clock) {
        return new Games(new SplittableRandom(1), false, clock, new Journal(history(clock), Runnable::run), true);
    }

    private Games launchOn(LocalDate day) {
        return launchAt(Fixtures.noonOn(day));
    }

    private Games launch() {
        return launchOn(TODAY);
    }

    private Streak streakOn(LocalDate day) {
        return DailyRecord.read(history(Fixtures.noonOn(day)), day).streak();
    }

    private RoundStats classicStats() {
        return RoundStats.read(history(Clock.systemUTC()), new Group(Scale.Kind.NUMBER, Host.FAIR, true));
    }

    private static RoundSession miss(RoundSession session) {
        return guess(
                session, session.round().rules().scale().label(session.round().answer() == 0 ? 1 : 0));
    }

    @Test
    void aRoundResumesExactlyAndIsRecordedOnce() {
        RoundSession left = miss(launch().start(NUMBER));
        left.markHinted();
        assertThat(Fixtures.entries(folder)).isEmpty();
        RoundSession resumed = launch().resume(Card.NUMBER).join().orElseThrow();
        assertThat(resumed.round()).isEqualTo(left.round());
        assertThat(resumed.attempt().hinted()).isTrue();
        guess(resumed, NUMBER.scale().label(resumed.round().answer()));
        assertThat(Fixtures.entries(folder)).hasSize(1);
        assertThat(launch().resume(Card.NUMBER).join()).isEmpty();
    }

    @Test
    void aMatchKeepsItsLettersWhenTheFileIsGone() throws Exception {
        var letters = new LetterSupply(null);
        Path list = Fixtures.file(folder, "class.txt", "d b g");
        letters.open(list);
        guess(launch().startMatch(Fixtures.LETTER, 3, letters), "d");
        Files.delete(list);
        assertThat(launch().resume(Card.LETTER).join().orElseThrow().attempt().series())
                .isEqualTo(new Attempt.Series(new Match(List.of(3, 1, 6), 1, 1), "class.txt"));
    }

    @Test
    void trickyTakesNoLettersFromTheList() {
        var letters = new LetterSupply(null);
        launch().startMatch(new Rules(Scale.LETTERS, 5, Host.TRICKY), 8, letters);
        assertThat(letters.position()).isZero();
    }

    @Test
    void startingAfreshAbandonsWhatWaitedOnThatCardOnly() {
        miss(launch().start(NUMBER));
        miss(launch().daily(TODAY).join());
        launch().start(NUMBER);
        assertThat(history(Clock.systemUTC()).waiting()).containsOnlyKeys(Card.DAILY);
        assertThat(classicStats().played()).isOne();
        assertThat(classicStats().won()).isZero();
    }

    @Test
    void twoCopiesThatFinishTheSameWaitingRoundBothKeepTheirResult() {
        RoundSession first = guess(launch().code(secret(12)).join(), "3");
        RoundSession second = launch().resume(Card.CODE).join().orElseThrow();
        guess(second, "12");
        guess(first, "10 12");
        assertThat(Fixtures.entries(folder))
                .extracting(entry ->
                        ((Entry.OfRound) entry).attempt().round().turns().size())
                .containsExactly(2, 3);
    }

    @Test
    void retriesReplaysAndSeededRoundsDoNotCount() {
        Games games = launch();
        RoundSession lost = guess(games.code(secret(10)).join(), "2 5 9 3 4");
        win(games.retry(lost, 0));
        win(games.code(secret(10)).join());
        Clock clock = Clock.systemUTC();
        win(new Games(new SplittableRandom(1), true, clock, new Journal(history(clock), Runnable::run), true)
                .start(NUMBER));
        RoundStats stats = classicStats();
        assertThat(stats.recent()).hasSize(4);
        assertThat(List.of(
                        stats.played(),
                        stats.won(),
                        stats.good().total(),
                        stats.good().ways()))
                .containsExactly(1, 0, 5, 1);
    }

    @Test
    void statsShowImprovementAndKeepChangedRulesApart() {
        guess(launch().code(secret(10)).join(), "2 5 9 3 4");
        guess(launch().code(secret(15)).join(), "10 15");
        win(launch().start(Fixtures.numbers(1, 100, 7, Host.FAIR)));
        assertThat(classicStats().winsByGuesses()).containsExactly(0, 1, 0, 0, 0);
        assertThat(classicStats().trend())
                .containsExactly(
                        new RoundStats.TrendPoint(1, new Chance(1, 5)), new RoundStats.TrendPoint(2, new Chance(2, 2)));
    }

    @Test
    void aMissedDayBreaksTheStreakAndPlayingItLateDoesNotMendIt() {
        for (int day : List.of(0, 1, 3)) {
            win(launchOn(TODAY.plusDays(day)).daily(TODAY.plusDays(day)).join());
        }
        win(launchOn(TODAY.plusDays(4)).daily(TODAY.plusDays(2)).join());
        assertThat(streakOn(TODAY.plusDays(4))).isEqualTo(new Streak(1, 2));
        assertThat(streakOn(TODAY.plusDays(5))).isEqualTo(new Streak(0, 2));
    }

    @Test
    void aChallengeBelongsToTheLocalDateOnWhichItWasStarted() {
        Clock lateInHonolulu = Clock.fixed(Instant.parse("2026-03-24T09:59:00Z"), ZoneId.of("Pacific/Honolulu"));
        Games games = launchAt(lateInHonolulu);
        miss(games.daily(games.today()).join());
        RoundSession resumed = win(launchAt(Clock.offset(lateInHonolulu, Duration.ofMinutes(5)))
                .resume(Card.DAILY)
                .join()
                .orElseThrow());
        assertThat(resumed.attempt().day()).isEqualTo(TODAY);
        assertThat(streakOn(TODAY.plusDays(1))).isEqualTo(new Streak(1, 1));
    }

    @Test
    void onlyTheFirstAttemptAtAChallengeCountsAndItHasNoHints() {
        RoundSession first = win(launch().daily(TODAY).join());
        assertThat(first.allowsHints()).isFalse();
        assertThat(first.attempt().origin()).isEqualTo(Origin.DAILY);
        assertThat(launch().daily(TODAY).join().attempt().origin()).isEqualTo(Origin.REPLAY);
        assertThatThrownBy(() -> launch().daily(TODAY.plusDays(1))).isInstanceOf(IllegalArgumentException.class);
    }
}
