package hunch.app.ui.screen.school;

import hunch.app.service.school.Classes;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.MarkbookRow;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.ActionItem;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Renames or removes a pupil, and undoes the links to their other names. */
public final class EditPupilViewModel extends SchoolViewModel {
    private final Classes classes;
    private final Route.EditPupil route;
    private final Field name = new Field();
    private final ObjectProperty<List<ActionItem>> aliases = new SimpleObjectProperty<>(List.of());
    private Markbook markbook = School.EMPTY.markbook(null);

    public EditPupilViewModel(ViewContext context, SchoolStore store, Classes classes, Route.EditPupil route) {
        super(context, store);
        this.classes = classes;
        this.route = route;
        setTitle(messages.text("register.pupil"));
    }

    @Override
    void show(School school) {
        markbook = school.markbook(route.classId());
        markbook.row(route.pupilId()).map(MarkbookRow::pupil).ifPresent(pupil -> {
            if (name.getText().isEmpty()) {
                name.setText(pupil.name());
            }
            aliases.set(pupil.aliases().stream()
                    .map(alias -> new ActionItem(
                            messages.text("register.unlink", alias.text()),
                            messages.text("register.unlinkLine"),
                            () -> whenDone(classes.unlink(pupil, alias), unlinked -> {})))
                    .toList());
        });
    }

    public Field getName() {
        return name;
    }

    public ObservableValue<List<ActionItem>> aliasesProperty() {
        return aliases;
    }

    public List<ActionItem> getAliases() {
        return aliases.getValue();
    }

    public void save() {
        markbook.row(route.pupilId())
                .ifPresent(
                        row -> submit(name, () -> classes.rename(markbook, row, name.getText()), school -> dismiss()));
    }

    public void remove() {
        markbook.row(route.pupilId())
                .ifPresent(row -> confirmDeleting(
                        row.pupil().name(), () -> whenDone(classes.deletePupil(markbook, row), school -> dismiss())));
    }
}
