package hunch.app.ui.route;

import hunch.app.model.StatsGroup;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the player is within Stats. It travels with the route, so that Back returns to it. */
public final class StatsPosition {
    /** A part of the record. */
    public enum Tab {
        PROGRESS,
        GAMES,
        DAILIES,
        DETECTIVE,
        FEATS
    }

    private Tab tab = Tab.PROGRESS;
    private @Nullable StatsGroup group;

    public Tab tab() {
        return tab;
    }

    public void setTab(Tab chosen) {
        tab = chosen;
    }

    public Optional<StatsGroup> group() {
        return Optional.ofNullable(group);
    }

    public void setGroup(StatsGroup chosen) {
        group = chosen;
    }
}
