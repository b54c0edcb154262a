package hunch.core.challenge;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;

/** Writes a number as a code that hides its pattern and shows up typos. docs/reference/codes.md has the format. */
enum CodeText {
    CHALLENGE(0),
    HAND_IN(6000);

    /** A code in a text: its number, and the index after its last character. */
    record Found(BigInteger number, int end) {}

    // None of 0 O Q 1 I L 5 S Z B G U, which pass for others, nor E, which makes 23E4 a number in a spreadsheet.
    static final String ALPHABET = "2346789ACDFHJKMNPRTVWXY";

    private static final BigInteger BASE = BigInteger.valueOf(ALPHABET.length());
    private static final int MIN_BODY = 7;
    private static final int CHECK_LENGTH = 3;
    // The largest prime that fits in three characters: it catches every wrong character and every swap of neighbours.
    private static final int CHECK_PRIME = 12_163;
    private static final BigInteger SCRAMBLE = new BigInteger("9e3779b97f4a7c15f39cc0605cedc835", 16);
    private static final int GROUP = 5;
    // Room for the longest hand-in with a space after every character.
    static final int LONGEST_TEXT = 6000;

    // Added to the check, so that neither kind of code passes for the other.
    private final int mark;

    CodeText(int mark) {
        this.mark = mark;
    }

    String write(BigInteger number) {
        int length = Math.max(MIN_BODY, number.toString(ALPHABET.length()).length());
        BigInteger body = number.add(BigInteger.ONE).multiply(SCRAMBLE).mod(BASE.pow(length));
        BigInteger shifted = body.multiply(BASE.pow(CHECK_LENGTH));
        BigInteger rest = shifted.add(
                BigInteger.valueOf((long) length + mark).subtract(shifted).mod(BigInteger.valueOf(CHECK_PRIME)));
        var code = new StringBuilder();
        for (int place = length + CHECK_LENGTH - 1; place >= 0; place--) {
            code.append(ALPHABET.charAt(rest.mod(BASE).intValue()));
            rest = rest.divide(BASE);
            if (place > 0 && place % GROUP == 0 && code.length() > 1) {
                code.append('-');
            }
        }
        return code.reverse().toString();
    }

    /** Reads a text that is a code and nothing else. */
    BigInteger read(String text) {
        String code = text.replaceAll("[\\s-]", "").toUpperCase(Locale.ROOT);
        for (int character : code.codePoints().toArray()) {
            if (ALPHABET.indexOf(character) < 0) {
                throw new RefusedException(new Refusal.CodeCharacter(new String(Character.toChars(character))));
            }
        }
        return at(code, 0)
                .orElseThrow(() -> new RefusedException(new Refusal.CodeTypo()))
                .number();
    }

    /** The code that starts at an index. Spaces and line ends may break it anywhere, so its check tells its end. */
    Optional<Found> at(String text, int start) {
        var digits = new StringBuilder();
        int check = 0;
        Optional<Found> longest = Optional.empty();
        for (int index = start; index < Math.min(text.length(), start + LONGEST_TEXT); index++) {
            char character = text.charAt(index);
            int digit = ALPHABET.indexOf(Character.toUpperCase(character));
            if (digit >= 0) {
                digits.append(Character.forDigit(digit, ALPHABET.length()));
                check = (check * ALPHABET.length() + digit) % CHECK_PRIME;
                int length = digits.length() - CHECK_LENGTH;
                if (length >= MIN_BODY && check == length + mark && endsWord(text, index + 1)) {
                    longest = Optional.of(new Found(unscramble(digits.substring(0, length)), index + 1));
                }
            } else if (character != '-' && !Character.isWhitespace(character)) {
                break;
            }
        }
        return longest;
    }

    /** The number modulo 23 squared. Two characters before the check hold it, so it outlasts a slip elsewhere. */
    static Optional<BigInteger> lowestDigits(String damaged) {
        String code = damaged.replace("-", "").replace(" ", "").toUpperCase(Locale.ROOT);
        var digits = new StringBuilder();
        for (int index = code.length() - CHECK_LENGTH - 2; index < code.length() - CHECK_LENGTH; index++) {
            int digit = index < 0 ? -1 : ALPHABET.indexOf(code.charAt(index));
            if (digit < 0) {
                return Optional.empty();
            }
            digits.append(Character.forDigit(digit, ALPHABET.length()));
        }
        return Optional.of(unscramble(digits.toString()));
    }

    private static boolean endsWord(String text, int end) {
        int next = text.startsWith("-", end) ? end + 1 : end;
        return next == text.length() || !Character.isLetterOrDigit(text.charAt(next));
    }

    private static BigInteger unscramble(String body) {
        BigInteger modulus = BASE.pow(body.length());
        return new BigInteger(body, ALPHABET.length())
                .multiply(SCRAMBLE.modInverse(modulus))
                .subtract(BigInteger.ONE)
                .mod(modulus);
    }
}
