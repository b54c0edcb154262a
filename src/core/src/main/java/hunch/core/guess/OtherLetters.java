package hunch.core.guess;

import hunch.core.input.Reason;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.Locale;

/** The letters of an alphabet other than English, in either case. */
record OtherLetters(Alphabet alphabet) implements Scale {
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
            throw new RefusedException(Reason.NOT_IN_ALPHABET, Typed.clean(text), label(0), label(size() - 1));
        }
        return alphabet.letters().indexOf(letter);
    }
}
