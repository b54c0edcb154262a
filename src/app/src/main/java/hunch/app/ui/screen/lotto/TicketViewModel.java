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
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A ticket being filled in. It is kept as text, which the grid reads and rewrites. */
public final class TicketViewModel {
    private static final int MOST_IN_A_SHORT_TICKET = 8;

    /** One number that can be picked. */
    public record Spot(int number, boolean secondDrum) {}

    private final Messages messages;
    private final Lottery lottery;
    private final Field entry;
    private final ObservableValue<List<Spot>> picked;
    private final ObjectProperty<List<String>> earlierTexts = new SimpleObjectProperty<>(List.of());
    private final ObservableValue<Boolean> undoable = earlierTexts.map(texts -> !texts.isEmpty());
    private boolean filledIn;

    public TicketViewModel(Messages messages, Lottery lottery, Field entry) {
        this.messages = messages;
        this.lottery = lottery;
        this.entry = entry;
        entry.textProperty().subscribe((was, now) -> {
            earlierTexts.set(List.of());
            filledIn = false;
        });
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

    String secondDrumCaption() {
        return messages.text("lotto.secondDrum", lottery.extraPicks());
    }

    /** A long ticket is written tightly, to fit its field. */
    public boolean isLong() {
        return lottery.picks() + lottery.extraPicks() > MOST_IN_A_SHORT_TICKET;
    }

    public ObservableValue<List<Spot>> picked() {
        return picked;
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
        filledIn = true;
    }

    /** Whether the text is a whole ticket from {@link #fill}, to which no digit could be added. */
    boolean isFilledIn() {
        return filledIn;
    }

    public ObservableValue<Boolean> undoableProperty() {
        return undoable;
    }

    public boolean isUndoable() {
        return undoable.getValue();
    }

    /** Makes a change that can be undone until the player edits the ticket or plays it. */
    void undoably(Runnable change) {
        var texts = new ArrayList<>(earlierTexts.get());
        String before = entry.getText();
        change.run();
        if (!entry.getText().equals(before)) {
            texts.add(before);
            earlierTexts.set(texts);
        }
    }

    void undo() {
        List<String> texts = earlierTexts.get();
        if (!texts.isEmpty()) {
            entry.setText(texts.get(texts.size() - 1));
            earlierTexts.set(texts.subList(0, texts.size() - 1));
        }
    }

    /** The ticket, or nothing and a message. The text stays as it is. */
    public Optional<Ticket> submit() {
        try {
            Ticket ticket = Ticket.parse(lottery, entry.getText());
            entry.clear();
            earlierTexts.set(List.of());
            return Optional.of(ticket);
        } catch (RefusedException refused) {
            Refusal refusal = refused.refusal();
            int end = entry.getText().length();
            Optional<MatchResult> badNumber = badNumber(refusal);
            entry.problem(
                    refusal instanceof Refusal.Empty
                            ? messages.text("lotto.empty")
                            : messages.problems().of(refusal),
                    badNumber.map(MatchResult::start).orElse(end),
                    badNumber.map(MatchResult::end).orElse(end));
            return Optional.empty();
        }
    }

    /** Where the refused number stands in the text. A ticket that is too short has none. */
    private Optional<MatchResult> badNumber(Refusal refusal) {
        if (refusal instanceof Refusal.RepeatedNumber repeated) {
            return find("0*" + repeated.number()).skip(1).findFirst();
        }
        Stream<MatchResult> matches = Stream.empty();
        if (refusal instanceof Refusal.OutOfRange outside) {
            matches = find(Pattern.quote(outside.text()));
        } else if (refusal instanceof Refusal.NotAWholeNumber unreadable) {
            matches = find(Pattern.quote(unreadable.text()));
        } else if (refusal instanceof Refusal.TooManyNumbers) {
            matches = find("\\d+").limit(lottery.picks() + 1L);
        }
        // The last, since a number that is too high for the second drum may be in order in the first.
        return matches.reduce((earlier, later) -> later);
    }

    private Stream<MatchResult> find(String number) {
        return Pattern.compile("(?<!\\d)" + number + "(?!\\d)")
                .matcher(entry.getText())
                .results();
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
