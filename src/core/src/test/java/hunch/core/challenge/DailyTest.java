package hunch.core.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import hunch.core.coach.Coach;
import hunch.core.coach.Par;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyTest {
    private static final LocalDate MONDAY = LocalDate.of(2026, 12, 21);

    @ParameterizedTest
    @CsvSource({
        "MONDAY, 1, 10, 6",
        "TUESDAY, 1, 15, 6",
        "WEDNESDAY, 1, 20, 7",
        "THURSDAY, a, z, 8",
        "FRIDAY, 1, 40, 8",
        "SATURDAY, 1, 50, 9",
        "SUNDAY, 1, 60, 9"
    })
    void theWeeklyTable(DayOfWeek day, String first, String last, int guesses) {
        Rules rules = Daily.rules(day);
        assertThat(rules.scale().label(0)).isEqualTo(first);
        assertThat(rules.scale().label(rules.scale().size() - 1)).isEqualTo(last);
        assertThat(rules.guesses()).isEqualTo(guesses);
        assertThat(rules).isEqualTo(Coach.justEnough(rules.scale(), Host.LIAR));
    }

    /** Promised for good: everyone must get the same round on a date, whichever release they have. */
    @ParameterizedTest
    @CsvSource({"2026-12-21, 9, 800", "2026-12-24, 16, 545", "2026-12-25, 3, 64", "2028-02-29, 3, 517"})
    void pinnedDates(LocalDate date, int secret, int seed) {
        assertThat(Daily.setup(date)).isEqualTo(new Setup(Daily.rules(date.getDayOfWeek()), secret, seed));
    }

    /** Promised for good, as the Liar's rounds are. */
    @ParameterizedTest
    @CsvSource({"2026-12-21, pirate", "2026-12-22, platform", "1969-12-31, ground"})
    void pinnedWords(LocalDate date, String word) {
        Setup setup = Daily.word(date);
        assertThat(setup.rules()).isEqualTo(new Rules(WordScale.BUILT_IN, 20, Host.FAIR));
        assertThat(setup.rules().scale().label(setup.secret())).isEqualTo(word);
    }

    @ParameterizedTest
    @CsvSource({"2026-12-21", "2031-07-04"})
    void noWordComesTwiceInSixYears(LocalDate first) {
        assertThat(first.datesUntil(first.plusYears(6))
                        .map(day -> Daily.word(day).secret())
                        .collect(Collectors.toSet()))
                .hasSize((int) ChronoUnit.DAYS.between(first, first.plusYears(6)));
    }

    @Test
    void parIsWhatHalvingNeedsAtWorst() {
        Rules word = Daily.word(MONDAY).rules();
        assertThat(Par.of(word)).hasValue(Coach.prospect(word).needed());
        assertThat(Par.of(new Rules(WordScale.of(WordList.parse("cat dog", Alphabet.EN)), 5, Host.FAIR)))
                .isEmpty();
    }

    @Test
    void mondaysSecretsAreEvenlySpread() {
        long[] counts = new long[10];
        for (int week = 0; week < 2000; week++) {
            counts[Daily.setup(MONDAY.plusWeeks(week)).secret()]++;
        }
        ChiSquared.assertFits(counts, secret -> 0.1);
    }

    @Test
    void aStreakLastsUntilTheNextDayEnds() {
        Set<LocalDate> played = Set.of(MONDAY, MONDAY.plusDays(1), MONDAY.plusDays(3));
        assertThat(Streak.of(played, MONDAY.plusDays(3))).isEqualTo(new Streak(1, 2));
        assertThat(Streak.of(played, MONDAY.plusDays(4))).isEqualTo(new Streak(1, 2));
        assertThat(Streak.of(played, MONDAY.plusDays(5))).isEqualTo(new Streak(0, 2));
        assertThat(Streak.of(Set.of(), MONDAY)).isEqualTo(new Streak(0, 0));
    }
}
