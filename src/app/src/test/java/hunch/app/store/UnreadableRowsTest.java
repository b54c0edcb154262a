package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import hunch.app.model.Origin;
import hunch.app.model.Player;
import hunch.app.model.StatsGroup;
import hunch.app.model.StorageProblem;
import hunch.app.service.stats.Statistics;
import hunch.app.testing.CsvText;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.core.guess.Host;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A row that cannot be read counts nowhere in Stats. */
class UnreadableRowsTest {
    private static final StatsGroup CLASSIC = StatsGroup.of(Fixtures.NUMBER);

    @TempDir
    Path folder;

    private Histories files;

    @BeforeEach
    void play() {
        files = new Histories(folder);
        files.open().rounds().save(Histories.won(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"moves = '1,2,3,4,5,6'", "moves = '2 99'", "secret = '4'", "saved = 'yesterday'"})
    void itIsLeftOutBeforeAnyListHasMetIt(String change) throws SQLException {
        files.execute("UPDATE round SET " + change + ", skill = 100, tries = 4 WHERE id = 1");
        Totals totals = files.open().totals();
        assertThat(totals.scorecard(CLASSIC).played()).isEqualTo(2);
        assertThat(totals.skills(Host.FAIR)).hasSize(2);
        assertThat(totals.latestMistakes(30)).hasSize(2);
        assertThat(totals.firstWins()).isEmpty();
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.SKIPPED, files.file(), 1));
    }

    @Test
    void aHistoryOfNothingElseHasNoStats() throws SQLException {
        var random = new SplittableRandom(1);
        files.open().draws().save(Ticket.quickPick(Lottery.CLASSIC, random).play(random), Origin.FRESH);
        files.execute(
                "UPDATE draw SET ticket = 'x'; UPDATE round SET moves = 'x'; UPDATE round SET day = '2026-03-01' WHERE id = 1");
        var app = new HeadlessApp(folder);
        var statistics = app.services.statistics();
        CompletableFuture<Statistics.Overview> progress = statistics.progress();
        CompletableFuture<Statistics.Contents> contents = statistics.contents();
        CompletableFuture<Statistics.Dailies> dailies = statistics.dailies();
        app.settle();
        assertThat(progress.join().anyGames()).isFalse();
        assertThat(contents.join()).isEqualTo(new Statistics.Contents(List.of(), List.of()));
        assertThat(dailies.join().rounds().scorecard().played()).isZero();
    }

    @Test
    void itStaysOutWhenAMergeGivesTheGamesNewIds(@TempDir Path elsewhere) throws SQLException {
        files.execute("UPDATE round SET moves = 'x' WHERE id = 1");
        History history = files.open();
        history.prepareTotals();
        History other = new Histories(elsewhere).open();
        other.rounds().save(Histories.won(1));

        history.players().merge(other.players().pack(Player.FIRST, Map.of()), Player.FIRST);

        assertThat(history.totals().scorecard(CLASSIC).played()).isEqualTo(3);
    }

    @Test
    void aBugInAReaderIsNotTakenForOne() {
        Sql.RowReader<String> faulty = row -> row.getString("day").strip();

        assertThatNullPointerException()
                .isThrownBy(() -> files.open().select("SELECT * FROM round", List.of(), faulty));
        assertThat(files.problems()).isEmpty();
    }

    @Test
    void aBugThatLooksLikeOneIsLoggedOnce() {
        Sql.RowReader<String> faulty = row -> {
            throw new IllegalArgumentException("our mistake");
        };
        History history = files.open();
        history.select("SELECT * FROM round", List.of(), faulty);
        history.select("SELECT * FROM round", List.of(), faulty);
        assertThat(folder.resolve("errors-0.log")).content().containsOnlyOnce("IllegalArgumentException: our mistake");
    }

    // Damage that comes after the launch shows whether Stats replays the rounds.
    @Test
    void theWindowLooksForThemAtLaunchAndAgainOnlyWhenAListMeetsOne() throws SQLException {
        var app = new HeadlessApp(folder);
        files.execute("UPDATE round SET moves = 'x' WHERE id = 1");
        assertThat(skills(app)).hasSize(3);
        CompletableFuture<Void> listed = CompletableFuture.runAsync(
                () -> CsvText.write(app.services.records().table(), new StringBuilder()));
        while (!listed.isDone()) {
            app.settle();
        }
        assertThat(skills(app)).hasSize(2);
        listed.join();
    }

    @Test
    void lookingForThemAtLaunchBringsNoNotice() throws SQLException {
        files.execute("UPDATE round SET moves = 'x' WHERE id = 1");
        var app = new HeadlessApp(folder);
        assertThat(app.notice()).isEmpty();
        assertThat(skills(app)).hasSize(2);
        assertThat(app.notice()).isNotEmpty();
    }

    private static List<Integer> skills(HeadlessApp app) {
        CompletableFuture<Statistics.Overview> progress =
                app.services.statistics().progress();
        app.settle();
        return progress.join().opponents().get(Host.FAIR).trend().skills();
    }
}
