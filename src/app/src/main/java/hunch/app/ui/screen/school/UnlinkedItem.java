package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.messages.SchoolMessages;
import hunch.app.model.Pupil;
import hunch.app.service.school.Classes;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.Register;
import hunch.app.service.school.UnlinkedName;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.mvvm.ViewContext;
import hunch.core.challenge.NamesInText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A name in the inbox that is no pupil's, or that of several. Likely pupils are offered, and none is assumed. */
public final class UnlinkedItem implements Templated {
    private final ViewContext context;
    private final Messages messages;
    private final Classes classes;
    private final UnlinkedName unlinked;
    private final Runnable delete;
    private final Register register;
    private final Choice<Optional<Pupil>> other;

    UnlinkedItem(ViewContext context, Classes classes, UnlinkedName unlinked, Runnable delete) {
        this.context = context;
        this.classes = classes;
        this.unlinked = unlinked;
        this.delete = delete;
        messages = context.messages();
        register = unlinked.markbook().register();
        other = new Choice<>(
                Stream.concat(
                                Stream.of(Optional.<Pupil>empty()),
                                register.pupils().stream().map(Optional::of))
                        .toList(),
                option -> option.map(this::label).orElseGet(() -> messages.text("inbox.choose")),
                Optional.empty());
        other.valueProperty().subscribe((was, now) -> now.ifPresent(this::link));
    }

    @Override
    public String template() {
        return "school/inbox-name";
    }

    public Choice<Optional<Pupil>> getOther() {
        return other;
    }

    public String getQuestion() {
        return messages.text(
                isShared() ? "inbox.which" : "inbox.who", unlinked.name().text());
    }

    public String getDetail() {
        var sentences = new SchoolMessages(messages);
        Markbook markbook = unlinked.markbook();
        String titles = unlinked.lines().stream()
                .map(line -> sentences.title(markbook.assignments().get(markbook.column(line.assignmentId()))))
                .distinct()
                .collect(Collectors.joining("; "));
        return messages.text(isShared() ? "inbox.whichLine" : "inbox.whoLine", sentences.name(markbook), titles);
    }

    public boolean isShared() {
        return unlinked.isShared();
    }

    public List<ButtonItem> getSuggestions() {
        return register.likely(unlinked.name()).stream()
                .map(pupil -> new ButtonItem("link", label(pupil), () -> link(pupil)))
                .toList();
    }

    public void addPupil() {
        unlinked.markbook()
                .schoolClass()
                .ifPresent(joined -> context.newTask()
                        .await(classes.addPupil(joined.id(), unlinked.name().text()), school -> {}));
    }

    public void delete() {
        delete.run();
    }

    private void link(Pupil pupil) {
        context.newTask().await(classes.link(unlinked, pupil), school -> {});
    }

    // Only their place in the register tells two pupils of one name apart.
    private String label(Pupil pupil) {
        boolean namesake = NamesInText.name(pupil.name())
                .filter(name -> register.called(name).size() > 1)
                .isPresent();
        return namesake
                ? messages.text("register.numbered", register.pupils().indexOf(pupil) + 1, pupil.name())
                : pupil.name();
    }
}
