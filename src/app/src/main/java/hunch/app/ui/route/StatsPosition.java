package hunch.app.ui.route;

import hunch.app.model.StatsGroup;
import org.jspecify.annotations.Nullable;

/** A place within Stats: a tab and, among the games, the rounds on show. */
public record StatsPosition(Tab tab, @Nullable StatsGroup group) {
    public enum Tab {
        MEDALS,
        GAMES,
        DAILIES,
        DETECTIVE,
        FEATS
    }

    public StatsPosition() {
        this(Tab.MEDALS, null);
    }
}
