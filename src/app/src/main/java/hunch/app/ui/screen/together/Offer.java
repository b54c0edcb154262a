package hunch.app.ui.screen.together;

import hunch.app.ui.art.Mood;
import hunch.core.guess.Scale;
import org.jspecify.annotations.Nullable;

/** What Hunch says to the range as it is typed: its promise, or why it can make none. */
public record Offer(String heading, String speech, Scale.@Nullable Numbers range, boolean mayLie) {
    public String getHeading() {
        return heading;
    }

    public String getSpeech() {
        return speech;
    }

    public boolean isPossible() {
        return range != null;
    }

    public Mood getMood() {
        if (!isPossible()) {
            return Mood.THINKING;
        }
        return mayLie ? Mood.SMUG : Mood.CALM;
    }
}
