package hunch.app.model;

/** Achievements. None is stored: each is worked out from the rounds that count and had no hints. */
public enum Feat {
    FLAWLESS,
    TRICKY,
    LIAR,
    WORD,
    MILLION,
    WEEK
}
