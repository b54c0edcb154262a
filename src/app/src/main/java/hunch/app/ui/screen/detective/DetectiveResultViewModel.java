package hunch.app.ui.screen.detective;

import hunch.app.messages.DetectiveMessages;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.app.model.Origin;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.detective.DetectiveRecord;
import hunch.app.service.stats.Records;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.result.ResultViewModel;
import hunch.core.coach.Grade;
import hunch.core.coach.Medal;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.DetectiveRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The result of a case or a round of Detective. */
public final class DetectiveResultViewModel extends ResultViewModel {
    private final DetectiveAttempt attempt;
    private final DetectiveStart start;
    private final List<Grade> grades;
    private final PlatformServices platform;
    private final boolean coachOn;
    private final DetectiveMessages detective = new DetectiveMessages(messages);
    private DetectiveRules onward;
    private int streak;

    public DetectiveResultViewModel(
            ViewContext context,
            Route.DetectiveEnd end,
            DetectiveGames games,
            Records records,
            PlatformServices platform,
            boolean coachOn) {
        super(context);
        this.platform = platform;
        this.coachOn = coachOn;
        attempt = end.attempt();
        grades = end.grades();
        start = attempt.start();
        onward = start.setup().rules();
        figuresProperty().set(detective.figures(attempt, streak));
        offer(List.of());
        if (start.origin() == Origin.REPLAY) {
            sentenceProperty().set(messages.text("console.replay"));
        }
        if (start.day() != null) {
            onwardLabelProperty().set(messages.text("result.share"));
        } else if (onward instanceof CaseLevel level) {
            onwardLabelProperty().set(messages.text("detective.result.nextCase"));
            whenDone(games.record(), record -> offerNextLevel(level, record));
        }
        if (start.origin() == Origin.DAILY) {
            if (coachOn && end.justNow()) {
                whenDone(records.featsEarnedBy(start), this::announce);
            }
            whenDone(records.dailies(), dailies -> {
                streak = dailies.streak().current();
                figuresProperty().set(detective.figures(attempt, streak));
            });
        }
    }

    @Override
    public String getTitle() {
        return detective.heading(start.setup(), attempt.isWon()) + " " + detective.draw(attempt.draw());
    }

    @Override
    public String getGame() {
        return "detective";
    }

    @Override
    public Medal getMedal() {
        return attempt.medal();
    }

    @Override
    public CardFace getCard() {
        return new CardFace(CardFace.Side.MISSED, attempt.draw().toString());
    }

    @Override
    public List<Optional<Grade>> getMarks() {
        return coachOn ? DetectiveMessages.marks(grades) : List.of();
    }

    @Override
    public String getAdvice() {
        if (!coachOn || attempt.medal() == Medal.GOLD) {
            return "";
        }
        if (start.isCase()) {
            return messages.text(attempt.isWon() ? "detective.result.caseGold" : "detective.result.caseUnsolved");
        }
        boolean hinted = attempt.isWon() && attempt.progress().hints() > 0;
        return messages.text(hinted ? "detective.result.hinted" : "detective.result.roundGold");
    }

    @Override
    public void onward() {
        if (start.day() != null) {
            share();
        } else {
            navigator.replace(new Route.NewDetective(onward));
        }
    }

    public void review() {
        navigator.go(new Route.DetectiveReview(start));
    }

    public void share() {
        platform.copy(detective.share(attempt, grades, streak));
        sentenceProperty().set(messages.text("result.paste"));
    }

    private void offerNextLevel(CaseLevel level, DetectiveRecord record) {
        if (attempt.medal() != Medal.GOLD || !start.origin().counts()) {
            return;
        }
        Optional<CaseLevel> next = record.offeredAfter(level);
        if (next.isPresent()) {
            onward = next.get();
            sentenceProperty()
                    .set(messages.text(
                            "detective.result.moveUp", record.at(level).count(Medal.GOLD), level.number()));
            onwardLabelProperty()
                    .set(messages.text("detective.result.onTo", next.get().number()));
            offer(List.of(link(
                    "stay", messages.text("detective.result.stay", level.number()), new Route.NewDetective(level))));
        } else {
            level.next()
                    .ifPresent(
                            above -> sentenceProperty().set(messages.text("detective.result.oneMore", above.number())));
        }
    }

    private void offer(List<ButtonItem> first) {
        var links = new ArrayList<>(first);
        if (start.isCase() || !grades.isEmpty()) {
            links.add(new ButtonItem("review", messages.text("next.review"), this::review));
        }
        links.add(
                start.day() == null
                        ? new ButtonItem("share", messages.text("result.share"), this::share)
                        : link("another", messages.text("detective.result.nextCase"), new Route.NewDetective(onward)));
        if (start.day() != null) {
            links.add(new ButtonItem(
                    "calendar", messages.text("calendar.title"), () -> navigator.go(new Route.Calendar())));
        } else if (first.isEmpty()) {
            links.add(new ButtonItem(
                    "levels", messages.text("detective.levels"), () -> navigator.go(new Route.ChooseDetective())));
        }
        linksProperty().set(links);
    }

    private ButtonItem link(String id, String label, Route route) {
        return new ButtonItem(id, label, () -> navigator.replace(route));
    }
}
