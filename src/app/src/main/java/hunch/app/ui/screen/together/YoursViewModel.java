package hunch.app.ui.screen.together;

import hunch.app.messages.YoursMessages;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.coach.Seeker;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Before Hunch guesses: the range, whether the player may lie, and the promise that follows from them. */
public final class YoursViewModel extends ViewModel {
    private static final List<Integer> PRESETS = List.of(20, 100, 1000, Scale.Numbers.MAX_SIZE);

    private final Field from = new Field();
    private final Field to = new Field();
    private final Flag lie = new Flag(false);
    private final ObjectProperty<Offer> offer = new SimpleObjectProperty<>();
    private boolean lieWanted;
    private boolean updating;

    /** A lie that is wanted is allowed whenever the range is small enough. */
    public YoursViewModel(ViewContext context, Scale.Numbers range, boolean lieWanted) {
        super(context);
        this.lieWanted = lieWanted;
        fill(range);
        from.textProperty().subscribe(this::update);
        to.textProperty().subscribe(this::update);
        lie.onProperty().subscribe((was, now) -> switchLie(now));
        update();
    }

    @Override
    public String getTitle() {
        return messages.text("yours.title");
    }

    public Field getFrom() {
        return from;
    }

    public Field getTo() {
        return to;
    }

    public Flag getLie() {
        return lie;
    }

    public ObservableValue<List<ButtonItem>> presetsProperty() {
        return offer.map(now -> getPresets());
    }

    public List<ButtonItem> getPresets() {
        return PRESETS.stream()
                .map(highest -> new Scale.Numbers(1, highest))
                .map(range -> ButtonItem.preset(
                        messages.text("common.span", range.from(), range.to()),
                        range.equals(getOffer().range()),
                        () -> fill(range)))
                .toList();
    }

    public ObservableValue<Offer> offerProperty() {
        return offer;
    }

    public Offer getOffer() {
        return offer.get();
    }

    public void start() {
        if (getOffer().isPossible()) {
            navigator.replace(new Route.Search(range(), lie.isOn()));
        }
    }

    private void update() {
        try {
            Scale.Numbers range = range();
            updating = true;
            lie.setOn(lieWanted && fitsLie(range));
            updating = false;
            var says = new YoursMessages(messages, Seeker.start(range, lie.isOn()));
            offer.set(new Offer(says.invitation(), says.promise(), range, lie.isOn()));
        } catch (RefusedException refused) {
            offer.set(new Offer(messages.text("yours.whichRange"), problem(refused.refusal()), null, lie.isOn()));
        }
    }

    private String problem(Refusal refusal) {
        return refusal instanceof Refusal.Empty
                ? messages.text("yours.bothEnds")
                : messages.problems().of(refusal);
    }

    // The switch and the range give way to each other, so that neither leads to a refusal.
    private void switchLie(boolean on) {
        if (!updating) {
            lieWanted = on;
            Scale.Numbers range = getOffer().range();
            if (on && range != null && !fitsLie(range)) {
                fill(new Scale.Numbers(range.from(), range.from() + Rules.MAX_LIAR_SIZE - 1));
            }
            update();
        }
    }

    private static boolean fitsLie(Scale.Numbers range) {
        return range.size() <= Rules.MAX_LIAR_SIZE;
    }

    private void fill(Scale.Numbers range) {
        from.setText(Integer.toString(range.from()));
        to.setText(Integer.toString(range.to()));
    }

    private Scale.Numbers range() {
        return new Scale.Numbers(end(from), end(to));
    }

    private static int end(Field field) {
        return Typed.wholeNumber(field.getText(), -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT);
    }
}
