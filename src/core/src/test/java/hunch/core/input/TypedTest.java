package hunch.core.input;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTest {
    @ParameterizedTest
    @ValueSource(strings = {"12", " 12\t", "012", "+12", "\uff11\uff12", "\u0661\u0662", "\ufeff12", "12\u00a0"})
    void readsANumberHoweverItIsTyped(String text) {
        assertThat(Typed.wholeNumber(text, 12, 12)).isEqualTo(12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"500,000", "500.000", "500 000", "500\u202f000", "500\u2019000", "5,00,000"})
    void readsGroupedThousands(String text) {
        assertThat(Typed.wholeNumber(text, 1, 1_000_000)).isEqualTo(500_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-5", "\u22125", "\u20135", "\u200e-5"})
    void readsEveryMinusSign(String text) {
        assertThat(Typed.wholeNumber(text, -9, 9)).isEqualTo(-5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "abc",
                "3.5",
                "3,5",
                "0.500",
                "1 2",
                "1e3",
                "-",
                "1,000.000",
                "12.",
                "0x10",
                "1²",
                "²",
                "1₂",
                "①",
                "1½"
            })
    void refusesWhatIsNoWholeNumber(String text) {
        assertRefused(() -> Typed.wholeNumber(text, 0, 1_000_000), new Refusal.NotAWholeNumber(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "21", "-1", "123456789012345678901234567890", "4294967301"})
    void refusesWhatIsOutOfRange(String text) {
        assertRefused(() -> Typed.wholeNumber(text, 1, 20), new Refusal.OutOfRange(text, 1, 20));
    }

    @Test
    void whatPartsPastedCellsIsNeverDropped() {
        assertThat(Typed.clean("3\t$11\\")).isEqualTo("3\t$11\\");
        assertThat(Typed.oneLine("3\t11\r\n17\u202822")).isEqualTo("3 11 17 22");
    }

    @Test
    void refusesNothingAndTooMuch() {
        assertRefused(() -> Typed.clean(" \u200b "), new Refusal.Empty());
        assertThat(Typed.clean("7".repeat(1000))).hasSize(1000);
        assertRefused(() -> Typed.clean("7".repeat(1001)), new Refusal.TooLong(1000));
    }
}
