package hunch.app.ui.screen.round;

import hunch.app.messages.GuessMessages;
import hunch.app.messages.ResultMessages;
import hunch.app.messages.ShareMessages;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.learn.Lesson;
import hunch.app.service.stats.Records;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.result.ResultViewModel;
import hunch.core.coach.Grade;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The result of a round of Number, Letter or Word. */
public final class RoundResultViewModel extends ResultViewModel {
    private final RoundSession session;
    private final Attempt attempt;
    private final Round round;
    private final Games games;
    private final PlatformServices platform;
    private final GuessMessages game;
    private final ResultMessages coach;
    private final boolean coached;
    private int streak;

    public RoundResultViewModel(
            ViewContext context,
            RoundSession session,
            Games games,
            Records records,
            PlatformServices platform,
            boolean coachOn) {
        super(context);
        this.session = session;
        this.games = games;
        this.platform = platform;
        attempt = session.attempt();
        round = attempt.round();
        game = messages.about(round.rules());
        coach = new ResultMessages(messages, attempt);
        coached = coachOn && isReviewable();
        sentenceProperty().set(coached ? coach.sentence() : "");
        figuresProperty().set(figures());
        onwardLabelProperty().set(messages.text(onwardKey()));
        linksProperty().set(links());
        if (coachOn && attempt.origin().counts() && !session.isReopened()) {
            whenDone(records.featsEarnedBy(attempt), this::announce);
        }
        if (attempt.origin() == Origin.DAILY) {
            whenDone(records.dailies(), dailies -> {
                streak = dailies.streak().current();
                figuresProperty().set(figures());
            });
        }
    }

    @Override
    public String getTitle() {
        return coach.headline();
    }

    @Override
    public String getGame() {
        return GuessGame.of(round.rules()).id();
    }

    @Override
    public Medal getMedal() {
        return coach.medal();
    }

    @Override
    public CardFace getCard() {
        return Speech.card(messages, round);
    }

    @Override
    public String getFact() {
        return coach.meaning().filter(meaning -> !isLostToTricky()).orElse("");
    }

    @Override
    public List<Optional<Grade>> getMarks() {
        return coached ? coach.marks() : List.of();
    }

    @Override
    public String getAdvice() {
        return coached ? coach.nextMedal() : "";
    }

    // Homework is put off, not turned down.
    @Override
    public String getDeclineLabel() {
        return attempt.assigned() == null ? super.getDeclineLabel() : messages.text("handIn.later");
    }

    @Override
    public void onward() {
        if (attempt.day() != null) {
            share();
        } else if (attempt.assigned() != null) {
            navigator.replace(new Route.ContinueAssignment(
                    Objects.requireNonNull(session.attempt().assigned()).assignmentId()));
        } else if (endsAMatch()) {
            navigator.replace(new Route.MatchResult(attempt));
        } else {
            navigator.replace(session.next().<Route>map(Route.PlayRound::new).orElseGet(this::newRound));
        }
    }

    public void review() {
        navigator.go(new Route.Review(session, ""));
    }

    public void retry() {
        navigator.go(
                new Route.PlayRound(games.retry(session, coach.review().slip().orElseThrow())));
    }

    public void share() {
        platform.copy(ShareMessages.of(messages, attempt, streak));
        sentenceProperty().set(messages.text("result.paste"));
    }

    private String onwardKey() {
        Attempt.Assigned assigned = attempt.assigned();
        if (attempt.day() != null) {
            return "result.share";
        }
        if (assigned != null) {
            return assigned.index() + 1 < assigned.rounds() ? "result.nextRound" : "result.handIn";
        }
        if (endsAMatch()) {
            return "next.summary";
        }
        return session.next().isPresent() ? "next.letter" : "next.again";
    }

    private List<ButtonItem> links() {
        var links = new ArrayList<ButtonItem>();
        // Against Tricky a retry is the same round again, so it is worth offering here.
        if (coached
                && isLostToTricky()
                && attempt.assigned() == null
                && coach.review().slip().isPresent()) {
            links.add(new ButtonItem("retryResult", messages.text("round.retry"), this::retry));
        }
        if (isReviewable()) {
            links.add(new ButtonItem("review", messages.text("next.review"), this::review));
        }
        // A pupil's secrets are their own, and a retry has no code.
        if (attempt.day() != null) {
            links.add(new ButtonItem(
                    "calendar", messages.text("result.calendar"), () -> navigator.go(new Route.Calendar())));
            links.add(new ButtonItem("another", messages.text("next.again"), () -> navigator.replace(newRound())));
        } else if (attempt.assigned() == null && attempt.origin() != Origin.RETRY) {
            links.add(new ButtonItem("share", messages.text("result.share"), this::share));
        }
        coach.mistake()
                .filter(mistake -> coached)
                .map(Lesson::teaching)
                .map(this::linkTo)
                .ifPresent(links::add);
        return links;
    }

    private ButtonItem linkTo(Lesson lesson) {
        return new ButtonItem(
                "learn",
                messages.text("result.learn", messages.name("learn.lesson", lesson)),
                () -> navigator.go(new Route.LearnStep(lesson)));
    }

    private String figures() {
        var parts = new ArrayList<>(List.of(game.outcome(attempt)));
        coach.par().ifPresent(parts::add);
        if (streak > 0) {
            parts.add(messages.text("result.streak", streak));
        }
        return String.join(" · ", parts);
    }

    private Route newRound() {
        return new Route.NewRound(round.rules());
    }

    // In an assignment without help, the review of one round would teach the next.
    private boolean isReviewable() {
        return !attempt.isReviewHeldBack();
    }

    private boolean isLostToTricky() {
        return round.rules().host() == Host.TRICKY && round.status() == Round.Status.LOST;
    }

    private boolean endsAMatch() {
        Attempt.Series series = attempt.series();
        return series != null
                && series.match().games() > 1
                && series.match().after(round).isEmpty();
    }
}
