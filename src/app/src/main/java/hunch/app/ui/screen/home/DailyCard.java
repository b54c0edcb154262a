package hunch.app.ui.screen.home;

import hunch.app.messages.Messages;
import hunch.app.model.DailyKind;
import hunch.app.model.DailyResult;
import hunch.app.service.stats.DailyRecord;
import hunch.app.ui.art.Mood;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Daily;
import hunch.core.challenge.Streak;
import hunch.core.coach.Medal;
import java.time.LocalDate;

/** Today's challenge on Home. */
public record DailyCard(Messages messages, Navigator navigator, DailyRecord record, LocalDate today) {
    public String getLine() {
        return isFinished()
                ? messages.text("home.dailyDone", messages.name("medal.name", result().medal()))
                : messages.text(
                        "home.daily",
                        messages.about(Daily.rules(today.getDayOfWeek())).range());
    }

    public Mood getMood() {
        if (!isFinished()) {
            return Mood.SMUG;
        }
        return result().medal() == Medal.NONE ? Mood.HAPPY : Mood.CAUGHT;
    }

    public String getPlayLabel() {
        return messages.text(
                switch (result().state()) {
                    case UNPLAYED -> "home.play";
                    case WAITING -> "home.continue";
                    case FINISHED -> "home.result";
                });
    }

    public String getStreak() {
        Streak streak = record.streak();
        return streak.current() == 0 ? "" : messages.text("home.streak", streak.current());
    }

    void play() {
        navigator.go(new Route.OpenDaily(DailyKind.LIAR, today));
    }

    private boolean isFinished() {
        return result().state() == DailyResult.State.FINISHED;
    }

    private DailyResult result() {
        return record.result(DailyKind.LIAR, today);
    }
}
