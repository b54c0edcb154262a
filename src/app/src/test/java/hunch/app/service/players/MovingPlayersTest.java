package hunch.app.service.players;

import static hunch.app.testing.Fixtures.TODAY;
import static hunch.app.testing.Fixtures.guess;
import static hunch.app.testing.Fixtures.secret;
import static hunch.app.testing.Fixtures.win;
import static hunch.app.testing.Launches.history;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.BadFileException;
import hunch.app.model.GuessGame;
import hunch.app.model.LessonProgress;
import hunch.app.model.OwnWordList;
import hunch.app.model.Player;
import hunch.app.service.AppServices;
import hunch.app.service.games.RoundSession;
import hunch.app.service.learn.Lesson;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.challenge.Streak;
import hunch.core.coach.Medal;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import hunch.core.lotto.Lottery;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player is saved to a file at home and merged at school. */
class MovingPlayersTest {
    @TempDir
    Path folder;

    private Launches home;
    private Launches school;
    private Path file;

    @BeforeEach
    void useTwoFolders() {
        home = new Launches(folder.resolve("home"));
        school = new Launches(folder.resolve("school"));
        file = folder.resolve("Ana.hunch");
    }

    private void save(AppServices services) throws IOException {
        services.transfer(Runnable::run).save(services.players().roster().join().current(), file);
    }

    private PlayerTransfer.Merged merge() {
        return mergeInto(school);
    }

    private PlayerTransfer.Merged mergeInto(Launches hunch) {
        PlayerTransfer transfer = hunch.window().transfer(Runnable::run);
        PlayerTransfer.Outcome outcome = transfer.bringIn(file).join();
        return outcome instanceof PlayerTransfer.Namesake namesake
                ? transfer.join(namesake).join()
                : (PlayerTransfer.Merged) outcome;
    }

    private void change(String sql) throws SQLException {
        try (Connection saved = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = saved.createStatement()) {
            statement.executeUpdate(sql);
        }
    }

    private void assertRefused(BadFileException.Fault fault) {
        assertThat(school.window().transfer(Runnable::run).bringIn(file).join())
                .isEqualTo(new PlayerTransfer.Refused(fault));
        assertThat(school.folder()).doesNotExist();
    }

    @Test
    void allThatIsTheirsArrivesAndMergingTwiceAddsNothing() throws Exception {
        win(home.terminalAs("Ben").games().start(Fixtures.NUMBER));
        AppServices ana = home.open(Fixtures.noonOn(TODAY), true, null, "Ana");
        var spellings = new Rules(WordScale.of(WordList.parse("gato perro zorro", Alphabet.ES)), 3, Host.FAIR);
        win(ana.games().start(spellings));
        ana.games().draw(ana.games().quickPick(Lottery.CLASSIC));
        Attempt waiting = guess(ana.games().code(secret(12)).join(), "3").attempt();
        ana.progress().save(Lesson.THE_MIDDLE, new LessonProgress(Medal.GOLD, 0, 0));
        ana.preferences().set(GuessGame.WORD.rules(), spellings);
        ana.words().keep(new OwnWordList("semana.txt", (WordScale) spellings.scale(), 3));
        save(ana);

        assertThat(List.of(merge().added(), merge().added())).containsExactly(3, 0);
        AppServices arrived = school.terminalAs("ana");
        assertThat(arrived.players().roster().join().all())
                .extracting(Player::name)
                .containsExactly("", "Ana");
        assertThat(history(arrived, "finished", "answer", "played"))
                .hasSize(2)
                .isEqualTo(history(ana, "finished", "answer", "played"));
        assertThat(arrived.games().waiting().join()).containsExactly(waiting);
        assertThat(arrived.progress().trail().join())
                .isEqualTo(ana.progress().trail().join());
        assertThat(arrived.newRounds().rememberedRules(GuessGame.WORD).join()).isEqualTo(spellings);
    }

