package hunch.app.service.stats;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.Feat;
import hunch.app.model.HistoryItem;
import hunch.app.model.Scorecard;
import hunch.app.model.StatsGroup;
import hunch.app.service.AppServices;
import hunch.app.service.games.RoundSession;
import hunch.app.service.launch.Launch;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.PlayerName;
import hunch.core.challenge.Streak;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    private static final StatsGroup CLASSIC = StatsGroup.of(Fixtures.NUMBER);

    @TempDir
    Path folder;

    private AppServices services;
    private Statistics statistics;

    @BeforeEach
    void openToday() {
        open(Fixtures.TODAY);
    }

    @Test
    void nothingPlayed() {
        Statistics.Overview progress = statistics.progress().join();
        assertThat(progress.anyGames()).isFalse();
        assertThat(progress.habit()).isEmpty();
        assertThat(statistics.dailies().join().rounds().scorecard().played()).isZero();
        assertThat(statistics.feats().join()).isEmpty();
    }

    @Test
    void aScorecardCountsLossesAndLeavesOutRetries() {
        RoundSession lucky = code(Fixtures.secret(12), "2 10 12");
        code(Fixtures.secret(10), "2 5 9 3 4");
        Fixtures.win(services.games().retry(lucky, 0));
        Statistics.Rounds rounds = statistics.rounds(CLASSIC).join();
        assertThat(rounds.scorecard())
                .extracting(Scorecard::played, Scorecard::winsByGuesses, Scorecard::skill, Scorecard::ruleSets)
                .containsExactly(2, List.of(0, 0, 1, 0, 0), OptionalInt.of(39), 1);
        assertThat(rounds.scorecard().luck()).hasValueCloseTo(0.2, Offset.offset(0.01));
        assertThat(rounds.latest()).hasSize(3);
    }

    @Test
    void anAbandonedRoundIsPlayedAndNotWon() {
        services.games().giveUp(code(Fixtures.secret(12), "2").attempt()).join();
        assertThat(statistics.rounds(CLASSIC).join().scorecard())
                .extracting(Scorecard::played, Scorecard::won)
                .containsExactly(1, 0);
    }

    @Test
    void changedRulesAreCountedSoThatTheMixCanBeSaid() {
        Fixtures.win(services.games().start(Fixtures.numbers(1, 50, 6, Host.FAIR)));
        Fixtures.win(services.games().start(Fixtures.numbers(1, 20, 6, Host.FAIR)));
        StatsGroup changed = new StatsGroup(Scale.Kind.NUMBER, Host.FAIR, false);
        assertThat(statistics.contents().join().groups()).containsExactly(changed);
        assertThat(statistics.rounds(changed).join().scorecard().ruleSets()).isEqualTo(2);
    }

    @Test
    void eachGameIsClassicWithItsOwnGuesses() {
        assertThat(List.of(Fixtures.LETTER, Rules.classic(Scale.Kind.WORD), Fixtures.numbers(1, 20, 7, Host.LIAR)))
                .allMatch(rules -> StatsGroup.of(rules).classic());
        assertThat(StatsGroup.of(Fixtures.numbers(1, 20, 5, Host.LIAR)).classic())
                .isFalse();
    }

    @Test
    void progressIsSkillInOrderWithoutHintedRounds() {
        code(Fixtures.secret(19), "1 2 3 4 5");
        code(Fixtures.secret(18), "1 2 3 4 5");
        code(Fixtures.secret(12), "2 10 12");
        RoundSession hinted = services.games().start(Fixtures.NUMBER);
        hinted.markHinted();
        Fixtures.win(hinted);
        Statistics.Overview progress = statistics.progress().join();
        assertThat(progress.opponents().get(Host.FAIR).trend().skills()).containsExactly(0, 0, 49);
        assertThat(progress.opponents().get(Host.TRICKY).trend().skills()).isEmpty();
        assertThat(progress.habit()).isEmpty();
        assertThat(progress.opponents().get(Host.FAIR).medals()).isEqualTo(Map.of(Medal.BRONZE, 2, Medal.NONE, 2));
    }

    @Test
    void dailiesCountUnderTheirOpponentAndStandUnderTheirOwnDates() {
        LocalDate earlier = Fixtures.TODAY.minusDays(9);
        Fixtures.win(services.games().daily(Fixtures.TODAY).join());
        Fixtures.win(services.games().daily(earlier).join());
        assertThat(statistics.contents().join().groups()).isEmpty();
        assertThat(statistics.progress().join().opponents().get(Host.LIAR).medals())
                .isEqualTo(Map.of(Medal.GOLD, 2));
        Statistics.Dailies dailies = statistics.dailies().join();
        assertThat(dailies.rounds().latest())
                .extracting(Statistics.Dated::day)
                .containsExactly(Fixtures.TODAY, earlier);
        assertThat(dailies.rounds().scorecard().won()).isEqualTo(2);
        assertThat(dailies.streak()).isEqualTo(new Streak(1, 1));
    }

    @ParameterizedTest
    @CsvSource({
        "20, 5, FAIR, 1, 31, FLAWLESS",
        "20, 5, FAIR, 10, 31, ''",
        "20, 5, TRICKY, 1, 31, FLAWLESS TRICKY",
        "20, 6, TRICKY, 1, 31, FLAWLESS",
        "20, 7, LIAR, 1, 0, FLAWLESS LIAR",
        "20, 7, LIAR, 1, 31, FLAWLESS",
        "1000000, 20, FAIR, 1, 31, FLAWLESS MILLION"
    })
    void featsOfBestPlay(int size, int guesses, Host host, int secret, int seed, String feats) {
        var setup = new Setup(Fixtures.numbers(1, size, guesses, host), secret - 1, seed);
        Fixtures.win(services.games().code(setup).join());
        Map<Feat, LocalDate> earned = statistics.feats().join();
        assertThat(earned.keySet().stream().map(Feat::name).collect(Collectors.joining(" ")))
                .isEqualTo(feats);
        assertThat(earned.values()).allMatch(Fixtures.TODAY::equals);
    }

    @Test
    void eachLotteryIsKeptApart() {
        Lottery twoDrums = Lottery.CLASSIC.withSecondDrum(1, 10);
        Draw draw = services.games().draw(services.games().quickPick(twoDrums)).draw();
        services.games().draw(services.games().quickPick(Lottery.CLASSIC));
        assertThat(statistics.contents().join().lotteries()).containsExactly(Lottery.CLASSIC, twoDrums);
        Tally tally = statistics.draws(twoDrums).join();
        assertThat(tally.draws()).isEqualTo(1);
        assertThat(tally.counts().get(twoDrums.scores().indexOf(draw.result()))).isEqualTo(1);
    }

    @Test
    void aHintedRoundEarnsNothing() {
        RoundSession word = services.games().start(Rules.classic(Scale.Kind.WORD));
        word.markHinted();
        Fixtures.win(word);
        assertThat(statistics.feats().join()).isEmpty();
        Fixtures.win(services.games().start(Rules.classic(Scale.Kind.WORD)));
        assertThat(statistics.feats().join()).containsKey(Feat.WORD);
    }

    @Test
    void aWeekOfDailiesIsSevenInARow() {
        for (int day : new int[] {0, 2, 3, 4, 5, 6, 7, 8}) {
            assertThat(statistics.feats().join()).doesNotContainKey(Feat.WEEK);
            open(Fixtures.TODAY.plusDays(day));
            Fixtures.win(services.games().daily(services.games().today()).join());
        }
        assertThat(statistics.feats().join()).containsEntry(Feat.WEEK, Fixtures.TODAY.plusDays(8));
    }

    @Test
    void aFeatBelongsToTheRoundThatFirstEarnedIt() {
        Attempt first = code(Fixtures.secret(1), "10 5 2 1").attempt();
        Attempt second = code(Fixtures.secret(3), "10 5 2 3").attempt();
        assertThat(services.records().featsEarnedBy(first).join()).containsExactly(Feat.FLAWLESS);
        assertThat(services.records().featsEarnedBy(second).join()).isEmpty();
    }

    @Test
    void theWeekIsEarnedByTheFirstDailyOfItsSeventhDayWhicheverThatIs() {
        for (int day = 0; day < 6; day++) {
            open(Fixtures.TODAY.plusDays(day));
            Fixtures.win(services.games().daily(services.games().today()).join());
        }
        LocalDate seventh = Fixtures.TODAY.plusDays(6);
        open(seventh);
        Attempt word = Fixtures.win(services.games().dailyWord(seventh).join()).attempt();
        assertThat(services.records().featsEarnedBy(word).join()).contains(Feat.WEEK);
        Attempt liar = Fixtures.win(services.games().daily(seventh).join()).attempt();
        assertThat(services.records().featsEarnedBy(liar).join()).doesNotContain(Feat.WEEK);
    }

    @Test
    void anotherPlayerHasFiguresOfTheirOwn() {
        services.players().choose(PlayerName.of("Ada")).join();
        code(Fixtures.secret(1), "10 5 2 1");
        services.players().choose(PlayerName.of("Ben")).join();
        assertThat(statistics
                        .progress()
                        .join()
                        .opponents()
                        .get(Host.FAIR)
                        .trend()
                        .skills())
                .isEmpty();
        assertThat(statistics.feats().join()).isEmpty();
        assertThat(statistics.rounds(CLASSIC).join().scorecard().played()).isZero();
    }

    @Test
    void aFormatOneHistoryIsRegraded() throws IOException {
        try (InputStream released = getClass().getResourceAsStream("/format-1/history.db")) {
            Files.copy(released, folder.resolve("history.db"));
        }
        List<Integer> regraded = Fixtures.entries(folder).stream()
                .flatMap(entry ->
                        entry instanceof HistoryItem.OfRound round ? Stream.of(round.attempt()) : Stream.empty())
                .filter(attempt -> attempt.origin().counts() && !attempt.hinted())
                .flatMap(attempt ->
                        Coach.review(attempt.round()).skill().stream().boxed())
                .toList();
        Statistics.Overview progress = statistics.progress().join();
        assertThat(progress.opponents().values().stream().flatMap(opponent -> opponent.trend().skills().stream()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(regraded);
    }

    private RoundSession code(Setup setup, String guesses) {
        return Fixtures.guess(services.games().code(setup).join(), guesses);
    }

    private void open(LocalDate day) {
        var launch = new Launch(folder, null, null, null, null, front -> {});
        services = AppServices.open(launch, Fixtures.noonOn(day), Runnable::run, true, problem -> {
            throw new AssertionError(problem);
        });
        statistics = services.statistics();
    }
}
