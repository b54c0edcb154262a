package hunch.app.service.school;

import hunch.core.challenge.PlayerName;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Sorts names as a register does, with accents and strokes left out. */
final class NameOrder {
    static final Comparator<PlayerName> COMPARATOR =
            Comparator.comparing((PlayerName name) -> plain(name.key())).thenComparing(PlayerName::key);

    private static final Pattern MARKS = Pattern.compile("\\p{M}");
    // These have no decomposition in Unicode, and Java's Collator puts most of them after Z.
    private static final Map<String, String> PLAIN_LETTERS = Map.of(
            "\u0141", "L", "\u00d8", "O", "\u0110", "D", "\u00d0", "D", "\u0126", "H", "\u0166", "T", "\u014a", "N",
            "\u00c6", "AE", "\u0152", "OE", "\u00de", "TH");

    private NameOrder() {}

    /** In capitals, with each letter as its plain one. */
    static String plain(String name) {
        String plain = MARKS.matcher(Normalizer.normalize(name.toUpperCase(Locale.ROOT), Normalizer.Form.NFD))
                .replaceAll("");
        for (Map.Entry<String, String> letter : PLAIN_LETTERS.entrySet()) {
            plain = plain.replace(letter.getKey(), letter.getValue());
        }
        return plain;
    }
}
