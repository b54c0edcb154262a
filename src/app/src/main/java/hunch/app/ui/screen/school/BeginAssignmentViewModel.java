package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.players.Players;
import hunch.app.service.school.Homework;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Host;
import hunch.core.input.RefusedException;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Says what the assignment is, and asks who is doing it. */
public final class BeginAssignmentViewModel extends ViewModel {
    private final Homework homework;
    private final Route.BeginAssignment route;
    private final Assignment assignment;
    private final Field name = new Field();
    private final LatestTask starting = newTask();
    // Offered and not filled in, since on a shared computer it is as often the name of the pupil before.
    private final StringProperty playing = new SimpleStringProperty("");
    private final ObservableValue<String> offer =
            playing.map(known -> known.isEmpty() ? "" : messages.text("school.iAm", known));
    private final StringProperty question = new SimpleStringProperty("");

    public BeginAssignmentViewModel(
            ViewContext context, Homework homework, Players players, Route.BeginAssignment route) {
        super(context);
        this.homework = homework;
        this.route = route;
        assignment = route.assignment();
        whenDone(players.roster(), roster -> playing.set(roster.current().name()));
        name.textProperty().subscribe((was, now) -> question.set(""));
    }

    @Override
    public String getTitle() {
        return route.title().isEmpty() ? messages.text("school.assignment") : route.title();
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof BeginAssignmentViewModel old) {
            name.setText(old.name.getText());
        }
    }

    public String getSummary() {
        return new SchoolMessages(messages).summary(assignment);
    }

    public String getInstructions() {
        return route.instructions();
    }

    public Host getHost() {
        return assignment.rules().host();
    }

    public Field getName() {
        return name;
    }

    public ObservableValue<String> offerProperty() {
        return offer;
    }

    public String getOffer() {
        return offer.getValue();
    }

    public ObservableValue<String> questionProperty() {
        return question;
    }

    public String getQuestion() {
        return question.getValue();
    }

    public void takeOffer() {
        name.setText(playing.get());
        start();
    }

    /** Asks first if the name has begun here already, since two pupils may share it. */
    public void start() {
        typedName()
                .ifPresent(pupil -> starting.await(
                        homework.isBegun(assignment, pupil),
                        begun -> {
                            if (begun) {
                                question.set(messages.text("school.begunHere", pupil.text()));
                            } else {
                                begin(pupil);
                            }
                        },
                        this::refuse));
    }

    public void itIsMe() {
        typedName().ifPresent(this::begin);
    }

    public void iAmAnother() {
        name.setText(name.getText().strip() + " ");
        question.set("");
        name.problemToMend(messages.text("school.addInitial"));
    }

    private void begin(PlayerName pupil) {
        starting.await(
                homework.begin(assignment, pupil).thenCompose(progress -> AssignmentSteps.next(homework, progress)),
                navigator::replace,
                this::refuse);
    }

    private void refuse() {
        name.problemToMend(messages.text("school.cannotBegin"));
    }

    private Optional<PlayerName> typedName() {
        try {
            return Optional.of(PlayerName.of(name.getText()));
        } catch (RefusedException refused) {
            name.problemToMend(messages.problems().of(refused.refusal()));
            return Optional.empty();
        }
    }
}
