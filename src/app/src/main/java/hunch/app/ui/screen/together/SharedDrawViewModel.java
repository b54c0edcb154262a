package hunch.app.ui.screen.together;

import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.TogetherMode;
import hunch.app.ui.screen.lotto.DrawModel;
import hunch.app.ui.screen.lotto.TicketViewModel;
import hunch.app.ui.sound.Sound;
import hunch.app.ui.sound.Sounds;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import hunch.core.together.SharedTally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Each person picks a ticket, and all of them share every draw. Nothing of it is stored. */
public final class SharedDrawViewModel extends ViewModel implements DrawModel {
    static final Lottery LOTTERY = Lottery.CLASSIC;
    private static final int MANY_DRAWS = 100;

    private final RandomGenerator random;
    private final Sounds sounds;
    private final List<TicketCard> cards;
    private final List<Ticket> tickets = new ArrayList<>();
    private final TicketViewModel ticket = new TicketViewModel(messages, LOTTERY, new Field());
    private final ObjectProperty<Optional<Draw>> draw = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty skips = new SimpleIntegerProperty();
    private final IntegerProperty picker = new SimpleIntegerProperty();
    private final BooleanProperty drawing = new SimpleBooleanProperty();
    private final ObjectProperty<HostSpeech> speech = new SimpleObjectProperty<>();
    private SharedTally tally;
    private int landed;

    public SharedDrawViewModel(ViewContext context, List<String> names, RandomGenerator random, Sounds sounds) {
        super(context);
        this.random = random;
        this.sounds = sounds;
        cards = names.stream().map(TicketCard::new).toList();
        tally = SharedTally.start(names.size());
        ticket.getEntry().textProperty().subscribe(this::refresh);
        refresh();
    }

    @Override
    public String getTitle() {
        return messages.name("together.mode", TogetherMode.DRAW);
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.TOGETHER;
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof SharedDrawViewModel left) {
            tickets.addAll(left.tickets);
            tally = left.tally;
            picker.set(left.picker.get());
            ticket.getEntry().setText(left.ticket.getEntry().getText());
            refresh();
        }
    }

    @Override
    public Optional<Confirmation> questionBeforeLeaving() {
        return tickets.isEmpty()
                ? Optional.empty()
                : Optional.of(ContestViewModel.leaving(messages, "together.leave.draws"));
    }

    public List<TicketCard> getCards() {
        return cards;
    }

    public TicketViewModel getTicket() {
        return ticket;
    }

    public ObservableValue<HostSpeech> speechProperty() {
        return speech;
    }

    public HostSpeech getSpeech() {
        return speech.get();
    }

    public ObservableValue<Boolean> pickingProperty() {
        return picker.map(next -> isPicking());
    }

    public boolean isPicking() {
        return picker.get() < cards.size();
    }

    public ObservableValue<Boolean> drawingProperty() {
        return drawing;
    }

    public boolean isDrawing() {
        return drawing.get();
    }

    public ObservableValue<String> actionProperty() {
        return drawing.map(now -> getAction());
    }

    public String getAction() {
        return messages.text(isDrawing() ? "lotto.skip" : "lotto.draw");
    }

    public String getManyLabel() {
        return messages.text("together.draw.many", MANY_DRAWS);
    }

    public void quickPick() {
        ticket.fill(Ticket.quickPick(LOTTERY, random));
    }

    /** Keeps the ticket, and passes the turn on. */
    public void keep() {
        ticket.submit().ifPresent(picked -> {
            if (picker.get() < tickets.size()) {
                tickets.set(picker.get(), picked);
            } else {
                tickets.add(picked);
            }
            askForTicket(picker.get() + 1);
        });
    }

    /** The tally carries on, since no ticket is better than another. */
    public void changeTickets() {
        clearDraw();
        askForTicket(0);
    }

    /** Draws, or skips to the end of the draw that is on. */
    public void act() {
        if (isDrawing()) {
            skips.set(skips.get() + 1);
        } else {
            clearDraw();
            drawing.set(true);
            refresh();
            draw.set(Optional.of(tickets.get(0).play(random)));
        }
    }

    public void drawMany() {
        clearDraw();
        for (int count = 0; count < MANY_DRAWS; count++) {
            tally = tally.after(tickets, tickets.get(0).play(random).balls());
        }
        sounds.play(Sound.BALL);
        refresh();
    }

    @Override
    public Lottery lottery() {
        return LOTTERY;
    }

    @Override
    public ObservableValue<Optional<Draw>> draw() {
        return draw;
    }

    @Override
    public ObservableValue<Number> skips() {
        return skips;
    }

    @Override
    public boolean isMatch(Draw drawn, int place) {
        return tickets.stream()
                .anyMatch(each -> each.numbers().contains(drawn.balls().get(place)));
    }

    @Override
    public void ballLanded() {
        // Leaving the screen ends its animations, which must then make no sound.
        if (isOpen()) {
            landed++;
            if (landed == LOTTERY.picks()) {
                tally = tally.after(tickets, landedBalls());
                drawing.set(false);
            }
            sounds.play(Sound.BALL);
            refresh();
        }
    }

    private void askForTicket(int next) {
        picker.set(next);
        if (next < tickets.size()) {
            ticket.fill(tickets.get(next));
        } else {
            ticket.getEntry().setText("");
        }
        refresh();
    }

    private void clearDraw() {
        landed = 0;
        draw.set(Optional.empty());
    }

    private List<Integer> landedBalls() {
        return draw.get().map(drawn -> drawn.balls().subList(0, landed)).orElse(List.of());
    }

    private void refresh() {
        var lines = new SharedDrawSpeech(messages, cards, tally);
        for (int each = 0; each < cards.size(); each++) {
            boolean active = each == picker.get();
            cards.get(each).show(new TicketCard.Shown(numbersOf(each), landedBalls(), active, lines.tallyOf(each)));
        }
        HostSpeech next = isPicking() ? lines.picking(picker.get()) : lines.drawing(landedBalls(), isDrawing());
        // The face nods at each new speech, and should not at every key.
        if (!next.equals(speech.get())) {
            speech.set(next);
        }
    }

    private List<Integer> numbersOf(int person) {
        if (person == picker.get()) {
            return Ticket.numbersIn(LOTTERY, ticket.getEntry().getText());
        }
        return person < tickets.size() ? tickets.get(person).numbers() : List.of();
    }
}
