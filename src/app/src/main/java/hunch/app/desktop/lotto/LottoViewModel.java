package hunch.app.desktop.lotto;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.play.Games;
import hunch.app.text.Words;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** Filling in a ticket and watching its draw. */
public final class LottoViewModel extends ViewModel {
    /** Where the screen stands. */
    public enum Phase {
        PICKING,
        DRAWING,
        DONE
    }

    private final Games games;
    private final Lottery lottery;
    private final TicketViewModel ticket;
    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.PICKING);
    private final ReadOnlyObjectWrapper<Optional<Draw>> draw = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final IntegerProperty skips = new SimpleIntegerProperty();
    private final IntegerProperty ballsOut = new SimpleIntegerProperty();

    public LottoViewModel(Stagehand context, Games games, Lottery lottery) {
        super(context);
        this.lottery = lottery;
        this.games = games;
        ticket = new TicketViewModel(words, games, lottery);
    }

    @Override
    public String getTitle() {
        return words.text("lotto.title", words.about(lottery).name());
    }

    @Override
    public Topic helpTopic() {
        return Topic.LOTTO;
    }

    public Lottery lottery() {
        return lottery;
    }

    public TicketViewModel getTicket() {
        return ticket;
    }

    public ObservableValue<Phase> phase() {
        return phase.getReadOnlyProperty();
    }

    /** Present from the moment that the draw is saved. */
    public ObservableValue<Optional<Draw>> draw() {
        return draw.getReadOnlyProperty();
    }

    public boolean isPicking() {
        return pickingProperty().getValue();
    }

    public ObservableValue<Boolean> pickingProperty() {
        return phase.map(Phase.PICKING::equals);
    }

    public String getActionLabel() {
        return actionLabelProperty().getValue();
    }

    public ObservableValue<String> actionLabelProperty() {
        return phase.map(now -> words.name("lotto.action", now));
    }

    public String getStatus() {
        return statusProperty().getValue();
    }

    public ObservableValue<String> statusProperty() {
        return Bindings.createStringBinding(
                () -> words.text(
                        Words.key("lotto.status", phase.get()),
                        words.text(
                                "lotto.matches",
                                draw.get()
                                        .map(drawn -> drawn.scoreAfter(ballsOut.get()))
                                        .orElse(0)),
                        lottery.picks()),
                phase,
                ballsOut);
    }

    public void quickPick() {
        ticket.quickPick();
    }

    public void clear() {
        ticket.fill(List.of());
    }

    ObservableValue<List<Integer>> landed() {
        return ballsOut.map(count -> draw.get()
                .map(drawn -> drawn.balls().subList(0, count.intValue()))
                .orElse(List.of()));
    }

    /** Counts the wishes to see the rest of a draw at once. */
    ObservableValue<Number> skips() {
        return skips;
    }

    public void act() {
        if (phase.get() == Phase.DONE) {
            dismiss();
            playAgain();
        } else if (phase.get() == Phase.DRAWING) {
            skips.set(skips.get() + 1);
        } else {
            start();
        }
    }

    public void start() {
        if (phase.get() == Phase.PICKING) {
            ticket.submit().map(games::draw).ifPresent(played -> {
                ticket.getEntry().clear();
                phase.set(Phase.DRAWING);
                whenDone(played.saved(), saved -> draw.set(Optional.of(played.draw())));
            });
        }
    }

    /** The view has rolled out one more ball. */
    public void ballRevealed() {
        ballsOut.set(ballsOut.get() + 1);
        if (ballsOut.get() == lottery.picks() && isOpen()) {
            phase.set(Phase.DONE);
            navigator.go(new LottoRoute.Score(draw.get().orElseThrow(), this::playAgain));
        }
    }

    /** Keeps the ticket, which many play every time. */
    public void playAgain() {
        ballsOut.set(0);
        draw.set(Optional.empty());
        phase.set(Phase.PICKING);
    }
}
