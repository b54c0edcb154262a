package hunch.core.input;

import java.util.List;

/** Why input was refused. A front end words it from the record's name, with its fields as the arguments, in order. */
public sealed interface Refusal {
    // Typed entries

    record Empty() implements Refusal {}

    record TooLong(int limit) implements Refusal {}

    record NotAWholeNumber(String text) implements Refusal {}

    record OutOfRange(String text, int lowest, int highest) implements Refusal {}

    record NotInAlphabet(String text, String firstLetter, String lastLetter) implements Refusal {}

    record NotAWord(String text, String firstLetter, String lastLetter) implements Refusal {}

    /** A word that the dictionary lacks, and the two nearest that it has. */
    record UnknownWord(String word, String before, String after) implements Refusal {}

    /** An unknown word that is one typing slip away from a known one. */
    record MisspelledWord(String word, String before, String after, String meant) implements Refusal {}

    /** A word that an own list lacks, in a language with no dictionary. */
    record NotOnList(String word, String before, String after) implements Refusal {}

    record AlreadyGuessed(String value) implements Refusal {}

    record RoundOver() implements Refusal {}

    record NameEmpty() implements Refusal {}

    record NameTooLong(int limit) implements Refusal {}

    // Rules

    record RangeBackwards(int from, int to) implements Refusal {}

    /** An end of a range is past the limits. */
    record RangeEnd(int lowest, int highest) implements Refusal {}

    record RangeTooWide(int limit) implements Refusal {}

    record RangeTooWideForLiar(int limit) implements Refusal {}

    record GuessCount(int limit) implements Refusal {}

    record GameCount(int limit) implements Refusal {}

    record RoundCount(int limit) implements Refusal {}

    record TooManyWords(int limit) implements Refusal {}

    record NoLiarInWord() implements Refusal {}

    // Lotteries and tickets. "Extra" numbers come from a second drum.

    record TooFewNumbers(int given, int needed) implements Refusal {}

    record TooManyNumbers(int given, int needed) implements Refusal {}

    record RepeatedNumber(int number) implements Refusal {}

    record PickCount(int limit) implements Refusal {}

    record MorePicksThanNumbers(int picks, int numbers) implements Refusal {}

    record ExtraPickCount(int limit) implements Refusal {}

    record ExtraRange(int fewestBalls, int mostBalls) implements Refusal {}

    record ExtraNumberCount(int given, int needed) implements Refusal {}

    record BonusWithExtra() implements Refusal {}

    record RepeatsWithExtra() implements Refusal {}

    record NoBonusBallLeft() implements Refusal {}

    // Lists

    record ListEmpty() implements Refusal {}

    /** A letter list holds a word among other entries. */
    record ListWord(int line, String word) implements Refusal {}

    /** The chosen alphabet cannot spell the list, but each of these can. The likeliest comes first. */
    record ListAlphabet(int line, String entry, List<String> alphabetIds) implements Refusal {}

    /** An entry has characters outside the alphabet. */
    record ListCharacter(int line, String entry, String firstLetter, String lastLetter) implements Refusal {}

    record ListPhrase(int line, String entry) implements Refusal {}

    record ListLongWord(int line, String entry, int limit) implements Refusal {}

    record ListTooShort() implements Refusal {}

    // Codes

    record CodeCharacter(String character) implements Refusal {}

    record CodeTypo() implements Refusal {}

    /** A code passes its check but describes a game that this release does not know. */
    record CodeUnknown() implements Refusal {}

    /** The code of one round was given where that of an assignment is needed. */
    record CodeIsRound() implements Refusal {}

    record ListNotInCode() implements Refusal {}
}
