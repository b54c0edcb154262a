package hunch.app.desktop.lotto;

import hunch.app.desktop.base.Field;
import hunch.app.play.Games;
import hunch.app.text.Words;
import hunch.core.input.Reason;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;

/** A ticket being filled in. The text is the one truth: the grid only reads and rewrites it. */
public final class TicketViewModel {
    private final Words words;
    private final Games games;
    private final Lottery lottery;
    private final Field entry = new Field();

    public TicketViewModel(Words words, Games games, Lottery lottery) {
        this.words = words;
        this.games = games;
        this.lottery = lottery;
    }

    public Field getEntry() {
        return entry;
    }

    public String getLabel() {
        return words.about(lottery).ticketLabel();
    }

    /** A long ticket is written tightly, to fit its field. */
    public boolean isLong() {
        return lottery.picks() > 10;
    }

    public List<Integer> numbers() {
        return IntStream.rangeClosed(lottery.from(), lottery.to()).boxed().toList();
    }

    public ObservableValue<List<Integer>> picked() {
        return entry.textProperty().map(typed -> Ticket.numbersIn(lottery, typed));
    }

    public String getProgress() {
        return progressProperty().getValue();
    }

    public ObservableValue<String> progressProperty() {
        return picked().map(numbers -> words.text("lotto.picked", numbers.size(), lottery.picks()));
    }

    public void toggle(int number) {
        var numbers = new TreeSet<>(picked().getValue());
        if (numbers.remove(number) || (numbers.size() < lottery.picks() && numbers.add(number))) {
            fill(numbers);
        } else {
            entry.problem(words.text("lotto.full"));
        }
    }

    public void quickPick() {
        fill(games.quickPick(lottery).numbers());
    }

    public void fill(Collection<Integer> numbers) {
        entry.setText(numbers.stream().map(String::valueOf).collect(Collectors.joining(isLong() ? " " : ", ")));
    }

    /** The ticket, or nothing and a message. The text stays as it is. */
    public Optional<Ticket> submit() {
        try {
            return Optional.of(Ticket.parse(lottery, entry.getText()));
        } catch (RefusedException refused) {
            Refusal refusal = refused.refusal();
            entry.problem(
                    refusal.reason() == Reason.EMPTY
                            ? words.text("lotto.empty")
                            : words.problems().of(refusal));
            return Optional.empty();
        }
    }
}
