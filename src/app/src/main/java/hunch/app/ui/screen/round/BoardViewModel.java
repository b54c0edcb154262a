package hunch.app.ui.screen.round;

import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.ui.board.BoardState;
import hunch.core.guess.Round;
import hunch.core.input.RefusedException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A round's board with the coach's aids on it, and the strip under it. Word, which has its own board, gets only the outlook. */
public final class BoardViewModel {
    private final Messages messages;
    private final ObservableValue<Round> round;
    private final boolean helpAllowed;
    private final ObservableValue<Boolean> coached;
    private final ObjectProperty<OptionalInt> pointed = new SimpleObjectProperty<>(OptionalInt.empty());
    private final ObjectProperty<OptionalInt> hinted = new SimpleObjectProperty<>(OptionalInt.empty());
    private final ObservableValue<@Nullable BoardState> state;
    private final ObservableValue<Optional<CoachStrip>> strip;
    private final ObservableValue<String> situation;
    private final ObservableValue<String> outlook;
    private final ObservableValue<Boolean> sure;

    BoardViewModel(
            Messages messages, ObservableValue<Round> round, boolean helpAllowed, ObservableValue<Boolean> coached) {
        this.messages = messages;
        this.round = round;
        this.helpAllowed = helpAllowed;
        this.coached = coached;
        state = Bindings.createObjectBinding(this::draw, round, pointed, hinted, coached);
        strip = Bindings.createObjectBinding(
                () -> Optional.of(round.getValue())
                        .filter(now -> coached.getValue() && !now.isOver())
                        .map(now -> new CoachStrip(messages, now)),
                round,
                coached);
        situation = Bindings.createStringBinding(
                () -> strip().flatMap(now -> Optional.ofNullable(getState()).map(now::situation))
                        .orElse(""),
                strip,
                state);
        outlook = strip.map(now -> now.map(CoachStrip::outlook).orElse(""));
        sure = strip.map(now -> now.filter(CoachStrip::isSure).isPresent());
    }

    public ObservableValue<@Nullable BoardState> stateProperty() {
        return state;
    }

    public @Nullable BoardState getState() {
        return state.getValue();
    }

    /** Empty with the coach off. */
    public ObservableValue<String> situationProperty() {
        return situation;
    }

    public String getSituation() {
        return situation.getValue();
    }

    public ObservableValue<String> outlookProperty() {
        return outlook;
    }

    public String getOutlook() {
        return outlook.getValue();
    }

    public ObservableValue<Boolean> sureProperty() {
        return sure;
    }

    public boolean isSure() {
        return sure.getValue();
    }

    /** Absent with the coach off, and once the round is over. */
    Optional<CoachStrip> strip() {
        return strip.getValue();
    }

    /** Where the number line's marker stands. A tile under the pointer is no marker. */
    OptionalInt marker() {
        BoardState board = getState();
        return board != null && board.isLine() ? pointed.get() : OptionalInt.empty();
    }

    void point(OptionalInt position) {
        pointed.set(position);
    }

    /** Typing a value previews it, as pointing at it does. Word has no preview. */
    void pointAtTyped(String typed) {
        try {
            point(
                    getState() == null
                            ? OptionalInt.empty()
                            : OptionalInt.of(round.getValue().rules().scale().parse(typed)));
        } catch (RefusedException unfinished) {
            point(OptionalInt.empty());
        }
    }

    /** Rings a value and points at it, or clears both. */
    void spotlight(OptionalInt position) {
        hinted.set(position);
        pointed.set(position);
    }

    private @Nullable BoardState draw() {
        Round now = round.getValue();
        OptionalInt split = pointed.get();
        Set<Integer> ringed = hinted.get().stream().boxed().collect(Collectors.toSet());
        if (GuessGame.of(now.rules()) == GuessGame.WORD) {
            return null;
        }
        boolean previewed = coached.getValue()
                && !now.isOver()
                && split.stream().allMatch(guess -> now.clueFor(guess).isEmpty());
        return BoardState.of(messages, now)
                .withMidpoint(helpAllowed)
                .splitAt(previewed ? split : OptionalInt.empty())
                .spotlighting(ringed);
    }
}
