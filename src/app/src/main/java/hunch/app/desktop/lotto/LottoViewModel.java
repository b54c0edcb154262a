package hunch.app.desktop.lotto;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.base.ViewModel;
import hunch.app.text.Words;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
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

    private final Lottery lottery;
    private final TicketViewModel ticket;
    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.PICKING);
    private final ReadOnlyObjectWrapper<Optional<Draw>> draw = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final IntegerProperty ballsOut = new SimpleIntegerProperty();

    public LottoViewModel(Services services, Navigator navigator, Lottery lottery) {
        super(services, navigator);
        this.lottery = lottery;
        ticket = new TicketViewModel(services, lottery);
    }

    @Override
    public String title() {
        return words.text("lotto.title", words.about(lottery).name());
    }

    @Override
    public Topic helpTopic() {
        return Topic.LOTTO;
    }

    public Lottery lottery() {
        return lottery;
    }

    public TicketViewModel ticket() {
        return ticket;
    }

    public ObservableValue<Phase> phase() {
        return phase.getReadOnlyProperty();
    }

    /** Present from the moment that the draw is saved. */
    public ObservableValue<Optional<Draw>> draw() {
        return draw.getReadOnlyProperty();
    }

    public ObservableValue<String> actionLabel() {
        return phase.map(now -> words.name("lotto.action", now));
    }

    public ObservableValue<String> status() {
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

    public void start() {
        if (phase.get() == Phase.PICKING) {
            ticket.submit().map(services.games()::draw).ifPresent(played -> {
                ticket.feedback().clear();
                phase.set(Phase.DRAWING);
                whenDone(played.saved(), saved -> draw.set(Optional.of(played.draw())));
            });
        }
    }

    /** The view has rolled out one more ball. */
    public void ballRevealed() {
        ballsOut.set(ballsOut.get() + 1);
        if (ballsOut.get() == lottery.picks() && isOpen().getValue()) {
            phase.set(Phase.DONE);
            navigator.showScore(draw.get().orElseThrow(), this::playAgain);
        }
    }

    /** Keeps the ticket, which many play every time. */
    public void playAgain() {
        ballsOut.set(0);
        draw.set(Optional.empty());
        phase.set(Phase.PICKING);
    }
}
