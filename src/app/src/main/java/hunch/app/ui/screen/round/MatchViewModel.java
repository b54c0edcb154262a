package hunch.app.ui.screen.round;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A match's scoreboard, with a card for each game. Until the first guess, the cards ask how many games to play. */
public final class MatchViewModel {
    public enum CardState {
        WON,
        LOST,
        /** Played, but no longer in the history. */
        PLAYED,
        CURRENT,
        AHEAD,
        /** Before the first guess: within the number of games chosen, that number, or beyond it. */
        INCLUDED,
        CHOSEN,
        SPARE
    }

    private final Messages messages;
    private final Match match;
    private final RoundOptions options;
    private final ObservableValue<Round> round;
    private final ObservableValue<Boolean> asking;
    private final ObjectProperty<List<Attempt>> earlier = new SimpleObjectProperty<>(List.of());
    private final ObservableValue<List<ButtonItem>> cards;
    private final ObservableValue<String> label;

    MatchViewModel(
            Messages messages,
            Match match,
            RoundOptions options,
            ObservableValue<Round> round,
            ObservableValue<Boolean> asking) {
        this.messages = messages;
        this.match = match;
        this.options = options;
        this.round = round;
        this.asking = asking;
        cards = Bindings.createObjectBinding(() -> asking.getValue() ? choices() : scores(), round, asking, earlier);
        label = Bindings.createStringBinding(this::describe, round, asking);
    }

    public ObservableValue<List<ButtonItem>> cardsProperty() {
        return cards;
    }

    public List<ButtonItem> getCards() {
        return cards.getValue();
    }

    public ObservableValue<String> labelProperty() {
        return label;
    }

    public String getLabel() {
        return label.getValue();
    }

    void showEarlier(List<Attempt> games) {
        earlier.set(games);
    }

    /** Takes a number typed in place of a first guess as the answer to the question. */
    boolean answer(String typed) {
        Optional<ButtonItem> card = getCards().stream()
                .filter(choice -> choice.isPressable() && choice.label().equals(typed.strip()))
                .findFirst();
        card.ifPresent(ButtonItem::press);
        return card.isPresent();
    }

    private String describe() {
        if (asking.getValue()) {
            return messages.text("scoreboard.howMany");
        }
        Round now = round.getValue();
        return now.isOver()
                ? messages.text("scoreboard.won", match.wonWith(now), match.played() + 1)
                : messages.text("scoreboard.game", match.played() + 1, match.games());
    }

    private List<ButtonItem> choices() {
        return IntStream.rangeClosed(1, Math.max(match.games(), options.mostGames()))
                .mapToObj(count -> {
                    CardState within = count == match.games() ? CardState.CHOSEN : CardState.INCLUDED;
                    return new ButtonItem(
                            "game" + count,
                            messages.number(count),
                            messages.text("scoreboard.games", count),
                            count > match.games() ? CardState.SPARE : within,
                            () -> options.playGames(count));
                })
                .toList();
    }

    private List<ButtonItem> scores() {
        return IntStream.range(0, match.games()).mapToObj(this::score).toList();
    }

    private ButtonItem score(int game) {
        Optional<Round> played = game == match.played()
                ? Optional.of(round.getValue())
                : earlier.get().stream()
                        .filter(attempt ->
                                Objects.requireNonNull(attempt.series()).match().played() == game)
                        .map(Attempt::round)
                        .findFirst();
        CardState state =
                played.map(MatchViewModel::stateOf).orElse(game < match.played() ? CardState.PLAYED : CardState.AHEAD);
        String text = played.map(known -> Speech.card(messages, known).text()).orElse("");
        String key = switch (state) {
            case WON -> "scoreboard.gameWon";
            case LOST -> "scoreboard.gameLost";
            default -> "scoreboard.game";
        };
        return new ButtonItem("game" + (game + 1), text, messages.text(key, game + 1, match.games()), state, null);
    }

    private static CardState stateOf(Round round) {
        return switch (round.status()) {
            case WON -> CardState.WON;
            case LOST -> CardState.LOST;
            case PLAYING -> CardState.CURRENT;
        };
    }
}
