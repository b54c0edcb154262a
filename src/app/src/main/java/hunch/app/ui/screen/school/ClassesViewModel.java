package hunch.app.ui.screen.school;

import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The teacher's first page, with a card for each class. */
public final class ClassesViewModel extends SchoolViewModel {
    private final Intake intake;
    private final ObjectProperty<List<ClassCard>> cards = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private final BooleanProperty classless = new SimpleBooleanProperty();
    private final StringProperty inboxLabel = new SimpleStringProperty("");

    public ClassesViewModel(ViewContext context, SchoolStore store, Intake intake) {
        super(context, store);
        this.intake = intake;
        setTitle(messages.text("classes.title"));
        inboxLabel.set(sentences.inbox(School.EMPTY));
    }

    @Override
    void show(School school) {
        cards.set(school.markbooks().stream()
                .filter(markbook -> markbook.schoolClass().isPresent()
                        || !markbook.assignments().isEmpty())
                .map(markbook -> new ClassCard(context, markbook))
                .toList());
        empty.set(cards.get().isEmpty());
        classless.set(school.classes().isEmpty());
        inboxLabel.set(sentences.inbox(school));
    }

    public Intake getIntake() {
        return intake;
    }

    public ObservableValue<List<ClassCard>> cardsProperty() {
        return cards;
    }

    public List<ClassCard> getCards() {
        return cards.getValue();
    }

    public ObservableValue<Boolean> emptyProperty() {
        return empty;
    }

    public boolean isEmpty() {
        return empty.getValue();
    }

    public ObservableValue<Boolean> classlessProperty() {
        return classless;
    }

    public boolean isClassless() {
        return classless.getValue();
    }

    public ObservableValue<String> inboxLabelProperty() {
        return inboxLabel;
    }

    public String getInboxLabel() {
        return inboxLabel.getValue();
    }

    @Override
    public boolean drop(List<Path> files) {
        return intake.drop(files);
    }

    public void newClass() {
        navigator.go(new Route.NameClass(null));
    }

    public void newAssignment() {
        navigator.go(new Route.NewAssignment(null));
    }

    public void openClass() {
        intake.openFiles();
    }

    public void addByCode() {
        navigator.go(new Route.AddAssignment());
    }

    public void inbox() {
        navigator.go(new Route.TeacherInbox());
    }

    public void pin() {
        navigator.go(new Route.ChangePin());
    }
}
