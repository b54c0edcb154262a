package hunch.app.desktop.lotto;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.desktop.sound.Sound;
import hunch.app.desktop.sound.Sounds;
import hunch.app.play.Games;
import hunch.app.text.LottoWords;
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

    public LottoViewModel(Stagehand context, Games games, Sounds sounds, Lottery lottery, Preset named) {
        super(context);
        this.games = games;
        this.sounds = sounds;
        this.lottery = lottery;
        this.named = named;
        ticket = new TicketViewModel(words, lottery, new Field());
        playAgain();
    }

    @Override
    public String getTitle() {
        LottoWords lotto = words.about(lottery);
        return Preset.matching(lottery, named)
                .filter(known -> known != Preset.CLASSIC)
                .map(lotto::name)
                .orElseGet(() -> words.text("lotto.title", lotto.name()));
    }

    @Override
    public Topic helpTopic() {
        return Topic.LOTTO;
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
            enter(Phase.DRAWING, words.text("lotto.mixing"), false);
            whenDone(played.saved(), saved -> draw.set(Optional.of(played.draw())));
        });
    }

    Lottery lottery() {
        return lottery;
    }

    String secondDrumCaption() {
        return words.text("lotto.secondDrum", lottery.extraPicks());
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
        String matches = words.about(lottery).matches(score);
        boolean over = landed == drawn.allBalls().size();
        boolean jackpot = over && score.equals(lottery.jackpot());
        sounds.play(jackpot ? Sound.WIN : Sound.BALL);
        enter(over ? Phase.DONE : Phase.DRAWING, over ? matches : words.text("lotto.soFar", matches), jackpot);
        if (over) {
            navigator.go(new LottoRoute.Result(drawn, this::playAgain));
        }
    }

    // Keeps the ticket, which many play every time.
    private void playAgain() {
        landed = 0;
        draw.set(Optional.empty());
        String key = lottery.hasSecondDrum() ? "lotto.pickBoth" : "lotto.pick";
        enter(Phase.PICKING, words.text(key, lottery.picks(), lottery.extraPicks()), false);
    }

    private void enter(Phase phase, String status, boolean jackpot) {
        state.set(new State(phase, status, words.text(phase == Phase.PICKING ? "lotto.draw" : "lotto.skip"), jackpot));
    }
}
