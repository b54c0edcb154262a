package hunch.app.ui.screen.school;

import hunch.app.model.Pupil;
import hunch.app.model.SchoolClass;
import hunch.app.service.school.Classes;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.Route;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A class's pupils, and what can be done with the class as a whole. */
public final class RegisterViewModel extends SchoolViewModel {
    private final Classes classes;
    private final FileSaver saver;
    private final String classId;
    private final Field name = new Field();
    private final ObjectProperty<List<ButtonItem>> pupils = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private Markbook markbook = School.EMPTY.markbook(null);

    public RegisterViewModel(ViewContext context, SchoolStore store, Classes classes, FileSaver saver, String classId) {
        super(context, store);
        this.classes = classes;
        this.saver = saver;
        this.classId = classId;
    }

    @Override
    void show(School school) {
        markbook = school.markbook(classId);
        List<Pupil> register = markbook.schoolClass().map(SchoolClass::pupils).orElse(List.of());
        setTitle(messages.text("register.title", sentences.name(markbook), register.size()));
        pupils.set(IntStream.range(0, register.size())
                .mapToObj(index -> item(index + 1, register.get(index)))
                .toList());
        empty.set(register.isEmpty());
    }

    public Field getName() {
        return name;
    }

    public ObservableValue<List<ButtonItem>> pupilsProperty() {
        return pupils;
    }

    public List<ButtonItem> getPupils() {
        return pupils.getValue();
    }

    public ObservableValue<Boolean> emptyProperty() {
        return empty;
    }

    public boolean isEmpty() {
        return empty.getValue();
    }

    public void paste() {
        whenDone(classes.addRegister(classId, saver.platform().paste()), this::report);
    }

    public void open() {
        drop(saver.platform().chooseFile(messages.text("register.open")).stream()
                .toList());
    }

    @Override
    public boolean drop(List<Path> files) {
        files.forEach(file -> whenDone(classes.addRegister(classId, file), this::report));
        return true;
    }

    public void add() {
        submit(name, () -> classes.addPupil(classId, name.getText()), school -> {
            name.note(messages.text("register.addedOne", name.getText().strip()));
            name.setText("");
        });
    }

    public void done() {
        navigator.go(new Route.ClassMarkbook(classId));
    }

    public void rename() {
        navigator.go(new Route.NameClass(classId));
    }

    public void saveClass() {
        Markbook saved = markbook;
        saver.saveFile(
                sentences.fileName(sentences.name(saved)) + "." + Classes.FILE_EXTENSION,
                file -> Classes.save(saved, file),
                name::note);
    }

    public void remove() {
        navigator.confirm(
                new Confirmation(
                        messages.text("school.removeTitle", sentences.name(markbook)),
                        messages.text("classes.removeLine"),
                        messages.text("common.cancel"),
                        messages.text("school.removeForGood")),
                () -> whenDone(classes.remove(classId), school -> navigator.go(new Route.Classes())));
    }

    private ButtonItem item(int number, Pupil pupil) {
        String numbered = messages.text("register.numbered", number, pupil.name());
        String aliases = pupil.aliases().stream().map(PlayerName::text).collect(Collectors.joining(", "));
        return new ButtonItem(
                "pupil",
                aliases.isEmpty() ? numbered : messages.text("register.withAliases", numbered, aliases),
                () -> navigator.go(new Route.EditPupil(classId, pupil.id())));
    }

    private void report(Classes.Added result) {
        result.refusal()
                .ifPresentOrElse(
                        refused -> name.problem(sentences.of(refused)),
                        () -> name.note(
                                messages.text("register.added", result.added(), result.read() - result.added())));
    }
}
