package hunch.app.service.detective;

import static hunch.app.testing.Fixtures.TODAY;
import static hunch.app.testing.Launches.history;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.DetectiveStart;
import hunch.app.model.Origin;
import hunch.app.model.StorageProblem;
import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.service.players.PlayerTransfer;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.detective.BallMark;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveRules;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DetectiveGamesTest {
    private static final CaseSetup CASE = new CaseSetup(CaseLevel.THREE, 5);
    private static final BallMarks MARKS = BallMarks.NONE.with(1, BallMark.IN).with(2, BallMark.PENCIL_OUT);

    @TempDir
    Path folder;

    private AppServices window(String machine) {
        return new Launches(folder.resolve(machine)).open(Fixtures.noonOn(TODAY), true, null, "Ana");
    }

    private static DetectiveSession open(
            AppServices services, Function<DetectiveGames, CompletableFuture<DetectiveStart>> start) {
        return start.apply(services.detective())
                .thenCompose(services.detective()::open)
                .join();
    }

    private static DetectiveSession begin(AppServices services, DetectiveRules rules) {
        return services.detective().open(services.detective().start(rules)).join();
    }

    private static void solve(DetectiveSession session) {
        session.play(session.game().draw()).join();
    }

    private int carry(AppServices from, AppServices to) throws IOException {
        Path file = folder.resolve("Ana.hunch");
        from.transfer(Runnable::run).save(from.players().roster().join().current(), file);
        PlayerTransfer transfer = to.transfer(Runnable::run);
        PlayerTransfer.Outcome outcome = transfer.bringIn(file).join();
        return (outcome instanceof PlayerTransfer.Namesake namesake
                        ? transfer.join(namesake).join()
                        : (PlayerTransfer.Merged) outcome)
                .added();
    }

    @Test
    void aGameWaitsWithItsMarksAndItsHintIsNotChargedTwice() {
        DetectiveSession left = begin(window("home"), CaseLevel.FOUR);
        left.take(left.game().hint()).join();
        left.mark(MARKS).join();

        DetectiveSession again = open(window("home"), DetectiveGames::next);
        assertThat(again.game().progress()).isEqualTo(left.game().progress());
        assertThat(again.game().evidence()).isEqualTo(left.game().evidence());
        again.mark(BallMarks.NONE).join();
        again.take(again.game().hint()).join();
        assertThat(again.game().progress().hints()).isEqualTo(1);
    }

    @Test
    void theFirstGameIsAnEasyCaseAndTheNextIsLikeTheLastOneChosen() {
        AppServices home = window("home");
        assertThat(home.detective().next().join().setup().rules()).isEqualTo(CaseLevel.ONE);
        solve(begin(home, TicketRules.of(DrawSize.THREE_OF_9)));
        open(home, games -> games.daily(TODAY)).mark(MARKS).join();
        assertThat(home.detective().next().join().setup().rules()).isEqualTo(TicketRules.of(DrawSize.THREE_OF_9));
    }

    @Test
    void twoGoldsThatCountOfferTheNextLevel() {
        AppServices home = window("home");
        solve(open(home, games -> games.code(CASE)));
        solve(open(home, games -> games.code(CASE)));
        assertThat(home.detective().record().join().offeredAfter(CaseLevel.THREE))
                .isEmpty();
        solve(begin(home, CaseLevel.THREE));
        assertThat(home.detective().record().join().suggestedLevel()).isEqualTo(CaseLevel.FOUR);
    }

    @Test
    void aSecondWindowCannotUseWhatTheFirstWasShown() {
        DetectiveSession peeking = open(window("home"), games -> games.daily(TODAY));
        DetectiveSession copying = open(window("home"), games -> games.daily(TODAY));
        peeking.giveUp().join();
        solve(copying);
        DetectiveSession hinted = open(window("home"), games -> games.code(CASE));
        DetectiveSession clean = open(window("home"), games -> games.code(CASE));
        hinted.take(hinted.game().hint()).join();
        solve(clean);
        solve(hinted);
        assertThat(history(window("home"), "result", "origin"))
                .containsExactly("abandoned daily", "won replay", "won replay", "won code");
        assertThat(List.of(peeking, copying, clean, hinted))
                .extracting(session -> session.start().origin())
                .containsExactly(Origin.DAILY, Origin.REPLAY, Origin.REPLAY, Origin.CODE);
    }

    @Test
    void aRoundThatWaitsCannotBeWonWithWhatAReplayRevealed() {
        var round = new RoundSetup(TicketRules.of(DrawSize.TWO_OF_6), Balls.of(5, 6), 0);
        DetectiveSession waiting = open(window("home"), games -> games.code(round));
        waiting.play(Balls.of(1, 2)).join();
        AppServices terminal = new Launches(folder.resolve("home")).terminalAs("Ana");
        DetectiveSession replay = open(terminal, games -> games.code(round));
        replay.play(Balls.of(3, 5)).join();
        solve(replay);
        waiting.play(Balls.of(1, 3)).join();
        solve(waiting);
        assertThat(waiting.start().origin()).isEqualTo(Origin.REPLAY);

        assertThat(history(window("home"), "result", "played", "origin"))
                .containsExactly("abandoned [1 2] code", "won [3 5 | 5 6] replay", "won [1 2 | 1 3 | 5 6] replay");
    }

    @Test
    void aStaleWindowNeitherReopensAFinishedGameNorLosesItsOwnTickets() {
        DetectiveSession first = open(
                window("home"),
                games -> games.code(new RoundSetup(TicketRules.of(DrawSize.TWO_OF_6), Balls.of(5, 6), 0)));
        first.mark(MARKS).join();
        DetectiveSession stale = window("home").detective().open(first.start()).join();
        solve(first);
        stale.mark(BallMarks.NONE).join();
        assertThat(window("home").detective().waiting().join()).isEmpty();
        stale.play(Balls.of(1, 2)).join();
        solve(stale);
        assertThat(stale.start().origin()).isEqualTo(Origin.REPLAY);
        assertThat(history(window("home"), "played", "origin")).containsExactly("[5 6] code", "[1 2 | 5 6] replay");
    }

    @Test
    void gamesFollowAPlayerToAnotherMachineAndBackAndGoWithTheHistory() throws IOException {
        AppServices home = window("home");
        AppServices school = window("school");
        solve(open(home, games -> games.daily(TODAY)));
        solve(open(school, games -> games.daily(TODAY)));
        begin(home, CaseLevel.TWO).mark(MARKS).join();
        assertThat(List.of(carry(home, school), carry(home, school))).containsExactly(2, 0);

        DetectiveSession moved = open(school, DetectiveGames::next);
        assertThat(moved.game().marks()).isEqualTo(MARKS);
        solve(moved);
        carry(school, home);
        assertThat(home.detective().waiting().join()).isEmpty();
        assertThat(history(home, "origin")).containsExactlyInAnyOrder("daily", "replay", "fresh");

        home.records().erase().join();
        assertThat(history(home, "origin")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "level = 9",
                "seed = -1",
                "played = '1 2'",
                "draw = '1 2 40'",
                "marked_in = '3', marked_out = '3'",
                "hints = 'x'",
                "day = 'May'",
                "state = 'waiting'"
            })
    void aBadRowIsLeftOutAndReported(String damage) throws SQLException {
        solve(begin(window("home"), CaseLevel.ONE));
        try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("home/history.db"));
                Statement statement = file.createStatement()) {
            statement.executeUpdate("UPDATE detective SET " + damage);
        }
        var problems = new ArrayList<StorageProblem>();
        var games = AppServices.open(
                        new Launch(folder.resolve("home"), null, "Ana", null, null, FrontEnd::menu),
                        Fixtures.noonOn(TODAY),
                        Runnable::run,
                        true,
                        problems::add)
                .detective();
        assertThat(games.waiting().join()).isEmpty();
        assertThat(games.record().join().games()).isEmpty();
        assertThat(problems).hasSize(1);
    }
}
