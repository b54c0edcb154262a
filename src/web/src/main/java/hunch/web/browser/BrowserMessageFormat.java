package hunch.web.browser;

import java.util.Locale;

/** The two forms that Hunch's messages use: {0} and {0,choice,...}. The JDK's class brings every calendar with it. */
public final class BrowserMessageFormat {
    private static final String CHOICE = ",choice,";

    private final String pattern;

    public BrowserMessageFormat(String pattern, Locale locale) {
        this.pattern = pattern.replace("''", "'");
    }

    public String format(Object arguments) {
        return fill(pattern, (Object[]) arguments);
    }

    private static String fill(String text, Object[] arguments) {
        int open = text.indexOf('{');
        if (open < 0) {
            return text;
        }
        int close = next('}', text, open + 1);
        Object value = arguments[text.charAt(open + 1) - '0'];
        String filled = text.startsWith(CHOICE, open + 2)
                ? fill(choose(text.substring(open + 2 + CHOICE.length(), close), (Number) value), arguments)
                : value instanceof Number ? new BrowserNumberFormat().format(value) : value.toString();
        return text.substring(0, open) + filled + fill(text.substring(close + 1), arguments);
    }

    /** The last choice whose limit the number reaches, or else the first. */
    private static String choose(String choices, Number number) {
        String chosen = "";
        for (int start = 0; start < choices.length(); start = next('|', choices, start) + 1) {
            int sign = Math.min(next('#', choices, start), next('<', choices, start));
            double above = number.doubleValue() - Integer.parseInt(choices.substring(start, sign));
            if (start == 0 || above > 0 || (above == 0 && choices.charAt(sign) == '#')) {
                chosen = choices.substring(sign + 1, next('|', choices, start));
            }
        }
        return chosen;
    }

    /** Where the character next stands outside braces, or else the text's end. */
    private static int next(char wanted, String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != wanted) {
            at = (text.charAt(at) == '{' ? next('}', text, at + 1) : at) + 1;
        }
        return at;
    }
}
