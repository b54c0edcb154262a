package hunch.app.ui.screen.stats;

import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Templated;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What Stats has on show.
 *
 * @param tab null until the history has answered
 * @param offers the games to choose from, in the tab that has a choice
 */
public record StatsContent(
        @Nullable Templated tab, @Nullable Choice<Offer> offers) {
    /** A game whose figures are read when it is chosen. */
    public record Offer(String name, Object subject, Consumer<Choice<Offer>> open) {}

    /** Stands in for a tab that has nothing in it yet, and offers a way to begin. */
    public record Blank(String heading, String line, String invitation, Runnable begin) implements Templated {
        @Override
        public String template() {
            return "stats/stats-blank";
        }

        public String getHeading() {
            return heading;
        }

        public String getLine() {
            return line;
        }

        public String getInvitation() {
            return invitation;
        }

        public void play() {
            begin.run();
        }
    }

    public @Nullable Templated getTab() {
        return tab;
    }

    public @Nullable Choice<Offer> getOffers() {
        return offers;
    }

    public boolean isOffering() {
        return offers != null;
    }
}
