package hunch.app.ui.screen.together;

import hunch.app.messages.GuessMessages;
import hunch.app.model.GuessGame;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.BoardInput;
import hunch.app.ui.board.BoardState;
import hunch.app.ui.board.KnownAnswers;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.screen.word.WordBoardViewModel;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.coach.Referee;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A board of Number, Letter or Word. Hunch answers, unless a hider has the secret in their head. */
public final class GuessPanel extends ContestPanel implements BoardInput {
    private final ObjectProperty<Round> round;
    private final ObjectProperty<OptionalInt> asked = new SimpleObjectProperty<>(OptionalInt.empty());
    private final GuessMessages game;
    private final Field entry = new Field();
    private final @Nullable WordBoardViewModel wordBoard;
    private final ObservableValue<@Nullable BoardState> board;
    private final ObservableValue<Boolean> undoable;
    private boolean stopped;

    GuessPanel(Owner owner, Round first) {
        super(owner);
        round = new SimpleObjectProperty<>(first);
        game = messages.about(first.rules());
        wordBoard = GuessGame.of(first.rules()) == GuessGame.WORD
                ? new WordBoardViewModel(messages, round, entry.textProperty(), this::guess)
                : null;
        board = Bindings.createObjectBinding(this::draw, round, asked);
        undoable = Bindings.createBooleanBinding(
                () -> isAnswering() || !round.get().turns().isEmpty(), round, asked);
    }

    @Override
    public String template() {
        return "together/guess-panel";
    }

    public Field getEntry() {
        return entry;
    }

    public String getPrompt() {
        return game.text("round.prompt");
    }

    public @Nullable WordBoardViewModel getWordBoard() {
        return wordBoard;
    }

    public ObservableValue<@Nullable BoardState> boardProperty() {
        return board;
    }

    public @Nullable BoardState getBoard() {
        return board.getValue();
    }

    public boolean isRefereed() {
        return owner.contest().isRefereed();
    }

    public ObservableValue<Boolean> overProperty() {
        return round.map(Round::isOver);
    }

    public boolean isOver() {
        return round.get().isOver();
    }

    public ObservableValue<Boolean> answeringProperty() {
        return asked.map(OptionalInt::isPresent);
    }

    public boolean isAnswering() {
        return asked.get().isPresent();
    }

    public ObservableValue<Boolean> undoableProperty() {
        return undoable;
    }

    public boolean isUndoable() {
        return undoable.getValue();
    }

    public String getLowerLabel() {
        return messages.text(isNumber() ? "yours.lower" : "together.earlier");
    }

    public String getHigherLabel() {
        return messages.text(isNumber() ? "yours.higher" : "together.later");
    }

    public void guess() {
        try {
            play(round.get().rules().scale().parse(entry.getText()));
        } catch (RefusedException refused) {
            entry.problem(
                    refused.refusal() instanceof Refusal.Empty
                            ? game.text("round.empty")
                            : messages.problems().of(refused.refusal()));
        }
    }

    /** As in any round, a click on a value that is ruled out costs nothing. */
    @Override
    public void pick(int position) {
        if (!isOver() && !isAnswering()) {
            if (round.get().clueFor(position).isEmpty()
                    && round.get().candidates().standing(position) == Candidates.Standing.OUT) {
                entry.note(messages.text("together.ruledOut", game.value(position)));
            } else {
                play(position);
            }
        }
    }

    public void lower() {
        answer(Clue.TOO_HIGH);
    }

    public void higher() {
        answer(Clue.TOO_LOW);
    }

    public void yes() {
        answer(Clue.RIGHT);
    }

    /** Takes back the guess that waits for its answer, or else the last answer. */
    public void takeBack() {
        Round now = round.get();
        if (isAnswering()) {
            show(now, OptionalInt.empty());
        } else if (isRefereed() && !isOver()) {
            now.lastTurn().ifPresent(last -> show(now.before(now.turns().size() - 1), OptionalInt.of(last.guess())));
        }
    }

    @Override
    Optional<ContestPanel> copyFor(Owner next) {
        var copy = new GuessPanel(next, round.get());
        copy.asked.set(asked.get());
        return Optional.of(copy);
    }

    @Override
    List<Grade> grades() {
        return Coach.review(round.get()).grades();
    }

    @Override
    Round.Status status() {
        return round.get().status();
    }

