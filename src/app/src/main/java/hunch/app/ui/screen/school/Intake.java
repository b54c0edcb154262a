package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.messages.SchoolMessages;
import hunch.app.model.SchoolClass;
import hunch.app.service.export.TableWriter;
import hunch.app.service.school.Inbox;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Passes pasted text and opened or dropped files to the {@link Inbox}, and reports what was found. */
public final class Intake {
    private final ViewContext context;
    private final Messages messages;
    private final Inbox inbox;
    private final PlatformServices platform;
    private final Field feedback = new Field();
    private @Nullable String classId;

    public Intake(ViewContext context, Inbox inbox, PlatformServices platform) {
        this.context = context;
        this.inbox = inbox;
        this.platform = platform;
        messages = context.messages();
    }

    public Field getFeedback() {
        return feedback;
    }

    public void paste() {
        take(inbox.takeText(platform.paste()), receipt -> {});
    }

    public void openFiles() {
        drop(platform.chooseFiles(messages.text("inbox.openFiles")));
    }

    public void openFolder() {
        drop(platform.chooseFolder(messages.text("inbox.openFolder")).stream().toList());
    }

    /** The class that an assignment joins when its page is dropped. */
    void setClass(@Nullable String id) {
        classId = id;
    }

    /** A player's file is left to the window. */
    boolean drop(List<Path> files) {
        if (files.size() == 1 && TableWriter.extension(files.get(0)).equals("hunch")) {
            return false;
        }
        if (!files.isEmpty()) {
            take(inbox.takeFiles(files, classId), receipt -> {});
        }
        return true;
    }

    void take(CompletableFuture<Inbox.Receipt> reading, Consumer<Inbox.Receipt> then) {
        feedback.note(messages.text("inbox.reading"));
        context.newTask()
                .await(
                        reading,
                        receipt -> {
                            report(receipt);
                            then.accept(receipt);
                        },
                        feedback::clear);
    }

    private void report(Inbox.Receipt receipt) {
        if (receipt.blank()) {
            feedback.problem(messages.text("inbox.noLine"));
            return;
        }
        Stream<String> brought = Stream.concat(
                        receipt.classes().stream().map(SchoolClass::name),
                        receipt.assignments().stream().map(new SchoolMessages(messages)::title))
                .map(name -> messages.text("inbox.broughtIn", name));
        String lines = messages.text("inbox.taken", receipt.added(), receipt.repeats(), receipt.waiting());
        feedback.note(Stream.concat(brought, Stream.of(lines)).collect(Collectors.joining(" ")));
    }
}
