package hunch.app.desktop.round;

import hunch.app.desktop.base.Flag;
import hunch.app.text.GuessWords;
import hunch.app.text.Words;
import hunch.core.coach.Coach;
import hunch.core.coach.Prospect;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The coach during a round: what is left, the prospect, a preview of a guess, and hints. */
public final class CoachViewModel {
    /** The strip's right-hand side. The share is the chance to win, or absent where a chance would mislead. */
    public record Outlook(String label, String figure, OptionalDouble share) {
        public String getLabel() {
            return label;
        }

        public String getFigure() {
            return figure;
        }

        public boolean isChance() {
            return share.isPresent();
        }

        public double getShare() {
            return share.orElse(0);
        }
    }

    private final Words words;
    private final GuessWords game;
    private final ObservableValue<Round> round;
    private final Flag enabled;
    private final ReadOnlyObjectWrapper<OptionalInt> pointed = new ReadOnlyObjectWrapper<>(OptionalInt.empty());
    private final ReadOnlyObjectWrapper<OptionalInt> hinted = new ReadOnlyObjectWrapper<>(OptionalInt.empty());
    private boolean reasonGiven;

    CoachViewModel(Words words, ObservableValue<Round> round, Flag enabled) {
        this.words = words;
        this.game = words.about(round.getValue().rules());
        this.round = round;
        this.enabled = enabled;
        round.subscribe((before, now) -> {
            reasonGiven = false;
            hinted.set(OptionalInt.empty());
        });
    }

    public Flag getEnabled() {
        return enabled;
    }

    public ObservableValue<OptionalInt> pointed() {
        return pointed.getReadOnlyProperty();
    }

    public ObservableValue<OptionalInt> hinted() {
        return hinted.getReadOnlyProperty();
    }

    public String getSituation() {
        return situationProperty().getValue();
    }

    public ObservableValue<String> situationProperty() {
        return Bindings.createStringBinding(this::describeSituation, round, pointed, enabled.onProperty());
    }

    public Outlook getOutlook() {
        return outlookProperty().getValue();
    }

    public ObservableValue<Outlook> outlookProperty() {
        return round.map(now -> now.isOver()
                ? new Outlook("", "", OptionalDouble.empty())
                : outlook(Coach.advise(now).prospect()));
    }

    public void pointAt(int position) {
        pointed.set(OptionalInt.of(position));
    }

    public void pointAway() {
        pointed.set(OptionalInt.empty());
    }

    /** The guess whose split is on show. */
    OptionalInt previewed() {
        Round now = round.getValue();
        boolean playable = pointed.get().stream()
                .allMatch(position -> now.clueFor(position).isEmpty());
        return enabled.isOn() && !now.isOver() && playable ? pointed.get() : OptionalInt.empty();
    }

    /** The reason first, and the value when asked again. */
    String nextHint() {
        if (reasonGiven) {
            int value = Coach.advise(round.getValue()).hint();
            hinted.set(OptionalInt.of(value));
            return words.text("coach.hintValue", game.value(value));
        }
        reasonGiven = true;
        Candidates left = round.getValue().candidates();
        boolean mayStillLie = againstLiar() && left.openCount() > 0 && left.count() > left.openCount();
        return mayStillLie ? words.text("coach.hintLiar", left.count()) : words.text("coach.hintReason", left.count());
    }

    private String describeSituation() {
        Round now = round.getValue();
        if (now.isOver()) {
            return words.name("verdict.short", Coach.review(now).verdict());
        }
        Candidates left = now.candidates();
        if (previewed().isPresent()) {
            return describeSplit(left, previewed().getAsInt());
        }
        return againstLiar()
                ? words.text("coach.leftLiar", left.openCount(), left.count() - left.openCount())
                : game.text("coach.left", left.count(), game.span(left.span()));
    }

    private String describeSplit(Candidates left, int guess) {
        if (left.standing(guess) == Candidates.Standing.OUT) {
            return words.text("coach.ruledOut", game.value(guess));
        }
        return words.text(
                againstLiar()
                        ? "coach.splitLiar"
                        : Words.key(
                                "coach.split", round.getValue().rules().scale().kind()),
                game.value(guess),
                left.after(guess, Clue.TOO_HIGH).count(),
                left.after(guess, Clue.TOO_LOW).count());
    }

    private Outlook outlook(Prospect prospect) {
        return prospect.chance()
                .map(chance -> new Outlook(
                        words.text("coach.chance"),
                        words.percent(chance),
                        OptionalDouble.of((double) chance.ways() / chance.total())))
                .orElseGet(() -> new Outlook(
                        words.text("coach.needs", words.text("common.guesses", prospect.needed())),
                        words.text(prospect.isSure() ? "coach.sure" : "coach.unsure"),
                        OptionalDouble.empty()));
    }

    private boolean againstLiar() {
        return round.getValue().rules().host() == Host.LIAR;
    }
}
