package hunch.app.messages;

import hunch.app.model.Attempt;
import hunch.core.coach.Prospect;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Span;
import hunch.core.guess.WordScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Sentences about a guessing game that more than one screen, or the terminal too, needs. */
public final class GuessMessages {
    private final Messages messages;
    private final Rules rules;
    private final Locale locale;

    GuessMessages(Messages messages, Rules rules, Locale locale) {
        this.messages = messages;
        this.rules = rules;
        this.locale = locale;
    }

    /** The message of a family that has one for each game. */
    public String text(String family, Object... arguments) {
        return messages.text(Messages.key(family, rules.scale().kind()), arguments);
    }

    public String value(int position) {
        return rules.scale().label(position, locale);
    }

    public String span(Span span) {
        return span.size() == 1 ? value(span.first()) : span(span.first(), span.last());
    }

    /** Such as "1 to 20" or "An everyday word". It never loads the dictionary. */
    public String range() {
        if (rules.scale() instanceof WordScale scale) {
            return scale.ownList()
                    .map(list -> messages.text("guess.listed", list.words().size()))
                    .orElseGet(() -> messages.text("guess.everyday"));
        }
        return span(0, rules.scale().size() - 1);
    }

    public String thinking() {
        return rules.ownList().isPresent() ? messages.text("guess.thinkingListed") : text("guess.thinking", range());
    }

    /** Such as "1 to 20 in 5 guesses, against the Liar". */
    public String summary() {
        return messages.text(
                Messages.key("guess.summary", rules.host()), range(), messages.text("common.guesses", rules.guesses()));
    }

    /** The chance as a percentage or, where a chance would mislead, whether a win is sure. */
    public String prospect(Prospect prospect) {
        return prospect.chance()
                .map(messages::percent)
                .orElseGet(() -> messages.text(prospect.isSure() ? "guess.sure" : "guess.unsure"));
    }

    /** What the host admits at the end: where the lie was, or that there never was a secret. */
    public Optional<String> confession(Round round) {
        return switch (rules.host()) {
            case FAIR -> Optional.empty();
            case TRICKY ->
                round.status() == Round.Status.LOST
                        ? Optional.of(messages.text("guess.noSecret", value(round.answer())))
                        : Optional.empty();
            case LIAR ->
                Optional.of(round.lie().stream()
                        .mapToObj(turn -> messages.text(
                                "guess.lie",
                                turn + 1,
                                value(round.turns().get(turn).guess())))
                        .findFirst()
                        .orElseGet(() -> messages.text("guess.noLie")));
        };
    }

    /** Such as "Won in 4 of 5, with hints". */
    public String outcome(Attempt attempt) {
        Round round = attempt.round();
        var parts = new ArrayList<>(List.of(messages.text(
                Messages.key("guess.outcome", round.status()), round.turns().size(), rules.guesses())));
        if (attempt.hinted()) {
            parts.add(messages.text("guess.hinted"));
        }
        if (!attempt.origin().counts()) {
            parts.add(messages.text("guess.notCounted"));
        }
        return String.join(", ", parts);
    }

    // Spanish quotes its letters, since "to" is the letter a.
    private String span(int first, int last) {
        String key = rules.scale().kind() == Scale.Kind.LETTER ? "common.letterSpan" : "common.span";
        return messages.text(key, value(first), value(last));
    }
}
