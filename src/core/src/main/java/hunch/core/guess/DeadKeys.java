package hunch.core.guess;

import java.util.regex.Pattern;

/** Accents that a dead key left standing before their letter, as in ~n. */
final class DeadKeys {
    private static final String DEAD_KEYS = "´΄`^ˆ~˜¨°˚¸˛˙˘";
    private static final String THEIR_MARKS =
            "\u0301\u0301\u0300\u0302\u0302\u0303\u0303\u0308\u030a\u030a\u0327\u0328\u0307\u0306";
    private static final Pattern DEAD_KEY = Pattern.compile("([" + DEAD_KEYS + "])(\\p{L})");

    private DeadKeys() {}

    /** Returns the text with each such accent on its letter. */
    static String applied(String text) {
        return DEAD_KEY.matcher(text)
                .replaceAll(pair -> pair.group(2) + THEIR_MARKS.charAt(DEAD_KEYS.indexOf(pair.group(1))));
    }
}
