package hunch.app.ui.screen.lotto;

import hunch.app.messages.LottoMessages;
import hunch.app.service.games.Games;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.sound.Sound;
import hunch.app.ui.sound.Sounds;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Score;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Filling in a ticket and watching its draw. */
public final class LottoViewModel extends ViewModel {
    /** Where the screen stands. */
    public enum Phase {
        PICKING,
        DRAWING,
        DONE
    }

    /** The screen's words and switches at one moment. */
    public record State(Phase phase, String status, String action, boolean jackpot) {
        public boolean isPicking() {
            return phase == Phase.PICKING;
        }

        public boolean isDone() {
            return phase == Phase.DONE;
        }

        public boolean isJackpot() {
            return jackpot;
        }

        public String getStatus() {
            return status;
        }

        public String getAction() {
            return action;
        }
    }

    private final Games games;
    private final Sounds sounds;
    private final Lottery lottery;
    private final Preset named;
    private final TicketViewModel ticket;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>();
    private final ObjectProperty<Optional<Draw>> draw = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty skips = new SimpleIntegerProperty();
    private int landed;

    public LottoViewModel(ViewContext context, Games games, Sounds sounds, Lottery lottery, Preset named) {
        super(context);
        this.games = games;
        this.sounds = sounds;
        this.lottery = lottery;
        this.named = named;
        ticket = new TicketViewModel(messages, lottery, new Field());
        playAgain();
    }

    @Override
    public String getTitle() {
        LottoMessages lotto = messages.about(lottery);
        return Preset.matching(lottery, named)
                .filter(known -> known != Preset.CLASSIC)
                .map(lotto::name)
                .orElseGet(() -> messages.text("lotto.title", lotto.name()));
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LOTTO;
    }

    public TicketViewModel getTicket() {
        return ticket;
    }

    public State getState() {
        return state.get();
    }

    public ObservableValue<State> stateProperty() {
        return state;
    }

    public void quickPick() {
        ticket.fill(games.quickPick(lottery));
    }

    public void clear() {
        ticket.getEntry().setText("");
    }

    /** Draws, or skips to the end of the draw that is on. */
    public void act() {
        if (!getState().isPicking()) {
            skips.set(skips.get() + 1);
            return;
        }
        ticket.submit().map(games::draw).ifPresent(played -> {
            enter(Phase.DRAWING, messages.text("lotto.mixing"), false);
            whenDone(played.saved(), saved -> draw.set(Optional.of(played.draw())));
        });
    }

    Lottery lottery() {
        return lottery;
    }

    String secondDrumCaption() {
        return messages.text("lotto.secondDrum", lottery.extraPicks());
    }

    /** Present from the moment that the draw is saved. */
    ObservableValue<Optional<Draw>> draw() {
        return draw;
    }

    /** Counts the wishes to see the rest of a draw at once. */
    ObservableValue<Number> skips() {
        return skips;
    }

    /** One more ball has come to rest on the ticket. */
    void ballLanded() {
        // Leaving the screen ends its animations, which must then make no sound and open no sheet.
        if (!isOpen()) {
            return;
        }
        Draw drawn = draw.get().orElseThrow();
        Score score = drawn.resultAfter(++landed);
        String matches = messages.about(lottery).matches(score);
        boolean over = landed == drawn.allBalls().size();
        boolean jackpot = over && score.equals(lottery.jackpot());
        sounds.play(jackpot ? Sound.WIN : Sound.BALL);
        enter(over ? Phase.DONE : Phase.DRAWING, over ? matches : messages.text("lotto.soFar", matches), jackpot);
        if (over) {
            navigator.go(new Route.LottoResult(drawn, this::playAgain));
        }
    }

    // Keeps the ticket, which many play every time.
    private void playAgain() {
        landed = 0;
        draw.set(Optional.empty());
        String key = lottery.hasSecondDrum() ? "lotto.pickBoth" : "lotto.pick";
        enter(Phase.PICKING, messages.text(key, lottery.picks(), lottery.extraPicks()), false);
    }

    private void enter(Phase phase, String status, boolean jackpot) {
        state.set(
                new State(phase, status, messages.text(phase == Phase.PICKING ? "lotto.draw" : "lotto.skip"), jackpot));
    }
}
