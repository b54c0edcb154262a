package hunch.app.messages;

import hunch.app.model.StorageProblem;
import hunch.app.service.launch.DayParser;
import hunch.app.service.lists.LetterFileException;
import hunch.app.service.lists.TextFileException;
import hunch.core.input.Reason;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says what went wrong. */
public final class ProblemMessages {
    private static final int LONGEST_QUOTE = 24;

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
                .mapToObj(point -> Character.isISOControl(point)
                        ? String.format(Locale.ROOT, "<U+%04X>", point)
                        : Character.toString(point))
                .collect(Collectors.joining());
        return text.codePoints().count() > longest ? shown + "..." : shown;
    }

    public String of(Refusal refusal) {
        var details = new ArrayList<>(refusal.details());
        details.replaceAll(detail -> detail instanceof String text ? quote(text) : detail);
        if (refusal.reason() == Reason.LIST_ALPHABET) {
            details.add(Locale.forLanguageTag(details.get(2).toString())
                    .getDisplayLanguage(messages.language().locale()));
        }
        return messages.text(Messages.key("refusal", refusal.reason()), details.toArray());
    }

    public String of(TextFileException problem) {
        String content = problem.getCause() instanceof RefusedException refused ? of(refused.refusal()) : "";
        String key = problem instanceof LetterFileException
                ? Messages.key("letterFile", problem.fault())
                : Messages.key("textFile", problem.fault());
        return messages.text(key, problem.file(), content);
    }

    /** The word that a list's first line was not read. */
    public String titleSkipped(String title) {
        return messages.text("list.titleSkipped", quote(title));
    }

    public String of(StorageProblem problem) {
        return messages.text(
                Messages.key("storage", problem.kind()), problem.file(), problem.count(), problem.setting());
    }

    /** What is wrong with this text as the date of a challenge, if anything. */
    public Optional<String> ofDay(String text, LocalDate today) {
        Optional<LocalDate> day = DayParser.parse(text);
        if (day.isEmpty()) {
            return Optional.of(messages.text("daily.notADate", quote(text), today));
        }
        return day.filter(date -> date.isAfter(today)).map(date -> messages.text("daily.future", date, today));
    }
}
