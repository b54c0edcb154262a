package hunch.core.challenge;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.input.Unicode;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A player's name in any script. Two names are equal whatever their case, spacing or Unicode form. */
public final class PlayerName {
    public static final int MAX_LENGTH = 40;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
    // The two joiners stay, since Persian, the scripts of India and emoji are spelled with them.
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cs}&&[^\u200c\u200d]]");
    private static final Pattern IGNORED = Pattern.compile("[ \u200c\u200d\ufe0e\ufe0f]");
    // What is left of a name without these is one code point for each character that a reader sees.
    private static final Pattern PART_OF_A_CHARACTER = Pattern.compile(
            "\u200d.?|[\\p{M}\u200c\u0e33\u0eb3\uff9e\uff9f\u1160-\u11ff]|\ud83c\udffb|\ud83c\udffc|\ud83c\udffd|\ud83c\udffe|\ud83c\udfff");
    private static final Pattern APOSTROPHE = Pattern.compile("[\u2018\u2019\u02bc\u00b4`]");
    private static final Pattern QUOTE = Pattern.compile("[\u201c\u201d\u201e]");
    private static final Pattern DASH = Pattern.compile("\\p{Pd}");
    private static final int FIRST_HALF_FLAG = 0x1f1e6;
    private static final int LAST_HALF_FLAG = 0x1f1ff;
    // Marks can be piled on one character without end.
    private static final int MAX_CHARS = 5 * MAX_LENGTH;

    private final String text;
    private final String key;

    private PlayerName(String text) {
        this.text = text;
        this.key = keyOf(text);
    }

    /**
     * Reads a name as it was typed or pasted.
     *
     * @throws RefusedException if nothing in it can be seen, or it is too long
     */
    public static PlayerName of(String typed) {
        String spaced = SPACES.matcher(INVISIBLE.matcher(typed).replaceAll(""))
                .replaceAll(" ")
                .strip();
        if (spaced.length() > MAX_CHARS || length(spaced) > MAX_LENGTH) {
            throw new RefusedException(new Refusal.NameTooLong(MAX_LENGTH));
        }
        var name = new PlayerName(Unicode.nfc(spaced));
        if (name.key.isEmpty()) {
            throw new RefusedException(new Refusal.NameEmpty());
        }
        return name;
    }

    // Not by the pattern \X, which a browser's build of this class lacks. A flag is two code points.
    private static int length(String name) {
        String bases = PART_OF_A_CHARACTER.matcher(name).replaceAll("");
        long halfFlags = bases.codePoints()
                .filter(point -> point >= FIRST_HALF_FLAG && point <= LAST_HALF_FLAG)
                .count();
        return bases.codePointCount(0, bases.length()) - (int) halfFlags / 2;
    }

    // An assignment's secrets follow from the key, so this is promised for good.
    private static String keyOf(String text) {
        // Word processors and phones swap quotes and dashes as one types.
        String apart = Unicode.nfkd(APOSTROPHE.matcher(text).replaceAll("'"));
        String plain = DASH.matcher(QUOTE.matcher(apart).replaceAll("\"")).replaceAll("-");
        // Down and then up, so that both sharp esses, both sigmas and all four Turkish i's meet.
        String folded = plain.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).replace("I\u0307", "I");
        return IGNORED.matcher(folded).replaceAll("");
    }

    /** Returns the name as it is shown: on one line, with single spaces. */
    public String text() {
        return text;
    }

    /** Returns what equal names share. It is for comparing and storing, not for showing. */
    public String key() {
        return key;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerName name && key.equals(name.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
