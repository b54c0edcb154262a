package hunch.app.ui.screen.home;

import hunch.app.messages.Messages;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Trail;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import java.util.List;
import java.util.Optional;

/**
 * The next step of the trail on Home.
 *
 * @param medals those of the last steps that were passed
 * @param host who waits at the end of this path
 */
public record TrailCard(String caption, String title, List<Medal> medals, Host host) {
    static final int MOST_MEDALS = 2;

    static TrailCard of(Messages messages, Trail trail) {
        List<Medal> medals = trail.lastMedals(MOST_MEDALS);
        Optional<Lesson> next = trail.next();
        if (next.isEmpty()) {
            return new TrailCard(messages.text("home.trailDone"), messages.text("home.trailEnd"), medals, Host.FAIR);
        }
        Host host = next.get().path().host();
        return trail.isNew()
                ? new TrailCard(messages.text("home.trailNew"), messages.text("home.startHere"), medals, host)
                : new TrailCard(
                        messages.text("home.trailNext"), messages.name("learn.lesson", next.get()), medals, host);
    }
}
