package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.DailyResult;
import hunch.app.model.GuessGame;
import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.StorageProblem;
import hunch.app.model.Theme;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Turn;
import hunch.core.lotto.Lottery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What was stored in format 1 must open, whole, for good. Never regenerate these files: add those of a new format. */
class FormatOneTest {
    private static final String RESULTS = """
            finished,game,host,from,to,allowed,answer,played,result,hinted,code,skill,origin,medal
            2026-12-25T15:42:50Z,number,fair,1,20,5,12,[3 12],won,false,92MH4-TK2YJ,64,code,bronze
            2026-12-25T15:42:50Z,number,tricky,-9,9,2,7,[-5 0],lost,false,CKAM9-8X9MHK,100,seeded,
            2026-12-25T15:42:51Z,lotto,repeats,0,9,3,[8 7 3],[1 2 3],1,false,,,fresh,
            2026-12-25T15:42:51Z,number,liar,1,40,8,4,[1 2 3 4],won,false,8RXF7-78RN6,0,daily,bronze
            2026-12-25T15:42:55Z,letter,fair,a,z,5,d,[d],won,true,39TJH-PD84D,30,fresh,bronze
            2026-12-25T15:43:01Z,number,fair,1,20,5,20,[1],abandoned,false,97X6W-792T9,0,fresh,
            """;

    @TempDir
    Path folder;

    private Histories files;

    @BeforeEach
    void copyTheFolder() throws IOException {
        files = new Histories(folder).fromFixture("format-1");
    }

    private void assertEveryResultOpens() throws IOException {
        assertThat(files.csv()).isEqualTo(RESULTS);
        assertThat(files.problems()).isEmpty();
    }

    @Test
    void everyResultOpensRegradedAndBelongsToTheFirstPlayer() throws Exception {
        assertEveryResultOpens();
        assertThat(files.open().players().all()).containsExactly(Player.FIRST);
        assertThat(files.number("SELECT skill FROM round WHERE origin = 'code'"))
                .isEqualTo(64);
    }

    @Test
    void theWaitingMatchAndTheChallengeOpen() {
        assertThat(files.open().rounds().unfinished()).singleElement().satisfies(waiting -> {
            assertThat(waiting.series()).isEqualTo(new Attempt.Series(new Match(List.of(3, 1, 6), 1, 1), "class.txt"));
            assertThat(waiting.round().turns()).containsExactly(new Turn(12, Clue.TOO_HIGH));
        });
        assertThat(files.open().rounds().dailies())
                .extracting(DailyResult::day)
                .containsExactly(LocalDate.of(2026, 12, 25));
    }

    @Test
    void aHistoryRestoredFromADumpOpensThoughItHasNoVersion() throws Exception {
        for (String format : List.of("first", "current")) {
            files.execute("PRAGMA user_version = 0");
            assertEveryResultOpens();
            assertThat(files.number("PRAGMA user_version")).as(format).isEqualTo(Schema.VERSION);
        }
    }

    @Test
    void aHistoryThatCannotBeWrittenOpensAsItIs() throws IOException {
        files.makeReadOnly();
        byte[] before = Files.readAllBytes(files.file());
        assertEveryResultOpens();
        assertThat(files.file()).hasBinaryContent(before);
    }

    @Test
    void aBadRowDoesNotStopTheUpgrade() throws Exception {
        files.execute("UPDATE play SET moves = '1,2,3,4,5,6' WHERE origin = 'code'");
        assertThat(files.csv()).isEqualTo(RESULTS.replaceFirst(".*,code,bronze\n(?=.*tricky)", ""));
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.SKIPPED, files.file(), 1));
    }

    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES)
    void anUpgradeThatIsKilledHalfwayLosesNothing() throws Exception {
        // More than SQLite's cache holds, so that it overwrites the file long before it commits.
        files.execute("""
                WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 6000)
                INSERT INTO play (token, state, saved, origin, game, host, low, high, allowed, secret, moves, seed, score)
                SELECT n || hex(zeroblob(200)), state, saved, 'fresh', game, host, low, high, allowed, secret, moves, seed, 1
                FROM play, copy WHERE origin = 'code'""");
        FileTime untouched = FileTime.fromMillis(0);
        Files.setLastModifiedTime(files.file(), untouched);
        Process hunch = files.historyProcess("-Xmx128m")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            while (Files.getLastModifiedTime(files.file()).equals(untouched)) {
                assertThat(hunch.waitFor(1, TimeUnit.MILLISECONDS)).isFalse();
            }
        } finally {
            hunch.destroyForcibly().waitFor();
        }
        assertThat(folder.resolve("history.db-journal"))
                .as("the sign of a half-made change")
                .isNotEmptyFile();

        assertThat(files.csv()).startsWith(RESULTS).hasLineCount(6007);
        assertThat(files.number("SELECT count(*) FROM round WHERE skill = 64")).isEqualTo(6001);
        assertThat(files.problems()).isEmpty();
    }

    @Test
    void everySettingOpensAndOutlivesAChange() {
        new Settings(Fixtures.faultless(folder), Runnable::run).set(Setting.flag("another", false), true);
        var settings = new Settings(Fixtures.faultless(folder), Runnable::run);
        assertThat(Stream.<Setting<?>>of(
                                Setting.THEME,
                                Setting.REDUCED_MOTION,
                                Setting.COACH,
                                Setting.MATCH_GAMES,
                                Setting.LETTER_POSITION,
                                Setting.LETTER_LIST,
                                Setting.LOTTERY,
                                GuessGame.NUMBER.rules(),
                                GuessGame.LETTER.rules())
                        .<Object>map(settings::get))
                .containsExactly(
                        Theme.DARK,
                        true,
                        false,
                        5,
                        17,
                        -12345,
                        new Lottery(3, 0, 9, true),
                        Fixtures.numbers(-5, 50, 9, Host.LIAR),
                        new Rules(Scale.LETTERS, 6, Host.TRICKY));
    }
}
