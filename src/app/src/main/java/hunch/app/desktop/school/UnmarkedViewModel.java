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
    public record Item(String place, String cause, String line) {
        public String getPlace() {
            return place;
        }

        public String getCause() {
            return cause;
        }

        public String getLine() {
            return line;
        }
    }

    private static final int PAGE = 50;

    private final List<Trouble> troubles;
    private final Runnable clear;
    private final IntegerProperty shown = new SimpleIntegerProperty(PAGE);
    private final ObservableValue<List<Item>> items;
    private final ObservableValue<Boolean> cut;

    public UnmarkedViewModel(Stagehand context, List<Trouble> troubles, Runnable clear, boolean anonymous) {
        super(context);
        this.troubles = troubles;
        this.clear = clear;
        var school = new SchoolWords(words);
        // A file is often named after its pupil.
        items = shown.map(count -> troubles.stream()
                .limit(count.intValue())
                .map(trouble -> anonymous
                        ? new Item(words.text("marks.nameHidden"), school.cause(trouble), "")
                        : new Item(school.place(trouble), school.cause(trouble), school.line(trouble)))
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
