package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HideCommandTest {
    @TempDir
    Path folder;

    private CommandRun hide(String words) {
        return CommandRun.of(folder, "", ("hide " + words).strip().split(" "));
    }

    private Challenge code(String words) {
        CommandRun run = hide(words);
        assertThat(run.status()).isZero();
        assertThat(run.out()).singleElement().asString().startsWith("Code: ");
        return ChallengeCode.find(run.out().get(0).substring("Code: ".length()));
    }

    @ParameterizedTest
    @CsvSource({
        "number 12, 12, 5, FAIR",
        "number -5 --from -10 --guesses 3, -5, 3, FAIR",
        "number --to 100 57 --host liar, 57, 10, LIAR",
        "letter Q, q, 5, FAIR",
        "letter ñ --alphabet es, ñ, 5, FAIR",
        "word Zoo, zoo, 20, FAIR"
    })
    void theCodeCarriesTheSecretAndTheRules(String words, String secret, int guesses, Host host) {
        Setup setup = ((Challenge.Single) code(words)).setup();
        assertThat(setup.rules().scale().label(setup.secret())).isEqualTo(secret);
        assertThat(setup.rules().guesses()).isEqualTo(guesses);
        assertThat(setup.rules().host()).isEqualTo(host);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDrawPlaysAsAnyOtherCode() {
        String code = code("detective 9, 2 5 --picks 3 --to 9").code();
        assertThat(CommandRun.of(folder, "2 5 9", "code", code, "--console").out())
                .contains("The draw was 2 5 9.");
    }

    @Test
    void theTurnOfTheLieIsDrawn() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> ((Challenge.Single) code("number 20 --host liar --seed " + seed)).setup())
                        .map(setup -> Round.replay(setup, List.of(1, 2, 3)).lie())
                        .distinct())
                .hasSizeGreaterThan(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|Name the game",
                "number|Give the secret",
                "number 21|21",
                "number 3 --host tricky|Tricky has no secret",
                "letter ab|ab",
                "word zygote|The nearest are \"zoo\" and \"zoom\"",
                "word zzzz|The nearest are \"zoo\" and \"zoom\"",
                "word aardvark|The nearest are \"a",
                "word elephnat|\"elephant\"",
                "detective 1 2 3|4",
                "detective 1 2 3 3|3"
            })
    void whatCannotBeASecretIsRefusedWithItsCause(String words, String cause) {
        CommandRun run = hide(words);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).singleElement().asString().contains(cause);
    }
}
