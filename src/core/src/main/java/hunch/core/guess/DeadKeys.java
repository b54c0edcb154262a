package hunch.core.guess;

/** Accents that a dead key left standing before their letter, as in ~n. */
final class DeadKeys {
    private static final String DEAD_KEYS = "´΄`^ˆ~˜¨°˚¸˛˙˘";
    private static final String THEIR_MARKS =
            "\u0301\u0301\u0300\u0302\u0302\u0303\u0303\u0308\u030a\u030a\u0327\u0328\u0307\u0306";

    private DeadKeys() {}

    /** Returns the text with each such accent on its letter. */
    static String applied(String text) {
        char[] characters = text.toCharArray();
        for (int at = 0; at + 1 < characters.length; at++) {
            int key = DEAD_KEYS.indexOf(characters[at]);
            if (key >= 0 && Character.isLetter(characters[at + 1])) {
                characters[at] = characters[at + 1];
                characters[at + 1] = THEIR_MARKS.charAt(key);
            }
        }
        return new String(characters);
    }
}
