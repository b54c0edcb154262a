package hunch.app.desktop.route;

import hunch.app.model.Group;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the player is within Stats. It travels with the route, so that Back returns to it. */
public final class StatsPlace {
    /** A part of the record. */
    public enum Tab {
        PROGRESS,
        GAMES,
        DAILIES,
        FEATS
    }

    private Tab tab = Tab.PROGRESS;
    private @Nullable Group group;

    public Tab tab() {
        return tab;
    }

    public void setTab(Tab chosen) {
        tab = chosen;
    }

    public Optional<Group> group() {
        return Optional.ofNullable(group);
    }

    public void setGroup(Group chosen) {
        group = chosen;
    }
}
