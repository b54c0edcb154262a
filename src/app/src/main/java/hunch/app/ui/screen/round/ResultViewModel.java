package hunch.app.ui.screen.round;

import hunch.app.messages.CoachMessages;
import hunch.app.messages.ShareMessages;
import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.stats.Records;
import hunch.app.ui.art.SkillRing;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** The result of a round, docked below its board: how well it was played, and what can follow. */
public final class ResultViewModel extends ViewModel {
    private final RoundSession session;
    private final Attempt attempt;
    private final Round round;
    private final Games games;
    private final PlatformServices platform;
    private final CoachMessages coach;
    private final IntegerProperty streak = new SimpleIntegerProperty();
    private final BooleanProperty copied = new SimpleBooleanProperty();
    private final ObservableValue<String> sentence =
            copied.map(done -> done ? messages.text("result.paste") : verdict());
    private final ObservableValue<String> figures = streak.map(days -> describeFigures());
    private final ObservableValue<String> shareLabel =
            copied.map(done -> messages.text(done ? "result.copied" : "result.share"));

    public ResultViewModel(
            ViewContext context, Route.RoundResult route, Games games, Records records, PlatformServices platform) {
        super(context);
        this.session = route.session();
        this.games = games;
        this.platform = platform;
        attempt = session.attempt();
        round = attempt.round();
        coach = new CoachMessages(messages, round);
        onClose(route.closed());
        if (attempt.origin() == Origin.DAILY) {
            whenDone(records.dailies(), dailies -> streak.set(dailies.streak().current()));
        }
    }

    /** The end of a match is headed by its score, whatever became of its last game. */
    @Override
    public String getTitle() {
        Attempt.Series series = attempt.series();
        if (series == null || !endsAMatch()) {
            return coach.heading();
        }
        int won = series.match().wonWith(round);
        int played = series.match().games();
        return messages.text(2 * won > played ? "result.matchWon" : "result.matchOver", won, played);
    }

    /** The coach's sentence or, once the result is copied, what to do with it. */
    public ObservableValue<String> sentenceProperty() {
        return sentence;
    }

    public String getSentence() {
        return sentence.getValue();
    }

    public RoundPhase getMoment() {
        return RoundPhase.of(round, true);
    }

    public int getSkill() {
        return Coach.skill(round).orElse(SkillRing.NONE);
    }

    public List<Optional<Grade>> getGrades() {
        return Coach.review(round).guesses().stream()
                .map(guess -> Optional.of(guess.grade()).filter(grade -> guess.counts()))
                .toList();
    }

    /** The marks as a screen reader says them. */
    public String getGradeNames() {
        return Coach.review(round).grades().stream()
                .map(grade -> messages.name("grade", grade))
                .collect(Collectors.joining(", "));
    }

    /** Such as "Won in 4 of 5 · Luck +1.5". */
    public ObservableValue<String> figuresProperty() {
        return figures;
    }

    public String getFigures() {
        return figures.getValue();
    }

    public ObservableValue<String> shareLabelProperty() {
        return shareLabel;
    }

    public String getShareLabel() {
        return shareLabel.getValue();
    }

    public String getOnwardLabel() {
        Attempt.Task task = attempt.task();
        if (task != null) {
            return messages.text(task.index() + 1 < task.rounds() ? "result.nextRound" : "result.handIn");
        }
        return messages.text(session.next().isPresent() ? "next.letter" : "next.again");
    }

    /** Sharing is then the main button. */
    public boolean isDaily() {
        return attempt.day() != null;
    }

    /** A pupil's secrets are their own, and a retry has no code. */
    public boolean isShareable() {
        return !isDaily() && attempt.task() == null && attempt.origin() != Origin.RETRY;
    }

    /** Against Tricky a retry is the same round again, so it is worth offering here. */
    public boolean isRetryable() {
        return slip().isPresent();
    }

    public void onward() {
        if (attempt.task() != null) {
            navigator.replace(new Route.AfterAssignedRound(session));
        } else {
            navigator.replace(
                    session.next().<Route>map(Route.PlayRound::new).orElseGet(() -> new Route.NewRound(round.rules())));
        }
    }

    public void review() {
        navigator.go(new Route.Review(session, ""));
    }

    public void retry() {
        navigator.go(new Route.PlayRound(games.retry(session, slip().orElseThrow())));
    }

    public void share() {
        platform.copy(ShareMessages.of(messages, attempt, streak.get()));
        copied.set(true);
    }

    public void home() {
        navigator.go(new Route.Home());
    }

    private String verdict() {
        return endsAMatch()
                ? messages.text("result.lastGame", coach.heading(), coach.sentence())
                        .strip()
                : coach.sentence();
    }

    private OptionalInt slip() {
        boolean lostToTricky = round.rules().host() == Host.TRICKY && round.status() == Round.Status.LOST;
        return lostToTricky && attempt.task() == null ? Coach.review(round).slip() : OptionalInt.empty();
    }

    private boolean endsAMatch() {
        return attempt.series() != null
                && attempt.series().match().games() > 1
                && attempt.series().match().after(round).isEmpty();
    }

    private String describeFigures() {
        var parts = new ArrayList<>(List.of(messages.about(round.rules()).outcome(attempt)));
        coach.luck().ifPresent(luck -> parts.add(messages.text("result.luck", luck)));
        if (streak.get() > 0) {
            parts.add(messages.text("result.streak", streak.get()));
        }
        return String.join(" · ", parts);
    }
}
