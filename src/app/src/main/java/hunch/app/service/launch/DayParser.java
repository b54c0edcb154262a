package hunch.app.service.launch;

import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the date of a challenge as people type it. */
public final class DayParser {
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/. ](\\d{1,2})[-/. ](\\d{1,2})");

    private DayParser() {}

    /** Only with the year first: 01/02/2026 is a different day in different countries. */
    public static Optional<LocalDate> parse(String text) {
        try {
            Matcher date = YEAR_FIRST.matcher(Typed.clean(text));
            return date.matches()
                    ? Optional.of(LocalDate.of(
                            Integer.parseInt(date.group(1)),
                            Integer.parseInt(date.group(2)),
                            Integer.parseInt(date.group(3))))
                    : Optional.empty();
        } catch (RefusedException | DateTimeException noDate) {
            return Optional.empty();
        }
    }
}
