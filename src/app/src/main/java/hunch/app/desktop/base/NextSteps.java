package hunch.app.desktop.base;

import hunch.app.model.Attempt;
import hunch.app.play.RoundSession;
import hunch.app.text.Words;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;

/** What can follow a finished round. The round's screen, its result dialog and its review all offer these. */
public final class NextSteps {
    private final Services services;
    private final Navigator navigator;
    private final RoundSession session;
    private final ReadOnlyStringWrapper copyLabel;

    public NextSteps(Services services, Navigator navigator, RoundSession session) {
        this.services = services;
        this.navigator = navigator;
        this.session = session;
        this.copyLabel = new ReadOnlyStringWrapper(services.words().text("next.copy"));
    }

    public String againLabel() {
        return services.words().text(session.next().isPresent() ? "next.letter" : "next.again");
    }

    public ObservableValue<String> copyLabel() {
        return copyLabel.getReadOnlyProperty();
    }

    public void again() {
        session.next()
                .ifPresentOrElse(
                        navigator::play, () -> navigator.start(session.round().rules()));
    }

    public void review() {
        navigator.review(session);
    }

    public void home() {
        navigator.home();
    }

    /** Grades only: the guesses or their directions would give the secret away. */
    public void copy() {
        Words words = services.words();
        Attempt attempt = session.attempt();
        Round round = attempt.round();
        var lines = new ArrayList<String>();
        lines.add(
                attempt.day() != null
                        ? words.text("share.daily", attempt.day())
                        : words.text("share.code", ChallengeCode.of(round.setup())));
        lines.add(words.about(round.rules()).summary());
        lines.add(words.about(round.rules()).outcome(attempt));
        lines.add(Coach.grades(round).stream()
                .map(grade -> words.name("grade", grade))
                .collect(Collectors.joining(", ")));
        services.natives().copy(String.join("\n", lines));
        copyLabel.set(words.text("next.copied"));
    }
}
