package hunch.app.ui.screen.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import hunch.core.guess.Setup;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTextTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | ñ | “ñ” is not in this alphabet. For the Spanish one, use “Change rules” before you start.
            en | ä | “ä” is not in this alphabet. For the German one, use “Change rules” before you start.
            es | é | «é» no está en este abecedario. Elige el español en «Cambiar reglas» antes de empezar.
            de | é | „é“ gibt es in diesem Alphabet nicht. Wähl vor dem Start Deutsch unter „Regeln ändern“.
            en | ? | "?" is not one letter from a to z.
            """)
    void aLetterOfAnotherAlphabetPointsToIt(String language, String typed, String note) {
        var fixture = new RoundFixture(folder, "letter", "--language", language);
        fixture.guess(typed);
        assertThat(fixture.note()).isEqualTo(note);
    }

    @Test
    void aCodeHasNoOtherAlphabetToPointTo() {
        var fixture = new RoundFixture(folder, new Setup(Fixtures.LETTER, 20, 0));
        fixture.guess("ñ");
        assertThat(fixture.note()).isEqualTo("\"ñ\" is not one letter from a to z.");
    }
}
