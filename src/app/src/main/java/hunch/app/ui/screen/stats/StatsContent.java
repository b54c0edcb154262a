package hunch.app.ui.screen.stats;

import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.screen.detective.DetectiveStats;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What Stats has on show.
 *
 * @param part one of the five kinds, a {@link Blank}, or null until the history has answered
 * @param offers the games to choose from, in the part that has a choice
 */
public record StatsContent(@Nullable Object part, @Nullable Choice<Offer> offers) {
    /** A game whose figures are read when it is chosen. */
    public record Offer(String name, Object subject, Consumer<Choice<Offer>> open) {}

    /** Stands in for a part that has nothing in it yet, and offers a way to begin. */
    public record Blank(String heading, String line, String invitation, Runnable begin) {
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

    public @Nullable MedalsTab getMedals() {
        return as(MedalsTab.class);
    }

    public @Nullable RoundsTab getRounds() {
        return as(RoundsTab.class);
    }

    public @Nullable DrawsTab getDraws() {
        return as(DrawsTab.class);
    }

    public @Nullable DetectiveStats getDetective() {
        return as(DetectiveStats.class);
    }

    public @Nullable FeatsTab getFeats() {
        return as(FeatsTab.class);
    }

    public @Nullable Blank getBlank() {
        return as(Blank.class);
    }

    public @Nullable Choice<Offer> getOffers() {
        return offers;
    }

    public boolean isOffering() {
        return offers != null;
    }

    private <T> @Nullable T as(Class<T> kind) {
        return kind.isInstance(part) ? kind.cast(part) : null;
    }
}
