package hunch.app.messages;

import hunch.app.model.Attempt;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A result to paste into a chat. It has grades only: a guess, or the way that it pointed, would give the secret away. */
public final class ShareMessages {
    private ShareMessages() {}

    /** The streak is the days running of a daily challenge, and is left out below two. */
    public static String of(Messages messages, Attempt finished, int streak) {
        Round round = finished.round();
        GuessMessages game = messages.about(round.rules());
        var figures = new ArrayList<>(List.of(game.outcome(finished)));
        Coach.skill(round).ifPresent(skill -> figures.add(messages.text("share.skill", skill)));
        if (streak > 1) {
            figures.add(messages.text("share.streak", streak));
        }
        String marks = Coach.grades(round).stream()
                .map(grade -> messages.name("share.mark", grade))
                .collect(Collectors.joining());
        return String.join("\n", title(messages, finished), game.summary(), String.join(" · ", figures), marks);
    }

    private static String title(Messages messages, Attempt attempt) {
        if (attempt.day() != null) {
            return messages.text("share.daily", attempt.day());
        }
        return ChallengeCode.canCarry(attempt.round().rules())
                ? messages.text(
                        "share.code", new Challenge.Single(attempt.round().setup()).code())
                : messages.text("share.plain");
    }
}
