package hunch.app.ui.screen.school;

import hunch.app.model.ImportProblem;
import hunch.app.service.school.Classes;
import hunch.app.service.school.Inbox;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.service.school.UnlinkedName;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Confirmation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Takes in lines, and lists what could not be marked or given to a pupil. */
public final class InboxViewModel extends MarkingViewModel {
    private static final int PAGE = 30;

    private final Inbox inbox;
    private final Classes classes;
    private final Field typed = new Field();
    private final ObjectProperty<List<Templated>> items = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty clear = new SimpleBooleanProperty();
    private final BooleanProperty cut = new SimpleBooleanProperty();
    private final BooleanProperty dismissible = new SimpleBooleanProperty();
    // Kept, so that a correction which is half typed outlasts the arrival of another line.
    private final Map<ImportProblem, ProblemItem> problemItems = new HashMap<>();
    private School school = School.EMPTY;
    private int limit = PAGE;

    public InboxViewModel(
            ViewContext context, SchoolStore store, Inbox inbox, Classes classes, Intake intake, PupilNames names) {
        super(context, store, intake, names);
        this.inbox = inbox;
        this.classes = classes;
        setTitle(sentences.inbox(school));
        names.hidden().onProperty().subscribe((was, now) -> show(school));
    }

    @Override
    void show(School now) {
        school = now;
        setTitle(sentences.inbox(now));
        boolean hidden = names.hidden().isOn();
        Stream<Templated> unlinked =
                now.unlinkedNames().stream().map(name -> new UnlinkedItem(context, classes, name, () -> delete(name)));
        Stream<Templated> problems = now.problems().stream()
                .map(problem -> problemItems.computeIfAbsent(problem, first -> new ProblemItem(context, inbox, first)));
        items.set(
                hidden
                        ? List.of()
                        : Stream.concat(unlinked, problems).limit(limit).toList());
        clear.set(now.waiting() == 0);
        cut.set(!hidden && now.waiting() > limit);
        dismissible.set(!hidden && now.problems().size() > 1);
    }

    public Field getTyped() {
        return typed;
    }

    public ObservableValue<List<Templated>> itemsProperty() {
        return items;
    }

    public List<Templated> getItems() {
        return items.getValue();
    }

    public ObservableValue<Boolean> clearProperty() {
        return clear;
    }

    public boolean isClear() {
        return clear.getValue();
    }

    public ObservableValue<Boolean> cutProperty() {
        return cut;
    }

    public boolean isCut() {
        return cut.getValue();
    }

    public ObservableValue<Boolean> dismissibleProperty() {
        return dismissible;
    }

    public boolean isDismissible() {
        return dismissible.getValue();
    }

    public void openFiles() {
        intake.openFiles();
    }

    public void openFolder() {
        intake.openFolder();
    }

    /** A slip stays in the field to be mended, and does not go into the list. */
    public void markTyped() {
        submit(
                typed,
                () -> inbox.check(typed.getText()),
                fault -> fault.ifPresentOrElse(
                        cause -> {
                            typed.problemToMend(sentences.cause(cause));
                            intake.getFeedback().problem(sentences.cause(cause));
                        },
                        () -> intake.take(inbox.takeText(typed.getText()), receipt -> typed.setText(""))));
    }

    public void showMore() {
        limit += PAGE;
        show(school);
    }

    public void dismissAll() {
        List<ImportProblem> shown = school.problems();
        navigator.confirm(
                new Confirmation(
                        messages.text("inbox.dismissTitle", shown.size()),
                        messages.text("inbox.dismissLine"),
                        messages.text("common.cancel"),
                        messages.text("inbox.dismissAll")),
                () -> whenDone(
                        inbox.dismiss(shown), dismissed -> intake.getFeedback().clear()));
    }

    private void delete(UnlinkedName unlinked) {
        confirmDeleting(unlinked.name().text(), () -> whenDone(classes.delete(unlinked), deleted -> {}));
    }
}
