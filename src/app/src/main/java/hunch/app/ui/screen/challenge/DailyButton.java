package hunch.app.ui.screen.challenge;

import hunch.app.messages.Messages;
import hunch.app.model.DailyResult;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.coach.Medal;

/** One daily of the chosen day, which plays it or opens its result. */
public record DailyButton(Messages messages, Navigator navigator, DailyResult result) {
    public String getName() {
        return messages.name("daily.name", result.kind());
    }

    public Medal getMedal() {
        return result.medal();
    }

    public String getStatus() {
        return switch (result.state()) {
            case UNPLAYED -> messages.text("calendar.play");
            case WAITING -> messages.text("calendar.continue");
            case FINISHED -> messages.name("medal.name", result.medal());
        };
    }

    public String getSpoken() {
        return messages.text("common.about", getName(), getStatus());
    }

    public void open() {
        navigator.go(new Route.OpenDaily(result.kind(), result.day()));
    }
}
