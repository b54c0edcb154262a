package hunch.app.desktop.yours;

import hunch.app.desktop.art.Mood;
import java.util.List;

/** What Hunch says to the range as it is typed: its promise, or why it can make none. */
public record Offer(
        String heading, String speech, boolean possible, boolean mayLie, List<YoursViewModel.Preset> presets) {
    public String getHeading() {
        return heading;
    }

    public String getSpeech() {
        return speech;
    }

    public boolean isPossible() {
        return possible;
    }

    public List<YoursViewModel.Preset> getPresets() {
        return presets;
    }

    public Mood getMood() {
        if (!possible) {
            return Mood.THINKING;
        }
        return mayLie ? Mood.SMUG : Mood.CALM;
    }
}
