package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.HelpTopic;
import hunch.core.input.RefusedException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A teacher's page. It is given the school when it opens, and again after every change. */
public abstract class SchoolViewModel extends ViewModel {
    final ViewContext context;
    final SchoolMessages sentences;
    private final SchoolStore store;
    private final LatestTask submitting = newTask();
    private final StringProperty title = new SimpleStringProperty("");

    SchoolViewModel(ViewContext context, SchoolStore store) {
        super(context);
        this.context = context;
        this.store = store;
        sentences = new SchoolMessages(messages);
    }

    abstract void show(School school);

    @Override
    public void shown() {
        whenDone(store.load(), this::show);
        onClose(store.watch(school -> whenDone(CompletableFuture.completedFuture(school), this::show)));
    }

    @Override
    public final HelpTopic helpTopic() {
        return HelpTopic.TEACHER;
    }

    @Override
    public final ObservableValue<String> titleProperty() {
        return title;
    }

    @Override
    public final String getTitle() {
        return title.get();
    }

    final void setTitle(String text) {
        title.set(text);
    }

    /** Offers the teacher's classes, and none. */
    final Choice<Markbook> classChoice(School school, @Nullable String classId) {
        return new Choice<>(school.markbooks(), sentences::name, school.markbook(classId));
    }

    /** A history that was set aside after damage may hold the pupil too, so deleting those is offered as well. */
    final void confirmDeleting(String pupil, Runnable delete) {
        whenDone(
                store.hasSetAsideFiles(),
                setAside -> navigator.confirm(
                        new Confirmation(
                                messages.text("register.deleteTitle", pupil),
                                messages.text("register.deleteLine"),
                                messages.text("common.cancel"),
                                messages.text("register.deleteForGood"),
                                setAside ? messages.text("players.deleteSetAside") : ""),
                        setAsideToo -> {
                            delete.run();
                            if (setAsideToo) {
                                store.deleteSetAsideFiles();
                            }
                        }));
    }

    /** Starts a change that checks typed text first, and shows a refusal under the field. */
    final <T> void submit(Field field, Supplier<CompletableFuture<T>> change, Consumer<T> done) {
        if (submitting.isRunning()) {
            return;
        }
        try {
            submitting.await(change.get(), done);
        } catch (RefusedException refused) {
            field.problemToMend(messages.problems().of(refused.refusal()));
        }
    }
}
