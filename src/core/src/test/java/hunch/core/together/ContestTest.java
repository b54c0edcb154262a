package hunch.core.together;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.coach.Grade;
import hunch.core.detective.DrawSize;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContestTest {
    private static final List<String> NAMES = List.of("Ana", "Bo");
    private static final SecretRules NUMBER = new SecretRules.Guessing(Rules.classic(Scale.Kind.NUMBER));

    private final Contest seek = new Contest(NAMES, NUMBER, SeekStandings.start(3));
    private final Contest teams = new Contest(NAMES, NUMBER, TeamStandings.start(2, 1));

    @Test
    void theFirstNamedHidesFirstAndThenTheySwap() {
        assertThat(seek.hider()).contains("Ana");
        assertThat(List.of(seek.guesser(0), seek.guesser(1))).containsOnly("Bo");

        Contest second = seek.with(seek.standings().after(List.of(Grade.BEST), true));
        assertThat(second.hider()).contains("Bo");
        assertThat(second.guesser(0)).isEqualTo("Ana");
    }

    @Test
    void teamsTakeTurnsAndNeitherHides() {
        assertThat(teams.hider()).isEmpty();
        assertThat(List.of(teams.guesser(0), teams.guesser(1), teams.guesser(2)))
                .containsExactly("Ana", "Bo", "Ana");
    }

    @Test
    void onlyAHiderOfANumberOrALetterAnswersForThemselves() {
        assertThat(seek.isRefereed()).isTrue();
        assertThat(teams.isRefereed()).isFalse();
        assertThat(seeking(new SecretRules.Guessing(Rules.classic(Scale.Kind.LETTER)))
                        .isRefereed())
                .isTrue();
        assertThat(seeking(new SecretRules.Guessing(Rules.classic(Scale.Kind.WORD)))
                        .isRefereed())
                .isFalse();
        assertThat(seeking(new SecretRules.Tickets(TicketRules.of(DrawSize.DEFAULT)))
                        .isRefereed())
                .isFalse();
    }

    private Contest seeking(SecretRules rules) {
        return new Contest(NAMES, rules, seek.standings());
    }
}
