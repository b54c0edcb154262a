package hunch.app.desktop.review;

import hunch.app.desktop.art.Mood;
import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.play.Games;
import hunch.app.play.RoundSession;
import hunch.app.text.CoachWords;
import hunch.app.text.GuessWords;
import hunch.core.coach.Coach;
import hunch.core.coach.Step;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;

/** The coach's account of a finished round, open at one of its guesses. */
public final class ReviewViewModel extends ViewModel {
    private final Games games;
    private final RoundSession session;
    private final String whose;
    private final Round round;
    private final CoachWords coach;
    private final Choice<GuessReview> guesses;

    public ReviewViewModel(Stagehand context, Games games, RoundSession finished, String whose) {
        super(context);
        this.games = games;
        this.whose = whose;
        session = finished;
        round = finished.round();
        coach = new CoachWords(words, round);
        List<Step> steps = Coach.review(round).steps();
        List<GuessReview> all = IntStream.range(0, steps.size())
                .mapToObj(turn -> new GuessReview(words, round, turn, steps.get(turn)))
                .toList();
        guesses = new Choice<>(all, GuessReview::summary, all.get(Coach.turningPoint(round)));
    }

    @Override
    public String getTitle() {
        return whose.isEmpty() ? words.text("review.name") : whose;
    }

    @Override
    public Topic helpTopic() {
        return Topic.COACH;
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
        GuessWords game = words.about(round.rules());
        var facts = new ArrayList<>(List.of(game.summary()));
        if (getHost() != Host.TRICKY) {
            facts.add(words.text("review.secret", game.value(round.answer())));
        }
        if (session.attempt().hinted()) {
            facts.add(words.text("review.hinted"));
        }
        return String.join(" · ", facts);
    }

    public String getSkill() {
        return coach.skill().orElseGet(() -> words.text("stats.none"));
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
        navigator.replace(new SchoolRoute.Next(session));
    }

    public void retry() {
        navigator.go(new RoundRoute.Play(games.retry(session, getGuess().turn())));
    }

    public void learn() {
        getGuess().mistake().ifPresent(mistake -> navigator.go(new LearnRoute.Teach(mistake)));
    }
}
