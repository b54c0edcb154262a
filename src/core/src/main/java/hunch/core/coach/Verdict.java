package hunch.core.coach;

/** How much of a result was skill and how much luck. */
public enum Verdict {
    /** Won, and the win was sure after every guess. */
    SKILL,
    /** Won as surely, but a lucky hit ended it at least two guesses early. */
    SKILL_AND_SHORTCUT,
    /** Won with no poor guess, under rules that allow no sure win. */
    SKILL_AND_LUCK,
    /** Won in spite of a poor guess. */
    LUCK,
    /** Lost with no poor guess. */
    BAD_LUCK,
    /** Lost after giving up a sure win. */
    SLIPPED,
    /** Lost with a poor guess, and never had a sure win. */
    LONG_ODDS,
    /** Lost to Tricky under rules that nobody can win. */
    UNWINNABLE
}
