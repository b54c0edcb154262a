package hunch.core.coach;

import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.List;
import java.util.OptionalInt;

/** How much of a result was skill and how much luck. */
public enum Verdict {
    /** Won with good skill, and the win was sure after every guess. */
    SKILL,
    /** Won as surely, but a lucky hit ended it at least two guesses early. */
    SKILL_AND_SHORTCUT,
    /** Won with no poor guess, under rules that allow no sure win. */
    SKILL_AND_LUCK,
    /** Won in spite of a poor guess. */
    LUCK,
    /** Lost with good skill and no poor guess. */
    BAD_LUCK,
    /** Lost after giving up a sure win. */
    SLIPPED,
    /** Lost with a poor guess or little skill, and never had a sure win. */
    LONG_ODDS,
    /** Lost to Tricky under rules that nobody can win. */
    UNWINNABLE,
    /** Won with little skill, under rules so generous that the win was never in danger. */
    ROOM_TO_SPARE,
    /** Won or lost with no guess that could have been better than another. */
    NO_CHOICE;

    static Verdict of(Review review) {
        Round round = review.round();
        List<GradedGuess> guesses = review.guesses();
        if (round.rules().host() == Host.TRICKY
                && !Coach.prospect(round.rules()).isSure()) {
            return UNWINNABLE;
        }
        OptionalInt skill = review.skill();
        boolean won = round.status() == Round.Status.WON;
        if (!won && guesses.stream().anyMatch(GradedGuess::gaveUpSureWin)) {
            return SLIPPED;
        }
        if (skill.isEmpty()) {
            return NO_CHOICE;
        }
        boolean skilful = skill.getAsInt() >= Coach.GOOD_SKILL;
        if (won) {
            return judgeWin(guesses, skilful);
        }
        return skilful && isFlawless(guesses) ? BAD_LUCK : LONG_ODDS;
    }

    private static Verdict judgeWin(List<GradedGuess> guesses, boolean skilful) {
        if (!guesses.stream().allMatch(guess -> guess.after().isSure())) {
            return skilful && isFlawless(guesses) ? SKILL_AND_LUCK : LUCK;
        }
        if (!skilful) {
            return ROOM_TO_SPARE;
        }
        return guesses.get(guesses.size() - 1).after().needed() > 2 ? SKILL_AND_SHORTCUT : SKILL;
    }

    private static boolean isFlawless(List<GradedGuess> guesses) {
        return guesses.stream().allMatch(guess -> guess.grade().isGood());
    }
}
