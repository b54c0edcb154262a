package hunch.app.ui.art;

import hunch.core.guess.Host;

/** How an opponent feels. Needs no toolkit, so a view-model may choose it. */
public enum Mood {
    CALM,
    THINKING,
    SMUG,
    WORRIED,
    CAUGHT,
    BEATEN,
    HAPPY,
    SORRY;

    /** The owl is on the player's side, and the other two are not. */
    public static Mood afterWinAgainst(Host host) {
        return host == Host.FAIR ? HAPPY : BEATEN;
    }
}
