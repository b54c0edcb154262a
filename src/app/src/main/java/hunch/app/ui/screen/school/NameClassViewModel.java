package hunch.app.ui.screen.school;

import hunch.app.service.school.Classes;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import org.jspecify.annotations.Nullable;

/** Names a new class, or renames one. */
public final class NameClassViewModel extends SchoolViewModel {
    private final Classes classes;
    private final @Nullable String classId;
    private final Field name = new Field();

    public NameClassViewModel(ViewContext context, SchoolStore store, Classes classes, @Nullable String classId) {
        super(context, store);
        this.classes = classes;
        this.classId = classId;
        setTitle(messages.text(classId == null ? "classes.new" : "classes.rename"));
    }

    @Override
    void show(School school) {
        school.markbook(classId).schoolClass().ifPresent(renamed -> name.setText(renamed.name()));
    }

    public Field getName() {
        return name;
    }

    public void save() {
        String renamed = classId;
        if (renamed != null) {
            submit(name, () -> classes.rename(renamed, name.getText()), school -> dismiss());
            return;
        }
        submit(name, () -> classes.create(name.getText()), created -> {
            navigator.go(new Route.ClassMarkbook(created));
            navigator.go(new Route.ClassRegister(created));
        });
    }
}
