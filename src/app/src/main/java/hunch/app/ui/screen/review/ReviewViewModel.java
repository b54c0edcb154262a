package hunch.app.ui.screen.review;

import hunch.app.messages.CoachMessages;
import hunch.app.messages.GuessMessages;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.learn.Lesson;
import hunch.app.ui.art.Mood;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.coach.Coach;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.Review;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;

/** The coach's account of a finished round, open at one of its guesses. */
public final class ReviewViewModel extends ViewModel {
    private final Games games;
    private final RoundSession session;
    private final String whose;
    private final Round round;
    private final CoachMessages coach;
    private final Choice<GuessReview> guesses;

    public ReviewViewModel(ViewContext context, Route.Review route, Games games, Executor worker) {
        super(context);
        this.games = games;
        whose = route.whose();
        session = route.session();
        round = session.round();
        coach = new CoachMessages(messages, round);
        Review review = Coach.review(round);
        List<GradedGuess> steps = review.guesses();
        List<GuessReview> all = IntStream.range(0, steps.size())
                .mapToObj(turn -> new GuessReview(messages, round, turn, steps.get(turn)))
                .toList();
        guesses = new Choice<>(all, GuessReview::summary, all.get(review.turningPoint()));
    }

    @Override
    public String getTitle() {
        return whose.isEmpty() ? messages.text("review.name") : whose;
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.COACH;
    }

    public Host getHost() {
        return round.rules().host();
    }

    public Mood getMood() {
        if (round.status() == Round.Status.LOST) {
            return Mood.CALM;
        }
        return getHost() == Host.FAIR ? Mood.HAPPY : Mood.BEATEN;
    }

    public String getHeading() {
        return coach.heading();
    }

    public String getSentence() {
        return coach.sentence();
    }

    /** The rules, the secret if there was one to find, and whether there were hints. */
    public String getFacts() {
        GuessMessages game = messages.about(round.rules());
        var facts = new ArrayList<>(List.of(game.summary()));
        if (getHost() != Host.TRICKY) {
            facts.add(messages.text("review.secret", game.value(round.answer())));
        }
        if (session.attempt().hinted()) {
            facts.add(messages.text("review.hinted"));
        }
        return String.join(" · ", facts);
    }

    public String getSkill() {
        return coach.skill().orElseGet(() -> messages.text("stats.none"));
    }

    public boolean isLuckShown() {
        return coach.luck().isPresent();
    }

    public String getLuck() {
        return coach.luck().orElse("");
    }

    public Choice<GuessReview> getGuesses() {
        return guesses;
    }

    public GuessReview getGuess() {
        return guesses.getValue();
    }

    public ObservableValue<GuessReview> guessProperty() {
        return guesses.valueProperty();
    }

    /** A retry or a lesson would lead a pupil away with rounds still to play, so these offer only the way on. */
    public boolean isAssigned() {
        return session.attempt().task() != null;
    }

    public void onward() {
        navigator.replace(new Route.ContinueAssignment(
                Objects.requireNonNull(session.attempt().task()).code()));
    }

    public void retry() {
        navigator.go(new Route.PlayRound(games.retry(session, getGuess().turn())));
    }

    public void learn() {
        getGuess().mistake().ifPresent(mistake -> navigator.go(new Route.LearnStep(Lesson.teaching(mistake))));
    }
}
