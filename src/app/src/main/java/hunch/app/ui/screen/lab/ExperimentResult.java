package hunch.app.ui.screen.lab;

import hunch.core.lotto.Draw;
import org.jspecify.annotations.Nullable;

/** What an experiment shows at one moment: a picture, what it comes to, and perhaps the balls of one draw. */
public record ExperimentResult<P>(
        String headline,
        P picture,
        String finding,
        @Nullable Draw draw) {
    public String getHeadline() {
        return headline;
    }

    public P getPicture() {
        return picture;
    }

    public String getFinding() {
        return finding;
    }

    public boolean isDrawn() {
        return draw != null;
    }

    public @Nullable Draw getDraw() {
        return draw;
    }
}
