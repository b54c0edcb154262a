package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** The ordered values of a game. Everything else works on positions, from 0 to {@code size() - 1}. */
public sealed interface Scale permits Scale.Numbers, Scale.Letters, WordScale {
    /** The letters a to z. */
    Scale LETTERS = new Letters(Alphabet.EN);

    /** The games that are played on a scale. */
    enum Kind {
        NUMBER,
        LETTER,
        WORD
    }

    static Scale letters(Alphabet alphabet) {
        return new Letters(alphabet);
    }

    Kind kind();

    /** Returns how many values may be guessed. */
    int size();

    /** Returns the positions that can be the secret. */
    Secrets secrets();

    /** Returns the alphabet that its values are written in. Numbers give the default one, English. */
    Alphabet alphabet();

    /** Returns a position's value as a program reads it: plain digits, or lower-case letters. */
    String label(int position);

    /** Returns a position's value as a person in that locale reads it. */
    String label(int position, Locale locale);

    /**
     * Returns the position of a typed value.
     *
     * @throws RefusedException if the text is not a value on this scale
     */
    int parse(String text);

    /** Whole numbers, with both ends included. */
    record Numbers(int from, int to) implements Scale {
        /** No number is further from zero. */
        public static final int LIMIT = 1_000_000_000;

        public static final int MAX_SIZE = 1_000_000;

        /** Throws {@link RefusedException} for a range that is backwards or past the limits. */
        public Numbers {
            if (from > to) {
                throw new RefusedException(new Refusal.RangeBackwards(from, to));
            }
            if (from < -LIMIT || to > LIMIT) {
                throw new RefusedException(new Refusal.RangeEnd(-LIMIT, LIMIT));
            }
            if (to - from >= MAX_SIZE) {
                throw new RefusedException(new Refusal.RangeTooWide(MAX_SIZE));
            }
        }

        @Override
        public Kind kind() {
            return Kind.NUMBER;
        }

        @Override
        public int size() {
            return to - from + 1;
        }

        @Override
        public Secrets secrets() {
            return Secrets.every(size());
        }

        @Override
        public Alphabet alphabet() {
            return Alphabet.EN;
        }

        @Override
        public String label(int position) {
            return Integer.toString(from + position);
        }

        @Override
        public String label(int position, Locale locale) {
            // Always in thousands, which is what parse reads back: a locale may group in twos.
            return new DecimalFormat("#,##0", DecimalFormatSymbols.getInstance(locale)).format(from + (long) position);
        }

        @Override
        public int parse(String text) {
            return Typed.wholeNumber(text, from, to) - from;
        }
    }

    /** The letters of an alphabet, in either case. */
    record Letters(Alphabet alphabet) implements Scale {
        @Override
        public Kind kind() {
            return Kind.LETTER;
        }

        @Override
        public int size() {
            return alphabet.size();
        }

        @Override
        public Secrets secrets() {
            return Secrets.every(size());
        }

        @Override
        public String label(int position) {
            return alphabet.letter(position);
        }

        @Override
        public String label(int position, Locale locale) {
            return label(position);
        }

        @Override
        public int parse(String text) {
            String letter = alphabet.plain(alphabet.spelling(text));
            if (letter.length() != 1 || !alphabet.spells(letter)) {
                throw new RefusedException(new Refusal.NotInAlphabet(Typed.clean(text), label(0), label(size() - 1)));
            }
            return alphabet.letters().indexOf(letter);
        }
    }
}
