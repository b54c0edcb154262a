package hunch.app.service.games;

import static hunch.app.testing.Fixtures.NUMBER;
import static hunch.app.testing.Fixtures.TODAY;
import static hunch.app.testing.Fixtures.guess;
import static hunch.app.testing.Fixtures.secret;
import static hunch.app.testing.Fixtures.win;
import static hunch.app.testing.Launches.miss;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.Origin;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.challenge.Streak;
import hunch.core.guess.Host;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamesTest {
    @TempDir
    Path folder;

    private Launches hunch;

    @BeforeEach
    void useTheFolder() {
        hunch = new Launches(folder);
    }

    private Games launchOn(LocalDate day) {
        return hunch.windowOn(day).games();
    }

    private Streak streakOn(LocalDate day) {
        return hunch.windowOn(day).records().dailies().join().streak();
    }

    @Test
    void retriesReplaysAndSeededRoundsAreToldFromFirstAttempts() {
        Games games = launchOn(TODAY);
        RoundSession lost = guess(games.code(secret(10)).join(), "2 5 9 3 4");
        win(games.retry(lost, 0));
        win(games.code(secret(10)).join());
        win(hunch.open(Fixtures.noonOn(TODAY), true, 1L, null).games().start(NUMBER));
        assertThat(Launches.history(hunch.terminal(), "origin")).containsExactly("code", "retry", "replay", "seeded");
    }

    @Test
    void aHostIsMetWithTheFirstGuess() {
        miss(launchOn(TODAY).daily(TODAY).join());
        assertThat(hunch.window().records().hasMet(Host.LIAR).join()).isTrue();
        assertThat(hunch.window().records().hasMet(Host.TRICKY).join()).isFalse();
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
        Games games = hunch.open(lateInHonolulu, true, null, null).games();
        miss(games.daily(games.today()).join());
        Games later = hunch.open(Clock.offset(lateInHonolulu, Duration.ofMinutes(5)), true, null, null)
                .games();
        RoundSession resumed = win(later.resume(later.waiting().join().get(0)).join());
        assertThat(resumed.attempt().day()).isEqualTo(TODAY);
        assertThat(streakOn(TODAY.plusDays(1))).isEqualTo(new Streak(1, 1));
    }

    @Test
    void onlyTheFirstAttemptAtAChallengeCountsAndItHasNoHints() {
        RoundSession first = win(launchOn(TODAY).daily(TODAY).join());
        assertThat(first.allowsHelp()).isFalse();
        assertThat(first.attempt().origin()).isEqualTo(Origin.DAILY);
        assertThat(launchOn(TODAY).daily(TODAY).join().attempt().origin()).isEqualTo(Origin.REPLAY);
        assertThatThrownBy(() -> launchOn(TODAY).daily(TODAY.plusDays(1))).isInstanceOf(IllegalArgumentException.class);
    }
}
