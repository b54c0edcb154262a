package hunch.app.ui.screen.together;

import hunch.app.messages.Messages;
import hunch.app.model.Player;
import hunch.app.service.players.Roster;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.route.TogetherMode;
import hunch.core.challenge.PlayerName;
import hunch.core.input.RefusedException;
import java.text.Collator;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;

/** Who takes part: two to four names, typed or picked from the players. */
public final class NamesForm {
    private static final List<Integer> COUNTS = List.of(2, 3, 4);

    private final Messages messages;
    private final Choice<Integer> count;
    private final List<NameSlot> all;
    private final ObservableValue<List<ButtonItem>> players;
    private final Field feedback = new Field();

    NamesForm(Messages messages, TogetherMode mode, Roster roster) {
        this.messages = messages;
        count = new Choice<>(COUNTS, String::valueOf, COUNTS.get(0));
        String fallback = mode == TogetherMode.TEAMS ? "together.team" : "players.unnamed";
        all = IntStream.rangeClosed(1, mode == TogetherMode.SEEK ? 2 : Collections.max(COUNTS))
                .mapToObj(number -> new NameSlot(new Field(), messages.text(fallback, number)))
                .toList();
        all.forEach(slot -> slot.field().textProperty().subscribe((was, now) -> feedback.clear()));
        Observable[] inputs = Stream.concat(
                        Stream.of(count.valueProperty()),
                        all.stream().map(slot -> slot.field().textProperty()))
                .toArray(Observable[]::new);
        List<String> names = roster.all().stream()
                .map(Player::name)
                .filter(name -> !name.isEmpty())
                .sorted(Collator.getInstance(messages.language().locale()))
                .toList();
        players = Bindings.createObjectBinding(
                () -> names.stream()
                        .map(name -> ButtonItem.preset(name, slotOf(name).isPresent(), () -> toggle(name)))
                        .toList(),
                inputs);
    }

    public Choice<Integer> getCount() {
        return count;
    }

    public boolean isCountOffered() {
        return all.size() > 2;
    }

    public ObservableValue<List<NameSlot>> slotsProperty() {
        return count.valueProperty().map(chosen -> getSlots());
    }

    public List<NameSlot> getSlots() {
        return all.subList(0, count.getValue());
    }

    public ObservableValue<List<ButtonItem>> playersProperty() {
        return players;
    }

    public List<ButtonItem> getPlayers() {
        return players.getValue();
    }

    public Field getFeedback() {
        return feedback;
    }

    List<String> typed() {
        return getSlots().stream().map(slot -> slot.field().getText()).toList();
    }

    void fill(List<String> typed) {
        count.setValue(typed.size());
        IntStream.range(0, typed.size()).forEach(each -> all.get(each).field().setText(typed.get(each)));
    }

    /** The names, or nothing and a message. */
    Optional<List<String>> submit() {
        var names = new LinkedHashSet<PlayerName>();
        for (NameSlot slot : getSlots()) {
            String typed = slot.field().getText();
            try {
                if (!names.add(PlayerName.of(typed.isBlank() ? slot.fallback() : typed))) {
                    return refuse(slot, messages.text("together.sameName"));
                }
            } catch (RefusedException refused) {
                return refuse(slot, messages.problems().of(refused.refusal()));
            }
        }
        return Optional.of(names.stream().map(PlayerName::text).toList());
    }

    private Optional<List<String>> refuse(NameSlot slot, String problem) {
        slot.field().problemToMend(problem);
        feedback.problem(problem);
        return Optional.empty();
    }

    // With every place taken, a player gets a new one while there is room, and after that the last.
    private void toggle(String name) {
        Optional<NameSlot> theirs = slotOf(name);
        if (theirs.isEmpty() && slotOf("").isEmpty()) {
            count.setValue(Math.min(all.size(), count.getValue() + 1));
        }
        theirs.or(() -> slotOf(""))
                .orElse(all.get(count.getValue() - 1))
                .field()
                .setText(theirs.isPresent() ? "" : name);
    }

    private Optional<NameSlot> slotOf(String name) {
        return getSlots().stream()
                .filter(slot -> slot.field().getText().strip().equals(name))
                .findFirst();
    }
}
