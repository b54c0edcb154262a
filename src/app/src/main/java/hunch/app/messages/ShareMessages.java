package hunch.app.messages;

import hunch.app.model.Attempt;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Grade;
import hunch.core.guess.Round;
import hunch.core.guess.WordScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A result to paste into a chat. It has grades only: a guess, or the way that it pointed, would give the secret away. */
public final class ShareMessages {
    private ShareMessages() {}

    /** The streak is the days running of a daily challenge, and is left out below two. */
    public static String of(Messages messages, Attempt finished, int streak) {
        Round round = finished.round();
        GuessMessages game = messages.about(round.rules());
        var result = new ResultMessages(messages, finished);
        var figures = new ArrayList<>(List.of(
                messages.text(Messages.key("share.medal", result.medal()), result.medalName()),
                game.outcome(finished)));
        result.par().ifPresent(figures::add);
        if (streak > 1) {
            figures.add(messages.text("share.streak", streak));
        }

        return String.join(
                "\n",
                title(messages, finished),
                game.summary(),
                String.join(" · ", figures),
                marks(messages, result.marks()));
    }

    /** One symbol for each guess or ticket. */
    static String marks(Messages messages, List<Optional<Grade>> marks) {
        return marks.stream()
                .map(mark -> mark.map(grade -> messages.name("share.mark", grade))
                        .orElseGet(() -> messages.text("share.uncounted")))
                .collect(Collectors.joining());
    }

    private static String title(Messages messages, Attempt attempt) {
        if (attempt.day() != null) {
            return messages.text(
                    attempt.round().rules().scale() instanceof WordScale ? "share.dailyWord" : "share.daily",
                    attempt.day());
        }
        return ChallengeCode.canCarry(attempt.round().rules())
                ? messages.text(
                        "share.code", new Challenge.Single(attempt.round().setup()).code())
                : messages.text("share.plain");
    }
}
