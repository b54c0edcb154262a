package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.ResultMessages;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.learn.Lesson;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.coach.Review;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.beans.value.ObservableValue;

/** The coach's analysis of a finished round: first the whole of it, and then each guess. */
public final class ReviewViewModel extends ViewModel {
    private final Games games;
    private final RoundSession session;
    private final String whose;
    private final ResultMessages result;
    private final Choice<ReviewPage> pages;
    private final ObservableValue<String> retryLabel;
    private final ObservableValue<String> lesson;

    public ReviewViewModel(ViewContext context, Route.Review route, Games games, Executor worker) {
        super(
                route.forTeacher()
                        ? new ViewContext(context.messages().ofPupil(), context.navigator(), context.ui())
                        : context);
        this.games = games;
        session = route.session();
        whose = route.whose();
        result = new ResultMessages(messages, session.attempt());
        Review review = result.review();
        var summary = new RoundSummary(messages, review);
        var all = new ArrayList<ReviewPage>(List.of(summary));
        for (int turn = 0; turn < review.guesses().size(); turn++) {
            all.add(new GuessReview(messages, review, turn));
        }
        pages = new Choice<>(all, ReviewPage::spoken, summary);
        retryLabel = pageProperty().map(page -> messages.text("review.retry", page.retryTurn() + 1));
        lesson = pageProperty()
                .map(page -> page.mistake()
                        .map(mistake ->
                                messages.text("review.learn", messages.name("learn.lesson", Lesson.teaching(mistake))))
                        .orElse(""));
        whenDone(
                CompletableFuture.supplyAsync(
                        () -> Coach.randomSkill(review.round().rules()), worker),
                summary::showRandomSkill);
    }

    @Override
    public String getTitle() {
        return whose.isEmpty() ? messages.text("review.name") : whose;
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.COACH;
    }

    public Medal getMedal() {
        return result.medal();
    }

    public String getMedalName() {
        return result.medalName();
    }

    public String getSentence() {
        return result.sentence();
    }

    /** The medal, the rules, the secret if there was one to find, the score against par, and whether there were hints. */
    public String getFacts() {
        Round round = session.round();
        var facts = new ArrayList<>(
                List.of(getMedalName(), messages.about(round.rules()).summary()));
        if (round.rules().host() != Host.TRICKY) {
            facts.add(messages.text("review.secret", new CoachReasons(messages, round).quoted(round.answer())));
        }
        result.par().ifPresent(facts::add);
        if (session.attempt().hinted()) {
            facts.add(messages.text("review.hinted"));
        }
        return String.join(" · ", facts);
    }

    /** Empty outside the built-in word list. */
    public String getMeaning() {
        return result.meaning().orElse("");
    }

    public Choice<ReviewPage> getPages() {
        return pages;
    }

    public ReviewPage getPage() {
        return pages.getValue();
    }

    public ObservableValue<ReviewPage> pageProperty() {
        return pages.valueProperty();
    }

    public String getRetryLabel() {
        return retryLabel.getValue();
    }

    public ObservableValue<String> retryLabelProperty() {
        return retryLabel;
    }

    /** Names the step of Learn for the chosen page's mistake. Empty if it has none. */
    public String getLesson() {
        return lesson.getValue();
    }

    public ObservableValue<String> lessonProperty() {
        return lesson;
    }

    /** A retry or a lesson would lead a pupil away with rounds still to play, so these offer only the way on. */
    public boolean isAssigned() {
        return session.attempt().assigned() != null;
    }

    public void onward() {
        navigator.replace(new Route.ContinueAssignment(
                Objects.requireNonNull(session.attempt().assigned()).assignmentId()));
    }

    public void retry() {
        navigator.go(new Route.PlayRound(games.retry(session, getPage().retryTurn())));
    }

    public void learn() {
        getPage().mistake().ifPresent(mistake -> navigator.go(new Route.LearnStep(Lesson.teaching(mistake))));
    }
}
