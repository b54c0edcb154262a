package hunch.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.coach.GuessingStyle;
import hunch.core.coach.Mistake;
import hunch.core.coach.Understanding;
import hunch.core.guess.Host;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PupilMarkTest {
    @ParameterizedTest
    @CsvSource({
        "HALVES,,",
        "COUNTS_UP, COUNTING, COUNTS_UP",
        "IGNORES_ANSWERS, IGNORING_ANSWERS, IGNORES_ANSWERS",
        "LEANS_LOW, OFF_CENTRE, OFF_CENTRE"
    })
    void aPupilsHabitAndStyleAreNamed(Habit habit, Mistake mistake, GuessingStyle style) {
        PupilMark mark =
                PupilMark.of(habit.play(new Assignment(Fixtures.numbers(1, 100, 7, Host.FAIR), 5, false, 2), "Ada"));
        assertThat(mark.habit()).isEqualTo(Optional.ofNullable(mistake));
        assertThat(mark.style()).isEqualTo(Optional.ofNullable(style));
    }

    @Test
    void roundsThatLuckCutShortDoNotHideAHabit() {
        PupilMark mark = PupilMark.of(Habit.COUNTS_UP.play(Habit.CLASSIC, "Bo A"));
        assertThat(mark.won()).isEqualTo(2);
        assertThat(mark.habit()).contains(Mistake.COUNTING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Kim Li A", "Kim Li B"})
    void unevenSplitsWithGuessesToSpareAreOffCentre(String name) {
        var words = new Assignment(GuessGame.WORD.classic(), 2, false, 0);
        assertThat(PupilMark.of(Habit.LEANS_LOW.play(words, name)).habit()).contains(Mistake.OFF_CENTRE);
    }

    @Test
    void hintedRoundsCountForSkillButNotForTheVerdict() {
        HandIn alone = Habit.HALVES.play(new Assignment(Fixtures.numbers(1, 100, 7, Host.FAIR), 2, true, 0), "Bo");
        PupilMark hinted = PupilMark.of(new HandIn(alone.assignment(), alone.pupil(), alone.rounds(), Set.of(0, 1)));
        assertThat(PupilMark.of(alone).understanding()).isEqualTo(Understanding.YES);
        assertThat(hinted.understanding()).isEqualTo(Understanding.UNCLEAR);
        assertThat(hinted.skill()).hasValue(100);
    }

    @Test
    void rulesThatLeaveNoChoiceGiveNoSkill() {
        assertThat(PupilMark.of(Habit.HALVES.play(
                                new Assignment(Fixtures.numbers(7, 7, 1, Host.FAIR), 2, false, 0), "Bo"))
                        .skill())
                .isEmpty();
    }
}