    @Override
    String announcement() {
        Round now = round.get();
        if (isOver()) {
            return hasSecretToShow()
                    ? game.text("round.secret", game.value(now.answer()))
                    : messages.text("together.outOfGuesses");
        }
        String caught = KnownAnswers.of(now).justCaught() ? " " + messages.text("together.caught") : "";
        return now.lastTurn()
                .map(turn -> game.text(
                                turn.clue() == Clue.TOO_LOW ? "together.tooLow" : "together.tooHigh",
                                game.value(turn.guess()))
                        + caught)
                .orElseGet(this::opening);
    }

    @Override
    Optional<HostSpeech> toHider() {
        if (!isAnswering()) {
            String think = isNumber() ? "together.thinkOfNumber" : "together.thinkOfLetter";
            return isRefereed() && round.get().turns().isEmpty()
                    ? Optional.of(say(Mood.SMUG, messages.text(think, owner.hider(), game.range()), announcement()))
                    : Optional.empty();
        }
        String question = messages.text(
                "together.isIt", owner.hider(), game.value(asked.get().getAsInt()));
        if (stopped) {
            String why = messages.text(mayLie() ? "together.stopped.lie" : "together.stopped.truth");
            return Optional.of(say(Mood.WORRIED, messages.text("yours.hangOn") + " " + question, why));
        }
        String rule = messages.text(mayLie() ? "together.answer.lie" : "together.answer.truth");
        return Optional.of(say(Mood.THINKING, question, rule));
    }

    @Override
    String confession() {
        Round now = round.get();
        if (!isRefereed()) {
            return game.confession(now).orElse("");
        }
        if (!mayLie() || !hasSecretToShow()) {
            return "";
        }
        return now.lie().stream()
                .mapToObj(turn -> messages.text(
                        "together.lied",
                        owner.hider(),
                        game.value(now.turns().get(turn).guess())))
                .findFirst()
                .orElseGet(() -> messages.text("together.neverLied", owner.hider()));
    }

    @Override
    Host host() {
        return isRefereed() ? Host.FAIR : round.get().rules().host();
    }

    @Override
    CardFace card() {
        if (isOver() && hasSecretToShow()) {
            return new CardFace(
                    status() == Round.Status.WON ? CardFace.Side.FOUND : CardFace.Side.MISSED,
                    game.value(round.get().answer()));
        }
        return host() == Host.TRICKY ? CardFace.BLANK : CardFace.DOWN;
    }

    private String opening() {
        if (isRefereed()) {
            return messages.text("together.thenGuess", owner.contest().guesser(0));
        }
        if (owner.contest().hider().isPresent()) {
            return messages.text("together.hidden", owner.hider());
        }
        return host() == Host.TRICKY ? game.text("round.unchosen", game.range()) : game.thinking();
    }

    private boolean isNumber() {
        return round.get().rules().scale() instanceof Scale.Numbers;
    }

    private boolean mayLie() {
        return round.get().rules().host() == Host.LIAR;
    }

    private boolean hasSecretToShow() {
        return status() == Round.Status.WON || (!isRefereed() && host() != Host.TRICKY);
    }

    private void play(int position) {
        if (isAnswering()) {
            return;
        }
        GuessResult result = round.get().guess(position);
        if (result instanceof GuessResult.Rejected rejected) {
            entry.problem(messages.problems().of(rejected.refusal()));
        } else if (isRefereed()) {
            show(round.get(), OptionalInt.of(position));
        } else {
            show(round.get().play(position), OptionalInt.empty());
        }
    }

    private void answer(Clue clue) {
        asked.get()
                .ifPresent(guess -> Referee.answer(round.get(), guess, clue)
                        .ifPresentOrElse(next -> show(next, OptionalInt.empty()), () -> {
                            stopped = true;
                            owner.changed().run();
                        }));
    }

    private void show(Round next, OptionalInt waiting) {
        stopped = false;
        entry.setText("");
        entry.clear();
        round.set(next);
        asked.set(waiting);
        owner.changed().run();
    }

    private @Nullable BoardState draw() {
        Round now = round.get();
        if (GuessGame.of(now.rules()) == GuessGame.WORD) {
            return null;
        }
        // The line's button for its middle would hand out a Best guess.
        return (isRefereed() ? BoardState.of(messages, now.rules(), now.turns()) : BoardState.of(messages, now))
                .withMidpoint(false)
                .spotlighting(asked.get().stream().boxed().collect(Collectors.toSet()));
    }
}
