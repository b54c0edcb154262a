package hunch.app.ui.screen.lotto;

import hunch.app.messages.LottoMessages;
import hunch.app.model.Setting;
import hunch.app.service.games.Games;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.mvvm.Choice;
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
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Filling in a ticket and watching its draw. */
public final class LottoViewModel extends ViewModel implements DrawModel {
    public enum Phase {
        PICKING,
        DRAWING,
        DONE,
        JACKPOT;

        public boolean isPicking() {
            return this == PICKING;
        }

        public boolean isDone() {
            return this == DONE || this == JACKPOT;
        }

        public boolean isJackpot() {
            return this == JACKPOT;
        }
    }

    private final Games games;
    private final Sounds sounds;
    private final Lottery lottery;
    private final Preset named;
    private final TicketViewModel ticket;
    private final Choice<Optional<Preset>> preset;
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.PICKING);
    private final ObjectProperty<Optional<Draw>> draw = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty landed = new SimpleIntegerProperty();
    private final IntegerProperty skips = new SimpleIntegerProperty();
    private final ObjectProperty<SittingTally> tally;
    private final ObservableValue<HostSpeech> host;
    private final ObservableValue<String> action =
            phase.map(now -> messages.text(now.isPicking() ? "lotto.draw" : "lotto.skip"));

    public LottoViewModel(ViewContext context, Games games, Sounds sounds, Lottery lottery, Preferences preferences) {
        super(context);
        this.games = games;
        this.sounds = sounds;
        this.lottery = lottery;
        named = preferences.get(Presets.NAMED);
        ticket = new TicketViewModel(messages, lottery, new Field());
        tally = new SimpleObjectProperty<>(new SittingTally(messages, lottery, List.of()));
        host = Bindings.createObjectBinding(this::speech, phase, landed, ticket.picked());
        preset = Presets.choice(
                lottery, named, known -> messages.name("lotto.preset", known), messages.text("lotto.ownLottery"));
        preset.valueProperty()
                .subscribe((was, now) -> now.ifPresent(known -> {
                    preferences.set(Setting.LOTTERY, known.lottery());
                    preferences.set(Presets.NAMED, known);
                    navigator.replace(new Route.Lotto(known.lottery()));
                }));
        whenDone(
                games.lastTicket(lottery),
                last -> last.filter(kept -> ticket.getEntry().getText().isEmpty())
                        .ifPresent(ticket::fill));
        countSitting();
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

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof LottoViewModel lotto) {
            ticket.getEntry().setText(lotto.ticket.getEntry().getText());
        }
    }

    /** However the result is closed, the same ticket is ready for the next draw. */
    @Override
    public void dockClosed() {
        phase.set(Phase.PICKING);
        landed.set(0);
        draw.set(Optional.empty());
    }

    public TicketViewModel getTicket() {
        return ticket;
    }

    public Choice<Optional<Preset>> getPreset() {
        return preset;
    }

    public ObservableValue<Phase> phaseProperty() {
        return phase;
    }

    public Phase getPhase() {
        return phase.get();
    }

    public ObservableValue<HostSpeech> hostProperty() {
        return host;
    }

    public HostSpeech getHost() {
        return host.getValue();
    }

    public ObservableValue<SittingTally> tallyProperty() {
        return tally;
    }

    public SittingTally getTally() {
        return tally.get();
    }

    public ObservableValue<String> actionProperty() {
        return action;
    }

    public String getAction() {
        return action.getValue();
    }

    public void quickPick() {
        Ticket picked = games.quickPick(lottery);
        ticket.undoably(() -> ticket.fill(picked));
    }

    public void clear() {
        ticket.undoably(() -> ticket.getEntry().setText(""));
    }

    public void undo() {
        ticket.undo();
    }

    public void changeRules() {
        navigator.go(new Route.LottoRules(lottery));
    }

    /** Draws, or skips to the end of the draw that is on. */
    public void act() {
        if (!getPhase().isPicking()) {
            skips.set(skips.get() + 1);
            return;
        }
        ticket.submit().map(games::draw).ifPresent(played -> {
            phase.set(Phase.DRAWING);
            whenSaved(played.saved(), () -> draw.set(Optional.of(played.draw())));
        });
    }

    @Override
    public Lottery lottery() {
        return lottery;
    }

    /** Present from the moment that the draw is saved. */
    @Override
    public ObservableValue<Optional<Draw>> draw() {
        return draw;
    }

    @Override
    public ObservableValue<Number> skips() {
        return skips;
    }

    @Override
    public void ballLanded() {
        // Leaving the screen ends its animations, which must then make no sound and open no sheet.
        if (!isOpen()) {
            return;
        }
        Draw drawn = draw.get().orElseThrow();
        landed.set(landed.get() + 1);
        if (landed.get() == drawn.allBalls().size()) {
            phase.set(drawn.result().equals(lottery.jackpot()) ? Phase.JACKPOT : Phase.DONE);
            countSitting();
            navigator.go(new Route.LottoResult(drawn));
        }
        sounds.play(getPhase().isJackpot() ? Sound.WIN : Sound.BALL);
    }

    private void countSitting() {
        whenDone(games.sitting(lottery), scores -> tally.set(new SittingTally(messages, lottery, scores)));
    }

    private HostSpeech speech() {
        var speech = new LottoSpeech(messages, lottery);
        return getPhase().isPicking()
                ? speech.picking(ticket.picked().getValue().size())
                : draw.get()
                        .filter(drawn -> landed.get() > 0)
                        .map(drawn -> speech.after(drawn, landed.get()))
                        .orElseGet(speech::mixing);
    }
}
