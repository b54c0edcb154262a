package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.school.ImportProblem;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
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

    private final List<ImportProblem> troubles;
    private final Runnable clear;
    private final IntegerProperty shown = new SimpleIntegerProperty(PAGE);
    private final ObservableValue<List<Item>> items;
    private final ObservableValue<Boolean> cut;

    public UnmarkedViewModel(ViewContext context, List<ImportProblem> troubles, Runnable clear, boolean anonymous) {
        super(context);
        this.troubles = troubles;
        this.clear = clear;
        var school = new SchoolMessages(messages);
        // A file is often named after its pupil.
        items = shown.map(count -> troubles.stream()
                .limit(count.intValue())
                .map(trouble -> anonymous
                        ? new Item(messages.text("marks.nameHidden"), school.cause(trouble), "")
                        : new Item(school.place(trouble), school.cause(trouble), school.line(trouble)))
                .toList());
        cut = shown.lessThan(troubles.size());
    }

    @Override
    public String getTitle() {
        return messages.text("marks.unmarkedCount", troubles.size());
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
