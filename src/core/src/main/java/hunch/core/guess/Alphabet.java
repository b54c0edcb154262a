package hunch.core.guess;

import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import hunch.core.input.Unicode;
import java.util.Locale;

/**
 * A language's letters in the order that its schools teach. Codes and saved rounds count in these orders, so a line
 * never changes and a new one goes last.
 */
public enum Alphabet {
    // The letters, then the other ways in which the language writes them. U+0301 is a stress mark on any vowel.
    EN("abcdefghijklmnopqrstuvwxyz", ""),
    ES("abcdefghijklmnñopqrstuvwxyz", "áéíóúü"),
    SV("abcdefghijklmnopqrstuvwxyzåäö", "àé"),
    DA("abcdefghijklmnopqrstuvwxyzæøå", "áéíóúýǿǻ"),
    PL("aąbcćdeęfghijklłmnńoóprsśtuwyzźż", ""),
    TR("abcçdefgğhıijklmnoöprsştuüvyz", "âîû"),
    EL("αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰς"),
    RU("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "\u0301"),
    UK("абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "\u0301"),
    DE("abcdefghijklmnopqrstuvwxyz", "äöüßé");

    private final String letters;
    private final String variants;
    private final Locale locale = new Locale(name().toLowerCase(Locale.ROOT));

    Alphabet(String letters, String variants) {
        this.letters = letters;
        this.variants = variants;
    }

    /** Returns its language's two-letter code, which is its name in commands and files. */
    public String id() {
        return locale.getLanguage();
    }

    /** Returns its language, whose rules of case it follows. */
    public Locale locale() {
        return locale;
    }

    /** Returns the letters in lower case, with nothing between them. */
    public String letters() {
        return letters;
    }

    public int size() {
        return letters.length();
    }

    /** Returns the letter at a position, in lower case. */
    public String letter(int position) {
        return letters.substring(position, position + 1);
    }

    /**
     * Returns typed text as it is shown: cleaned, in lower case, and with each accent on its letter.
     *
     * @throws RefusedException if it is too long or empty
     */
    String spelling(String typed) {
        // Most text needs no cleaning, and a long list is read several times faster without it.
        String lower = lowerCase(typed);
        boolean clean = typed.length() <= Typed.MAX_LENGTH && spells(lower);
        return clean ? lower : lowerCase(Typed.clean(DeadKeys.applied(typed)));
    }

    String lowerCase(String text) {
        return Unicode.nfc(text.toLowerCase(locale));
    }

    /** Returns lower-case text with plain letters for their variants. What is foreign stays as it is. */
    String plain(String spelling) {
        var plain = new StringBuilder();
        for (int index = 0; index < spelling.length(); index++) {
            char character = spelling.charAt(index);
            if (variants.indexOf(character) < 0) {
                plain.append(character);
            } else {
                plain.append(letterOf(character));
            }
        }
        return plain.toString();
    }

    /** Returns whether lower-case text has only these letters and their variants. */
    boolean spells(String spelling) {
        String plain = plain(spelling);
        for (int index = 0; index < plain.length(); index++) {
            if (letters.indexOf(plain.charAt(index)) < 0) {
                return false;
            }
        }
        return !plain.isEmpty();
    }

    // Accents come off one at a time, since ǻ is å and not a. The trip through upper case makes σ of ς.
    private String letterOf(char variant) {
        if (variant == 'ß') {
            return "ss";
        }
        String parts = Unicode.nfd(String.valueOf(variant));
        for (int end = parts.length(); end > 0; end--) {
            String letter = lowerCase(parts.substring(0, end).toUpperCase(locale));
            if (letters.contains(letter)) {
                return letter;
            }
        }
        return "";
    }
}
