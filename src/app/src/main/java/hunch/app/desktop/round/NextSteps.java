package hunch.app.desktop.round;

import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.Navigator;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.RulesRoute;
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

/** What can follow a finished round. The round's screen, its result and its review all offer these. */
public final class NextSteps {
    private final Words words;
    private final Natives natives;
    private final Navigator navigator;
    private final RoundSession session;
    private final ReadOnlyStringWrapper copyLabel;

    public NextSteps(Stagehand context, Natives natives, RoundSession session) {
        this.words = context.words();
        this.navigator = context.navigator();
        this.natives = natives;
        this.session = session;
        this.copyLabel = new ReadOnlyStringWrapper(words.text("next.copy"));
    }

    public String getAgainLabel() {
        return words.text(session.next().isPresent() ? "next.letter" : "next.again");
    }

    public String getCopyLabel() {
        return copyLabelProperty().getValue();
    }

    public ObservableValue<String> copyLabelProperty() {
        return copyLabel.getReadOnlyProperty();
    }

    public void again() {
        navigator.go(session.next()
                .<Route>map(RoundRoute.Play::new)
                .orElseGet(() -> new RulesRoute.Start(session.round().rules())));
    }

    public void review() {
        navigator.go(new CoachRoute.Review(session));
    }

    public void home() {
        navigator.go(new FrontRoute.Home());
    }

    /** Grades only: the guesses or their directions would give the secret away. */
    public void copy() {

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
        natives.copy(String.join("\n", lines));
        copyLabel.set(words.text("next.copied"));
    }
}
