package hunch.app.ui.screen.lotto;

import hunch.app.messages.LottoMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.mvvm.Field;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** A ticket being filled in. The text is the one truth: the grid only reads and rewrites it. */
public final class TicketViewModel {
    private static final int MOST_IN_A_SHORT_TICKET = 8;

    /** One number that can be picked. */
    public record Spot(int number, boolean secondDrum) {}

    private final Messages messages;
    private final Lottery lottery;
    private final Field entry;
    private final ObservableValue<List<Spot>> picked;

    public TicketViewModel(Messages messages, Lottery lottery, Field entry) {
        this.messages = messages;
        this.lottery = lottery;
        this.entry = entry;
        picked = entry.textProperty()
                .map(typed -> Stream.concat(
                                Ticket.numbersIn(lottery, typed).stream().map(number -> new Spot(number, false)),
                                Ticket.extrasIn(lottery, typed).stream().map(number -> new Spot(number, true)))
                        .toList());
    }

    public Lottery lottery() {
        return lottery;
    }

    public Field getEntry() {
        return entry;
    }

    public String getLabel() {
        return messages.about(lottery).ticketLabel();
    }

    /** A long ticket is written tightly, to fit its field. */
    public boolean isLong() {
        return lottery.picks() + lottery.extraPicks() > MOST_IN_A_SHORT_TICKET;
    }

    public ObservableValue<List<Spot>> picked() {
        return picked;
    }

    public String getProgress() {
        return progressProperty().getValue();
    }

    public ObservableValue<String> progressProperty() {
        return picked.map(spots -> messages.text("lotto.picked", spots.size(), lottery.picks() + lottery.extraPicks()));
    }

    public void toggle(Spot spot) {
        var spots = new ArrayList<>(picked.getValue());
        boolean second = spot.secondDrum();
        if (spots.remove(spot)) {
            write(spots);
        } else if (numbers(spots, second).size() < (second ? lottery.extraPicks() : lottery.picks())) {
            spots.add(spot);
            write(spots);
        } else {
            entry.problem(messages.text(lottery.hasSecondDrum() ? "lotto.drumFull" : "lotto.full"));
        }
    }

    public void fill(Ticket ticket) {
        write(ticket.numbers(), ticket.extras());
    }

    /** The ticket, or nothing and a message. The text stays as it is. */
    public Optional<Ticket> submit() {
        try {
            Ticket ticket = Ticket.parse(lottery, entry.getText());
            entry.clear();
            return Optional.of(ticket);
        } catch (RefusedException refused) {
            Refusal refusal = refused.refusal();
            entry.problem(
                    refusal instanceof Refusal.Empty
                            ? messages.text("lotto.empty")
                            : messages.problems().of(refusal));
            return Optional.empty();
        }
    }

    private void write(List<Spot> spots) {
        write(numbers(spots, false), numbers(spots, true));
    }

    private void write(List<Integer> main, List<Integer> extra) {
        entry.setText(LottoMessages.written(main, extra, isLong() ? " " : ", "));
    }

    private static List<Integer> numbers(List<Spot> spots, boolean secondDrum) {
        return spots.stream()
                .filter(spot -> spot.secondDrum() == secondDrum)
                .map(Spot::number)
                .toList();
    }
}
