package hunch.app.messages;

import hunch.app.model.StorageProblem;
import hunch.app.service.launch.DayParser;
import hunch.app.service.lists.TextFileException;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts refusals and trouble with files into words. */
public final class ProblemMessages {
    private static final int LONGEST_QUOTE = 24;
    private static final int MOST_SKIPPED_NAMED = 8;

    private final Messages messages;

    ProblemMessages(Messages messages) {
        this.messages = messages;
    }

    /** The player's own text, short and safe to print back. */
    public static String quote(String text) {
        return quote(text, LONGEST_QUOTE);
    }

    static String quote(String text, int longest) {
        String shown = text.codePoints()
                .limit(longest)
                .mapToObj(point ->
                        Character.isISOControl(point) ? escape(point) : String.valueOf(Character.toChars(point)))
                .collect(Collectors.joining());
        return text.codePoints().count() > longest ? shown + "..." : shown;
    }

    // Not by String.format, which would add a tenth to the web page.
    private static String escape(int control) {
        return "<U+" + Integer.toHexString(0x10000 + control).substring(1).toUpperCase(Locale.ROOT) + ">";
    }

    public String of(Refusal refusal) {
        Object[] arguments = RefusalArguments.of(refusal, messages.language()).stream()
                .map(value -> value instanceof String text ? quote(text) : value)
                .toArray();
        return messages.text("refusal." + key(refusal.getClass()), arguments);
    }

    public String of(TextFileException problem) {
        String content = problem.getCause() instanceof RefusedException refused ? of(refused.refusal()) : "";
        return messages.text(Messages.key("textFile", problem.fault()), problem.file(), content);
    }

    /** Names the entries of a list that were left out, if there are any. */
    public Optional<String> skipped(List<String> entries) {
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        String named = entries.stream()
                .limit(MOST_SKIPPED_NAMED)
                .map(entry -> messages.text("list.skippedEntry", quote(entry)))
                .collect(Collectors.joining(", "));
        int more = entries.size() - MOST_SKIPPED_NAMED;
        return Optional.of(
                more > 0 ? messages.text("list.skippedMany", named, more) : messages.text("list.skipped", named));
    }

    public String of(StorageProblem problem) {
        String what = messages.text(
                Messages.key("storage", problem.kind()), problem.file(), problem.count(), problem.subject());
        return problem.loss() == null ? what : what + " " + of(problem.loss());
    }

    private String of(StorageProblem.Loss loss) {
        String parts = loss.parts().stream()
                .map(part -> messages.name("lostPart", part))
                .collect(Collectors.joining("; "));
        if (loss.restored() == null) {
            return messages.text("storage.lost", parts);
        }
        DateTimeFormatter time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT);
        return messages.text(
                "storage.restored",
                time.withLocale(messages.language().locale()).format(loss.restored()),
                parts);
    }

    /** What is wrong with this text as the date of a challenge, if anything. */
    public Optional<String> ofDay(String text, LocalDate today) {
        Optional<LocalDate> day = DayParser.parse(text);
        if (day.isEmpty()) {
            return Optional.of(messages.text("daily.notADate", quote(text), today));
        }
        return day.filter(date -> date.isAfter(today)).map(date -> messages.text("daily.future", date, today));
    }

    /** A refusal's message is named after its record: {@code TooLong} has {@code too_long}. */
    static String key(Class<?> refusal) {
        return refusal.getSimpleName().replaceAll("\\B(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }
}
