package hunch.app.desktop.school;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.play.school.Trouble;
import hunch.app.text.SchoolWords;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** What was handed in and earned no mark, each with its place and its cause. */
public final class UnmarkedViewModel extends ViewModel {
    /** One of them. */
    public record Item(SchoolWords school, Trouble trouble) {
        public String getPlace() {
            return school.place(trouble);
        }

        public String getCause() {
            return school.cause(trouble);
        }

        public String getLine() {
            return school.line(trouble);
        }
    }

    private static final int PAGE = 50;

    private final List<Trouble> troubles;
    private final Runnable clear;
    private final IntegerProperty shown = new SimpleIntegerProperty(PAGE);
    private final ObservableValue<List<Item>> items;
    private final ObservableValue<Boolean> cut;

    public UnmarkedViewModel(Stagehand context, List<Trouble> troubles, Runnable clear) {
        super(context);
        this.troubles = troubles;
        this.clear = clear;
        items = shown.map(count -> troubles.stream()
                .limit(count.intValue())
                .map(trouble -> new Item(new SchoolWords(words), trouble))
                .toList());
        cut = shown.lessThan(troubles.size());
    }

    @Override
    public String getTitle() {
        return words.text("marks.unmarkedCount", troubles.size());
    }

    public ObservableValue<List<Item>> itemsProperty() {
        return items;
    }

    public List<Item> getItems() {
        return items.getValue();
    }

    public ObservableValue<Boolean> cutProperty() {
        return cut;
    }

    public boolean isCut() {
        return cut.getValue();
    }

    public void showMore() {
        shown.set(shown.get() + PAGE);
    }

    public void clear() {
        clear.run();
        dismiss();
    }
}
