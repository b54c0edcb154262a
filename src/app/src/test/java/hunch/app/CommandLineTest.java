package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Host;
import hunch.core.guess.Setup;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @TempDir
    Path folder;

    private Run run(String args) {
        return Run.of(folder, "", args.split(" "));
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
        """)
    void aBadCommandLineGetsOneMessageAndStatusTwo(String args, String message) {
        Run run = run(args);
        assertThat(run.err()).singleElement().asString().contains(message);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void helpNamesEveryPromisedOption() {
        Run run = run("--help");
        assertThat(run.status()).isZero();
        assertThat(String.join("\n", run.out()))
                .contains(
                        "--console",
                        "--review",
                        "--from",
                        "--to",
                        "--guesses",
                        "--host",
                        "--picks",
                        "--repeats",
                        "--letters",
                        "--draws",
                        "--seed",
                        "--data-dir",
                        "--version");
    }

    @Test
    void versionComesFromTheBuild() {
        assertThat(run("--version").out()).singleElement().asString().matches("Hunch \\d+\\.\\d+\\.\\d+");
    }

    @Test
    void oddsArePlainDigitsInAnyLocale() {
        assertThat(Run.of(folder, Locale.forLanguageTag("ar-EG"), Reader.nullReader(), "odds")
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
        Run run = run("odds --picks 2 --to 4 --repeats --draws 50000 --seed 4");
        assertThat(run).isEqualTo(run("odds --picks 2 --to 4 --repeats --draws 50,000 --seed 4"));
        assertThat(run.out().stream()
                        .skip(1)
                        .mapToLong(row -> Long.parseLong(row.split(",")[4]))
                        .sum())
                .isEqualTo(50_000);
    }

    @Test
    void historyHasNoCellThatASpreadsheetWouldReinterpret() {
        String code = ChallengeCode.of(new Setup(Fixtures.numbers(-9, 9, 5, Host.FAIR), 12, 0));
        Run.of(folder, "-5|-2|3", "code", code, "--console");
        Run.of(folder, "2 1", "lotto", "--picks", "2", "--to", "2", "--console");
        List<String> csv = run("history").out();
        assertThat(csv)
                .hasSize(3)
                .startsWith(
                        "finished,game,host,from,to,allowed,answer,played,result,hinted,code",
                        "2026-03-23T12:00:00Z,number,fair,-9,9,5,3,[-5 -2 3],won,false," + code);
        assertThat(csv.get(2)).matches("2026-03-23T12:00:00Z,lotto,unique,1,2,2,\\[(1 2|2 1)],\\[1 2],2,false,");
    }

    @Test
    void readingAnEmptyHistoryCreatesNothing() {
        assertThat(run("history").out()).hasSize(1);
        assertThat(folder).isEmptyDirectory();
    }
}