    @Test
    void twoHistoriesAreDealtTogetherByTimeWithOneFirstAttemptADay() throws Exception {
        AppServices atHome = home.terminalAs("Ana");
        win(atHome.games().daily(TODAY).join());
        save(atHome);
        AppServices atSchool = school.open(Fixtures.noonOn(TODAY.plusDays(1)), true, null, "ANA");
        win(atSchool.games().daily(TODAY).join());
        win(atSchool.games().daily(TODAY.plusDays(1)).join());
        merge();
        win(atSchool.games().start(Fixtures.NUMBER));
        assertThat(history(atSchool, "origin")).containsExactly("daily", "replay", "daily", "fresh");
        assertThat(atSchool.records().dailies().join().streak()).isEqualTo(new Streak(2, 2));
    }

    @Test
    void aGameFinishedSinceIsNeitherDoubledNorUndone() throws Exception {
        AppServices atHome = home.open(Fixtures.noonOn(TODAY), true, null, "Ana");
        guess(atHome.games().code(secret(12)).join(), "3");
        RoundSession other = guess(atHome.games().code(secret(7)).join(), "10");
        save(atHome);
        merge();
        AppServices atSchool = school.open(Fixtures.noonOn(TODAY), true, null, "Ana");
        guess(atSchool.games().code(secret(12)).join(), "12");
        guess(other, "7");
        save(atHome);
        assertThat(merge().added()).isOne();
        assertThat(history(atSchool, "played")).containsExactly("[3 12]", "[10 7]");
        assertThat(atSchool.games().waiting().join()).isEmpty();
    }

    @Test
    void aRenamedPlayerIsKnownByTheirGames() throws Exception {
        win(home.terminalAs("Ana").games().start(Fixtures.NUMBER));
        save(home.terminalAs("Ana"));
        var renamed = new Player(merge().player().id(), "Ana B.", Player.Picture.MOON);
        school.window().players().change(renamed).join();
        assertThat(merge())
                .extracting(PlayerTransfer.Merged::player, PlayerTransfer.Merged::added)
                .containsExactly(renamed, 0);
    }

    @Test
    void someoneUnnamedMovesIntoANewHunchButNotIntoAStrangersHistory() throws Exception {
        win(home.terminal().games().start(Fixtures.NUMBER));
        save(home.terminal());
        assertThat(mergeInto(new Launches(folder.resolve("new"))).player()).isEqualTo(Player.FIRST);
        win(school.terminal().games().start(Fixtures.NUMBER));
        assertThat(merge().player().id()).isNotEqualTo(Player.FIRST.id());
        assertThat(history(school.terminal(), "result")).hasSize(1);
    }

    @Test
    void aBadGameIsCountedAndTheRestArrive() throws Exception {
        AppServices ana = home.terminalAs("Ana");
        guess(ana.games().code(secret(12)).join(), "12");
        guess(ana.games().code(secret(7)).join(), "7");
        save(ana);
        change("UPDATE round SET moves = 'x' WHERE secret = 11");
        assertThat(merge())
                .extracting(PlayerTransfer.Merged::added, PlayerTransfer.Merged::skipped)
                .containsExactly(1, 1);
    }

    @Test
    void aFileThatIsNoWholePlayerIsRefusedAndChangesNothing() throws Exception {
        assertRefused(BadFileException.Fault.UNREADABLE);
        save(home.terminal());
        byte[] whole = Files.readAllBytes(file);
        change("PRAGMA user_version = 4");
        assertRefused(BadFileException.Fault.NEWER);
        for (byte[] bytes : List.of(
                new byte[0],
                "Ana,12,won\n".repeat(99).getBytes(StandardCharsets.UTF_8),
                Arrays.copyOf(whole, whole.length / 2),
                Files.readAllBytes(home.folder().resolve("history.db")))) {
            Files.write(file, bytes);
            assertRefused(BadFileException.Fault.WRONG_KIND);
        }
    }
}
