package hunch.core.coach;

/** How much of a result was skill and how much luck. Later releases may add constants. */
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
    NO_CHOICE
}
