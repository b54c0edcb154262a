package hunch.core.input;

/** Why input was refused. Each constant lists its {@link Refusal#details()}. Later releases may add constants. */
public enum Reason {
    /** Nothing was typed. */
    EMPTY,
    /** The entry is too long. Details: the limit in characters. */
    TOO_LONG,
    /** Details: the text. */
    NOT_A_WHOLE_NUMBER,
    /** Details: the text. */
    NOT_A_LETTER,
    /** Details: the text, the lowest number allowed, the highest. */
    OUT_OF_RANGE,
    /** Details: the text. */
    ALREADY_GUESSED,
    /** The round has ended. */
    ROUND_OVER,
    /** Details: how many numbers were given, how many are needed. */
    TOO_FEW_NUMBERS,
    /** Details: how many numbers were given, how many are needed. */
    TOO_MANY_NUMBERS,
    /** Details: the number. */
    REPEATED_NUMBER,
    /** A range ends before it starts. Details: from, to. */
    RANGE_BACKWARDS,
    /** An end of a range is past the limit. Details: the lowest end allowed, the highest. */
    RANGE_END,
    /** Details: the most values that a range may hold. */
    RANGE_TOO_WIDE,
    /** Details: the most values that the Liar plays with. */
    RANGE_TOO_WIDE_FOR_LIAR,
    /** Details: the most guesses that rules may allow. */
    GUESS_COUNT,
    /** Details: the most games that a match may have. */
    GAME_COUNT,
    /** Details: the most numbers that a ticket may hold. */
    PICK_COUNT,
    /** Details: the numbers on a ticket, the numbers in the range. */
    MORE_PICKS_THAN_NUMBERS,
    /** A letter list holds no letter. */
    LIST_EMPTY,
    /** A letter list holds a word among other entries. Details: the line, the word. */
    LIST_WORD,
    /** A letter list holds something outside a to z. Details: the line, the entry. */
    LIST_CHARACTER,
    /** A code holds a character that no code has. Details: the character. */
    CODE_CHARACTER,
    /** A code fails its check. */
    CODE_TYPO,
    /** A code passes its check but describes a game that this release does not know. */
    CODE_UNKNOWN,
    /** The code of an assignment was given where that of one round is needed. */
    CODE_IS_ASSIGNMENT,
    /** The code of one round was given where that of an assignment is needed. */
    CODE_IS_ROUND,
    /** Rules with an own word list were to be put in a code. */
    LIST_NOT_IN_CODE,
    /** Details: the most rounds that an assignment may have. */
    ROUND_COUNT,
    /** A player's name has nothing in it that can be seen. */
    NAME_EMPTY,
    /** Details: the most characters in a player's name. */
    NAME_TOO_LONG,
    /** Details: the most numbers that may be picked from a second drum. */
    EXTRA_PICK_COUNT,
    /** Details: the numbers picked from a second drum, the most balls that it may hold. */
    EXTRA_RANGE,
    /** Details: how many numbers were given for a second drum, how many are needed. */
    EXTRA_NUMBER_COUNT,
    /** A lottery was to have both a second drum and a bonus ball. */
    BONUS_WITH_EXTRA,
    /** A lottery that puts its balls back was to have a second drum or a bonus ball. */
    REPEATS_WITH_EXTRA,
    /** The draw empties the drum, so no ball is left to be the bonus. */
    NO_BONUS_BALL_LEFT,
    /** Not one letter of an alphabet other than English. Details: the text, the first letter, the last. */
    NOT_IN_ALPHABET,
    /** Not one word in the game's alphabet. Details: the text, the first letter, the last. */
    NOT_A_WORD,
    /** A word that the dictionary lacks. Details: the word, and the two nearest words. */
    UNKNOWN_WORD,
    /** As {@link #UNKNOWN_WORD}, with a fourth detail: a word that is one slip of the hand away. */
    MISSPELLED_WORD,
    /** A word that an own list lacks, in a language with no dictionary. Details: the word, and the two nearest. */
    NOT_ON_LIST,
    /** The Liar was to play Word. */
    NO_LIAR_IN_WORD,
    /** A list has letters of another alphabet. Details: the line, the entry, the id of an alphabet that has them. */
    LIST_ALPHABET,
    /** A list holds what no alphabet has. Details: the line, the entry, the first letter allowed, the last. */
    LIST_ENTRY,
    /** An entry of a word list has a space in it. Details: the line, the entry. */
    LIST_PHRASE,
    /** A word list has fewer than two different words. */
    LIST_TOO_SHORT,
    /** An entry of a word list is too long. Details: the line, the entry, the most characters in a word. */
    LIST_LONG_WORD
}
