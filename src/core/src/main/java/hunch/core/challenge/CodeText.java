package hunch.core.challenge;

import hunch.core.input.Reason;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.math.BigInteger;
import java.util.Locale;

/** Writes a number as a code that hides its pattern and shows up typos. docs/data.md has the format. */
final class CodeText {
    // None of 0 O Q 1 I L 5 S Z B G U, which pass for others, nor E, which makes 23E4 a number in a spreadsheet.
    private static final String ALPHABET = "2346789ACDFHJKMNPRTVWXY";
    private static final BigInteger BASE = BigInteger.valueOf(ALPHABET.length());
    private static final int MIN_BODY = 7;
    private static final int CHECK_LENGTH = 3;
    // The largest prime that fits in three characters: it catches every wrong character and every swap of neighbours.
    private static final BigInteger CHECK_PRIME = BigInteger.valueOf(12_163);
    private static final BigInteger SCRAMBLE = new BigInteger("9e3779b97f4a7c15f39cc0605cedc835", 16);
    private static final int GROUP = 5;

    private CodeText() {}

    static String write(BigInteger number) {
        int length = MIN_BODY;
        while (number.compareTo(BASE.pow(length)) >= 0) {
            length++;
        }
        BigInteger body = number.add(BigInteger.ONE).multiply(SCRAMBLE).mod(BASE.pow(length));
        BigInteger shifted = body.multiply(BASE.pow(CHECK_LENGTH));
        BigInteger rest =
                shifted.add(BigInteger.valueOf(length).subtract(shifted).mod(CHECK_PRIME));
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

    static BigInteger read(String text) {
        String code = Typed.clean(text).replaceAll("[\\s-]", "").toUpperCase(Locale.ROOT);
        BigInteger whole = BigInteger.ZERO;
        for (int character : code.codePoints().toArray()) {
            int digit = ALPHABET.indexOf(character);
            if (digit < 0) {
                throw new RefusedException(Reason.CODE_CHARACTER, Character.toString(character));
            }
            whole = whole.multiply(BASE).add(BigInteger.valueOf(digit));
        }
        int length = code.length() - CHECK_LENGTH;
        if (length < MIN_BODY || whole.mod(CHECK_PRIME).intValue() != length) {
            throw new RefusedException(Reason.CODE_TYPO);
        }
        BigInteger modulus = BASE.pow(length);
        BigInteger body = whole.divide(BASE.pow(CHECK_LENGTH));
        return body.multiply(SCRAMBLE.modInverse(modulus))
                .subtract(BigInteger.ONE)
                .mod(modulus);
    }
}
