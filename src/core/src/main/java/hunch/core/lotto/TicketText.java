package hunch.core.lotto;

import hunch.core.input.Typed;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A typed or pasted ticket, cut into entries that are not yet checked.
 *
 * @param main those for the first drum
 * @param extra those for the second
 */
record TicketText(List<String> main, List<String> extra) {
    // What operators print before the numbers of the second drum.
    private static final String LABEL = "(?<!\\p{L})(?:pb|mb|ls|power ?ball|mega(?: ?ball)?|(?:lucky )?stars?|extra"
            + "|euro ?(?:numbers|zahlen)|sterne|estrellas|soles)(?!\\p{L})-?";
    private static final String SIGN = "[+*\u2605\u2606\u2b50]";
    private static final Pattern SECOND_DRUM = Pattern.compile("(?i)" + SIGN + "|(?<=\\d\\W{0,9})" + LABEL);
    private static final Pattern SEPARATOR = Pattern.compile("(?i)[,;:|/&\"\\[\\](){}\u00b7\u2022\u060c\u3001]|\\.$|"
            + "(?<=\\p{Nd}\\P{L}{0,9})(?:and|und|y)(?!\\p{L})|" + SIGN + "|" + LABEL);
    // A dash separates, unless it starts a number: "4, -7" must not be read as 7.
    private static final Pattern ENTRY = Pattern.compile("(?:(?<!\\S)-)?[^\\s-]+");

    /** With no sign or label between the drums, the numbers are taken in order. */
    static TicketText read(Lottery lottery, String text) {
        String clean = Typed.clean(text);
        Matcher mark = SECOND_DRUM.matcher(clean);
        if (lottery.hasSecondDrum() && mark.find()) {
            return new TicketText(entries(clean.substring(0, mark.start())), entries(clean.substring(mark.end())));
        }
        List<String> all = entries(clean);
        int main = lottery.hasSecondDrum() ? Math.min(lottery.picks(), all.size()) : all.size();
        return new TicketText(all.subList(0, main), all.subList(main, all.size()));
    }

    private static List<String> entries(String text) {
        return ENTRY.matcher(SEPARATOR.matcher(text).replaceAll(" "))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
