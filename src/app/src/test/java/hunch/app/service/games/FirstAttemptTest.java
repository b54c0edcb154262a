package hunch.app.service.games;

import static hunch.app.testing.Fixtures.guess;
import static hunch.app.testing.Fixtures.secret;
import static hunch.app.testing.Fixtures.win;
import static hunch.app.testing.Launches.history;
import static hunch.app.testing.Launches.miss;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.model.Player;
import hunch.app.model.StoredNames;
import hunch.app.service.AppServices;
import hunch.app.store.History;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However many copies of Hunch are open, one attempt at a challenge is the first, and it knew nothing of the secret. */
class FirstAttemptTest {
    private static final Attempt.Assigned TASK = new Attempt.Assigned("ASSIGNMENT", 0, 1, true, "Ana");
    private static final PlayerName ANA = PlayerName.of("ana");

    @TempDir
    Path folder;

    private Launches hunch;

    @BeforeEach
    void useTheFolder() {
        hunch = new Launches(folder);
    }

    private RoundSession open(String challenge, boolean window) {
        Games games = (window ? hunch.window() : hunch.terminal()).games();
        return switch (challenge) {
            case "daily" -> games.daily(Fixtures.TODAY).join();
            case "code" -> games.code(secret(12)).join();
            default -> games.assigned(TASK, secret(12)).join();
        };
    }

    private static void hit(RoundSession session) {
        session.guess(session.round().answer());
    }

    private List<String> results() {
        return history(hunch.terminal(), "played", "origin");
    }

    private History file() {
        return new History(Fixtures.faultless(folder), Fixtures.noonOn(Fixtures.TODAY));
    }

    @ParameterizedTest
    @CsvSource({"code,true", "code,false", "daily,true", "daily,false", "assignment,true", "assignment,false"})
    void aSecretThatOneCopyRevealedWinsOnlyAReplayInTheOther(String challenge, boolean window) {
        RoundSession honest = open(challenge, window);
        RoundSession informed = open(challenge, window);

        win(miss(honest));
        hit(informed);

        assertThat(honest.attempt().origin()).isIn(Origin.CODE, Origin.DAILY);
        assertThat(informed.attempt().origin()).isEqualTo(Origin.REPLAY);
        assertThat(history(hunch.terminal(), "origin"))
                .containsExactly(StoredNames.name(honest.attempt().origin()), "replay");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void makingOneGuessBeforehandDoesNotHelp(boolean window) {
        RoundSession honest = open("code", window);
        RoundSession informed = guess(open("code", window), "1");

        guess(honest, "10 15 12");
        hit(informed);

        assertThat(results()).containsExactly("[10 15 12] code", "[1 12] replay");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void norDoesNarrowingItDownWithoutFinishing(boolean window) {
        RoundSession honest = open("code", window);
        RoundSession informed = open("code", window);

        guess(honest, "10 13 11");
        hit(informed);
        hit(honest);

        assertThat(results()).containsExactly("[12] replay", "[10 13 11 12] code");
    }

    @ParameterizedTest
    @CsvSource({"code,true", "code,false", "daily,true", "daily,false"})
    void norDoesReplayingItElsewhereBeforeFinishing(String challenge, boolean window) {
        RoundSession first = miss(open(challenge, window));
        String origin = StoredNames.name(first.attempt().origin());
        hit(miss(open(challenge, false)));
        first.guess(first.round().answer() == 2 ? 3 : 2);
        hit(first);

        assertThat(first.attempt().origin()).isEqualTo(Origin.REPLAY);
        assertThat(history(hunch.terminal(), "result", "origin"))
                .containsExactly("abandoned " + origin, "won replay", "won replay");
        assertThat(hunch.window().games().waiting().join()).isEmpty();
        assertThat(open(challenge, true).attempt().origin()).isEqualTo(Origin.REPLAY);
    }

    @Test
    void norDoesAWindowThatIsAGuessBehind() {
        RoundSession ahead = guess(open("code", true), "10");
        RoundSession behind = open("code", true);
        guess(ahead, "15");
        guess(open("code", false), "11 12");
        hit(behind);
        assertThat(results()).containsExactly("[10 15] code", "[11 12] replay", "[10 12] replay");
    }

    @Test
    void norDoesPuttingTheClockBack() {
        RoundSession informed = hunch.windowOn(Fixtures.TODAY.minusYears(1))
                .games()
                .code(secret(12))
                .join();

        guess(open("code", true), "10 12");
        hit(informed);

        assertThat(results()).containsExactly("[10 12] code", "[12] replay");
    }

    @Test
    void aHintTakenInASecondWindowCounts() {
        RoundSession first = guess(open("code", true), "10");

        open("code", true).markHinted();
        hit(first);

        assertThat(history(hunch.terminal(), "hinted")).containsExactly("true");
    }

    @Test
    void anAssignmentOutlastsErasingTheHistory() {
        Attempt first = guess(open("assignment", true), "10 12").attempt();
        win(hunch.window().games().start(Fixtures.NUMBER));

        hunch.window().records().erase().join();

        assertThat(results()).containsExactly("[10 12] code");
        assertThat(open("assignment", true).attempt()).isEqualTo(first);
    }

    @Test
    void itOutlastsItsPlayerUntilTheTeacherDeletesIt() {
        AppServices ana = hunch.terminalAs("Ana");
        RoundSession open = guess(ana.games().assigned(TASK, secret(12)).join(), "10");
        hunch.window().players().remove(ana.players().known().current()).join();
        Attempt first = guess(open, "12").attempt();
        assertThat(file().players().all()).containsExactly(Player.FIRST);
        assertThat(file().assignedRounds().everyone(TASK.assignmentId())).containsExactly(List.of(first));

        History again =
                file().of(hunch.terminalAs("Ana").players().known().current().id());
        again.assignedRounds().adopt(TASK.assignmentId(), ANA);
        assertThat(again.rounds().assigned(TASK.assignmentId())).containsExactly(first);

        file().assignedRounds().deleteWork(TASK.assignmentId(), ANA);
        assertThat(file().assignedRounds().pupils()).isEmpty();
    }
}
