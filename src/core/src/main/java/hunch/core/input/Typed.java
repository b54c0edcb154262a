package hunch.core.input;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads text as people type and paste it. */
public final class Typed {
    /** The longest entry that is read at all, in characters. */
    public static final int MAX_LENGTH = 1000;

    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    // Raised, lowered and circled digits are left alone: as plain ones, 1² would be twelve.
    private static final Pattern SAFE_TO_FLATTEN = Pattern.compile("\\P{No}+");
    private static final Pattern BREAK = Pattern.compile("[\\t-\\r\u0085\u2028\u2029]+");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}\u2212]");
    // The game shows 500,000 in the player's own style, so it must read that back; 3.5 stays a fraction.
    private static final Pattern WHOLE_NUMBER = Pattern.compile(
            "[+-]?(?:\\p{Nd}+|(?!0)\\p{Nd}{1,3}([,. '\u2019\u060c\u066c])(?:\\p{Nd}{2,3}\\1)*\\p{Nd}{3})");
    // Not [^\p{Nd}-], by which the web page's build would drop the minus too.
    private static final Pattern GROUPING = Pattern.compile("(?!-)\\P{Nd}");

    private Typed() {}

    /**
     * Returns the text with plain characters for full-width ones, special spaces and dashes, and without invisible
     * marks or outer spaces.
     *
     * @throws RefusedException if it is too long, or nothing is left
     */
    public static String clean(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new RefusedException(new Refusal.TooLong(MAX_LENGTH));
        }
        var flat = new StringBuilder();
        Matcher run = SAFE_TO_FLATTEN.matcher(text);
        int copied = 0;
        while (run.find()) {
            flat.append(text, copied, run.start()).append(Unicode.nfkc(run.group()));
            copied = run.end();
        }
        flat.append(text, copied, text.length());
        String visible = INVISIBLE.matcher(flat).replaceAll("");
        String clean = DASH.matcher(visible).replaceAll("-").strip();
        if (clean.isEmpty()) {
            throw new RefusedException(new Refusal.Empty());
        }
        return clean;
    }

    /** Returns pasted text with a space for its tabs and line ends, which a one-line field would drop. */
    public static String oneLine(String text) {
        return BREAK.matcher(text).replaceAll(" ");
    }

    /**
     * Reads a whole number from {@code min} to {@code max}. Its thousands may be grouped.
     *
     * @throws RefusedException if the text is anything else
     */
    public static int wholeNumber(String text, int min, int max) {
        String clean = clean(text);
        if (!WHOLE_NUMBER.matcher(clean).matches()) {
            throw new RefusedException(new Refusal.NotAWholeNumber(clean));
        }
        var number = new BigInteger(GROUPING.matcher(clean).replaceAll(""));
        if (number.compareTo(BigInteger.valueOf(min)) < 0 || number.compareTo(BigInteger.valueOf(max)) > 0) {
            throw new RefusedException(new Refusal.OutOfRange(clean, min, max));
        }
        return number.intValue();
    }
}
