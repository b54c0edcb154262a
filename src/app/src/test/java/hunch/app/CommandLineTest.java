package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import hunch.core.challenge.Challenge;
import hunch.core.guess.Host;
import hunch.core.guess.Setup;
import java.io.Reader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @TempDir
    Path folder;

    private CommandRun run(String args) {
        return CommandRun.of(folder, "", args.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
        chess = "chess" is not a command
        number letter = one word too many
        --colour = Unknown option
        number --to = Missing required parameter
        --to 50 = --to needs a command
        letter --from 3 = --from does not apply to letter
        daily --seed 1 = --seed does not apply to daily
        code 92MH4-TK2YJ --guesses 3 = --guesses does not apply to code
        history --console = --console does not apply to history
        number --review = --review needs --console
        number --from 9 --to 3 = runs backwards
        number --to 1000001 = at most 1,000,000 numbers
        number --to 101 --host liar = at most 100 numbers
        number --guesses 31 = from 1 to 30 guesses
        number --guesses many = --guesses: "many" is not a whole number
        number --host sly = "sly" is not a host
        number --seed 1.5 = --seed
        lotto --picks 5 --to 4 = the range has only 4
        odds --from -1 = between 0 and
        odds --draws -5 = --draws: -5 is out of range
        daily 2026-03-24 = has not come yet
        daily 01/02/2026 = Write the year first
        daily 2026-02-30 = is not a date
        code = Give the code too
        code 92MH4-TK2YK = typo
        letter --console --letters nowhere.txt = nowhere.txt was not found
        word --console --words nowhere.txt = nowhere.txt was not found
        word --host liar = Liar
        word --alphabet es = give a list too
        letter --alphabet xx = Choose en, es, sv, da, pl, tr, el, ru, uk or de
        number --alphabet es = --alphabet does not apply to number
        --words list.txt letter = --words does not apply to letter
        number --language fr = Choose en, de or es
        yours --to 101 --lie = at most 100 numbers
        yours --seed 1 = --seed does not apply to yours
        odds --extra-to 26 = needs both --extra-picks and --extra-to
        assign = Name the game too
        number --console yes = "yes" is one word too many
        assign lotto = Choose number, letter or word
        --to 50 assign letter = --to does not apply to assign letter
        odds --player Ana = --player does not apply to odds
        --seed 1 number --seed 2 = should be specified only once
        history --player caf\uFFFD = The locale cannot spell "caf?"
        """)
    void aBadCommandLineGetsOneMessageAndStatusTwo(String args, String message) {
        CommandRun run = run(args);
        assertThat(run.err()).singleElement().asString().contains(message);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
        '' = --console --review --letters --seed --player --language --data-dir --version
        number = --from --to --guesses --host --console --review --seed --player
        letter = --alphabet --letters --guesses --host
        word = --words --alphabet --guesses --host
        lotto = --picks --from --to --repeats --extra-picks --extra-to --bonus
        yours = --from --to --lie --console
        daily = DATE --console --review
        code = CODE --console --review --player
        odds = --picks --repeats --bonus --draws --seed
        history = --player --data-dir
        assign = number letter word --rounds
        marks = CODE --output
        """)
    void eachCommandsHelpNamesItsOwnOptions(String command, String options) {
        CommandRun run = run((command + " --help").strip());
        assertThat(run.status()).isZero();
        assertThat(run.out().get(0)).startsWith("Usage: hunch " + command);
        assertThat(String.join("\n", run.out())).contains(options.split(" "));
        assertThat(run("--help").out()).anyMatch(line -> line.startsWith("  " + command));
    }

    @Test
    void theMainHelpNamesEveryOptionOfEveryCommand() {
        assertThat(String.join("\n", run("--help").out()))
                .contains(
                        "--from", "--to", "--guesses", "--host", "--picks", "--repeats", "--draws", "--words", "--lie");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--picks 2 --to 4 odds", "--to=4 ODDS --picks 2", "--picks=2 --to 4 ODDS"})
    void optionsMayStandOnEitherSideOfTheCommand(String args) {
        assertThat(run(args)).isEqualTo(run("odds --picks 2 --to 4"));
        assertThat(run(args).out()).contains("1,4,6,1.50,");
    }

    @Test
    void anOptionsValueIsNotTakenForTheCommand() {
        assertThat(CommandRun.of(folder, "", "--player", "lotto", "number", "--console")
                        .out())
                .contains("Would you like to play the guessing game? Type y to play or n to quit:");
    }

    @Test
    void oddsOfASecondDrumAreThePublishedOnes() {
        assertThat(run("odds --picks 5 --to 69 --extra-picks 1 --extra-to 26").out())
                .contains("matches,ways,total,one_in,simulated,extra_matches", "5,1,292201338,292201338.00,,1");
    }

    @Test
    void versionComesFromTheBuild() {
        assertThat(run("--version").out()).singleElement().asString().matches("Hunch \\d+\\.\\d+\\.\\d+");
    }

    @Test
    void oddsArePlainDigitsInAnyLocale() {
        assertThat(CommandRun.of(folder, Locale.forLanguageTag("ar-EG"), Reader.nullReader(), "odds")
                        .out())
                .containsExactly(
                        "matches,ways,total,one_in,simulated",
                        "0,1107568,3262623,2.95,",
                        "1,1424016,3262623,2.29,",
                        "2,613800,3262623,5.32,",
                        "3,109120,3262623,29.90,",
                        "4,7920,3262623,411.95,",
                        "5,198,3262623,16477.89,",
                        "6,1,3262623,3262623.00,");
    }

    @Test
    void anImpossibleScoreHasNoOneIn() {
        assertThat(run("odds --picks 3 --to 4").out()).contains("1,0,4,,", "2,3,4,1.33,");
    }

    @Test
    void simulatedCountsAddUpAndRepeatWithTheSeed() {
        CommandRun run = run("odds --picks 2 --to 4 --repeats --draws 50000 --seed 4");
        assertThat(run).isEqualTo(run("odds --picks 2 --to 4 --repeats --draws 50,000 --seed 4"));
        assertThat(run.out().stream()
                        .skip(1)
                        .mapToLong(row -> Long.parseLong(row.split(",")[4]))
                        .sum())
                .isEqualTo(50_000);
    }

    @Test
    void historyHasNoCellThatASpreadsheetWouldReinterpret() {
        String code = new Challenge.Single(new Setup(Fixtures.numbers(-9, 9, 5, Host.FAIR), 12, 0)).code();
        CommandRun.of(folder, "-5|-2|3", "code", code, "--console");
        CommandRun.of(folder, "2 1", "lotto", "--picks", "2", "--to", "2", "--console");
        List<String> csv = run("history").out();
        assertThat(csv)
                .hasSize(3)
                .startsWith(
                        "finished,game,host,from,to,allowed,answer,played,result,hinted,code,skill,origin,medal",
                        "2026-03-23T12:00:00Z,number,fair,-9,9,5,3,[-5 -2 3],won,false," + code + ",63,code,bronze");
        assertThat(csv.get(2))
                .matches("2026-03-23T12:00:00Z,lotto,unique,1,2,2,\\[(1 2|2 1)],\\[1 2],2,false,,,fresh,");
    }

    @Test
    void readingAnEmptyHistoryCreatesNothing() {
        assertThat(run("history").out()).hasSize(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aLockedHistoryIsNeverPrintedAsAnEmptyOne() throws SQLException {
        CommandRun.of(folder, "12", "code", "92MH4-TK2YJ", "--console");
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("history.db"));
                Statement lock = other.createStatement()) {
            lock.execute("BEGIN EXCLUSIVE");
            CommandRun run = run("history");
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).singleElement().asString().startsWith("Hunch cannot read");
        }
    }
}
