package hunch.app.ui.screen.home;

import hunch.app.messages.Messages;
import hunch.app.model.DailyKind;
import hunch.app.model.DailyResult;
import hunch.app.model.StoredNames;
import hunch.app.ui.art.Mood;
import hunch.core.challenge.Daily;
import hunch.core.coach.Medal;
import hunch.core.coach.Par;
import hunch.core.detective.CaseLevel;
import hunch.core.guess.Host;

/**
 * One of today's challenges on Home.
 *
 * @param line what it asks, or how it went
 * @param spoken all of it for a screen reader, with the medal
 */
public record DailyCard(
        String id, String name, String line, String spoken, Host host, Mood mood, Medal medal, Runnable open) {

    static DailyCard of(Messages messages, DailyResult result, Runnable open) {
        Host host = switch (result.kind()) {
            case LIAR -> Host.LIAR;
            case WORD -> Host.FAIR;
            case DETECTIVE -> Host.TRICKY;
        };
        boolean won = result.medal() != Medal.NONE;
        String line = switch (result.state()) {
            case UNPLAYED -> task(messages, result);
            case WAITING -> messages.text("home.dailyWaiting");
            case FINISHED -> messages.text(won ? wonKey(result.kind()) : "home.dailyLost", result.guesses());
        };
        String name = messages.name("daily.name", result.kind());
        String spoken = name + ". " + line + (won ? ". " + messages.name("medal.name", result.medal()) : "");
        return new DailyCard(
                StoredNames.name(result.kind()) + "Daily",
                name,
                line,
                spoken,
                host,
                mood(host, won),
                result.medal(),
                open);
    }

    private static String task(Messages messages, DailyResult daily) {
        return switch (daily.kind()) {
            case LIAR -> messages.about(Daily.rules(daily.day().getDayOfWeek())).range();
            case WORD -> messages.text("home.par", Par.WORD);
            case DETECTIVE ->
                messages.text(
                        "home.level", CaseLevel.on(daily.day().getDayOfWeek()).number());
        };
    }

    private static String wonKey(DailyKind kind) {
        return kind == DailyKind.DETECTIVE ? "home.dailySolved" : "home.dailyWon";
    }

    private static Mood mood(Host host, boolean won) {
        if (host == Host.FAIR) {
            return won ? Mood.HAPPY : Mood.CALM;
        }
        return won ? Mood.CAUGHT : Mood.SMUG;
    }
}
